"""How the player has laid out the hand: its order, and which cards are lifted or parked on the mat."""

from enum import Enum
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from game.rules.cards import FRENCH_SUITS
from game.rules.jester.cards import Card
from game.ui.cards import moved_to

Cards: TypeAlias = tuple[int, ...]


class Sort(Enum):
    """As saved in `run.order`. Any other order there is the player's own, card by card."""

    RANK = ()
    SUIT = (-1,)


class Spot(NamedTuple):
    parked: bool
    place: int


class Arrangement(NamedTuple):
    row: Cards = ()  # the cards that are not parked, from left to right
    lifted: Cards = ()  # those of the row that are selected, from left to right
    parked: Cards = ()

    @property
    def chosen(self) -> Cards:
        """In the order they would score."""
        return self.parked + self.lifted

    @property
    def held(self) -> Cards:
        return tuple(card for card in self.row if card not in self.lifted)

    def moved(self, card: int, spot: Spot) -> "Arrangement":
        if spot.parked:
            parked = moved_to(self.parked, card, spot.place)
            return Arrangement(without(self.row, card), without(self.lifted, card), parked)
        row = moved_to(self.row, card, spot.place)
        lifted = tuple(each for each in row if each in self.lifted)
        return Arrangement(row, lifted, without(self.parked, card))


def arrange(hand: tuple[Card, ...], order: Cards, lifted: Cards, parked: Cards) -> Arrangement:
    """Selected cards that have left the hand are ignored."""
    cards = _sorted(hand, order)
    row = tuple(card for card in cards if card not in parked)
    return Arrangement(
        row,
        tuple(card for card in row if card in lifted),
        tuple(card for card in parked if card in cards),
    )


def without(cards: Cards, card: int) -> Cards:
    return tuple(each for each in cards if each != card)


@lru_cache(maxsize=2)
def _sorted(hand: tuple[Card, ...], order: Cards) -> Cards:
    def place(card: Card) -> tuple[int, ...]:
        suit = FRENCH_SUITS.index(card.suit)
        if order == Sort.RANK.value:
            return -card.height, suit
        if order == Sort.SUIT.value:
            return suit, -card.height
        return (order.index(card.id) if card.id in order else len(order),)

    return tuple(card.id for card in sorted(hand, key=place))
