"""The bots of Houses find what a player would, and use every card."""

from collections import Counter

import pytest

from game.rules.clash import RULES, Mulligan, Options, Play, UsePower
from tests.rules.clash.houses.tables import HOUSES, RULESET, advice, board, table, whole_turn
from tests.rules.clash.houses.tables import dealt as opening
from tests.rules.clash.positions import do

each_bot = pytest.mark.parametrize("bot", ["hard", "best", "courtier"])


@each_bot
@pytest.mark.parametrize(
    "state",
    [
        table("", "nurse", them={"health": 4}),
        table("exile", "nurse duellist", "halberdier", us={"pool": 4}, them={"health": 6}),
        table("bosun", "deckhand", us={"pool": 3}, them={"health": 6}),
        table("engineer", "rocket_ace", us={"pool": 3}, them={"health": 8}),
        table("broadside page", "", "halberdier", us={"pool": 2}, them={"health": 5}, house="pirate"),
    ],
    ids=["power", "past a guard", "aura", "upgrade", "trait"],
)
def test_a_winning_turn_is_found(bot, state):
    assert whole_turn(bot, state).ending.winner == 0


@each_bot
def test_removal_goes_to_the_real_threat(bot):
    state = table("exile", "", "bee elder_wyrm", us={"pool": 4})
    assert board(whole_turn(bot, state), 1) == "bee"


@each_bot
def test_a_creature_that_would_win_next_turn_is_fought(bot):
    state = table("", "duellist", "lancer", us={"pool": 0, "health": 4})
    assert board(whole_turn(bot, state), 1) == ""


@pytest.mark.parametrize("seed", [str(number) for number in range(20)])
def test_a_mulligan_keeps_nothing_dear_and_any_early_creature(seed):
    state = opening(seed)
    swap = advice("hard", state).action
    assert isinstance(swap, Mulligan)
    for id in state.sides[state.active].hand:
        card = state.options.cards[id]
        if card.cost > 3:
            assert id in swap.cards
        elif card.cost < 3 and card.kind == "creature":
            assert id not in swap.cards


@pytest.mark.slow
@pytest.mark.parametrize("house", HOUSES)
def test_hard_plays_every_card_of_a_starter_and_its_power(house):
    used = Counter()
    for seed in range(40):
        state, _ = RULES.start(Options(format="houses", house=house, rival_house="forest"), str(seed))
        while not state.ending:
            action = advice("hard", state).action
            if state.active == 0 and isinstance(action, Play | UsePower):
                used[state.options.cards[action.card].id if isinstance(action, Play) else "power"] += 1
            state = do(state, action)
    assert set(used) >= {*RULESET.houses[house].starter, "power"}
