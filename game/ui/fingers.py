"""Picks the one finger that counts, so that a thumb resting on the glass blocks nothing."""

from math import hypot

from game.host.protocol import Viewport
from game.host.signals import Pointer

_EDGE = 28  # a touch this near the edge may be the hand that holds the device
_ROLL = 40  # a resting thumb may roll this far
_RESTING_SECONDS = 0.5  # anywhere else, a finger is resting once it has stayed for this long


class Fingers:
    def __init__(self) -> None:
        self._down: Pointer | None = None  # how the finger that counts came down
        self._since = 0.0
        self._has_travelled = False

    def counts(self, event: Pointer, window: Viewport, time: float) -> bool:
        """Whether to heed this event. A `down` that is heeded replaces any press before it."""
        held = self._down
        if event.phase == "down":
            if held and held.finger != event.finger and not self._gives_way(held, event, window, time):
                return False
            self._down, self._since, self._has_travelled = event, time, False
            return True
        if held is None:
            return not event.touch
        if held.finger != event.finger:
            return False
        if event.phase == "move":
            self._has_travelled |= hypot(event.x - held.x, event.y - held.y) > _ROLL
        else:
            self._down = None
        return True

    def _gives_way(self, held: Pointer, new: Pointer, window: Viewport, time: float) -> bool:
        if self._has_travelled or not held.touch:
            return False
        has_rested = time - self._since >= _RESTING_SECONDS
        if _is_at_edge(held, window):
            return has_rested or not _is_at_edge(new, window)
        return has_rested and not _is_at_edge(new, window)


def _is_at_edge(event: Pointer, window: Viewport) -> bool:
    return min(event.x, event.y, window.width - event.x, window.height - event.y) < _EDGE
