from dataclasses import replace

import pytest

from game.rules import Rng, decide
from game.rules.clash import RULES, EndTurn, Options
from game.rules.clash.bots import search
from tests.rules.clash.positions import attacking, do, duel, playing, redeal
from tests.rules.conformance import play as playthrough

LEVELS = ["easy", "normal", "hard", "master"]


def advice(bot, state, seed=0):
    return decide(RULES.bots()[bot](RULES.view(state, state.active), Rng(seed)))


def whole_turn(bot, state):
    while state.active == 0 and not state.ending:
        state = do(state, advice(bot, state).action)
    return state


@pytest.mark.parametrize("bot", LEVELS)
def test_changing_the_cards_a_bot_cannot_see_never_changes_its_move(bot):
    rng = Rng(7)
    for step in [*playthrough(RULES, Options(draft=True), "unseen", "normal")][::4]:
        other = redeal(step.before, step.before.active, rng)
        assert advice(bot, other) == advice(bot, step.before)


def test_easy_plays_the_cheapest_useful_card_and_then_attacks():
    state = duel("knight strike tyrant", "scout")
    assert advice("easy", state).action == playing(state, "strike")
    state = duel("knight", "scout", us={"pool": 1})
    assert advice("easy", state).action == attacking(state, "scout")


def test_normal_ramps_in_the_first_two_rounds_and_then_plays_threats():
    state = duel("knight mine")
    assert advice("normal", replace(state, turn=3)).action == playing(state, "mine")
    assert advice("normal", state).action.card == playing(state, "knight").card


def test_normal_sometimes_holds_a_card():
    state = duel("seer scout")
    state = do(state, playing(state, "scout"))
    holds = [advice("normal", state, seed).action == EndTurn() for seed in range(60)]
    assert 0 < sum(holds) < 30


@pytest.mark.parametrize("bot", ["hard", "master"])
def test_removal_is_kept_for_a_real_threat(bot):
    assert advice(bot, duel("banish", enemy="seer")).action == EndTurn()
    state = duel("banish", enemy="seer tyrant")
    assert advice(bot, state).action == playing(state, "banish", "tyrant")


@pytest.mark.parametrize("bot", ["hard", "master"])
def test_a_good_trade_is_taken(bot):
    state = duel(board="assassin", enemy="tyrant raider")
    assert advice(bot, state).action == attacking(state, "assassin", "tyrant")


@pytest.mark.parametrize("bot", ["hard", "master"])
def test_lethal_is_found_through_a_guard(bot):
    state = duel("banish strike raider tyrant", "healer", "guardian", us={"pool": 6}, them={"health": 8})
    assert whole_turn(bot, state).ending.winner == 0


@pytest.mark.parametrize("bot", LEVELS)
def test_no_bot_ends_itself(bot):
    assert advice(bot, duel("quake", enemy="raider seer", us={"health": 3})).action == EndTurn()


def test_a_hint_says_what_and_why():
    state = duel("bolt", enemy="raider", us={"pool": 1})
    assert advice("hard", state).reason == "Play Fire Bolt on Wyvern: it destroys Wyvern."
    state = duel("strike", them={"health": 3})
    assert advice("best", state).reason == "Play Dragon Strike: it wins the duel."


def test_master_rests_often_and_keeps_to_its_budget_on_the_busiest_table(monkeypatch):
    tried, real = [], search.after
    monkeypatch.setattr(search, "after", lambda *move: tried.append(1) or real(*move))
    hand, board = "bolt archer meteor blessing banish barrier gem strike", "scout seer healer leech"
    state, slices = duel(hand, board, "scout seer healer leech raider", enemy_hand="bolt gem mend"), []
    while state.active == 0 and not state.ending:
        view = RULES.view(state, 0)
        thought = RULES.bots()["master"](view, Rng(0))
        try:
            while True:
                count = len(tried)
                next(thought)
                slices.append(len(tried) - count)
        except StopIteration as done:
            state = do(state, done.value.action)
    assert max(slices) <= 40
    assert len(tried) <= 9000
