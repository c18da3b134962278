import pytest

from game.rules.registry import GAMES
from tests.screens.monkey import rampage


@pytest.mark.parametrize("game", GAMES)
def test_random_input_breaks_nothing(game):
    assert rampage(game, "quick", 600) > 5
