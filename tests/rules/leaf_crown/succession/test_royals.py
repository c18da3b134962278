"""Each royal's rule, each recruit's gift and each intent: what it changes, and where it does nothing."""

from dataclasses import replace

import pytest

from game.rules.leaf_crown import RULES, Mode, Play, model
from game.rules.leaf_crown.events import Invoked
from game.rules.leaf_crown.position import card_ids
from game.rules.leaf_crown.succession.mode import SUCCESSION
from game.rules.rulesets import Rulesets
from tests.rules.leaf_crown.succession.positions import (
    RECRUIT,
    ROYALS,
    RULESET,
    difference,
    play,
    position,
    totals,
    view,
)

# The royal, the cards played, the cards held back, the position, and what its rule changes.
RULES_OF_ROYALS = [
    ("pip", "4H 4D", "", {}, {"damage": 10}),
    ("pip", "8H", "", {}, {}),
    ("wat", "4S", "", {}, {"shield": 4}),
    ("wat", "4D", "", {}, {}),
    ("osric", "4D", "", {"rounds": 0}, {"damage": 15}),
    ("osric", "4D", "", {"rounds": 1}, {}),
    ("florian", "4L 4D 2L", "", {}, {"meter": 30}),
    ("florian", "4D", "", {}, {}),
    ("nim", "4D", "", {"shield": 9}, {"shield": -5}),
    ("nim", "4D", "", {}, {}),
    ("crispin", "2D 3D 4H", "", {}, {"blow": 5}),
    ("crispin", "2D 3D", "", {}, {}),
    ("bram", "10D", "", {}, {"damage": -6}),
    ("bram", "2D", "", {}, {"damage": -2}),
    ("valentine", "10D", "", {}, {"healed": 8}),
    ("valentine", "10H", "", {}, {}),
    ("isolde", "10H", "", {}, {"won_back": -2}),
    ("isolde", "10S", "", {}, {}),
    ("griselda", "2D 3D 4H", "", {}, {"blow": 6}),
    ("morwen", "4H", "", {"meter": 50}, {"meter": -10}),
    ("rosalind", "10H 10D", "", {}, {"blow": 6}),
    ("rosalind", "9H 9D", "", {}, {}),
    ("berenice", "2D 8D 10D", "", {}, {"damage": -15}),
    ("berenice", "2D 3D 4D", "", {}, {}),
    ("ottoline", "3D 7H", "", {}, {"damage": -5}),
    ("ottoline", "4D 6H", "", {}, {}),
    ("hesper", "10D", "", {}, {"healed": 6}),
    ("maud", "10D", "", {}, {"damage": -5}),
    ("maud", "4D 5H 6D", "", {}, {}),
    ("aldous", "10D", "", {"shield": 12}, {"shield": -6}),
    ("cuthbert", "10H", "2S 9S 3H", {}, {"changed": 1}),
    ("cuthbert", "10S", "3H", {}, {}),
    ("gorm", "2D 7H", "10D", {}, {"destroyed": 1}),
    ("gorm", "2D 7H", "10D", {"health": 5}, {}),
    ("leopold", "8D", "", {}, {"blow": 8}),
    ("leopold", "7D", "", {}, {}),
    ("leopold", "8D", "", {"rounds": 1}, {}),
    ("ambrose", "10D 10H", "", {}, {"damage": -15}),
    ("ambrose", "2D 3D 4H", "", {}, {}),
    ("barnaby", "2L 7L", "", {}, {"blow": 8}),
    ("barnaby", "7D", "", {}, {}),
    ("tancred", "10D", "", {"health": 90}, {"blow": 10}),
    ("tancred", "10D", "", {"health": 91}, {}),
    ("silas", "10H", "2S 9S", {}, {"forfeited": 1}),
    ("silas", "10H", "JK", {}, {}),
]

# The recruit, the cards played with it, the cards held back, the position, and what its gift changes.
GIFTS = [
    ("pip", "", "", {}, {"damage": 6}),
    ("wat", "", "", {}, {"shield": 4}),
    ("osric", "", "", {"rounds": 0}, {"damage": 18}),
    ("osric", "", "", {}, {}),
    ("florian", "", "", {}, {"meter": 15}),
    ("nim", "", "", {}, {"blow": -5}),
    ("crispin", "", "", {}, {"blow": -7}),
    ("crispin", "2S 4S", "", {}, {}),
    ("bram", "", "", {}, {"shield": 6}),
    ("valentine", "", "", {}, {"won_back": 1}),
    ("isolde", "", "", {}, {"won_back": 2}),
    ("griselda", "2D 4D", "", {}, {"shield": 6}),
    ("morwen", "", "", {}, {"blow": -6}),
    ("rosalind", "", "", {}, {"wounded": 10}),
    ("rosalind", "", "", {"health": 15}, {"wounded": 2}),
    ("berenice", "2C 6C", "", {}, {"damage": 18}),
    ("berenice", "", "", {}, {}),
    ("ottoline", "2D 8D", "", {}, {"damage": 8}),
    ("hesper", "", "", {}, {"won_back": 2}),
    ("maud", "2C 6C", "", {}, {"shield": 9}),
    ("maud", "", "", {}, {}),
    ("aldous", "", "", {"shield": 10}, {"damage": 8}),
    ("cuthbert", "", "2S 9S", {}, {"changed": 1}),
    ("cuthbert", "", "10S", {}, {}),
    ("gorm", "", "", {}, {"destroyed": 1, "shield": 10}),
    ("leopold", "", "", {}, {"damage": 21}),
    ("leopold", "AC 2C", "", {}, {}),
    ("ambrose", "2S 4S", "", {}, {"damage": 14}),
    ("ambrose", "", "", {}, {}),
    ("barnaby", "2L 5L", "", {}, {"damage": 21}),
    ("tancred", "", "", {"health": 80}, {"damage": 14}),
    ("tancred", "", "", {"health": 81}, {}),
    ("silas", "2D 4D", "", {}, {"won_back": 3}),
]


def test_every_royal_and_recruit_has_a_scenario():
    assert len(ROYALS) >= 24
    for table in (RULES_OF_ROYALS, GIFTS):
        assert {row[0] for row in table if row[-1]} == set(ROYALS)


def test_every_royal_has_its_own_words():
    texts = [text for royal in RULESET.royals for text in (royal.name, royal.rule, royal.gift, *royal.lines)]
    assert all(texts)
    assert len(set(texts)) == len(texts)


@pytest.mark.parametrize(("royal", "played", "held", "figures", "change"), RULES_OF_ROYALS)
def test_a_royal_s_rule(royal, played, held, figures, change, monkeypatch):
    state = position(f"{played} {held}", royal, **figures)
    action = Play(card_ids(played))
    ruled = totals(state, action)
    assert (view(state).enemy.name in RULES.preview(view(state), action).rules) == bool(change)
    lawless = replace(SUCCESSION, royals=tuple(each._replace(effects=()) for each in SUCCESSION.royals))
    monkeypatch.setattr(model, "RULESETS", Rulesets({Mode.SUCCESSION: {1: lawless}}))
    assert difference(totals(state, action), ruled) == change


@pytest.mark.parametrize(("recruit", "played", "held", "figures", "change"), GIFTS)
def test_a_recruit_s_gift(recruit, played, held, figures, change):
    state = position(f"{played} {held}", recruit=recruit, **figures)
    action = Play((RECRUIT, *card_ids(played)))
    assert difference(totals(replace(state, recruits=()), action), totals(state, action)) == change


def test_a_gift_sleeps_while_its_card_is_held():
    _, happened = play(position("4D", recruit="pip"), "4D")
    assert not [event for event in happened if isinstance(event, Invoked)]


def against(royal, intent, hand, **figures):
    rounds = [each.id for each in RULESET.royals[ROYALS[royal]].intents].index(intent)
    return position(hand, royal, rounds=rounds, **figures)


def test_a_wind_up_strikes_no_blow_and_a_heavy_blow_follows():
    state = against("osric", "wait", "4D 5D")
    assert view(state).blow == 0
    after, _ = play(state, "4D")
    assert after.owed == 0
    assert (view(after).intent.id, view(after).blow) == ("heavy", 28)
    assert play(after, "5D")[0].owed == 28


def test_a_guard_halves_the_damage():
    assert totals(against("rosalind", "guard", "10D"), Play(card_ids("10D")))["damage"] == 5


def test_a_piercing_blow_leaves_the_shield_whole():
    state = against("crispin", "pierce", "4D", shield=30)
    after, _ = play(state, "4D")
    assert (after.shield, after.owed) == (30, view(state).blow)


def test_a_royal_mends_only_if_it_survives():
    assert play(against("valentine", "mend", "10H", health=50), "10H")[0].health == 55
    assert play(against("valentine", "mend", "10H", health=10), "10H")[0].falls


def test_a_filch_takes_the_highest_card_held_back_and_it_pays_for_nothing():
    state = against("nim", "filch", "4H 2C 9C")
    after, _ = play(state, "4H")
    assert (after.hand, after.owed) == (card_ids("2C"), view(state).blow)


def test_a_wilt_drains_the_meter():
    assert play(against("ambrose", "wilt", "4H", meter=50), "4H")[0].meter == 20
