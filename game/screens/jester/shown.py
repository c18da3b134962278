"""The table as the player sees it, which trails the run while a move is acted out."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from game.rules.jester.hands import Hand
from game.rules.jester.model import View
from game.rules.jester.mult import Mult
from game.rules.jester.tally import Tally
from game.rules.jester.wares import Shelf, Ware


class Reading(NamedTuple):
    """What the chips and mult counters say. With a `total`, the two have merged into it."""

    hand: Hand
    level: int
    chips: int
    mult: Mult
    total: int | None = None

    @staticmethod
    def base(hand: Hand, level: int) -> "Reading":
        chips, mult = hand.base(level)
        return Reading(hand, level, chips, Mult(mult))


class Receipt(NamedTuple):
    """An act as it was won, and as much of its payout as has been counted."""

    won: View
    lines: tuple[tuple[str, int], ...]
    counted: int


@dataclass
class Shown:
    view: View
    dealt: tuple[int, ...] = ()  # the cards of the latest draw
    played: tuple[int, ...] = ()
    scoring: tuple[int, ...] | None = None  # of those played, once they are known
    acting: tuple[str, ...] = ()  # the pieces that are scoring just now
    breaking: tuple[int, ...] = ()  # cards that will vanish where they lie
    reading: Reading | None = None
    last: Tally | None = None
    receipt: Receipt | None = None

    def show(self, **figures: Any) -> None:
        self.view = replace(self.view, **figures)


def jester_key(jester: str) -> str:
    return f"jester:{jester}"


def ware_key(ware: Ware, earlier: tuple[Ware, ...]) -> str:
    """Numbered after the `earlier` items, so that an offer has the key it will have once bought."""
    if ware.shelf is Shelf.JESTER:
        return jester_key(ware.id)
    return f"{ware.shelf}:{ware.id}:{earlier.count(ware)}"
