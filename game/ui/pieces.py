"""Things that travel. A scene says where each piece belongs, and its actor gets it there."""

from collections.abc import Callable, Hashable
from math import cos, hypot, inf, pi, radians, sin
from typing import NamedTuple, TypeAlias

from game.art.picture import Picture
from game.ui.canvas import Canvas
from game.ui.geometry import Box, clamp
from game.ui.motion import Tween, ease_out, overshoot
from game.ui.scroll import Scroller

# From progress, 0 to 1, to a passing change in x, y, scale and angle.
Flourish: TypeAlias = Callable[[float], tuple[float, float, float, float]]

_NEAR = 48  # a shorter move is a lift, which is quick and overshoots; a longer one arcs
_LIFT_SECONDS = 0.12
_MAX_TILT = 10


class Pose(NamedTuple):
    x: float
    y: float
    width: float
    angle: float = 0
    alpha: float = 1

    @staticmethod
    def of(box: Box, angle: float = 0, alpha: float = 1) -> "Pose":
        return Pose(box.cx, box.cy, box.w, angle, alpha)


class Layer(NamedTuple):
    """A picture that moves with a piece, this far from its centre."""

    picture: Picture
    dx: float = 0
    dy: float = 0
    alpha: float = 1


class Piece(NamedTuple):
    key: Hashable
    pose: Pose
    picture: Picture
    under: tuple[Layer, ...]
    over: tuple[Layer, ...]
    enter: Pose | None
    leave: Pose | None
    back: Picture | None
    seconds: float
    delay: float
    z: float
    scroller: Scroller | None


class Actor:
    def __init__(self, piece: Piece, still: bool) -> None:
        self.piece, self.z, self.scroller = piece, piece.z, piece.scroller
        self.pose = self._target = piece.pose
        if piece.enter:
            self.pose = self._target = piece.pose._replace(alpha=0) if still else piece.enter
        self._origin = self.pose
        self._progress = 1.0
        self._seconds = self._distance = 1.0
        self._turning = bool(piece.enter and piece.back and not still)
        self._flourish: tuple[Flourish, Tween] | None = None
        self.sink = Tween(0)  # down while pressed, up under the mouse

    @property
    def arrived(self) -> bool:
        return self._progress >= 1

    def cast(self, piece: Piece, still: bool) -> None:
        if piece.scroller is not self.scroller:
            was = self.scroller.shift if self.scroller else (0, 0)
            now = piece.scroller.shift if piece.scroller else (0, 0)
            self.pose = self.pose._replace(x=self.pose.x + was[0] - now[0], y=self.pose.y + was[1] - now[1])
        self.piece, self.z, self.scroller = piece, piece.z, piece.scroller
        self.head_for(piece.pose, still, piece.delay)

    def head_for(self, target: Pose, still: bool, delay: float = 0) -> None:
        if target == self._target:
            return
        if still:
            self.pose, delay = target._replace(alpha=self.pose.alpha), 0
        self._origin, self._target = self.pose, target
        self._distance = hypot(target.x - self.pose.x, target.y - self.pose.y)
        lifting = self._distance < _NEAR and target.alpha == self.pose.alpha
        self._seconds = min(_LIFT_SECONDS if lifting or still else inf, self.piece.seconds)
        self._progress = 0 if lifting else -delay / self._seconds

    def follow(self, x: float, y: float) -> None:
        """Stay under a finger, leaning into the movement."""
        lean = clamp(self.pose.angle * 0.7 + (x - self.pose.x) * 0.35, -_MAX_TILT, _MAX_TILT)
        self.pose = self._target = Pose(x, y, self.piece.picture.width * 1.06, lean)
        self._progress, self._turning = 1, False

    def flourish(self, shape: Flourish, seconds: float) -> None:
        progress = Tween(0)
        progress.move_to(1, seconds)
        self._flourish = shape, progress

    def advance(self, seconds: float) -> bool:
        """Whether it moved."""
        moved = self.sink.advance(seconds)
        if self._flourish:
            moved = True
            if not self._flourish[1].advance(seconds):
                self._flourish = None
        if self._progress >= 1:
            return moved
        self._progress = min(1, self._progress + seconds / self._seconds)
        if self._progress >= 1:
            self.pose, self._turning = self._target, False
        elif self._progress > 0:
            far = self._distance >= _NEAR
            share = ease_out(self._progress) if far else overshoot(self._progress)
            x, y, width, angle, alpha = (
                a + (b - a) * share for a, b in zip(self._origin, self._target, strict=True)
            )
            arc = sin(pi * share) * min(24, self._distance * 0.07) if self._distance > 3 * _NEAR else 0
            self.pose = Pose(x, y - arc, width, angle, clamp(alpha, 0, 1))
        return True

    def draw(self, canvas: Canvas) -> None:
        piece = self.piece
        x, y, width, angle, alpha = self.pose
        face, scale = piece.picture, width / piece.picture.width
        if abs(width - face.width) <= 0.5:  # a picture's size is rounded
            scale = 1
        y += self.sink.value
        if self._flourish:
            shape, tween = self._flourish
            dx, dy, growth, turn = shape(tween.progress)
            x, y, scale, angle = x + dx, y + dy, scale * (1 + growth), angle + turn
        if self.scroller and not self.scroller.across and not self._shows(self.scroller, y):
            return
        across, over = scale, piece.over
        if self._turning and piece.back:
            canvas.prepare(face)
            facing = -cos(pi * clamp(self._progress * 1.3, 0, 1))
            across = scale * max(0.05, abs(facing))
            face, over = (face, over) if facing > 0 else (piece.back, ())
        sine, cosine = (sin(radians(angle)), cos(radians(angle))) if angle else (0, 1)
        for picture, dx, dy, opacity in (*piece.under, (face, 0, 0, 1), *over):
            dx, dy = dx * across, dy * scale
            at_x, at_y = x + dx * cosine - dy * sine, y + dx * sine + dy * cosine
            canvas.stretch(picture, at_x, at_y, across, scale, angle, alpha * opacity)

    def _shows(self, scroller: Scroller, y: float) -> bool:
        reach = self.piece.picture.height
        return scroller.offset - reach < y < scroller.offset + scroller.box.h + reach
