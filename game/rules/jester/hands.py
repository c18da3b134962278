"""The twelve poker hands: what they are worth, and which one some cards make."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from game.rules.cards import ACE
from game.rules.jester.cards import HIGH_ACE, SUIT_BITS, SeenCard

MAX_PLAYED = 5  # the cards in a poker hand


class Hand(IntEnum):
    """From the weakest up. A hand indexes a run's levels and play counts."""

    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8
    FIVE_OF_A_KIND = 9
    FLUSH_HOUSE = 10
    FLUSH_FIVE = 11

    @property
    def id(self) -> str:
        return self.name.lower()

    @property
    def title(self) -> str:
        return self.name.replace("_", " ").title().replace("Of A", "of a")

    @property
    def needs(self) -> str:
        return _NEEDS[self]

    @property
    def secret(self) -> bool:
        """Only an edited deck can make it, so it stays hidden until it has been played."""
        return self > Hand.STRAIGHT_FLUSH

    @property
    def growth(self) -> tuple[int, int]:
        """The chips and mult that each level adds in Classic."""
        return CLASSIC_VALUES[self].more_chips, CLASSIC_VALUES[self].more_mult

    def base(self, level: int) -> tuple[int, int]:
        """The chips and mult that scoring starts from in Classic."""
        return CLASSIC_VALUES[self].at(level)


class HandValue(NamedTuple):
    """A poker hand's chips and mult at level 1, and what each further level adds."""

    chips: int
    mult: int
    more_chips: int
    more_mult: int

    def at(self, level: int) -> tuple[int, int]:
        return self.chips + (level - 1) * self.more_chips, self.mult + (level - 1) * self.more_mult


CLASSIC_VALUES = {
    Hand.HIGH_CARD: HandValue(5, 1, 10, 1),
    Hand.PAIR: HandValue(10, 2, 15, 1),
    Hand.TWO_PAIR: HandValue(20, 2, 20, 1),
    Hand.THREE_OF_A_KIND: HandValue(30, 3, 20, 2),
    Hand.STRAIGHT: HandValue(30, 4, 30, 3),
    Hand.FLUSH: HandValue(35, 4, 15, 2),
    Hand.FULL_HOUSE: HandValue(40, 4, 25, 2),
    Hand.FOUR_OF_A_KIND: HandValue(60, 7, 30, 3),
    Hand.STRAIGHT_FLUSH: HandValue(100, 8, 40, 4),
    Hand.FIVE_OF_A_KIND: HandValue(120, 12, 35, 3),
    Hand.FLUSH_HOUSE: HandValue(140, 14, 40, 4),
    Hand.FLUSH_FIVE: HandValue(160, 16, 50, 3),
}

_NEEDS = {
    Hand.HIGH_CARD: "Your highest card",
    Hand.PAIR: "Two of one rank",
    Hand.TWO_PAIR: "Two pairs of different ranks",
    Hand.THREE_OF_A_KIND: "Three of one rank",
    Hand.STRAIGHT: "Five ranks in a row",
    Hand.FLUSH: "Five of one suit",
    Hand.FULL_HOUSE: "Three of one rank, two of another",
    Hand.FOUR_OF_A_KIND: "Four of one rank",
    Hand.STRAIGHT_FLUSH: "A Straight that is also a Flush",
    Hand.FIVE_OF_A_KIND: "Five of one rank",
    Hand.FLUSH_HOUSE: "A Full House that is also a Flush",
    Hand.FLUSH_FIVE: "Five of one rank and suit",
}

# By the two largest counts of a rank: the hand they make, and the hands they contain.
_SETS = {
    (2, 1): (Hand.PAIR, (Hand.PAIR,)),
    (2, 2): (Hand.TWO_PAIR, (Hand.PAIR, Hand.TWO_PAIR)),
    (3, 1): (Hand.THREE_OF_A_KIND, (Hand.PAIR, Hand.THREE_OF_A_KIND)),
    (3, 2): (Hand.FULL_HOUSE, (Hand.PAIR, Hand.TWO_PAIR, Hand.THREE_OF_A_KIND)),
    (4, 1): (Hand.FOUR_OF_A_KIND, (Hand.PAIR, Hand.THREE_OF_A_KIND)),
    (5, 1): (Hand.FIVE_OF_A_KIND, (Hand.PAIR, Hand.THREE_OF_A_KIND)),
}
_FLUSHED = {Hand.FULL_HOUSE: Hand.FLUSH_HOUSE, Hand.FIVE_OF_A_KIND: Hand.FLUSH_FIVE}


class Found(NamedTuple):
    hand: Hand
    scoring: list[SeenCard]
    contains: tuple[Hand, ...]


def classify(cards: Sequence[SeenCard], length: int = MAX_PLAYED, may_skip: bool = False) -> Found:
    """The hand that one to five cards make, when a Straight or a Flush needs `length` of them.

    With `may_skip`, a Straight may leave out one rank.
    """
    heights = [card.height for card in cards]
    counts = {height: heights.count(height) for height in heights}
    hand, scoring, contains = _sets(cards, counts)
    if len(cards) < length:
        return Found(hand, scoring, contains)
    run = _run(counts, length, may_skip) if len(counts) >= length else 0
    suit = _flush_suit(cards, length)
    if run:
        contains += (Hand.STRAIGHT,)
    if suit:
        contains += (Hand.FLUSH,)
        hand = _FLUSHED.get(hand, hand)
    if run or suit:
        shape = Hand.FLUSH if suit else Hand.STRAIGHT
        if run and suit:
            shape = Hand.STRAIGHT_FLUSH
        if shape > hand:
            hand = shape
            scoring = [card for card in cards if run >> card.height & 1 or card.suits & suit]
    return Found(hand, scoring, contains)


def _sets(cards: Sequence[SeenCard], counts: dict[int, int]) -> tuple[Hand, list[SeenCard], tuple[Hand, ...]]:
    if len(counts) == len(cards):
        highest = max(counts)
        return Hand.HIGH_CARD, [card for card in cards if card.height == highest], ()
    largest = sorted([1, *counts.values()])
    hand, contains = _SETS[largest[-1], largest[-2]]
    return hand, [card for card in cards if counts[card.height] > 1], contains


def _run(counts: dict[int, int], length: int, may_skip: bool) -> int:
    """The heights of the longest run of at least `length`, as bits; 0 if there is none."""
    low_ace = 1 << ACE
    present = low_ace if HIGH_ACE in counts else 0
    for height in counts:
        present |= 1 << height
    starts = present
    for step in range(1, length):
        starts &= present >> step
    run = starts
    if run:
        for step in range(1, length):
            run |= starts << step
    elif may_skip:
        span = (1 << length + 1) - 1
        stretches = (present & span << lowest for lowest in range(ACE, HIGH_ACE))
        run = max((stretch for stretch in stretches if stretch.bit_count() >= length), default=0)
    return run | 1 << HIGH_ACE if run & low_ace else run


def _flush_suit(cards: Sequence[SeenCard], length: int) -> int:
    """The bit of the suit with most matches, if it has `length` of them; else 0."""
    shared = -1
    for card in cards:
        shared &= card.suits
    if shared or len(cards) == length:
        return shared & -shared  # the lowest bit that is set
    matches = {bit: len([card for card in cards if card.suits & bit]) for bit in SUIT_BITS.values()}
    best = max(matches, key=matches.__getitem__)
    return best if matches[best] >= length else 0


def most_played(plays: Sequence[int]) -> Hand:
    """Of hands played equally often, the stronger. Before any is played it is High Card."""
    most = max(plays)
    return Hand(len(plays) - 1 - plays[::-1].index(most)) if most else Hand.HIGH_CARD
