"""The words and numbers that show for a moment during a move. None lies on a player's figures."""

from math import pi, sin

from game.art.palette import GOLD_LIGHT, PAPER
from game.screens.clash.art import props
from game.screens.clash.art.looks import PANEL
from game.screens.clash.art.marks import splat
from game.screens.clash.layout import Layout
from game.ui.canvas import Canvas
from game.ui.effects import RISE, float_text
from game.ui.geometry import Box
from game.ui.motion import overshoot
from game.ui.particles import Particles, emit
from game.ui.stage import Stage
from game.ui.text import line

_GAP = 4
_SPLAT = 64
_HERALD = 34


def scale_of(places: Layout) -> float:
    return max(1, places.token_width / 110)


def beside_plate(places: Layout, far: bool, about: Box) -> Box:
    """A box of this size, moved straight out of a player's plate to the edge of the field."""
    plate = places.plates[far]
    if places.beside:
        return about._replace(x=places.field.x + _GAP)
    if far:
        return about._replace(y=plate.box.bottom + 2 * _GAP)
    return about._replace(y=plate.box.y - _GAP - about.h)


def say_of_player(stage: Stage, places: Layout, far: bool, text: str, colour: str, *, of_hero: bool) -> None:
    """What befalls the hero and what befalls their counters have a place each, so both can be read."""
    plate, size = places.plates[far], round(21 * scale_of(places))
    words = line(text, "display", size, colour, outlined=True)
    if places.beside:
        x, y = plate.box.cx, plate.portrait.cy if of_hero else plate.resources.cy
    else:
        x, y = plate.portrait.cx if of_hero else places.field.cx, plate.box.cy
    box = beside_plate(places, far, Box.around(x, y, words.width, size))
    if far and not places.beside and not stage.pace.still:
        box = box.moved(0, RISE)  # it rises towards the plate, and stops short
    float_text(stage, text, box.cx, box.cy, colour, size, key=("player", far, of_hero))


def herald(stage: Stage, places: Layout, text: str) -> None:
    """On a banner, since the row under it may hold creatures."""
    row, size = places.rows[0], round(_HERALD * scale_of(places))
    words = line(text, "display", size, GOLD_LIGHT)
    if words.width + 32 > row.w:
        words = line(text, "display", int(size * (row.w - 32) / words.width), GOLD_LIGHT)
    plate = props.ribbon(min(row.w, max(240, words.width + 72)), size * 1.6, PANEL)
    still = stage.pace.still

    def paint(canvas: Canvas, t: float) -> None:
        # It never fades, or what is under it would show through the words.
        scale = 1 if still else min(overshoot(min(1, 0.2 + t * 5)), (1 - t) * 10)
        canvas.draw(plate, row.cx, row.cy, scale)
        canvas.draw(words, row.cx, row.cy, scale)

    stage.effect("herald", paint, 0.9)


def hero_splat_box(places: Layout, far: bool) -> Box:
    """Beside the face, which must be seen to flinch."""
    portrait, side = places.plates[far].portrait, _SPLAT * scale_of(places)
    return Box.around(portrait.right + side * 0.15, portrait.y + side * 0.5, side, side)


def creature_splat_box(places: Layout, x: float, y: float) -> Box:
    """High on a creature that stands here, since its figures are at its foot."""
    side = _SPLAT * scale_of(places)
    return Box.around(x, y - side * 0.2, side, side)


def show_damage(stage: Stage, key: str, box: Box, amount: int) -> None:
    picture, still = splat(box.w, box.h, amount), stage.pace.still

    def paint(canvas: Canvas, t: float) -> None:
        scale = 1 if still else overshoot(min(1, 0.2 + t * 5))
        canvas.draw(picture, box.cx, box.cy, scale, 0, min(1, (1 - t) * 5))

    stage.effect(("splat", key), paint, 0.9)


def reel(stage: Stage, key: str, force: float) -> None:
    """A paper figure tips back on its stand, and rocks to rest. The force runs from 0 to 1."""

    def shape(t: float) -> tuple[float, float, float, float]:
        tilt = (12 + 14 * force) * sin(3 * pi * t) * (1 - t) ** 1.5
        return tilt * 0.7, abs(tilt) * 0.1, -0.06 * (1 - t), tilt

    stage.flourish(key, shape, 0.55)


def slash(stage: Stage, key: str, x: float, y: float, width: float) -> None:
    trail = props.slash(72, 72)

    def paint(canvas: Canvas, t: float) -> None:
        canvas.draw(trail, x, y, width / trail.width * (0.7 + t * 0.7), 0, 1 - t * t)

    if not stage.pace.still:
        stage.effect(("slash", key), paint, 0.24)


def tear_up(stage: Stage, x: float, y: float, reach: float, colour: str) -> None:
    """A creature's death: it goes up in scraps of paper."""
    for index, each in enumerate((PAPER, colour)):
        emit(stage, Particles(props.scrap(11, 11, each), 10 - index, reach, 0.8, 220, 0.9, 500, 0.3), x, y)
