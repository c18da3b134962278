"""Buttons, figures, meters and frames."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.art.icons import icon as icon_picture
from game.art.ornament import panel
from game.art.palette import GOLD, GOLD_LIGHT, INK, LAVENDER, MUTED, PAPER, PINK, SHADOW, mix
from game.art.picture import Picture
from game.art.plates import halo, key_cap, pill, slab, stacked
from game.art.type import LEADING, text_width
from game.host.protocol import Role
from game.ui.canvas import Canvas
from game.ui.controls import Control, Tip
from game.ui.geometry import Box
from game.ui.motion import SNAP
from game.ui.pieces import Pose
from game.ui.scene import OVERLAY, Scene
from game.ui.text import LEFT, RIGHT, SMALLEST, counter, figure, fit, label, line

_LIP = 4
_RADIUS = 12
_CORNER = 48  # of a frame: what is kept whole, while the rest is stretched


class Tone(NamedTuple):
    fill: str
    ink: str = INK
    rule: str = GOLD_LIGHT


MAIN = Tone(GOLD)
SECOND = Tone(LAVENDER)
DANGER = Tone(PINK)
QUIET = Tone("#2B2740", PAPER, GOLD)
_DISABLED = Tone("#302E3E", MUTED, "#57536A")


def button(
    scene: Scene,
    text: str,
    box: Box,
    on_tap: Callable[[], object],
    tone: Tone = MAIN,
    *,
    refusal: str | None = None,
    shortcut: str = "",
    icon: str = "",
    name: str = "",
    id: str,
    role: Role = "button",
    pressed: bool | None = None,
    size: float = 16,
    z: float = 0,
) -> None:
    """A chunky button, disabled if it has a `refusal`. Its name defaults to its text."""
    name = name or text
    tone = _DISABLED if refusal else tone
    cap = Box(box.x, box.y, box.w, box.h - _LIP)
    base = cap.moved(0, _LIP)
    face, cut = _face(round(cap.w), round(cap.h), text, icon, tone, round(size * scene.text_scale))
    if cut:
        scene.overflows.append(text)
    scene.draw(slab(base.w, base.h, (mix(tone.fill, SHADOW, 0.58),), _RADIUS), base, z=z)
    scene.piece(id, face, Pose.of(cap), motion=SNAP, z=z)
    tip = None if text else Tip(name, "")
    scene.add(
        Control(id, name, box, on_tap, role, refusal, pressed, shortcut=shortcut, tip=tip, is_button=True)
    )


def icon_button(
    scene: Scene,
    icon: str,
    name: str,
    box: Box,
    on_tap: Callable[[], object],
    tone: Tone = QUIET,
    *,
    refusal: str | None = None,
    shortcut: str = "",
    id: str,
    z: float = 0,
) -> None:
    button(scene, "", box, on_tap, tone, refusal=refusal, shortcut=shortcut, icon=icon, name=name, id=id, z=z)


@lru_cache(maxsize=256)
def _face(width: int, height: int, text: str, icon: str, tone: Tone, size: int) -> tuple[Picture, bool]:
    layers = [(key_cap(width, height, tone.fill, tone.rule, _RADIUS), width / 2, height / 2)]
    size, lines, cut = fit(text, "bold", size, width - 12, height - 6)
    x = width / 2
    wide = max(text_width(each, "bold", size) for each in lines)
    if icon and not text:
        layers.append((icon_picture(22, 22, icon, tone.ink), x, height / 2))
    elif icon and wide + 46 <= width:  # words come first: an icon shows only if there is room to spare
        layers.append((icon_picture(20, 20, icon, tone.ink), x - wide / 2 - 3, height / 2))
        x += 13
    for index, each in enumerate(lines if text else ()):
        y = height / 2 + (index - (len(lines) - 1) / 2) * size * (LEADING - 0.15)
        layers.append((line(each, "bold", size, tone.ink), x, y))
    return stacked(width, height, *layers), cut


def stat(
    scene: Scene,
    name: str,
    value: int,
    box: Box,
    colour: str = PAPER,
    fill: str = INK,
    *,
    id: str,
    written: Callable[[int], str] = figure,
    size: float = 20,
) -> None:
    """A named, rolling number in a pill: the name above if the box is tall, else beside. `pop` its id."""
    scene.piece(id, pill(box.w, box.h, fill), Pose.of(box), motion=SNAP)
    if box.h >= 38:
        above, below = box.inset(3, 4).rows((2, 3))
        label(scene, name, above, SMALLEST, MUTED, "bold", role=None)
        counter(scene, id, value, below, size, colour, written=written)
    else:
        inner = box.inset(9, 2)
        left, right = inner.cut_left(min(text_width(name, "bold", 13 * scene.text_scale), inner.w * 0.58), 3)
        label(scene, name, left, 13, MUTED, "bold", LEFT, role=None)
        counter(scene, id, value, right, size - 2, colour, align=RIGHT, written=written)
    scene.say(f"{name} {written(value)}", box)


def tags(scene: Scene, texts: Sequence[tuple[str, str]], box: Box, fill: str = INK) -> None:
    """Short texts with their colours, in pills that share a box by their lengths: two rows if it is tall."""
    half = (len(texts) + 1) // 2
    groups = [texts[:half], texts[half:]] if box.h >= 64 and texts[half:] else [texts]
    for group, row in zip(groups, box.rows(len(groups), 4), strict=True):
        cells = row.columns([text_width(text, "bold", 1) + 1.5 for text, _ in group], 4)
        for (text, colour), cell in zip(group, cells, strict=True):
            scene.draw(pill(cell.w, cell.h, fill), cell)
            label(scene, text, cell.inset(3, 1), 15, colour, "bold")


def meter(
    scene: Scene,
    name: str,
    value: int,
    most: int,
    box: Box,
    colours: tuple[str, ...],
    *,
    id: str,
) -> None:
    """A bar that fills from the left. A loss leaves a pale trail that catches up."""
    value = max(0, min(value, most))
    level = scene.tween((id, "level"), value / most, 0.3)
    trail = scene.tween((id, "trail"), value / most, 0.5, delay=0.3)
    inner = box.inset(2)
    fill = slab(inner.w, inner.h, colours, inner.h)
    pale = slab(inner.w, inner.h, (GOLD_LIGHT,), inner.h)

    def bar(canvas: Canvas, picture: Picture, share: float) -> None:
        canvas.part(picture, (0, 0, fill.width * share, fill.height), inner._replace(w=inner.w * share))

    def paint(canvas: Canvas) -> None:
        if trail.value > level.value:
            bar(canvas, pale, trail.value)
        bar(canvas, fill, level.value)

    scene.draw(pill(box.w, box.h, SHADOW, radius=box.h), box)
    scene.live(paint, follows=[level, trail])
    scene.add(Control(f"meter:{id}", name, box, role="meter", value=str(value), most=most))


def bubble(scene: Scene, box: Box, z: float = OVERLAY) -> None:
    """The ground of a notice, a tip or a lesson."""
    scene.draw(halo(box.w, box.h, SHADOW, 16).coarse(0.25), box.moved(0, 5), z=z, alpha=0.8)
    scene.draw(pill(box.w, box.h, INK, GOLD_LIGHT), box, z=z)


def frame(scene: Scene, box: Box, fill: str, *, z: float = 0, alpha: float = 1) -> None:
    """A gilded panel of any size, stretched from one small picture."""
    side = 3 * _CORNER
    picture = panel(side, side, fill)
    edge = min(_CORNER, box.w / 2, box.h / 2)
    cuts = ((0, edge), (_CORNER, _CORNER), (side - edge, edge))
    columns = ((box.x, edge), (box.x + edge, box.w - 2 * edge), (box.right - edge, edge))
    rows = ((box.y, edge), (box.y + edge, box.h - 2 * edge), (box.bottom - edge, edge))
    parts = [
        ((u, v, across, down), (x, y, w, h))
        for (u, across), (x, w) in zip(cuts, columns, strict=True)
        for (v, down), (y, h) in zip(cuts, rows, strict=True)
    ]

    def paint(canvas: Canvas) -> None:
        for source, target in parts:
            canvas.part(picture, source, target, alpha)

    scene.live(paint, z=z)
