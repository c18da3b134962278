"""When ambient motion runs: while the player is about, and in frames that have room for it."""

from game.ui.budget import Budget
from game.ui.canvas import Canvas

_LIVELY_SECONDS = 14  # it slows to a stop this long after the last input
_SLOWING_SECONDS = 3


class Liveliness:
    def __init__(self, canvas: Canvas, budget: Budget) -> None:
        self.since_input = 0.0
        self.is_late = False  # the last frame went without ambient motion
        self._canvas = canvas
        self._budget = budget

    def advance(self, seconds: float, *, has_motion: bool, is_drawn_anyway: bool, is_covered: bool) -> bool:
        """Whether to draw for it. A crowded frame need not, but only behind a dialog two in a row."""
        self.since_input += seconds
        left = _LIVELY_SECONDS - self.since_input
        if left <= 0 or not has_motion:
            self.is_late = False
            return False
        may_wait = not is_drawn_anyway and (is_covered or not self.is_late)
        self.is_late = may_wait and self._budget.is_spent()
        if not (self.is_late and is_covered):
            self._canvas.time += seconds if left >= _SLOWING_SECONDS else seconds * left / _SLOWING_SECONDS
        return not self.is_late
