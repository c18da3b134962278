"""The words with which an effect changes a move. None fires a trigger, so effects never chain."""

from dataclasses import dataclass
from enum import StrEnum, auto

from game.rules.cards import JOKER, KING, Suit
from game.rules.leaf_crown.vocabulary import ALWAYS, BEFORE_THE_HIT, Amount, Selector, Trigger, Word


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


def _check_rank(rank: int) -> None:
    if not JOKER <= rank <= KING:
        raise ValueError(f"there is no rank {rank}")
