"""The standard cards and royals, and the names of the modes. A run takes its own from its ruleset."""

from enum import StrEnum
from typing import NamedTuple

from game.rules.cards import ACE, FRENCH_SUITS, JACK, JOKER, KING, QUEEN, Suit, card_name

BOUNTY_PER_HEALTH = 15


class Card(NamedTuple):
    """A card of the player's deck. Its rank is its value, and a joker's is 0."""

    rank: int
    suit: Suit

    @property
    def name(self) -> str:
        return card_name(self.rank, self.suit)


class Royal(NamedTuple):
    rank: int
    suit: Suit
    health: int
    attack: int

    @property
    def name(self) -> str:
        return card_name(self.rank, self.suit)

    @property
    def bounty(self) -> int:
        return self.health * BOUNTY_PER_HEALTH


# A card's id is its place in CARDS, and a royal's its place in ROYALS.
CARDS = (
    *(Card(rank, suit) for suit in Suit for rank in range(ACE, 11)),
    Card(JOKER, Suit.LEAVES),
    Card(JOKER, Suit.LEAVES),
)
ROYALS = tuple(
    Royal(rank, suit, health, attack)
    for rank, health, attack in ((JACK, 20, 10), (QUEEN, 30, 15), (KING, 40, 20))
    for suit in FRENCH_SUITS
)


class Mode(StrEnum):
    CLASSIC = "classic"
    USURPER = "usurper"
    SUCCESSION = "succession"
