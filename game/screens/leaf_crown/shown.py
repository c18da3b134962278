"""The table as the player sees it, which trails the run while a move is acted out."""

from dataclasses import dataclass

from game.rules.leaf_crown.events import Ended, Event
from game.rules.leaf_crown.model import View


@dataclass
class Shown:
    view: View  # changed only by `RULES.follow`
    dealt: tuple[int, ...] = ()  # the cards of the latest draw, in the order that they set out
    played: tuple[int, ...] = ()  # the cards that lie before the royal
    last: Event | None = None  # for the status line

    @property
    def has_ended(self) -> bool:
        """`view.over` would not do: a hand may be empty in the middle of a move."""
        return isinstance(self.last, Ended)
