"""The tip of an inspected control: near it, and as large as it can be without covering a button."""

from collections.abc import Iterator
from typing import NamedTuple

from game.art.palette import GOLD
from game.art.type import text_width
from game.ui.controls import Control, Tip
from game.ui.geometry import Box, clamp
from game.ui.placement import BUTTON, FORBIDDEN, Obstacle, best_height, obstacles_among
from game.ui.scene import OVERLAY, Scene
from game.ui.text import LEFT, height_of, label
from game.ui.widgets import bubble

_Z = OVERLAY + 1
_GAP = 10  # from its control
_MOVE = 6.0  # the cost of each pixel further off: a tip must be seen to belong to its control
_NOTICE = 2000  # the cost of covering one
_NOT_ABOVE = 200  # a finger hides what is below or beside it


class _Shape(NamedTuple):
    content: Tip
    scale: float  # of its text, against the player's size
    pad: float
    words: Box  # only its size counts
    title_height: float

    @property
    def size(self) -> tuple[float, float]:
        width, height = self.words.w, self.words.h
        if picture := self.content.picture:
            width += picture.width + self.pad
            height = max(height, picture.height)
        return width + 2 * self.pad, height + 2 * self.pad


def add_tip(scene: Scene, control: Control, content: Tip) -> Box:
    room = scene.safe.overlap(scene.seen).inset(4)
    obstacles = [*obstacles_among(scene.controls), Obstacle.of(control.place, FORBIDDEN)]
    obstacles += [Obstacle.of(spot.box, _NOTICE) for spot in scene.bubbles.values()]
    trials = []
    for shape in _shapes(scene, content, control.description, room):
        cost, box = _place(shape, control.place, room, obstacles)
        trials.append((cost, box, shape))
        if cost < BUTTON:
            break
    _, box, shape = min(trials, key=lambda trial: trial[0] // BUTTON)
    bubble(scene, box, _Z)
    words = box.inset(shape.pad)
    if picture := shape.content.picture:
        left, words = words.cut_left(picture.width, shape.pad)
        scene.draw(picture, left, z=_Z)
    head, body = words.at_most(shape.words.w, shape.words.h).cut_top(shape.title_height, shape.pad - 2)
    label(scene, content.title, head, 18 * shape.scale, GOLD, "display", LEFT, role=None, z=_Z)
    label(scene, shape.content.text, body, 15 * shape.scale, align=LEFT, role=None, z=_Z)
    return box


def _shapes(scene: Scene, content: Tip, description: str, room: Box) -> Iterator[_Shape]:
    """From the best looking to the most cramped."""
    usual = 260 * scene.text_scale
    yield _shape(scene, content, room, usual, 1, 12)
    if content.picture:
        yield _shape(scene, content, room, room.w, 1 / scene.text_scale, 8)
    # A picture may hold the card's words, and its description has them too.
    plain = Tip(content.title, description or content.text) if content.picture else content
    for size in sorted({scene.text_scale, 1, 0.85}, reverse=True):
        for width in 260 * size, 480 * size, 170 * size:
            yield _shape(scene, plain, room, width, size / scene.text_scale, 8)


def _shape(scene: Scene, content: Tip, room: Box, widest: float, scale: float, pad: float) -> _Shape:
    beside = 2 * pad + (content.picture.width + pad if content.picture else 0)
    one_line = max(text_width(content.title, "display", 18), text_width(content.text, "body", 15))
    width = min(one_line * scale * scene.text_scale * 1.04 + 6, widest, room.w - beside)
    height = title = height_of(scene, content.title, width, 18 * scale, "display")
    if content.text:
        height += pad - 2 + height_of(scene, content.text, width, 15 * scale)
    return _Shape(content, scale, pad, Box(0, 0, width, height), title)


def _place(shape: _Shape, anchor: Box, room: Box, obstacles: list[Obstacle]) -> tuple[float, Box]:
    width, height = shape.size
    level = Box.around(anchor.cx, anchor.cy, width, min(height, room.h))
    trials = []
    for extra, wanted in (
        (0, level._replace(y=anchor.y - _GAP - level.h)),
        (_NOT_ABOVE, level._replace(y=anchor.bottom + _GAP)),
        (_NOT_ABOVE, level._replace(x=anchor.right + _GAP)),
        (_NOT_ABOVE, level._replace(x=anchor.x - _GAP - width)),
    ):
        x = clamp(wanted.x, room.x, room.right - width)
        cost, box = best_height(wanted._replace(x=x), room, obstacles, _MOVE)
        trials.append((cost + extra, box))
    if min(trials)[0] >= BUTTON:  # further off is better than over a button
        for x in room.x, room.cx - width / 2, room.right - width:
            trials.append(best_height(level._replace(x=x), room, obstacles, _MOVE))
    return min(trials)
