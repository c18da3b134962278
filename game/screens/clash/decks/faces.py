"""How the houses' cards and whole decks are shown away from the table."""

from collections.abc import Sequence

from game.art.picture import Picture
from game.rules.clash.cards import Card
from game.rules.clash.content import RULESETS
from game.rules.clash.model import Options
from game.runs.decks import Deck
from game.screens.clash.art.cards import card_face
from game.screens.clash.art.looks import look_of
from game.screens.clash.wording import printed_house

HOUSES = Options(format="houses", edition=RULESETS.latest_edition).ruleset


def house_picture(width: float, height: float, card: Card) -> Picture:
    return card_face(width, height, look_of(card.house), printed_house(card, card.cost))


def thumbnail(width: float, height: float, card: Card) -> Picture:
    """Its picture and figures, for a row that has its name and text beside it."""
    face = printed_house(card, card.cost)._replace(name="", sentences=())
    return card_face(width, height, look_of(card.house), face)


def described(card: Card) -> str:
    """As in "Dragon creature, 3 attack, 2 health, cost 3. Haste."."""
    kind = f"{card.tribe} {card.kind}".strip().capitalize()
    stats = ", {} attack, {} health".format(*card.stats) if card.kind == "creature" else ""
    return f"{kind}{stats}, cost {card.cost}. {card.text}".strip()


def in_order(cards: Sequence[str]) -> tuple[str, ...]:
    """Cheapest first. The same cards in any order are then one deck, and deal alike."""
    return tuple(sorted(cards, key=lambda id: (HOUSES.cards[id].cost, id)))


def title_of(deck: Deck) -> str:
    return deck.name or f"{HOUSES.houses[deck.house].name} Deck"
