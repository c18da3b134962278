"""The words with which an effect reads a move: its triggers, amounts, conditions and selectors.

A word is plain data, and `interpreter.py` gives it its meaning. Each word lists the triggers at which it
has one. No word can read a hidden card, so a preview is always exact.
"""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import ClassVar

from game.rules.cards import Suit


class Trigger(StrEnum):
    ARRIVE = auto()  # a royal has stepped up
    BLOOM = auto()  # a play has spent the full meter
    PLAY = auto()  # cards have left the hand, and their suits have yet to act
    POWER = auto()  # the suits act
    FELL = auto()  # the royal has fallen
    BLOW = auto()  # the royal has survived, and is about to strike back
    BLOCK = auto()  # the shield has absorbed what it can of the blow
    DEFEND = auto()  # cards were discarded in defence
    DISCARD = auto()  # cards were discarded freely


ALWAYS = frozenset(Trigger)
WITH_CARDS = ALWAYS - {Trigger.ARRIVE}
BEFORE_THE_HIT = frozenset({Trigger.PLAY, Trigger.BLOOM, Trigger.POWER})
IN_AN_ATTACK = WITH_CARDS - {Trigger.DEFEND, Trigger.DISCARD}


class Word:
    triggers: ClassVar[frozenset[Trigger]] = ALWAYS


# Amounts


class Figure(Enum):
    """A number that is read from the move as it stands."""

    VALUE = auto()  # of the cards played or discarded
    MULTIPLIER = auto()  # of the combo, in hundredths
    OVERKILL = auto()
    ABSORBED = auto()
    SHIELD = auto()
    METER = auto()
    HEALTH = auto()
    SUITS = auto()  # how many different ones were played or discarded
    LARGEST_SET = auto()  # the most cards of one rank among them
    UNPAID = auto()  # of the blow, after a defence; below zero if it was overpaid
    ROUNDS = auto()  # attacks that the royal has survived before this move
    DECK = auto()  # how many cards it holds
    CARDS = auto()  # in the hand and the deck together

    @property
    def triggers(self) -> frozenset[Trigger]:
        return _FIGURE_TRIGGERS.get(self, ALWAYS)


_FIGURE_TRIGGERS = {
    Figure.VALUE: WITH_CARDS,
    Figure.SUITS: WITH_CARDS,
    Figure.LARGEST_SET: WITH_CARDS,
    Figure.UNPAID: frozenset({Trigger.DEFEND}),
    Figure.MULTIPLIER: IN_AN_ATTACK,
    Figure.OVERKILL: frozenset({Trigger.FELL}),
    Figure.ABSORBED: frozenset({Trigger.BLOCK}),
}


@dataclass(frozen=True)
class AtMost(Word):
    amount: "Amount"
    limit: int


@dataclass(frozen=True)
class Scaled(Word):
    """Halves round up."""

    amount: "Amount"
    hundredths: "Amount"


@dataclass(frozen=True)
class ForEach(Word):
    cards: "Selector"
    amount: int = 1


Amount = int | Figure | AtMost | Scaled | ForEach


# Conditions


@dataclass(frozen=True)
class AtLeast(Word):
    amount: Amount
    least: Amount


@dataclass(frozen=True)
class Equal(Word):
    amount: Amount
    other: Amount


@dataclass(frozen=True)
class OneOf(Word):
    amount: Amount
    numbers: range


@dataclass(frozen=True)
class HasSuit(Word):
    """The cards played or discarded include this suit."""

    triggers = WITH_CARDS
    suit: Suit


@dataclass(frozen=True)
class IsCombo(Word):
    """The play has the shape with this id, or one of these; or, with no id, is any named combo."""

    triggers = IN_AN_ATTACK
    shape: str | tuple[str, ...] | None = None


@dataclass(frozen=True)
class Not(Word):
    condition: "Condition"


Condition = AtLeast | Equal | OneOf | HasSuit | IsCombo | Not


# Selectors


@dataclass(frozen=True)
class Chosen(Word):
    """The cards played or discarded, unless they have gone back into the deck."""

    triggers = WITH_CARDS


@dataclass(frozen=True)
class Held(Word):
    """The hand, without the cards that came to it during this move."""


@dataclass(frozen=True)
class LatestDiscards(Word):
    count: Amount


@dataclass(frozen=True)
class OfSuit(Word):
    cards: "Selector"
    suit: Suit


@dataclass(frozen=True)
class Highest(Word):
    cards: "Selector"


@dataclass(frozen=True)
class Lowest(Word):
    """Jokers are passed over."""

    cards: "Selector"


@dataclass(frozen=True)
class OfRanks(Word):
    cards: "Selector"
    lowest: int
    highest: int


Selector = Chosen | Held | LatestDiscards | OfSuit | OfRanks | Highest | Lowest
