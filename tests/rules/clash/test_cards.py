"""A scenario for each card: played onto one crowded table, it changes just what its row says."""

from collections import Counter

import pytest

from game.rules.clash import RULES, Options
from game.rules.clash.content import CLASSIC
from game.rules.clash.themes import THEMES, name_of, theme_of
from tests.rules.clash.positions import attack, board, duel, end, play, playing, refusal

CARDS = CLASSIC.cards
OURS, THEIRS = "healer 3/4, archer 2/3", "raider 2/2, leech 3/5"


def standing(state):
    us, them = state.sides
    return {
        "paid": 10 - us.pool,
        "drew": len(us.hand),
        "health": (us.health, them.health),
        "ours": board(state, 0),
        "theirs": board(state, 1),
        "block": us.block,
        "capacity": state.capacity(0),
        "refund": us.refund,
        "energy": us.energy,
    }


def summoned(card, **changes):
    return {"ours": f"{OURS}, {card}"} | changes


SCENARIOS = [
    ("scout", None, summoned("scout 2/2", paid=1, drew=1, health=(10, 19))),
    ("squire", None, summoned("squire 1/2", paid=1)),
    ("guardian", None, summoned("guardian 1/4", paid=2, block=2)),
    ("raider", None, summoned("raider 2/2", paid=2)),
    ("seer", None, summoned("seer 2/2", paid=2)),
    ("healer", None, summoned("healer 3/4", paid=3, health=(14, 20))),
    ("archer", None, summoned("archer 2/3", paid=3, health=(10, 18))),
    ("archer", "raider", summoned("archer 2/3", paid=3, theirs="leech 3/5")),
    ("assassin", None, summoned("assassin 1/3", paid=3)),
    ("knight", None, summoned("knight 3/5", paid=4)),
    ("knight+", None, summoned("knight 3/5", paid=6, drew=1)),
    ("leech", None, summoned("leech 3/5", paid=4)),
    ("captain", None, {"paid": 5, "ours": "healer 4/5, archer 3/4, captain 4/6"}),
    ("charger", None, summoned("charger 4/3", paid=5)),
    ("warden", None, summoned("warden 4/6", paid=6, health=(14, 20))),
    ("colossus", None, summoned("colossus 6/8", paid=7, drew=1)),
    ("tyrant", None, summoned("tyrant 7/7", paid=8, theirs="leech 3/3")),
    ("strike", None, {"paid": 1, "health": (10, 17)}),
    ("barrier", None, {"paid": 1, "block": 5, "drew": 1}),
    ("barrier+", None, {"paid": 3, "block": 5, "drew": 1, "refund": 3}),
    ("bolt", "leech", {"paid": 1, "theirs": "raider 2/2, leech 3/2"}),
    ("bolt+", "raider", {"paid": 3, "theirs": "leech 3/5", "drew": 1}),
    ("mend", None, {"paid": 1, "health": (15, 20), "drew": 1}),
    ("blessing", "my archer", {"paid": 2, "ours": "healer 3/4, archer 4/5"}),
    ("blessing+", "my archer", {"paid": 3, "ours": "healer 3/4, archer 4/5", "refund": 2}),
    ("insight", None, {"paid": 2, "drew": 2}),
    ("insight+", None, {"paid": 4, "drew": 3}),
    ("quake", None, {"paid": 3, "health": (7, 17), "ours": "healer 3/1", "theirs": "leech 3/2", "drew": 1}),
    ("banish", "leech", {"paid": 3, "theirs": "raider 2/2"}),
    ("storm", None, {"paid": 5, "theirs": "leech 3/3", "drew": 1}),
    ("meteor", None, {"paid": 6, "health": (10, 14), "drew": 1}),
    ("meteor", "leech", {"paid": 6, "theirs": "raider 2/2", "drew": 1}),
    ("gem", None, {"paid": -1, "capacity": 4}),
    ("mine", None, {"paid": 2, "capacity": 4, "health": (12, 20)}),
    ("combo", None, {"paid": 3, "health": (10, 15)}),
    ("rally", None, {"paid": 3, "ours": "healer 4/5, archer 3/4", "drew": 1}),
    ("wrath", None, {"energy": 1, "theirs": "leech 3/1", "health": (10, 18)}),
    ("rebirth", None, {"energy": 2, "health": (18, 20), "drew": 2}),
    ("triumph", None, {"energy": 1, "ours": "healer 5/6, archer 4/5", "block": 4}),
    ("arena", None, {"paid": 1, "drew": 1}),
    ("library", None, {"paid": 2, "drew": 1}),
    ("market", None, {"paid": 1, "drew": 1}),
    ("shrine", None, {"paid": 1, "drew": 1}),
]


@pytest.mark.parametrize(("name", "target", "changes"), SCENARIOS)
def test_a_card_does_what_it_says(name, target, changes):
    card = CARDS[name.removesuffix("+")]
    energy = card.kind == "ultimate"
    counters = {"health": 10, "energy": 6 * energy}
    options = {"energy": energy, "locations": card.kind == "location"}
    before = duel(card.id, "healer archer", "raider leech", us=counters, **options)
    after = play(before, card.id, target, overpay=name.endswith("+"))
    assert standing(after) == standing(before) | {"drew": 0} | changes


def test_echo_needs_a_card_discarded_this_turn():
    state = duel("echo strike scout")
    assert "discarded this turn" in refusal(state, playing(state, "echo"))
    state = play(state, "scout")
    assert "discarded this turn" in refusal(state, playing(state, "echo"))
    state = play(state, "strike")
    after = play(state, "echo")
    assert (after.sides[1].health, len(after.sides[0].hand)) == (14, 2)
    later = end(state, 2)
    assert "discarded this turn" in refusal(later, playing(later, "echo"))


def test_every_card_has_a_scenario_and_a_place_in_some_deck():
    assert {name.removesuffix("+") for name, _, _ in SCENARIOS} | {"echo"} == CARDS.keys()
    decks = Options(deck_size=60), Options(deck_size=60, energy=True, locations=True)
    assert {card.id for options in decks for card in options.cards.values()} == CARDS.keys()


@pytest.mark.parametrize(("card", "board", "need"), [("combo", "", "a creature"), ("rally", "scout", "two")])
def test_a_combo_waits_for_its_creatures(card, board, need):
    state = duel(card, board, "knight leech")
    assert f"needs {need}" in refusal(state, playing(state, card))


def test_a_seer_draws_for_its_owner_when_it_dies():
    state = attack(duel(board="leech", enemy="seer"), "leech", "seer")
    assert [len(side.hand) for side in state.sides] == [0, 1]


def test_card_text_is_made_from_the_declaration():
    assert CARDS["scout"].text == "On play: 1 damage to the opponent, draw 1."
    assert CARDS["knight"].text == "Guard. Overpay 2: draw 1."
    assert CARDS["combo"].text == "Needs a creature of yours in play. 5 damage to the opponent."
    assert CARDS["market"].text == "Draw 1. All cards cost 1 less."
    assert all(card.text for card in CARDS.values())


def test_the_usual_deck_has_variety_and_every_size_keeps_the_mix():
    assert len({card.id for card in Options().cards.values()}) >= 24
    whole = Counter(card.kind for card in Options(deck_size=60).cards.values())
    for size in CLASSIC.deck_sizes:
        kinds = Counter(card.kind for card in Options(deck_size=size).cards.values())
        assert kinds.total() == 2 * size
        assert all(abs(kinds[kind] / (2 * size) - whole[kind] / 120) < 0.05 for kind in whole)


@pytest.mark.parametrize("theme", THEMES)
def test_a_theme_names_every_card_differently_and_changes_no_rule(theme):
    names = {THEMES[theme].name(card) for card in CARDS.values()}
    assert len(names) == len(CARDS)
    assert {f"{THEMES[theme].title} Scout", "Resource Gem"} <= names
    assert THEMES[theme].names.keys() <= CARDS.keys()
    assert RULES.start(Options(theme=theme), "a")[0].sides == RULES.start(Options(), "a")[0].sides


def test_a_typed_name_makes_a_theme():
    assert name_of(Options(theme="Tea Party"), 0) == "Tea Party Scout"
    assert theme_of("Tea Party").resource == "Resources"


def test_a_revised_edition_leaves_the_old_one_alone():
    first = CLASSIC
    ogre = type(CARDS["scout"])("ogre", "creature", 6, "moon", stats=(6, 7))
    assert first.with_card(ogre, at=(10,)).deck(20, energy=False, locations=False)[10] is ogre
    assert first.deck(20, energy=False, locations=False)[10].id == "squire"
