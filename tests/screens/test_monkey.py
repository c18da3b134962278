import pytest

from tests.review.games import MODES
from tests.screens.monkey import rampage


@pytest.mark.parametrize("is_slow", [False, True], ids=["fast", "slow"])
@pytest.mark.parametrize("mode", MODES)
def test_random_input_breaks_nothing(mode, is_slow):
    assert rampage(mode, f"quick {is_slow}", 160, is_slow=is_slow) > 2
