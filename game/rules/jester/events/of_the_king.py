"""The King's whims, prizes and favour."""

from dataclasses import dataclass
from typing import TypeAlias

from game.rules.jester.model import Wager
from game.rules.jester.wares import Source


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


KingEvent: TypeAlias = (
    WhimOffered
    | WhimAccepted
    | WhimDeclined
    | WhimAdvanced
    | WhimBroken
    | WhimKept
    | PrizeGiven
    | FavourChanged
)
