"""What happened, in order. An event carries its changes, and `follow` copies them into a view.

A field named after one of the view's, such as `money` or `hands`, is that figure afterwards.
`source` is what caused a change, and is None where the player bought or picked the thing.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from game.rules.jester.cards import Card
from game.rules.jester.hands import Hand
from game.rules.jester.model import Phase, Wager
from game.rules.jester.tally import Step, Tally
from game.rules.jester.wares import Owned, Source, Ware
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
class CardMade:
    """Unless it is put in the hand, it is somewhere in the draw pile."""

    card: Card
    in_hand: bool
    source: Source


@dataclass(frozen=True)
class Edited:
    cards: tuple[Card, ...]
    source: Source


@dataclass(frozen=True)
class Banished:
    cards: tuple[int, ...]
    source: Source


@dataclass(frozen=True)
class Shattered:
    """A card was destroyed by an enhancement."""

    card: int


@dataclass(frozen=True)
class Earned:
    """Money from an effect, outside a score and a payout."""

    source: Source
    amount: int
    money: int


@dataclass(frozen=True)
class Taxed:
    amount: int
    money: int
    source: Source


@dataclass(frozen=True)
class LevelledUp:
    hand: Hand
    level: int
    source: Source


@dataclass(frozen=True)
class Hired:
    jester: Owned
    source: Source | None


@dataclass(frozen=True)
class Changed:
    before: Owned
    after: Owned


@dataclass(frozen=True)
class Moved:
    jester: Owned
    to: int


@dataclass(frozen=True)
class Destroyed:
    jester: Owned


@dataclass(frozen=True)
class ItemGained:
    ware: Ware
    source: Source | None


@dataclass(frozen=True)
class ItemUsed:
    slot: int
    ware: Ware


@dataclass(frozen=True)
class ItemChanged:
    slot: int
    before: Ware
    after: Ware
    source: Source


@dataclass(frozen=True)
class ItemDestroyed:
    slot: int
    ware: Ware
    source: Source


@dataclass(frozen=True)
class PropGained:
    prop: str


@dataclass(frozen=True)
class ActWon:
    act: int
    score: int
    phase: Phase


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
class ShopOpened:
    """The act that was won is cleared away. `act` is the one to come."""

    act: int


@dataclass(frozen=True)
class Stocked:
    offers: tuple[Ware | None, ...]


@dataclass(frozen=True)
class Rerolled:
    price: int
    money: int
    paid_rerolls: int
    free_rerolls: int


@dataclass(frozen=True)
class Bought:
    """The ware is paid for and leaves the shop. The next event says what became of it."""

    ware: Ware
    price: int
    money: int


@dataclass(frozen=True)
class Sold:
    ware: Ware
    price: int
    money: int
    slot: int


@dataclass(frozen=True)
class PackOpened:
    choices: tuple[Ware, ...]


@dataclass(frozen=True)
class PackClosed:
    pick: Ware | None


@dataclass(frozen=True)
class WhimOffered:
    wager: Wager


@dataclass(frozen=True)
class WhimAccepted:
    wager: Wager


@dataclass(frozen=True)
class WhimDeclined:
    whim: str


@dataclass(frozen=True)
class WhimAdvanced:
    wager: Wager


@dataclass(frozen=True)
class WhimBroken:
    wager: Wager
    favour: int
    grudges: tuple[str, ...]


@dataclass(frozen=True)
class WhimKept:
    wager: Wager
    favour: int
    grudges: tuple[str, ...]


@dataclass(frozen=True)
class PrizeGiven:
    """It changes nothing yet. The events of its effects follow."""

    prize: str


@dataclass(frozen=True)
class FavourChanged:
    favour: int
    grudges: tuple[str, ...]
    source: Source


@dataclass(frozen=True)
class DoubleActFormed:
    """Its partners have just come together. It changes nothing."""

    act: str


@dataclass(frozen=True)
class ScandalBroke:
    scandal: str


@dataclass(frozen=True)
class Thrown:
    """An effect moved these from the hand to the discards."""

    cards: tuple[int, ...]
    source: Source


@dataclass(frozen=True)
class Returned:
    """These were played, and are in the hand again."""

    cards: tuple[int, ...]
    source: Source


@dataclass(frozen=True)
class Granted:
    hands: int
    discards: int
    source: Source


@dataclass(frozen=True)
class HeadStart:
    score: int
    source: Source


@dataclass(frozen=True)
class Rolled:
    """An effect rolled dice, in a move that would otherwise reveal nothing."""


@dataclass(frozen=True)
class Ended:
    outcome: Outcome


Event: TypeAlias = (
    BossAnnounced
    | ActBegan
    | Drew
    | PlayBegan
    | StepScored
    | Played
    | Discarded
    | CardMade
    | Edited
    | Banished
    | Shattered
    | Earned
    | Taxed
    | LevelledUp
    | Hired
    | Changed
    | Moved
    | Destroyed
    | ItemGained
    | ItemUsed
    | ItemChanged
    | ItemDestroyed
    | PropGained
    | ActWon
    | PaidOut
    | Paid
    | ShopOpened
    | Stocked
    | Rerolled
    | Bought
    | Sold
    | PackOpened
    | PackClosed
    | WhimOffered
    | WhimAccepted
    | WhimDeclined
    | WhimAdvanced
    | WhimBroken
    | WhimKept
    | PrizeGiven
    | FavourChanged
    | DoubleActFormed
    | ScandalBroke
    | Thrown
    | Returned
    | Granted
    | HeadStart
    | Rolled
    | Ended
)


def reveals(event: Event) -> bool:
    """Plays and payouts may roll dice, so they count even when nothing is drawn."""
    return isinstance(event, Drew | Played | PaidOut | Stocked | PackOpened | Rolled | Ended)
