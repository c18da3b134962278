"""The table as the player sees it, which trails the run while a move is acted out."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from game.rules.leaf_crown.events import Ended, Event
from game.rules.leaf_crown.model import View
from game.screens.leaf_crown.art.royals import Temper
from game.screens.leaf_crown.taunts import lines_of


@dataclass
class Shown:
    view: View  # changed only by `RULES.follow`
    dealt: tuple[int, ...] = ()  # the cards of the latest draw, in the order that they set out
    played: tuple[int, ...] = ()  # the cards that lie before the royal
    are_thrown: bool = False  # they have been sent at its face
    last: Event | None = None  # for the status line
    temper: Temper = Temper.CALM
    line: str = ""  # what the royal is saying
    said: set[str] = field(default_factory=set)
    is_interval: bool = False  # the next royal waits in the wings until an offer is settled
    glory: str = ""  # the colour of the sunburst behind a feat

    @staticmethod
    def of(view: View, said: Iterable[str] = ()) -> "Shown":
        """A royal that is already wounded may have had its say before the run was opened."""
        earlier = {lines_of(view.enemy).strike} if view.health < view.enemy.health else set()
        return Shown(view, said=earlier.union(said))

    @property
    def has_ended(self) -> bool:
        """`view.over` would not do: a hand may be empty in the middle of a move."""
        return isinstance(self.last, Ended)

    @property
    def has_royal(self) -> bool:
        return not (self.is_interval or self.view.offer or self.view.royal in self.view.fallen)

    def say(self, line: str) -> None:
        if line not in self.said:
            self.said.add(line)
            self.line = line
