"""How a run names its things: what is on sale, what is owned, and what caused a change."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from game.rules.codec import added


class Shelf(StrEnum):
    JESTER = "jester"
    MASK = "mask"
    DECREE = "decree"
    PACK = "pack"
    PROP = "prop"
    SCANDAL = "scandal"


# What is kept in a slot until it is used is an "item".
ITEM_SHELVES = (Shelf.MASK, Shelf.DECREE)


class Rarity(StrEnum):
    COMMON = "common"
    UNCOMMON = "uncommon"
    RARE = "rare"
    LEGENDARY = "legendary"


class Finish(StrEnum):
    """An owned jester may have one. A ruleset says what each does."""

    SPANGLED = "spangled"
    GILT = "gilt"
    SPOTLIT = "spotlit"
    HALOED = "haloed"


@dataclass(frozen=True, slots=True)
class Ware:
    """Names anything that can be bought."""

    shelf: Shelf
    id: str


class SourceKind(StrEnum):
    JESTER = "jester"
    MASK = "mask"
    DECREE = "decree"
    PROP = "prop"
    BOSS = "boss"
    ENHANCEMENT = "enhancement"
    SEAL = "seal"
    FINISH = "finish"
    DOUBLE_ACT = "double_act"
    WHIM = "whim"
    PRIZE = "prize"
    SCANDAL = "scandal"
    TWIST = "twist"


class Source(NamedTuple):
    """Names anything that has effects."""

    kind: SourceKind
    id: str
    copy: int = 0


@dataclass(frozen=True, slots=True)
class Owned:
    """A jester in a slot. `copy` is 0, unless another of its kind was owned when it joined."""

    id: str
    counter: int = 0
    sell_bonus: int = 0
    copy: int = added(2, 0)
    finish: Finish | None = added(2, None)

    @property
    def source(self) -> Source:
        """Its identity, which no other owned jester shares and which never changes."""
        return Source(SourceKind.JESTER, self.id, self.copy)
