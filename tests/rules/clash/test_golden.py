"""Card Clash's goldens still play the same, and between them they reach all of Classic's edition 1."""

import pytest

from game.rules.clash import RULES, Attack, Play
from tests.rules.golden import paths_of, replay, steps_of, words

GAME = "clash"

CARDS = words("""
    scout squire guardian raider seer healer archer assassin knight leech captain charger warden colossus
    tyrant strike barrier bolt mend blessing insight quake banish storm meteor gem mine combo echo rally
    wrath rebirth triumph arena library market shrine
""")
OVERPAID = words("knight barrier bolt blessing insight")
KEYWORDS = words("guard haste shield drain deadly")
ACTIONS = words("Play Attack EndTurn Discard Pick SetMode SetResources")


@pytest.fixture(scope="module")
def steps():
    return [step for step in steps_of(GAME, edition=1) if step.before.options.format == "classic"]


@pytest.mark.parametrize("path", paths_of(GAME), ids=lambda path: path.stem)
def test_it_still_plays_the_same(path):
    replay(GAME, path)


def card_of(step):
    return step.before.options.cards[step.action.card]


def test_every_card_is_played_at_each_of_its_prices(steps):
    plays = [step for step in steps if isinstance(step.action, Play)]
    assert {card_of(step).id for step in plays if not step.action.overpay} == CARDS
    assert {card_of(step).id for step in plays if step.action.overpay} == OVERPAID


def test_every_keyword_fights(steps):
    attacks = [step for step in steps if isinstance(step.action, Attack)]
    assert {keyword for step in attacks for keyword in card_of(step).keywords} == KEYWORDS


def test_every_action_is_taken(steps):
    assert {type(step.action).__name__ for step in steps} == ACTIONS


@pytest.mark.parametrize(
    ("option", "values"),
    [
        ("theme", {"dragon", "pirate", "forest", "cosmic", "Tea & <cake>"}),
        ("mode", {"health", "collection", "sudden_death"}),
        ("opponent", {"easy", "normal", "hard", "master", "human"}),
        ("cards_per_turn", {"many", "one"}),
        ("collection_target", {3, 4, 5, 6}),
        ("energy", {False, True}),
        ("locations", {False, True}),
        ("draft", {False, True}),
        # Of the two long ranges, the default and both ends.
        ("deck_size", {None, 20, 60}),
        ("starting_resources", {1, 0, 10}),
    ],
)
def test_every_option_value_is_played(steps, option, values):
    assert {getattr(step.before.options, option) for step in steps} >= values


def test_duels_end_in_every_way(steps):
    ends = [step.after for step in steps if step.after.ending]
    assert {state.ending.cause for state in ends} == words("health collection sudden_death time")
    assert {RULES.outcome(state).result for state in ends} == words("won lost drawn")
    assert any(state.ending.tied for state in ends)
