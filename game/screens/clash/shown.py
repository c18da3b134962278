"""The table as the player sees it, which trails the run while a move is acted out."""

from dataclasses import dataclass, field
from typing import Literal

from game.rules.clash.model import View
from game.screens.clash.banter import WORRIED, Remark
from game.screens.clash.recap import Recap
from game.ui.cards import card_key

YOU_ID = "you"
OPPONENT_ID = "opponent"

_COMFORTABLE_LEAD = 8  # in health
_MOODS = {"pleased": "gloating", "hurt": "hurt", "bereft": "worried", "worried": "worried"}


@dataclass
class Shown:
    view: View
    cast: int | None = None  # the card being played, in the middle of the field
    dealing: bool = False  # whether the hand is the opening deal, and so arrives card by card
    spectacle: Literal["entrance", "finale"] | None = None  # a scene that plays over the table
    remark: Remark | None = None
    recap: Recap | None = None
    moods: dict[int, str] = field(default_factory=dict)  # by seat, for as long as a move is acted out

    def rest_at(self, view: View, recap: Recap | None, remark: Remark | None) -> None:
        """Drop all that belongs to a move under way."""
        self.view, self.recap, self.remark = view, recap, remark
        self.cast = self.spectacle = None
        self.moods.clear()

    def is_far(self, seat: int) -> bool:
        return seat != self.view.seat

    def hero_key(self, seat: int) -> str:
        return OPPONENT_ID if self.is_far(seat) else YOU_ID

    def target_key(self, target: int | None) -> str:
        """Of a target of the active seat's."""
        return self.hero_key(1 - self.view.active) if target is None else card_key(target)

    def mood(self, seat: int) -> str:
        ending, sides = self.view.ending, self.view.sides
        if ending and ending.winner is not None:
            return "gloating" if ending.winner == seat else "beaten"
        if seat in self.moods:
            return self.moods[seat]
        if self.remark and self.is_far(seat) and self.remark.moment in _MOODS:
            return _MOODS[self.remark.moment]
        if sides[seat].health <= WORRIED:
            return "worried"
        return "pleased" if sides[seat].health - sides[1 - seat].health >= _COMFORTABLE_LEAD else "calm"
