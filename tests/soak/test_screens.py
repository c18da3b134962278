import pytest

from game.rules.registry import GAMES
from tests.screens.monkey import rampage


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("game", GAMES)
def test_fifty_thousand_random_inputs_break_nothing(game, seed):
    assert rampage(game, f"soak-{seed}", 1_700) > 10
