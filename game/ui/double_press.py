"""Keeps the second half of a double tap, or a double Enter, from pressing what the first half brought up."""

from math import hypot

from game.ui.controls import Control
from game.ui.director import Director
from game.ui.geometry import TOUCH, Point
from game.ui.scene import Scene

NEW_SECONDS = 0.55  # the time to notice a control that has just appeared
MOVED_SECONDS = 0.22  # one that only slid under the finger was already in view


class DoublePress:
    """What follows a tap at `point`, or with no point, an Enter. Make it before that press acts."""

    def __init__(self, director: Director, point: Point | None, time: float) -> None:
        self._director = director
        self._scene = director.scene
        self._screen = director.top
        self._point, self._time = point, time
        self._pressed = self._target(self._scene)

    def is_over(self, time: float) -> bool:
        return time - self._time >= NEW_SECONDS

    def is_guarding(self, time: float) -> bool:
        """Whether the same press again would be dropped."""
        if self.is_over(time):
            return False
        target = self._target(self._director.scene)
        screen = self._director.top
        if screen is not self._screen:
            # A tap beside a dialog that has just opened would close it.
            return target is not None or (screen.modal and self._point is not None)
        if target is None or (self._pressed and target.id == self._pressed.id):
            return False
        return self._scene.find(target.id) is None or time - self._time < MOVED_SECONDS

    def drops_tap(self, point: Point, time: float) -> bool:
        if self._point is None or hypot(point.x - self._point.x, point.y - self._point.y) > TOUCH:
            return False
        scene = self._director.scene
        return self.is_guarding(time) and _input_at(scene, point) is self._target(scene)

    def drops_enter(self, time: float) -> bool:
        return self._point is None and self.is_guarding(time)

    def _target(self, scene: Scene) -> Control | None:
        return _input_at(scene, self._point) if self._point else scene.with_shortcut("Enter")


def _input_at(scene: Scene, point: Point) -> Control | None:
    control = scene.control_at(*point)
    return control if control and control.takes_input else None
