from dataclasses import replace

import pytest

from game.rules.clash import RULES, Options, SetMode
from game.rules.clash.model import Ending
from tests.rules.clash.positions import attack, do, duel, end, play

NEARLY = {"sigils": (2, 3, 3, 0)}  # two matches, and one sun short of a third
COLLECTING = {"mode": "collection", "collection_target": 3, "decks": (10, 10)}


@pytest.mark.parametrize("mode", ["health", "collection", "sudden_death"])
def test_no_health_loses_in_every_mode(mode):
    state = attack(duel(board="tyrant", them={"health": 7}, mode=mode), "tyrant")
    assert state.ending == Ending(0, "health")
    outcome = RULES.outcome(state)
    assert (outcome.result, outcome.score) == ("won", 7 + 50 + 5 * 20)
    assert outcome.reason == "Your opponent ran out of health in round 3."


def test_three_of_a_sigil_make_a_match_and_the_target_wins():
    state = duel("strike insight", us=NEARLY, **COLLECTING)
    assert play(state, "insight").ending is None
    assert play(state, "strike").ending == Ending(0, "collection")


def test_matches_count_in_every_mode_so_the_mode_can_change():
    state = play(duel("strike", us=NEARLY, **COLLECTING | {"mode": "health"}), "strike")
    assert state.ending is None
    state = do(state, SetMode("collection"))
    assert state.ending == Ending(0, "collection")
    assert RULES.is_practice(state)


def test_when_both_win_at_once_the_last_effect_loses():
    state = play(duel("quake", us={"health": 3}, them={"health": 2}), "quake")
    assert state.ending == Ending(1, "health", tied=True)
    assert "You made the last move" in RULES.outcome(state).reason
    collecting = duel("quake", us={"health": 3, "sigils": (3, 3, 0, 2)}, **COLLECTING)
    assert play(collecting, "quake").ending == Ending(1, "health", tied=True)
    both = {"sigils": (3, 3, 3, 0)}
    switched = do(duel(us=both, them=both, **COLLECTING | {"mode": "health"}), SetMode("collection"))
    assert switched.ending == Ending(1, "collection", tied=True)


@pytest.mark.parametrize(
    ("deck", "us", "them", "wins"),
    [
        (0, {"health": 9}, {"health": 8, "dealt": 30}, True),
        (0, {"dealt": 4}, {"dealt": 3}, True),
        (0, {}, {}, False),
        (0, {"health": 8, "dealt": 30}, {"health": 9}, False),
        (1, {}, {"health": 1}, False),
    ],
)
def test_sudden_death_needs_an_empty_deck_and_the_lead(deck, us, them, wins):
    state = duel(us=us, them=them, decks=(deck, 9), mode="sudden_death")
    assert end(state).ending == (Ending(0, "sudden_death") if wins else None)
    assert end(duel(us=us, them=them, decks=(deck, 9))).ending is None


@pytest.mark.parametrize(
    ("us", "result"), [({"health": 19, "dealt": 9}, "lost"), ({"dealt": 1}, "won"), ({}, "drawn")]
)
def test_five_rounds_after_both_decks_are_empty_health_then_damage_decide(us, result):
    state = end(duel(us=us, decks=(0, 1)))
    assert RULES.outcome(end(state, 10)) is None
    state = end(state, 11)
    assert (state.ending.cause, RULES.outcome(state).result) == ("time", result)


def test_sudden_death_has_a_shorter_deck_unless_one_is_chosen():
    sizes = [Options(), Options(mode="sudden_death"), Options(mode="sudden_death", deck_size=30)]
    assert [options.size for options in sizes] == [30, 20, 30]


def test_bests_are_compared_within_a_mode_and_an_opponent():
    assert RULES.category(Options(theme="pirate", deck_size=30)) == "Health, Normal"
    assert RULES.category(Options(mode="sudden_death", opponent="hard")) == "Sudden Death, Hard"
    assert RULES.category(Options(draft=True)) == "Health, Normal, custom"


def test_figures_of_many_duels():
    won = attack(duel(board="tyrant", them={"health": 7}), "tyrant")
    figures = RULES.figures([won, replace(won, turn=12), replace(won, turn=16), replace(won, turn=20)])
    assert figures["first_player_win_rate"] == figures["ended_before_round_5"] == 0.25
    assert (figures["median_rounds"], figures["ended_by_health"]) == (7, 1)


def test_sudden_death_claims_only_the_lead_at_the_end_of_the_turn():
    behind = duel("strike", us={"health": 18}, decks=(0, 9), mode="sudden_death")
    reason = RULES.outcome(end(play(behind, "strike"))).reason
    assert reason == "You ended a turn with no deck left, ahead on health."
