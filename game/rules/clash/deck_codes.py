"""A deck in a few bytes, for its link: the edition, the house, and then each card."""

from collections.abc import Sequence

from game.rules.clash.content import RULESETS
from game.rules.clash.decks import problems
from game.rules.clash.model import Options
from game.rules.clash.ruleset import Ruleset


def _numbered(ruleset: Ruleset) -> tuple[list[str], list[str]]:
    """The houses, and every card that some deck may hold. Each is written as its place in these lists."""
    cards = [id for house in ruleset.houses.values() for id in house.cards]
    return sorted(ruleset.houses), sorted([*cards, *ruleset.common])


def write_deck(house: str, deck: Sequence[str]) -> bytes:
    options = Options(format="houses")
    houses, cards = _numbered(options.ruleset)
    return bytes([options.edition, houses.index(house), *map(cards.index, deck)])


def read_deck(code: bytes) -> tuple[str, tuple[str, ...]]:
    """The house and the cards of a legal deck. Any other raises, with its reason as a sentence."""
    if len(code) < 2 or not code[0]:
        raise ValueError("Its link does not say what house it is of.")
    edition, house, *places = code
    if edition > RULESETS.latest_edition:
        raise ValueError("It was built with a newer version of Velvet Court.")
    ruleset = Options(format="houses", edition=edition).ruleset
    houses, cards = _numbered(ruleset)
    if house >= len(houses):
        raise ValueError("It is of a house that this court does not have.")
    if any(place >= len(cards) for place in places):
        raise ValueError("It holds a card that this court does not have.")
    deck = tuple(cards[place] for place in places)
    if reasons := problems(houses[house], deck, ruleset):
        raise ValueError(reasons[0])
    return houses[house], deck
