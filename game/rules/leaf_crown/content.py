"""The cards, the royals and every number. Multipliers are in hundredths, so that arithmetic is exact."""

from enum import StrEnum
from typing import NamedTuple

from game.rules.cards import ACE, FRENCH_SUITS, JACK, JOKER, KING, QUEEN, Suit, card_name

HAND_SIZE = 8
MAX_VALUE = 10
FULL_METER = 100
METER_STEP = 25
STEP_MULTIPLIER = 25
DISCARD_COOLING = 6
DEFEAT_COOLING = 18
CHIPS_PER_VALUE = 8
POINTS_PER_DAMAGE = 5
BOUNTY_PER_HEALTH = 15
SHORTEST_RUN = SHORTEST_FLUSH = 3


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


class Bonus(NamedTuple):
    name: str
    multiplier: int
    meter: int


FOUR_KIND = Bonus("Four Kind", 340, 25)
FULL_HOUSE = Bonus("Full House", 300, 22)
ROYAL_RUN = Bonus("Royal Run", 320, 24)
TRIPLE = Bonus("Triple", 220, 16)
RUN = Bonus("Run", 200, 14)
FLUSH = Bonus("Flush", 180, 12)
PAIR = Bonus("Pair", 145, 8)
HIGH_CARD = Bonus("High Card", 100, 0)
SHAPES = (FOUR_KIND, FULL_HOUSE, ROYAL_RUN, TRIPLE, RUN, FLUSH, PAIR, HIGH_CARD)  # the first that fits

LONE_LEAF = Bonus("+ Leaf", 25, 12)
EACH_LEAF = Bonus("Leaf", 45, 12)  # of two or more
MANY_LEAVES_METER = 10
EACH_JOKER = Bonus("Joker", 90, 22)
BLOOM = Bonus("Five-Suit Bloom", 140, 28)


class Mode(StrEnum):
    CLASSIC = "classic"
    USURPER = "usurper"


class Terms(NamedTuple):
    """What differs between the modes, and between the editions."""

    spends_shield: bool = False
    cancels_own_suit: bool = False
    free_discards: bool = True
    most_recovered: int = MAX_VALUE


EDITIONS = {
    1: {
        Mode.CLASSIC: Terms(),
        Mode.USURPER: Terms(spends_shield=True, cancels_own_suit=True, free_discards=False, most_recovered=3),
    },
}
