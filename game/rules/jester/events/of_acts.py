"""What happens in an act, from the deal to the payout."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from game.rules.jester.hands import Hand
from game.rules.jester.model import Phase
from game.rules.jester.tally import Step, Tally
from game.rules.jester.wares import Source
from game.rules.protocol import Outcome


@dataclass(frozen=True)
class BossAnnounced:
    """Who will preside over the venue just reached."""

    boss: str


@dataclass(frozen=True)
class ActBegan:
    act: int
    hand_size: int
    hands: int
    discards: int


@dataclass(frozen=True)
class Drew:
    cards: tuple[int, ...]


@dataclass(frozen=True)
class PlayBegan:
    """The cards leave the hand. A `StepScored` for each step follows, and then `Played`."""

    tally: Tally
    hands: int


@dataclass(frozen=True)
class StepScored:
    step: Step
    hand: Hand
    level: int
    money: int


@dataclass(frozen=True)
class Played:
    tally: Tally
    score: int
    best_hand: int
    plays: tuple[int, ...]
    made: tuple[Hand, ...]


@dataclass(frozen=True)
class Discarded:
    cards: tuple[int, ...]
    discards: int


@dataclass(frozen=True)
class ActWon:
    act: int
    score: int
    phase: Phase
    bonus: int = 0  # the part of the score that spare hands added


class PayReason(StrEnum):
    INTEREST = "interest"
    FEE = "fee"
    HANDS = "hands"
    DISCARDS = "discards"
    EFFECT = "effect"
    FAVOUR = "favour"


@dataclass(frozen=True)
class PayLine:
    """`source` is set when the reason is an effect."""

    reason: PayReason
    amount: int
    money: int
    source: Source | None = None


@dataclass(frozen=True)
class PaidOut:
    """The whole receipt, which changes nothing yet. A `Paid` for each line follows."""

    lines: tuple[PayLine, ...]
    money: int


@dataclass(frozen=True)
class Paid:
    line: PayLine


@dataclass(frozen=True)
class Ended:
    outcome: Outcome


ActEvent: TypeAlias = (
    BossAnnounced
    | ActBegan
    | Drew
    | PlayBegan
    | StepScored
    | Played
    | Discarded
    | ActWon
    | PaidOut
    | Paid
    | Ended
)
