"""Leads a guided deal: says one thing at a time, and points at what to tap."""

from collections.abc import Callable, Sequence
from math import sin
from typing import Any

from game.art.palette import GOLD
from game.art.plates import arrow, outline, slab
from game.screens.lessons import Lesson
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
_PAD, _GAP = 10, 6
_KEY = 64  # the width of the buttons beside the words
_BAR = 4  # the height of the progress bar
_NARROW = 230  # a narrower bubble has its buttons under its words


class Coach:
    def __init__(self, lessons: Sequence[Lesson], feedback: Feedback, on_end: Callable[[], object]) -> None:
        self._lessons, self._feedback, self._on_end = lessons, feedback, on_end
        self._step = 0

    @property
    def lesson(self) -> Lesson:
        return self._lessons[self._step]

    @property
    def _is_last(self) -> bool:
        return self._step == len(self._lessons) - 1

    @property
    def _keys(self) -> int:
        """How many buttons it has: Next unless a move is awaited, and Skip until the end."""
        return (self.lesson.move is None) + (not self._is_last)

    def allows(self, action: Any, is_same: Callable[[Any, Any], bool]) -> bool:
        return self.lesson.move is not None and is_same(action, self.lesson.move)

    def moved(self) -> None:
        if self._is_last:
            self._on_end()
        else:
            self._step += 1
            self._feedback.speak(self.lesson.text)

    def compose(self, scene: Scene, post: Box, cue: Callable[[Any], Sequence[str]]) -> None:
        text, move, points_at = self.lesson
        point_at(scene, (*points_at, *(() if move is None else cue(move))))
        box = self._stand(scene, post)
        if box.w < _NARROW:
            keys, words = box.inset(_PAD).cut_bottom(TOUCH, _GAP)
            cells = keys.columns(self._keys, _GAP)[::-1]
        else:
            keys, words = box.inset(_PAD).cut_right(_KEY, _PAD)
            cells = keys.at_most(_KEY, _stack(self._keys)).rows(self._keys, _GAP)
        bubble(scene, box, _Z)
        bar, words = words.cut_bottom(_BAR, _GAP)
        label(scene, text, words, align=LEFT, z=_Z)
        self._progress(scene, bar)
        if move is None:
            name = "Start Game" if self._is_last else "Next"
            button(scene, name, cells[0], self.moved, MAIN, id="guide:next", shortcut="Enter", size=15, z=_Z)
        if not self._is_last:
            button(
                scene,
                "Skip",
                cells[-1],
                self._on_end,
                QUIET,
                name="Skip Guide",
                id="guide:skip",
                size=15,
                z=_Z,
            )
        if box.y - TOUCH < scene.notice_y < box.bottom:
            scene.notice_y = box.bottom + 6 if box.cy < scene.box.cy else max(scene.safe.y, box.y - 56)
            scene.notice_floor = scene.safe.bottom

    def _stand(self, scene: Scene, post: Box) -> Box:
        """Covering the post whole, and growing about its middle but never over the tools at the top."""
        if post.w < _NARROW:
            return post
        words = height_of(scene, self.lesson.text, post.w - _KEY - 3 * _PAD, 15) + _BAR + _GAP
        words = min(words, scene.safe.h * 0.17)  # large text must not bury the table
        box = post.centred(post.w, max(post.h, max(words, _stack(self._keys)) + 2 * _PAD))
        return box._replace(y=max(box.y, min(post.y, scene.safe.y + TOUCH + 8)))

    def _progress(self, scene: Scene, box: Box) -> None:
        lessons = len(self._lessons)
        for step, cell in enumerate(box.cut_left(min(box.w, 18 * lessons))[0].columns(lessons, 4)):
            scene.draw(slab(cell.w, box.h, (GOLD,), 2), cell, z=_Z, alpha=1 if step <= self._step else 0.25)
        scene.say(f"{self._step + 1} of {lessons}", box)


def point_at(scene: Scene, ids: Sequence[str]) -> None:
    """Ring those of these controls and pieces that are in the scene."""
    for target in filter(None, (_place(scene, id) for id in ids)):
        scene.live(_pointer(target, below=target.y < scene.safe.y + TOUCH + 28), z=_Z + 0.5, ambient=True)


def _place(scene: Scene, id: str) -> Box | None:
    if control := scene.find(id):
        return control.place
    for item in scene.items:
        if isinstance(item, Piece) and item.key == id:
            return Box.around(item.pose.x, item.pose.y, item.picture.width, item.picture.height)
    return None


def _stack(buttons: int) -> float:
    return buttons * (TOUCH + _GAP) - _GAP


def _pointer(target: Box, *, below: bool) -> Callable[[Canvas], None]:
    ring, sign = outline(target.w + 8, target.h + 8, SELECTED, 12, 3.5), arrow(30, 30, SELECTED)
    y, angle = (target.bottom + 14, 180) if below else (target.y - 14, 0)

    def paint(canvas: Canvas) -> None:
        beat = sin(canvas.time * 5)
        canvas.draw(ring, target.cx, target.cy, alpha=0.8 + 0.2 * beat)
        canvas.draw(sign, target.cx, y + 3 * beat, angle=angle)

    return paint
