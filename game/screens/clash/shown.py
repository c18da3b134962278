"""The table as the player sees it, which trails the run while a move is acted out."""

from dataclasses import dataclass

from game.rules.clash.model import View
from game.ui.cards import card_key

YOU_ID = "you"
OPPONENT_ID = "opponent"


@dataclass
class Shown:
    view: View
    cast: int | None = None  # the card being played, in the middle of the field
    dealing: bool = False  # whether the hand is the opening deal, and so arrives card by card

    def is_far(self, seat: int) -> bool:
        return seat != self.view.seat

    def hero_key(self, seat: int) -> str:
        return OPPONENT_ID if self.is_far(seat) else YOU_ID

    def target_key(self, target: int | None) -> str:
        """Of a target of the active seat's."""
        return self.hero_key(1 - self.view.active) if target is None else card_key(target)
