"""Operations: all that an effect can do. These only describe it; `interpreter` and `changes` do it.

While a hand is scored, a gain counts at once, and so does a change to a jester's counter or value.
Everything else waits until the score is in, so that it cannot upset the count or a preview.
"""

from dataclasses import dataclass, field
from typing import Any, TypeAlias

from game.rules.jester.cards import UNCHANGED, Edit
from game.rules.jester.context import CardSelector, Fact, ItemSelector, JesterSelector, Query
from game.rules.jester.gains import NOTHING, Gain
from game.rules.jester.hands import Hand
from game.rules.jester.mult import ONCE
from game.rules.jester.selectors import this_jester
from game.rules.jester.wares import Finish, Rarity, Shelf


class _Operation:
    @property
    def gain(self) -> Gain:
        """What it gives as a step of a score."""
        return NOTHING

    @property
    def selector(self) -> Query[Any] | None:
        return None

    @property
    def needs(self) -> Fact:
        return self.selector.needs if self.selector else Fact.NONE


@dataclass(frozen=True)
class OnCards(_Operation):
    cards: CardSelector

    @property
    def selector(self) -> CardSelector:
        return self.cards


@dataclass(frozen=True)
class OnJesters(_Operation):
    jesters: JesterSelector = field(default=this_jester, kw_only=True)

    @property
    def selector(self) -> JesterSelector:
        return self.jesters


@dataclass(frozen=True)
class OnItems(_Operation):
    items: ItemSelector

    @property
    def selector(self) -> ItemSelector:
        return self.items


@dataclass(frozen=True)
class Score(_Operation):
    """Add chips, add mult, then multiply the mult by `times` hundredths."""

    chips: int = 0
    mult: int = 0
    times: int = ONCE

    @property
    def gain(self) -> Gain:
        return Gain(self.chips, self.mult, self.times)

    @property
    def needs(self) -> Fact:
        return Fact.SCORE


@dataclass(frozen=True)
class Again(_Operation):
    """Score the card again."""

    passes: int = 1

    @property
    def gain(self) -> Gain:
        return Gain(passes=self.passes)

    @property
    def needs(self) -> Fact:
        return Fact.REPEAT


@dataclass(frozen=True)
class Earn(_Operation):
    money: int

    @property
    def gain(self) -> Gain:
        return Gain(money=self.money)


@dataclass(frozen=True)
class Charge(_Operation):
    """Take money, but never into debt."""

    money: int


@dataclass(frozen=True)
class LevelUp(_Operation):
    """Raise the named poker hand, or else the one that was played or discarded."""

    hand: Hand | None = None
    levels: int = 1

    @property
    def gain(self) -> Gain:
        return Gain(levels=self.levels) if self.hand is None else NOTHING

    @property
    def needs(self) -> Fact:
        return Fact.POKER_HAND if self.hand is None else Fact.NONE


@dataclass(frozen=True)
class MakeCard(_Operation):
    """Add a random card with this edit made to it. It goes to the hand, or else into the draw pile."""

    edit: Edit = UNCHANGED
    to_hand: bool = False

    @property
    def needs(self) -> Fact:
        return Fact.HAND if self.to_hand else Fact.NONE


@dataclass(frozen=True)
class CopyCards(OnCards):
    """As `MakeCard`, with a copy of each card."""

    edit: Edit = UNCHANGED
    to_hand: bool = False

    @property
    def needs(self) -> Fact:
        return self.cards.needs | (Fact.HAND if self.to_hand else Fact.NONE)


@dataclass(frozen=True)
class ChangeCards(OnCards):
    edit: Edit


@dataclass(frozen=True)
class DestroyCards(OnCards):
    pass


@dataclass(frozen=True)
class MakeJester(_Operation):
    """Fill a free slot with the named jester, or else with a random unowned one, of a rarity if given."""

    id: str | None = None
    rarity: Rarity | None = None


@dataclass(frozen=True)
class CopyJesters(OnJesters):
    """Fill free slots with copies, counters and all."""


@dataclass(frozen=True)
class AddCounter(OnJesters):
    """A negative amount lowers the counter, to no less than 0."""

    amount: int


@dataclass(frozen=True)
class ResetCounter(OnJesters):
    pass


@dataclass(frozen=True)
class AddSellValue(OnJesters):
    money: int


@dataclass(frozen=True)
class DestroyJesters(OnJesters):
    pass


@dataclass(frozen=True)
class MakeItem(_Operation):
    """Fill a free slot with the named mask or decree, or else with a random one."""

    shelf: Shelf
    id: str | None = None


@dataclass(frozen=True)
class ChangeItems(OnItems):
    """Turn each item into the named mask or decree, or else into a random one."""

    shelf: Shelf
    id: str | None = None


@dataclass(frozen=True)
class DestroyItems(OnItems):
    pass


@dataclass(frozen=True)
class ThrowCards(OnCards):
    """Move cards from the hand to the discards, at no cost of a discard."""

    @property
    def needs(self) -> Fact:
        return self.cards.needs | Fact.HAND


@dataclass(frozen=True)
class ReturnCards(OnCards):
    """Put played cards back in the hand."""

    @property
    def needs(self) -> Fact:
        return self.cards.needs | Fact.RESULT


@dataclass(frozen=True)
class FinishJesters(OnJesters):
    finish: Finish


@dataclass(frozen=True)
class RaiseFavourite(_Operation):
    """Raise the poker hand that has been played most."""

    levels: int = 1


@dataclass(frozen=True)
class Grant(_Operation):
    """More hands or discards for this act. A negative amount takes some, to no less than 0."""

    hands: int = 0
    discards: int = 0

    @property
    def needs(self) -> Fact:
        return Fact.HAND


@dataclass(frozen=True)
class HeadStart(_Operation):
    """Begin with the last act's score, up to so many percent of the target."""

    most_percent: int

    @property
    def needs(self) -> Fact:
        return Fact.DEAL


@dataclass(frozen=True)
class Please(_Operation):
    """Gain the King's favour, and have him forgive so many of his newest grudges."""

    favour: int = 0
    forgives: int = 0


@dataclass(frozen=True)
class OpenPack(_Operation):
    """Open a pack for nothing."""

    id: str

    @property
    def needs(self) -> Fact:
        return Fact.SHOP


Operation: TypeAlias = (
    Score
    | Again
    | Earn
    | Charge
    | LevelUp
    | MakeCard
    | CopyCards
    | ChangeCards
    | DestroyCards
    | MakeJester
    | CopyJesters
    | AddCounter
    | ResetCounter
    | AddSellValue
    | DestroyJesters
    | MakeItem
    | ChangeItems
    | DestroyItems
    | ThrowCards
    | ReturnCards
    | FinishJesters
    | RaiseFavourite
    | Grant
    | HeadStart
    | Please
    | OpenPack
)
