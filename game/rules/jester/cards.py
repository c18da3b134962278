"""The playing cards, and what each counts as under the rules of the moment."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from game.rules.cards import ACE, FRENCH_SUITS, JACK, KING, Suit, card_name, notation, read_card

HIGH_ACE = KING + 1
SUIT_BITS = {suit: 1 << place for place, suit in enumerate(FRENCH_SUITS)}
EVERY_SUIT = sum(SUIT_BITS.values())

BONUS_CHIPS = 30
MULT_BONUS = 4
GLASS_TIMES = 2
GLASS_ODDS = 4


class Enhancement(StrEnum):
    BONUS = "bonus"
    MULT = "mult"
    WILD = "wild"
    GLASS = "glass"

    @property
    def text(self) -> str:
        return _TEXTS[self]


_TEXTS = {
    Enhancement.BONUS: f"+{BONUS_CHIPS} chips when scored",
    Enhancement.MULT: f"+{MULT_BONUS} mult when scored",
    Enhancement.WILD: "counts as every suit",
    Enhancement.GLASS: f"×{GLASS_TIMES} mult when scored; shatters 1 play in {GLASS_ODDS}",
}


@dataclass(frozen=True, slots=True)
class Card:
    """One of the 52. Decrees may change everything about it but its id."""

    id: int
    rank: int
    suit: Suit
    enhancement: Enhancement | None = None

    def __str__(self) -> str:
        return notation(self.rank, self.suit) + (f":{self.enhancement}" if self.enhancement else "")

    @property
    def name(self) -> str:
        return card_name(self.rank, self.suit)

    @property
    def height(self) -> int:
        """Its rank with the Ace on top."""
        return HIGH_ACE if self.rank == ACE else self.rank

    @property
    def chips(self) -> int:
        return 11 if self.rank == ACE else min(self.rank, 10)

    def debuffed_by(self, suit: Suit | None) -> bool:
        return suit is not None and (self.suit is suit or self.enhancement is Enhancement.WILD)


DECK = tuple(
    Card(place * KING + rank - ACE, rank, suit)
    for place, suit in enumerate(FRENCH_SUITS)
    for rank in range(ACE, KING + 1)
)


class Standing(NamedTuple):
    """A card as hands and jesters see it, once the boss and the rule jesters have had their say."""

    card: Card
    height: int
    suits: int
    face: bool
    debuffed: bool


def standing(card: Card, debuffed_suit: Suit | None = None, all_faces: bool = False) -> Standing:
    if card.debuffed_by(debuffed_suit):
        return Standing(card, card.height, SUIT_BITS[card.suit], False, True)
    suits = EVERY_SUIT if card.enhancement is Enhancement.WILD else SUIT_BITS[card.suit]
    return Standing(card, card.height, suits, all_faces or card.rank >= JACK, False)


def read(word: str, card_id: int) -> Card:
    """One card as typed, such as "KD" or "KD:glass"."""
    face, colon, extra = word.partition(":")
    rank, suit = read_card(face)
    if suit not in SUIT_BITS:
        raise ValueError(f"{word!r} is not in Jester's deck, which has no leaves and no Joker")
    if colon and extra.lower() not in tuple(Enhancement):
        raise ValueError(f"{word!r} has an unknown enhancement: choose from {', '.join(Enhancement)}")
    return Card(card_id, rank, suit, Enhancement(extra.lower()) if colon else None)
