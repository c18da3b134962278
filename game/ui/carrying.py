"""Where a dragged piece is drawn, and which point it aims at."""

from game.ui.controls import Control, Drag
from game.ui.geometry import Box, Point, clamp
from game.ui.scene import Scene

_FINGERTIP = 44
_GAP = 6
_LAG = 1e-8  # the share of a change of grip that is still to make after a second


class Carried:
    def __init__(self, control: Control, drag: Drag, piece: Box, finger: Point) -> None:
        self.id, self.key, self.drag = control.id, control.key, drag
        self._piece = piece
        self._grip = Point(finger.x - piece.cx, finger.y - piece.cy)

    def aim(self, finger: Point) -> Point:
        """The point that decides what a drop means."""
        return finger if self.drag.from_finger else self.centre(finger)

    def centre(self, finger: Point) -> Point:
        return Point(finger.x - self._grip.x, finger.y - self._grip.y)

    def advance(self, scene: Scene, finger: Point, seconds: float) -> None:
        """A piece that is aimed from the finger glides out of the way."""
        if not self.drag.from_finger:
            return
        place, now = self._clear_place(scene, finger), self.centre(finger)
        share = 1 - _LAG**seconds
        self._grip = Point(
            self._grip.x - (place.cx - now.x) * share, self._grip.y - (place.cy - now.y) * share
        )

    def _clear_place(self, scene: Scene, finger: Point) -> Box:
        """Below the finger and the card that it points at, or beside them where the screen ends."""
        room, (_, _, width, height) = scene.safe, self._piece
        in_view = Box.around(finger.x, finger.y, _FINGERTIP, _FINGERTIP)
        target = scene.control_at(finger.x, finger.y)
        is_aiming = target is not None and target.id != self.id and bool(self.drag.zone(*finger))
        if target and is_aiming:
            in_view = in_view.joined(target.place)
        x = clamp(finger.x - width / 2, room.x, room.right - width)
        y = min(in_view.bottom + _GAP, room.bottom - height)
        if is_aiming and y < in_view.bottom:
            x = in_view.right + _GAP if in_view.cx < room.cx else in_view.x - _GAP - width
        return Box(x, y, width, height)
