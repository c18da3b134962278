import pytest

from game.rules.jester import RULES, NextAct, Options
from game.rules.jester.actions import Win
from game.rules.jester.previews import next_hands_and_discards


@pytest.mark.parametrize("difficulty", [1, 8])
def test_the_shop_foretells_the_hands_and_discards_of_every_act(difficulty):
    state, _ = RULES.start(Options(mode="revels", difficulty=difficulty, debug=True), "ahead")
    for _ in range(15):
        shop, _ = RULES.apply(state, Win())
        state, _ = RULES.apply(shop, NextAct())
        assert next_hands_and_discards(shop.view) == (state.view.hands, state.view.discards)
