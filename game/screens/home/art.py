"""The great hall: its velvet, its floor, and the arches of the three doors."""

from itertools import pairwise

import pygame

from game.art.light import roughen, within
from game.art.palette import GOLD, GOLD_LIGHT, GOLD_SHADE, NIGHT, SHADOW, mix
from game.art.picture import Picture, Sheet, picture
from game.art.plates import BLANK
from game.art.shapes import (
    GILDING,
    GILT,
    at,
    beads,
    box,
    gem,
    gradient,
    light,
    line,
    lozenge,
    mirrored,
    oval,
    path,
    polar,
    polygon,
)
from game.art.tableau import Tableau, glory

_VELVET = "#4A1A58"
_CANDLE = "#FFC878"


@picture
def _hall(sheet: Sheet, floor: float) -> None:
    width, height = sheet.width, sheet.height
    count = max(7, round(width / 64))
    fold = width / count
    folds = "".join(path(box(i * fold, 0, fold + 1, floor), "url(#fold)") for i in range(count))
    sheet.svg(
        gradient("fold", mix(_VELVET, SHADOW, 0.6), _VELVET, mix(_VELVET, SHADOW, 0.3), across=100, down=0)
        + gradient("dusk", f"{NIGHT}50", f"{NIGHT}00", f"{NIGHT}B0")
        + gradient(
            "wings", f"{NIGHT}E0", f"{NIGHT}30", f"{NIGHT}00", f"{NIGHT}30", f"{NIGHT}E0", across=100, down=0
        )
        + path(box(0, 0, width, height), NIGHT)
        + folds
        + light(width / 2, height * 0.1, width * 0.55, height * 0.4, "#FF9A6A", 0.2)
        + path(box(0, 0, width, floor), "url(#dusk)")
        + path(_chequers(width, floor, height), "#4B2F5C", 0.5)
        + light(width / 2, floor, width * 0.6, height - floor, _CANDLE, 0.16)
        + path(box(0, 0, width, height), "url(#wings)")
    )
    roughen(sheet)


def _chequers(width: float, top: float, bottom: float) -> str:
    """The outline of the pale tiles of a floor that runs away from us."""
    depths = [top + (bottom - top) * share for share in (0, 0.14, 0.34, 0.62, 1)]
    tile = max(40, (bottom - top) * 0.5)
    reach = int(width / 2 / tile) + 1

    def corner(column: int, y: float) -> tuple[float, float]:
        return width / 2 + (column - 0.5) * tile * (1 + 0.9 * (y - top) / (bottom - top)), y

    return "".join(
        polygon(
            [corner(column, far), corner(column + 1, far), corner(column + 1, near), corner(column, near)]
        )
        for row, (far, near) in enumerate(pairwise(depths))
        for column in range(-reach, reach + 1)
        if (row + column) % 2
    )


def hall(width: float, height: float, floor: float) -> Picture:
    return within(110_000, _hall(width, height, round(floor)))


@picture
def candelabrum(sheet: Sheet) -> None:
    """It is 80 units wide and 300 tall. Its flames are at `FLAMES`."""
    candle = path(box(-3, -26, 6, 24, 1), "#F6EEDC") + path("M-8 -3H8L4 4H-4z", GILT)
    candle += path("M0 -42Q6 -31 0 -27Q-6 -31 0 -42z", _CANDLE)
    arm = line("M0 104C14 118 30 104 28 74", GOLD, 3.4) + at(candle, 28, 72)
    stem = path("M-2.5 54H2.5L4 270Q8 288 26 294V300H-26V294Q-8 288-4 270z", GILT)
    knops = path(oval(0, 106, 7) + oval(0, 170, 6, 9) + oval(0, 262, 8, 5), GOLD)
    sheet.svg(GILDING + at(mirrored(arm) + stem + knops + at(candle, 0, 52), 40), view=(80, 300))


FLAMES = ((-28, 38), (0, 18), (28, 38))


def _rise(width: float, height: float) -> float:
    return min(width * 0.42, height * 0.3)


def _opening(width: float, height: float, inset: float) -> str:
    """Up one pillar, over the top and down the other."""
    rise = _rise(width, height)
    curve = f"A{width / 2 - inset:.1f} {rise - inset:.1f} 0 0 1 {width - inset:.1f} {rise:.1f}"
    return f"M{inset} {height:.1f}V{rise:.1f}{curve}V{height:.1f}"


def _curtain(width: float, rise: float, floor: float, cloth: str) -> str:
    """The left one, hung from the keystone and tied back to the pillar."""
    middle, tie, reach = width / 2, rise + (floor - rise) * 0.55, min(width * 0.09, 36)

    def fall(share: float) -> str:
        """From the arch to the floor. At 1 this is the curtain's edge, and below that a fold."""
        x, y = polar(0, 0, 1, 90 * (share - 1))
        top = middle + x * (middle - 4), rise + y * (rise - 4)
        bend = middle * 0.42 * share, max(top[1], rise * 0.42), reach * 1.3 * share, rise * 0.8 + 12
        knot = 4 + reach * 0.45 * share, tie
        hem = 4 + reach * share, tie + 12, 4 + reach * share, floor
        return "M{:.1f} {:.1f}C{:.1f} {:.1f} {:.1f} {:.1f} {:.1f} {:.1f}Q{:.1f} {:.1f} {:.1f} {:.1f}".format(
            *top, *bend, *knot, *hem
        )

    back = f"H4V{rise:.1f}A{middle - 4:.1f} {rise - 4:.1f} 0 0 1 {middle:.1f} 4z"
    return (
        path(fall(1) + back, cloth)
        + line(fall(0.72) + fall(0.42), SHADOW, max(1.5, reach / 8), 0.3)
        + line(fall(1), GOLD, 1.4)
        + line(f"M4 {tie + 3:.1f}l{reach * 0.48:.1f} -3", GOLD_LIGHT, 3)
    )


@picture
def _alcove(sheet: Sheet, tableau: Tableau, floor: int) -> None:
    sheet.svg(glory(sheet.width, floor, tableau))
    mask = Sheet(sheet.width, sheet.height, sheet.ratio)
    mask.svg(path(_opening(sheet.width, sheet.height, 4), BLANK))
    sheet.surface.blit(mask.surface, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)


def alcove(width: float, height: float, tableau: Tableau, floor: float) -> Picture:
    """What is seen through an arch. It is soft, and the arch hides its edge."""
    return within(70_000, _alcove(width, height, tableau, round(floor)))


@picture
def _arch(sheet: Sheet, tableau: Tableau, floor: int) -> None:
    width, height = sheet.width, sheet.height
    rise, middle = _rise(width, height), width / 2
    studs = [polar(0, 0, 1, bearing) for bearing in range(-84, 85, 8 if width > 260 else 12)]
    studs = [(middle + x * (middle - 4.5), rise + y * (rise - 4.5)) for x, y in studs]
    capital = path(box(0, rise - 3, 12, 7, 2), GOLD_LIGHT, 1, GOLD_SHADE)
    plate = gradient("plate", mix(tableau.dark, tableau.lit, 0.22), mix(tableau.dark, SHADOW, 0.3))
    sheet.svg(
        GILDING
        + plate
        + mirrored(_curtain(width, rise, floor, mix(tableau.lit, SHADOW, 0.25)), middle)
        + path(box(4, floor, width - 8, height - floor), "url(#plate)")
        + line(_opening(width, height, 4.5), GOLD_SHADE, 9)
        + line(_opening(width, height, 4.5), GILT, 6)
        + path(beads(studs, 1.3), GOLD_SHADE)
        + path(box(2, floor - 2, width - 4, 4, 2), GILT)
        + path(box(0, height - 4, width, 4, 2), GILT)
        + mirrored(capital, middle)
        + path(lozenge(middle, 9, 11, 9), GILT, 1, GOLD_SHADE)
        + gem(middle, 9, 5.5, tableau.lit)
    )


def arch(width: float, height: float, tableau: Tableau, floor: float) -> Picture:
    """The gilding, the curtains and the name plate, which begins at `floor`."""
    return within(420_000, _arch(width, height, tableau, round(floor)))


@picture
def step(sheet: Sheet, fill: str) -> None:
    """A length of the step under a door."""
    width, height = sheet.width, sheet.height
    sheet.svg(
        gradient("step", mix(fill, GOLD_LIGHT, 0.1), mix(fill, SHADOW, 0.35))
        + path(box(0.75, -9, width - 1.5, height + 8, 9), "url(#step)", 1, GOLD_SHADE, 1.5)
    )


@picture
def play_jewel(sheet: Sheet, is_loud: bool) -> None:
    disc = path(oval(24, 24, 22), GILT if is_loud else NIGHT, 1, GOLD_LIGHT if is_loud else GOLD, 2)
    sign = NIGHT if is_loud else GOLD
    sheet.svg(GILDING + disc + path("M19 15L34 24L19 33z", sign, 1, sign, 3), view=(48, 48))


@picture
def ribbon(sheet: Sheet, colour: str) -> None:
    width, height = sheet.width, sheet.height
    corners = (1, 1), (width - 1, 1), (width - 9, height / 2), (width - 1, height - 1), (1, height - 1)
    sheet.svg(path(polygon([*corners, (9, height / 2)]), colour, 1, GOLD_LIGHT, 1.2))
