"""The playing cards, and what each counts as under the rules of the moment."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from game.rules.cards import ACE, FRENCH_SUITS, KING, Suit, card_name, notation, read_card
from game.rules.codec import added

HIGH_ACE = KING + 1
SUIT_BITS = {suit: 1 << place for place, suit in enumerate(FRENCH_SUITS)}
EVERY_SUIT = sum(SUIT_BITS.values())
_RED = SUIT_BITS[Suit.HEARTS] | SUIT_BITS[Suit.DIAMONDS]
COLOUR_BITS = {suit: _RED if bit & _RED else EVERY_SUIT - _RED for suit, bit in SUIT_BITS.items()}
RANK_CHIPS = {rank: min(rank, 10) for rank in range(2, KING + 1)} | {ACE: 11}


class Enhancement(StrEnum):
    """The ids that a card can store. A ruleset says what each does."""

    BONUS = "bonus"
    MULT = "mult"
    WILD = "wild"
    GLASS = "glass"
    GILDED = "gilded"
    VELVET = "velvet"
    ERMINE = "ermine"
    ROGUE = "rogue"


class Seal(StrEnum):
    """A card may carry one beside its enhancement. A ruleset says what each does."""

    RIBBON = "ribbon"
    CROWN = "crown"
    LAUREL = "laurel"
    FEATHER = "feather"


@dataclass(frozen=True, slots=True)
class Card:
    """A playing card. Effects may change everything about it but its id."""

    id: int
    rank: int
    suit: Suit
    enhancement: Enhancement | None = None
    seal: Seal | None = added(2, None)

    def __str__(self) -> str:
        return ":".join(filter(None, (notation(self.rank, self.suit), self.enhancement, self.seal)))

    @property
    def name(self) -> str:
        return card_name(self.rank, self.suit)

    @property
    def height(self) -> int:
        """Its rank with the Ace on top."""
        return HIGH_ACE if self.rank == ACE else self.rank

    @property
    def chips(self) -> int:
        """In Classic. Scoring asks the ruleset."""
        return RANK_CHIPS[self.rank]


@dataclass(frozen=True)
class Edit:
    """A change to a card. What is left out stays as it is."""

    suit: Suit | None = None
    enhancement: Enhancement | None = None
    ranks_up: int = 0
    rank: int | None = None
    seal: Seal | None = None

    def __call__(self, card: Card) -> Card:
        rank = self.rank or card.rank
        return replace(
            card,
            rank=(rank - ACE + self.ranks_up) % KING + ACE,
            suit=self.suit or card.suit,
            enhancement=self.enhancement or card.enhancement,
            seal=self.seal or card.seal,
        )

    def wraps(self, card: Card) -> bool:
        """Whether it moves a card's rank past the Ace, or below the 2."""
        return self.rank is None and not 2 <= card.height + self.ranks_up <= HIGH_ACE


UNCHANGED = Edit()

DECK = tuple(
    Card(place * KING + rank - ACE, rank, suit)
    for place, suit in enumerate(FRENCH_SUITS)
    for rank in range(ACE, KING + 1)
)


class SeenCard(NamedTuple):
    """A card as hands and effects see it, once the boss and the jesters' perks have had their say."""

    card: Card
    height: int
    chips: int
    suits: int  # as bits
    face: bool
    debuffed: bool
    multiplies: bool  # its enhancement multiplies the mult, so it is best scored last


def read(
    word: str,
    card_id: int,
    enhancements: Collection[str] = tuple(Enhancement),
    seals: Collection[str] = tuple(Seal),
) -> Card:
    """One card as typed, such as "KD", "KD:glass" or "KD:glass:ribbon"."""
    face, *marks = word.split(":")
    rank, suit = read_card(face)
    if suit not in SUIT_BITS:
        raise ValueError(f"{word!r} is not in Jester's deck, which has no leaves and no Joker")
    card = Card(card_id, rank, suit)
    for mark in map(str.lower, marks):
        if mark in enhancements and not card.enhancement:
            card = replace(card, enhancement=Enhancement(mark))
        elif mark in seals and not card.seal:
            card = replace(card, seal=Seal(mark))
        else:
            known = ", ".join([*enhancements, *seals])
            raise ValueError(f"{word!r} has an unknown enhancement: choose from {known}")
    return card
