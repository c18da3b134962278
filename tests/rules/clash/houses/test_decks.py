"""What a deck may hold, and that any legal one plays."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules.clash import RULES, Options, decks
from game.rules.clash.deck_codes import read_deck, write_deck
from tests.rules.clash.houses.tables import CARDS, HOUSES, RULESET
from tests.rules.clash.houses.test_conformance import GAME
from tests.rules.conformance import assert_sound, play

STARTER = decks.starter("dragon")
houses = st.sampled_from(HOUSES)
card_lists = st.lists(st.sampled_from(sorted(CARDS)) | st.text(max_size=40), max_size=30)
quickly = settings(max_examples=40, deadline=None, derandomize=True, database=None)


@pytest.mark.parametrize("house", HOUSES)
def test_a_starter_is_legal_and_is_what_an_empty_deck_fills_to(house):
    assert decks.problems(house, decks.starter(house)) == ()
    assert sorted(decks.filled(house, [])) == sorted(decks.starter(house))


def test_every_given_deck_has_twenty_known_cards():
    for each in (*RULESET.courtiers, *RULESET.twists.values()):
        assert (len(each.deck), set(each.deck) - CARDS.keys()) == (20, set()), each.id


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        (["page"] * 3, "It has 3 copies of Page, and the most is 2."),
        (["kraken"], "Kraken is a Pirate card, and this is a Dragon deck."),
        (["crown_lion"], "Crown Lion can be won only in the Gauntlet."),
        (["wyvern+"], "Wyvern+ can be won only in the Gauntlet."),
        (["whelp"], "Whelp is not a card that a deck can hold."),
        (["flame"], "Flame is not a card that a deck can hold."),
        (["ogre"], "There is no card called “ogre”."),
        (["a\n" + "x" * 99], f"There is no card called “a{'x' * 22}…”."),
    ],
)
def test_an_illegal_deck_gets_a_plain_reason(cards, reason):
    assert decks.problems("dragon", [*cards, *STARTER[len(cards) :]]) == (reason,)


def test_a_wrong_size_and_an_unknown_house_are_named():
    assert decks.problems("dragon", STARTER[1:]) == ("A deck needs 20 cards, and this has 19.",)
    assert decks.problems("frost", STARTER) == ("There is no house called “frost”.",)


def test_a_card_that_cannot_be_added_says_why():
    assert decks.cannot_add("dragon", ["page"], "page") is None
    assert decks.cannot_add("dragon", ["page"] * 2, "page") == "A deck holds at most 2 copies of Page."
    assert decks.cannot_add("dragon", STARTER, "page") == "The deck is full: it holds 20 cards."


@quickly
@given(houses, card_lists)
def test_filling_anything_gives_a_legal_deck_that_keeps_what_it_can(house, cards):
    deck, kept = decks.filled(house, cards), decks.legal_part(house, cards)
    assert decks.problems(house, deck) == ()
    assert all(deck.count(card) >= kept.count(card) for card in kept)
    assert read_deck(write_deck(house, deck)) == (house, deck)
    assert all(reason.isprintable() and reason.endswith(".") for reason in decks.problems(house, cards))


@quickly
@given(st.binary(max_size=24) | st.binary(max_size=22).map(b"\1\0".__add__))
def test_any_code_is_a_legal_deck_or_is_refused_in_a_sentence(code):
    try:
        reasons = decks.problems(*read_deck(code))
    except ValueError as error:
        reasons = [str(error)] if not str(error).endswith(".") else ()
    assert not reasons


@st.composite
def any_deck(draw):
    house = draw(houses)
    return house, tuple(draw(st.permutations([card.id for card in decks.choices(house)] * 2))[:20])


@settings(quickly, max_examples=12)
@given(any_deck(), any_deck(), st.sampled_from([None, "rush", "hard"]))
def test_any_two_legal_decks_play_a_sound_duel_to_its_end(ours, theirs, bot):
    options = Options(
        format="houses", house=ours[0], deck=ours[1], rival_house=theirs[0], rival_deck=theirs[1]
    )
    for step in play(RULES, options, "any", bot):
        assert_sound(GAME, step)
        GAME.previewed(RULES.preview(RULES.view(step.before, step.before.active), step.action), step)
    assert RULES.outcome(step.after)
