"""The bots of the Succession, and the balance that rests on them."""

import re
from dataclasses import replace

import pytest

from game.rules import Rng, decide
from game.rules.leaf_crown import RULES, Bloom, Discard, Graft, Mode, Options, Play, Take
from game.rules.leaf_crown.model import Tally
from game.rules.leaf_crown.position import card_ids
from tests.rules.conformance import play as playthrough
from tests.rules.leaf_crown.succession.positions import RULESET, position, view


def advice(state, bot="best"):
    return decide(RULES.bots()[bot](view(state), Rng(0)))


def figures(bot, difficulty, games):
    options = Options(Mode.SUCCESSION, difficulty=difficulty)
    states = [list(playthrough(RULES, options, f"balance {n}", bot))[-1].after for n in range(games)]
    return {"win_rate": sum(state.won for state in states) / games, **RULES.figures(states)}


def test_it_fells_exactly_when_it_can():
    hint = advice(position("9D 10D 8L", health=9))
    assert hint.action == Play(card_ids("9D"))
    assert hint.reason == "This play fells Osric the Late exactly and gains a recruit."


def test_it_pays_with_the_card_that_makes_no_combo():
    assert advice(position("8D 8C 10D", owed=8)).action == Discard(card_ids("10D"))


def test_it_plays_round_a_royal_s_rule():
    hand = "10D 10C 4D 5C 6D 9S 7L 2S"
    assert len(advice(position(hand, "ambrose")).action.cards) >= 3


def test_it_plays_to_its_heirlooms():
    hand = "10L 6D 3S"
    assert advice(position(hand, owed=9)).action == Discard(card_ids("10L"))
    assert advice(position(hand, owed=9, heirlooms=("change_purse",))).action == Discard(card_ids("6D 3S"))


def test_it_blooms_on_a_great_combo():
    hint = advice(position("8D 9D 10D 2C 4S", "maud", meter=100, health=400))
    assert hint.action == Bloom(card_ids("8D 9D 10D"))
    assert hint.reason.startswith("This Royal Run, as a Bloom, deals 243,")


def test_it_takes_an_heirloom_early_and_grafts_when_there_is_little_left_to_gain():
    offer = ("abacus", "silver_ladder", "odd_sock")
    hand = "7C 2D 3D 9H"
    assert isinstance(advice(position(hand, fallen=2, offer=offer)).action, Take)
    poor = ("last_candle",)  # the deck is far too long for it
    assert advice(position(hand, fallen=10, offer=poor, deck=30)).action == Graft(*card_ids("9H"))


def test_the_figures_in_its_reasons_are_the_preview_s():
    claims = {
        r"deals (\d+)": "damage",
        r"adds (\d+)": "shielded",
        r"wins back (\d+)": "recovered",
        r"leaves (\d+)": "owed",
    }
    checked = set()
    for step in playthrough(RULES, Options(Mode.SUCCESSION), "reasons", "best", most_moves=30):
        hint = advice(step.before)
        foreseen = RULES.preview(view(step.before), hint.action)
        for pattern, name in claims.items():
            if found := re.search(pattern, hint.reason):
                assert int(found[1]) == getattr(foreseen, name)
                checked.add(name)
    assert checked == set(claims.values())


def test_the_yardstick_attacks_with_its_highest_card():
    assert advice(position("8D 8C 8H 9S"), "highest").action == Play(card_ids("9S"))


def test_play_without_combos_gets_nowhere():
    assert figures("highest", 1, 3)["mean_royals"] < 4
    assert figures("random", 1, 3)["mean_royals"] < 4


@pytest.mark.soak
def test_the_balance():
    best = [figures("best", difficulty, 1_000) for difficulty in range(1, 9)]
    rates = [each["win_rate"] for each in best]
    print(rates)
    assert 0.55 <= rates[0] <= 0.80
    assert 0.03 <= rates[-1] <= 0.15
    assert rates == sorted(set(rates), reverse=True)
    for each in best:
        assert each["high_card_share"] <= 0.5
        assert each["median_moves"] <= 80
    for id in RULESET.heirlooms:
        assert best[0][f"{id}_share_of_wins"] <= 0.45
        assert best[0][f"{id}_take_rate"] >= 0.03
    assert figures("highest", 1, 1_000)["win_rate"] < 0.05
    assert figures("random", 1, 1_000)["win_rate"] == 0


def test_the_figures_of_a_series():
    start, _ = RULES.start(Options(Mode.SUCCESSION), "any")
    tally = Tally(moves=50, attacks=30, high_cards=3, offered=("abacus", "odd_sock"))
    won = replace(start, falls=(0,) * 12, heirlooms=("abacus",), tally=tally)
    lost = replace(won, falls=(0,) * 3, tally=replace(tally, moves=21, attacks=10, high_cards=7))
    found = RULES.figures([won, lost])
    assert (found["median_moves"], found["high_card_share"], found["lost_to_royal_4"]) == (35.5, 0.25, 0.5)
    assert [found[f"abacus_{name}"] for name in ("take_rate", "win_rate", "share_of_wins")] == [1, 0.5, 1]
    assert found["odd_sock_take_rate"] == 0
