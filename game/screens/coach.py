"""Leads a guided deal: says one thing at a time, and points at what to tap."""

from collections.abc import Callable, Sequence
from math import sin
from typing import Any

from game.art.palette import MUTED
from game.art.plates import arrow, outline
from game.screens.game import Lesson
from game.ui.canvas import Canvas
from game.ui.cards import SELECTED
from game.ui.feedback import Feedback
from game.ui.geometry import TOUCH, Box
from game.ui.overlays import bubble
from game.ui.pieces import Piece
from game.ui.scene import OVERLAY, Scene
from game.ui.text import LEFT, height_of, label
from game.ui.widgets import MAIN, QUIET, button

_Z = OVERLAY - 1
_PAD = 12


class Coach:
    def __init__(self, lessons: Sequence[Lesson], feedback: Feedback, on_end: Callable[[], object]) -> None:
        self._lessons, self._feedback, self._on_end = lessons, feedback, on_end
        self._step = 0

    @property
    def lesson(self) -> Lesson:
        return self._lessons[self._step]

    def allows(self, action: Any, is_same: Callable[[Any, Any], bool]) -> bool:
        return self.lesson.move is not None and is_same(action, self.lesson.move)

    def moved(self) -> None:
        if self._step == len(self._lessons) - 1:
            self._on_end()
        else:
            self._step += 1
            self._feedback.speak(self.lesson.text)

    def compose(self, scene: Scene, cue: Callable[[Any], Sequence[str]]) -> None:
        text, move, points_at = self.lesson
        targets = point_at(scene, (*points_at, *(() if move is None else cue(move))))
        width = min(scene.safe.w - 16, 420 * scene.text_scale)
        height = height_of(scene, text, width - 2 * _PAD) + TOUCH + 2 * _PAD + 12
        box = _clear_of(targets, scene, width, height)
        bubble(scene, box, _Z)
        row, words = box.inset(_PAD).cut_bottom(TOUCH, 8)
        label(scene, text, words, align=LEFT, z=_Z)
        last = self._step == len(self._lessons) - 1
        if move is None:
            right, row = row.cut_right(104, 8)
            button(
                scene,
                "Play" if last else "Next",
                right,
                self.moved,
                MAIN,
                id="guide:next",
                shortcut="Enter",
                z=_Z,
            )
        if not last:
            right, row = row.cut_right(104, 8)
            button(scene, "Skip Guide", right, self._on_end, QUIET, size=15, z=_Z)
        label(scene, f"{self._step + 1} of {len(self._lessons)}", row, 13, MUTED, "bold", LEFT, z=_Z)
        scene.notice_y = box.bottom + 6 if box.cy < scene.box.cy else max(scene.safe.y, box.y - 56)


def point_at(scene: Scene, ids: Sequence[str]) -> list[Box]:
    """Ring those of these controls and pieces that are in the scene, and return their places."""
    targets = [box for id in ids if (box := _place(scene, id))]
    for target in targets:
        scene.live(_pointer(target), z=_Z, ambient=True)
    return targets


def _place(scene: Scene, id: str) -> Box | None:
    if control := scene.find(id):
        return control.place
    for item in scene.items:
        if isinstance(item, Piece) and item.key == id:
            return Box.around(item.pose.x, item.pose.y, item.picture.width, item.picture.height)
    return None


def _clear_of(targets: Sequence[Box], scene: Scene, width: float, height: float) -> Box:
    """The place that hides least of what is pointed at, and then least of the other controls."""
    room = scene.safe.inset(8, 4)
    others = [control.place for control in scene.controls if control.takes_input]

    def hidden(box: Box, boxes: Sequence[Box]) -> float:
        return sum(part.w * part.h for part in map(box.overlap, boxes))

    xs = room.cx - width / 2, room.x, room.right - width
    ys = [
        min(y, room.bottom - height)
        for y in (scene.notice_y, room.y + TOUCH + 6, room.y, room.cy - height / 2, room.bottom)
    ]
    pointed = [target.inset(-4, -24) for target in targets]
    boxes = [Box(x, y, width, height) for x in xs for y in ys]
    return min(boxes, key=lambda box: (hidden(box, pointed), hidden(box, others)))


def _pointer(target: Box) -> Callable[[Canvas], None]:
    ring, sign = outline(target.w + 8, target.h + 8, SELECTED, 12, 3.5), arrow(30, 30, SELECTED)

    def paint(canvas: Canvas) -> None:
        beat = sin(canvas.time * 5)
        canvas.draw(ring, target.cx, target.cy, alpha=0.8 + 0.2 * beat)
        canvas.draw(sign, target.cx, target.y - 14 + 3 * beat)

    return paint
