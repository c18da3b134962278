"""What effects do to the cards, the purse, the troupe and the items."""

from dataclasses import dataclass
from typing import TypeAlias

from game.rules.jester.cards import Card
from game.rules.jester.hands import Hand
from game.rules.jester.wares import Owned, Source, Ware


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
class Granted:
    hands: int
    discards: int
    source: Source


@dataclass(frozen=True)
class HeadStart:
    score: int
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
class DoubleActFormed:
    """Its partners have just come together. It changes nothing."""

    act: str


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
class Rolled:
    """An effect rolled dice, in a move that would otherwise reveal nothing."""


EffectEvent: TypeAlias = (
    CardMade
    | Edited
    | Banished
    | Shattered
    | Thrown
    | Returned
    | Earned
    | Taxed
    | LevelledUp
    | Granted
    | HeadStart
    | Hired
    | Changed
    | Moved
    | Destroyed
    | DoubleActFormed
    | ItemGained
    | ItemUsed
    | ItemChanged
    | ItemDestroyed
    | Rolled
)
