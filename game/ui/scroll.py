"""A region whose content slides under a finger, a wheel or the keyboard's focus."""

from game.ui.geometry import Box, clamp

_FRICTION = 0.02  # the share of a fling's speed that is left after a second
_SLOWEST = 20  # pixels a second
_REST_SECONDS = 0.12  # longer than the gap between a finger's or a wheel's movements
_MARGIN = 12


class Scroller:
    """A row scrolls across and lays its content out in screen positions.

    A column scrolls down, clips, and measures its content from its own top, so that a panel can
    choose its height once it knows its content's.
    """

    rests = False  # as a tween may: a key can move it at any moment

    def __init__(self, across: bool) -> None:
        self.across = across
        self.box = Box(0, 0, 0, 0)
        self.length = 0.0
        self.offset = 0.0
        self.speed = 0.0
        self._rests_in = 0.0

    @property
    def slack(self) -> float:
        """How far it can scroll."""
        return max(0, self.length - (self.box.w if self.across else self.box.h))

    @property
    def shift(self) -> tuple[float, float]:
        """From the content's positions to the screen's."""
        return (-self.offset, 0) if self.across else (0, self.box.y - self.offset)

    @property
    def is_moving(self) -> bool:
        return bool(self.speed) or self._rests_in > 0

    def shows(self, y: float, reach: float) -> bool:
        """Whether something that reaches so far up and down from `y` is in view. Only a column hides any."""
        return self.across or -reach < y - self.offset < self.box.h + reach

    def fit(self, box: Box, length: float) -> None:
        self.box, self.length = box, length
        self.slide(0)

    def slide(self, distance: float) -> bool:
        """Whether it moved."""
        before = self.offset
        self.offset = clamp(before + distance, 0, self.slack)
        return self.offset != before

    def push(self, distance: float) -> bool:
        """Slide under a finger or a wheel, which will probably move again in a moment."""
        self._rests_in = _REST_SECONDS
        return self.slide(distance)

    def reveal(self, content: Box) -> None:
        seen, box = content.moved(*self.shift), self.box
        before = seen.x - box.x if self.across else seen.y - box.y
        after = seen.right - box.right if self.across else seen.bottom - box.bottom
        self.speed = 0
        if before < 0:
            self.slide(before - _MARGIN)
        elif after > 0:
            self.slide(after + _MARGIN)

    def coast(self, seconds: float) -> bool:
        """Carry a fling on. Whether it was in motion."""
        if not self.speed and self._rests_in <= 0:
            return False
        self._rests_in -= seconds
        if not self.slide(self.speed * seconds) or abs(self.speed) < _SLOWEST:
            self.speed = 0
        self.speed *= _FRICTION**seconds
        return True
