"""The words in which suit powers, heirlooms, and the rules of a mode or of a royal are declared.

    Effect(Trigger.FELL, (MakeCard(10),), "Felled exactly, it joins you.", when=Equal(Figure.OVERKILL, 0))

A word is plain data, and `interpreter.py` gives it its meaning. Each word lists the triggers at which it
has one, and an effect that uses it at any other is refused as it is declared.

No word can read a hidden card, so a preview is always exact. No operation fires a trigger, so effects
never chain: each acts once at most in a move.
"""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import ClassVar, Literal, NamedTuple

from game.rules.cards import JOKER, KING, Suit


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


# Operations


class Pile(StrEnum):
    DECK = auto()
    HAND = auto()
    DISCARDS = auto()


@dataclass(frozen=True)
class CancelSuit(Word):
    """This suit, or else the royal's own, has no power in the play."""

    triggers = frozenset({Trigger.PLAY})
    suit: Suit | None = None


@dataclass(frozen=True)
class GrantSuit(Word):
    """This suit's power acts as if it had been played, unless it is cancelled."""

    triggers = frozenset({Trigger.PLAY, Trigger.BLOOM})
    suit: Suit


@dataclass(frozen=True)
class MultiplyDamage(Word):
    triggers = BEFORE_THE_HIT
    hundredths: Amount


@dataclass(frozen=True)
class AddDamage(Word):
    triggers = BEFORE_THE_HIT
    amount: Amount


@dataclass(frozen=True)
class AddAttack(Word):
    """The coming blow is harder, or softer."""

    triggers = frozenset({Trigger.BLOW})
    amount: Amount


@dataclass(frozen=True)
class Pierce(Word):
    """The shield absorbs none of the coming blow."""

    triggers = frozenset({Trigger.BLOW})


@dataclass(frozen=True)
class Wound(Word):
    """Hurt the royal outside an attack. It keeps its last point of health."""

    triggers = frozenset({Trigger.BLOW, Trigger.BLOCK, Trigger.DEFEND, Trigger.DISCARD})
    amount: Amount


@dataclass(frozen=True)
class Recruit(Word):
    """The royal becomes a card in the hand, which brings its gift whenever it is played."""

    triggers = frozenset({Trigger.FELL})


@dataclass(frozen=True)
class HealRoyal(Word):
    triggers = ALWAYS - {Trigger.ARRIVE, Trigger.FELL}
    amount: Amount


@dataclass(frozen=True)
class AddShield(Word):
    amount: Amount


@dataclass(frozen=True)
class SpendShield(Word):
    amount: Amount


@dataclass(frozen=True)
class AddMeter(Word):
    amount: Amount


@dataclass(frozen=True)
class AddPoints(Word):
    amount: Amount


@dataclass(frozen=True)
class Draw(Word):
    """Up to a full hand."""

    count: Amount


@dataclass(frozen=True)
class Recover(Word):
    """The latest discards are shuffled, and go under the deck."""

    count: Amount


@dataclass(frozen=True)
class MakeCard(Word):
    """With no suit, it takes the royal's. It goes under the deck if it is meant for a hand that is full."""

    rank: int
    suit: Suit | None = None
    pile: Pile = Pile.DECK

    def __post_init__(self) -> None:
        _check_rank(self.rank)


@dataclass(frozen=True)
class ChangeCards(Word):
    """For the rest of the run. A play that is under way keeps the value and the suits that it began with."""

    cards: Selector
    rank: int | None = None
    suit: Suit | None = None

    def __post_init__(self) -> None:
        if self.rank is not None:
            _check_rank(self.rank)
        elif self.suit is None:
            raise ValueError("ChangeCards needs a rank or a suit")


@dataclass(frozen=True)
class DestroyCards(Word):
    cards: Selector


@dataclass(frozen=True)
class Forfeit(Word):
    """Those of these cards that are in the hand go to the discard pile, and pay for nothing."""

    cards: Selector


Operation = (
    CancelSuit
    | GrantSuit
    | Pierce
    | Wound
    | Recruit
    | Forfeit
    | MultiplyDamage
    | AddDamage
    | AddAttack
    | HealRoyal
    | AddShield
    | SpendShield
    | AddMeter
    | AddPoints
    | Draw
    | Recover
    | MakeCard
    | ChangeCards
    | DestroyCards
)


SourceKind = Literal["heirloom", "royal", "recruit", "intent", "difficulty"]


class Source(NamedTuple):
    """Whose effect it is, so that a table can show what acted."""

    kind: SourceKind
    id: str
    name: str


@dataclass(frozen=True)
class Effect:
    trigger: Trigger
    operations: tuple[Operation, ...]
    text: str  # for the player; "{hand_size}" stands for the ruleset's
    when: Condition | None = None
    source: Source | None = None

    def __post_init__(self) -> None:
        if not self.operations:
            raise ValueError("an effect needs an operation")
        for word in (*self.operations, self.when):
            _check_trigger(word, self.trigger)


def _check_trigger(word: object, trigger: Trigger) -> None:
    if isinstance(word, Word | Figure) and trigger not in word.triggers:
        raise ValueError(f"{word} has no meaning at the trigger {trigger.name}")
    if isinstance(word, Word):
        for part in vars(word).values():
            _check_trigger(part, trigger)


def _check_rank(rank: int) -> None:
    if not JOKER <= rank <= KING:
        raise ValueError(f"there is no rank {rank}")
