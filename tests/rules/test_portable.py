import math

import pytest

from game.rules import portable

NUMBERS = [0.001, 0.3, 0.7071, 0.7072, 1, 1.4142, 2, 17.5, 10**12]


@pytest.mark.parametrize("number", NUMBERS)
def test_they_agree_with_the_platform(number):
    assert portable.log(number) == pytest.approx(math.log(number), abs=1e-8)
    assert portable.exp(math.log(number)) == pytest.approx(number, rel=1e-7)
    for exponent in (0, 1, 1.15, 3.5):
        assert portable.power(number, exponent) == pytest.approx(number**exponent, rel=1e-7)


def test_powers_of_nothing():
    assert (portable.power(0, 0), portable.power(0, 2.5)) == (1, 0)
