"""Each heirloom and each difficulty: what it changes, and a case where it does nothing."""

from dataclasses import replace

import pytest

from game.rules.leaf_crown import RULES, Bloom, Discard, Mode, Options, Play
from game.rules.leaf_crown.position import card_ids
from game.rules.protocol import ImpossibleError
from tests.rules.leaf_crown.succession.positions import (
    ROYALS,
    RULESET,
    difference,
    play,
    position,
    totals,
    view,
)

# The heirloom, the move, its cards, the position, and what the heirloom changes. The 2 of clubs is held back.
HEIRLOOMS = [
    ("twin_rings", Play, "10H 10D", {}, {"damage": 23}),
    ("twin_rings", Play, "3H 3D 5H 5D", {}, {"damage": 21}),
    ("twin_rings", Play, "4H 4D 4S", {}, {}),
    ("silver_ladder", Play, "4H 5D 6H", {}, {"damage": 11}),
    ("silver_ladder", Play, "4H 4D", {}, {}),
    ("family_tartan", Play, "2D 8D 10D", {}, {"shield": 10}),
    ("family_tartan", Play, "4H 5D 6H", {}, {}),
    ("toasting_fork", Play, "4H 4D 4S", {}, {"won_back": 3}),
    ("toasting_fork", Play, "4H 4D", {}, {}),
    ("duelling_pistol", Play, "10D", {}, {"damage": 60}),
    ("duelling_pistol", Play, "4D 6D", {}, {}),
    ("christening_spoon", Play, "AD 3H 5H", {}, {"damage": 20}),
    ("christening_spoon", Play, "4D JK", {}, {}),
    ("long_table", Play, "3H 3D 5H 5D", {}, {"won_back": 1}),
    ("long_table", Play, "4H 5D 6H", {}, {}),
    ("spiked_buckler", Play, "4S", {"shield": 3}, {"damage": 18}),
    ("spiked_buckler", Play, "4D", {"shield": 40}, {"damage": 30}),
    ("thorned_brooch", Discard, "4D 9H", {"owed": 10}, {"wounded": 20}),
    ("thorned_brooch", Discard, "9H", {"owed": 9, "health": 1}, {}),
    ("change_purse", Discard, "4D 6H", {"owed": 10}, {"shield": 14}),
    ("change_purse", Discard, "4D 7H", {"owed": 10}, {}),
    ("change_purse", Discard, "4D", {"owed": 10}, {}),
    ("mourning_veil", Discard, "4D 6H", {"owed": 10}, {"meter": 30}),
    ("watering_can", Play, "4L 6L", {}, {"meter": 30}),
    ("pressed_flower", Bloom, "4D", {"meter": 100}, {"won_back": 3}),
    ("pressed_flower", Play, "4D", {"meter": 100}, {}),
    ("hothouse_key", Play, "10H", {"meter": 60}, {"damage": 4}),
    ("hothouse_key", Play, "10H", {"meter": 59}, {}),
    ("hothouse_key", Bloom, "10H", {"meter": 100}, {}),
    ("garden_glove", Play, "4L 6L", {}, {"won_back": 2}),
    ("garden_glove", Play, "4D 6D", {}, {}),
    ("iron_locket", Play, "4H 6H", {}, {"shield": 16}),
    ("diamond_knuckles", Play, "4D 6D", {}, {"damage": 30}),
    ("walking_stick", Play, "4C 6C", {}, {"blow": -18}),
    ("patchwork_quilt", Play, "4H 5D 6S", {}, {"damage": 18}),
    ("patchwork_quilt", Play, "4H 5D 6H", {}, {}),
    ("headsmans_hood", Play, "10D", {"health": 3}, {"shield": 7}),
    ("headsmans_hood", Play, "8D 9D 10D", {"health": 3}, {"shield": 25}),
    ("signet_ring", Play, "10D", {"health": 10}, {"won_back": 8}),
    ("signet_ring", Play, "10D", {"health": 9}, {}),
    ("hunting_horn", Play, "10D", {"rounds": 0}, {"damage": 4}),
    ("hunting_horn", Play, "10D", {}, {}),
    ("grandfather_clock", Play, "10D", {"rounds": 3}, {"damage": 30}),
    ("grandfather_clock", Play, "10D", {"rounds": 0}, {}),
    ("footstool", Play, "4H 5H", {}, {"damage": 18, "meter": 10}),
    ("footstool", Play, "4H", {}, {}),
    ("last_candle", Play, "10H", {"deck": 10}, {"damage": 5}),
    ("last_candle", Play, "10H", {"deck": 11}, {}),
    ("odd_sock", Play, "7D", {}, {"shield": 8}),
    ("odd_sock", Play, "JK", {}, {}),
    ("lucky_thimble", Play, "4H 5D 6H", {}, {"changed": 1}),
    ("lucky_thimble", Play, "7D", {}, {}),
    ("fools_cap", Play, "10D", {"health": 3}, {"made": 1}),
    ("fools_cap", Play, "10D", {}, {}),
    ("abacus", Play, "10D 10S", {}, {"won_back": 2}),
    ("abacus", Play, "JK", {}, {}),
]


def test_every_heirloom_has_a_scenario():
    assert len(RULESET.heirlooms) >= 24
    assert {row[0] for row in HEIRLOOMS if row[-1]} | {"giants_belt"} == set(RULESET.heirlooms)


@pytest.mark.parametrize(("heirloom", "kind", "cards", "figures", "change"), HEIRLOOMS)
def test_an_heirloom(heirloom, kind, cards, figures, change):
    state = position(f"{cards} 2C", **figures)
    action = kind(card_ids(cards))
    assert difference(totals(state, action), totals(replace(state, heirlooms=(heirloom,)), action)) == change


def test_the_giant_s_belt_raises_the_limit():
    state = position("10D 5H 6H 10H 10S 10C")
    belted = view(replace(state, heirlooms=("giants_belt",)))
    assert RULES.check(view(state), Play(card_ids("10D 5H")))
    assert Play(card_ids("10D 5H")) in RULES.actions(belted)
    assert Play(card_ids("10D 10H 10S 10C")) in RULES.actions(belted)
    assert RULES.check(belted, Play(card_ids("10D 6H")))


def first_difficulty_with(id):
    return [each.id for each in RULESET.difficulties].index(id) + 1


def without_and_with(id, measure):
    """A figure at the difficulty before this rule's, and at its own."""
    difficulty = first_difficulty_with(id)
    return measure(difficulty - 1), measure(difficulty)


def ruleset(difficulty):
    return Options(Mode.SUCCESSION, difficulty=difficulty).ruleset


def after_a_fall(difficulty, **figures):
    return play(position("10H", difficulty=difficulty, health=3, **figures), "10H")[0]


def test_rising_temper():
    assert first_difficulty_with("rising_temper") == 1
    assert [RULESET.blow(ROYALS["pip"], rounds) for rounds in range(3)] == [14, 16, 18]


def test_thin_purse():
    def deck(difficulty):
        return len(RULES.start(Options(Mode.SUCCESSION, difficulty=difficulty), "any")[0].deck)

    before, after = without_and_with("thin_purse", deck)
    assert after == before - 1


def test_rust():
    assert without_and_with("rust", lambda level: after_a_fall(level, shield=10).shield) == (10, 0)


@pytest.mark.parametrize(("royal", "shields"), [("pip", (6, 0)), ("osric", (20, 0))])
def test_rust_takes_what_a_blow_or_a_wind_up_leaves(royal, shields):
    def shield(difficulty):
        state, _ = play(position("2D", royal, difficulty=difficulty, shield=20, rounds=0), "2D")
        assert not state.owed
        return state.shield

    assert without_and_with("rust", shield) == shields


def test_early_frost():
    assert without_and_with("early_frost", lambda level: after_a_fall(level, meter=50).meter) == (50, 40)


def test_sharp_steel():
    before, after = without_and_with("sharp_steel", lambda level: ruleset(level).royals)
    assert [new.attack - old.attack for old, new in zip(before, after, strict=True)] == [0] * 8 + [2] * 16


def test_short_fuse():
    assert without_and_with("short_fuse", lambda level: ruleset(level).blow(ROYALS["pip"], 2)) == (18, 20)


def test_seasoned_court():
    before, after = without_and_with("seasoned_court", lambda level: ruleset(level).royals)
    assert [new.health - old.health for old, new in zip(before, after, strict=True)] == [15] * 16 + [0] * 8


@pytest.mark.parametrize(("royal", "damages"), [("barnaby", (15, 10)), ("osric", (15, 15))])
def test_jealous_kings(royal, damages):
    def damage(difficulty):
        return totals(position("10C", royal, difficulty=difficulty), Play(card_ids("10C")))["damage"]

    assert without_and_with("jealous_kings", damage) == damages


def test_a_cancelled_suit_cannot_be_lent():
    state = position("4L 6L", "isolde", heirlooms=("garden_glove",), meter=100)
    for kind in (Play, Bloom):
        assert totals(state, kind(card_ids("4L 6L")))["won_back"] == 0


@pytest.mark.parametrize(
    ("options", "fault"),
    [
        (Options(Mode.SUCCESSION, difficulty=0), "from 1 to 8, not 0"),
        (Options(Mode.SUCCESSION, difficulty=9), "from 1 to 8, not 9"),
        (Options(difficulty=2), "Classic has no difficulties"),
    ],
)
def test_a_difficulty_that_does_not_exist_is_refused(options, fault):
    with pytest.raises(ImpossibleError, match=fault):
        RULES.start(options, "any")
