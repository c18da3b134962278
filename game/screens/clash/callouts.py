"""The words and numbers that show for a moment during a move. None lies on a player's figures."""

from game.art.palette import GOLD, GOLD_LIGHT
from game.art.plates import pill
from game.screens.clash.art.looks import PANEL
from game.screens.clash.art.marks import splat
from game.screens.clash.layout import Layout
from game.ui.canvas import Canvas
from game.ui.effects import RISE, float_text
from game.ui.geometry import Box
from game.ui.motion import overshoot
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
        return about._replace(x=plate.box.right + _GAP)
    if far:
        return about._replace(y=plate.box.bottom + 2 * _GAP)
    return about._replace(y=plate.box.y - _GAP - about.h)


def say_of_player(stage: Stage, places: Layout, far: bool, text: str, colour: str, *, of_hero: bool) -> None:
    """What befalls the hero and what befalls their counters have a place each, so both can be read."""
    plate, size = places.plates[far], round(21 * scale_of(places))
    words = line(text, "display", size, colour, outlined=True)
    if places.beside:
        x, y = plate.box.cx, plate.portrait.cy if of_hero else plate.counts.cy
    else:
        x, y = plate.portrait.cx if of_hero else plate.box.cx, plate.box.cy
    box = beside_plate(places, far, Box.around(x, y, words.width, size))
    if far and not places.beside and not stage.pace.still:
        box = box.moved(0, RISE)  # it rises towards the plate, and stops short
    float_text(stage, text, box.cx, box.cy, colour, size, key=("player", far, of_hero))


def herald(stage: Stage, places: Layout, text: str) -> None:
    """On a plate of its own, since the row under it holds creatures or a caption."""
    row, size = places.rows[0], round(_HERALD * scale_of(places))
    words = line(text, "display", size, GOLD_LIGHT)
    if words.width + 32 > row.w:
        words = line(text, "display", int(size * (row.w - 32) / words.width), GOLD_LIGHT)
    plate = pill(min(row.w, max(240, words.width + 56)), size * 1.6, PANEL, GOLD)
    still = stage.pace.still

    def paint(canvas: Canvas, t: float) -> None:
        # It never fades, or what is under it would show through the words.
        scale = 1 if still else min(overshoot(min(1, 0.2 + t * 5)), (1 - t) * 10)
        canvas.draw(plate, row.cx, row.cy, scale)
        canvas.draw(words, row.cx, row.cy, scale)

    stage.effect("herald", paint, 0.9)


def hero_splat_box(places: Layout, far: bool) -> Box:
    """On the portrait, if that is large enough to leave the health in view."""
    portrait, side = places.plates[far].portrait, _SPLAT * scale_of(places)
    if portrait.w >= side:
        return Box.around(portrait.x + side * 0.4, portrait.y + side * 0.4, side, side)
    return beside_plate(places, far, portrait.centred(side, side))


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
