import pytest

from game.rules import Rng
from tests.runs.fuzzing import TARGETS


@pytest.mark.parametrize(("target", "inputs"), [("saves", 250), ("links", 120), ("challenges", 400)])
def test_a_seeded_sample(target, inputs):
    rng = Rng(6)
    verdicts = {TARGETS[target](bytes(rng.below(256) for _ in range(7))) for _ in range(inputs)}
    assert verdicts == {True, False}
