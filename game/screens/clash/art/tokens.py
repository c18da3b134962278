"""A creature on the board: a Guard stands in a steel shield, and the others in a gold cameo."""

import pygame

from game.art.palette import GOLD, GOLD_LIGHT, PAPER, SHADOW, mix
from game.art.picture import Picture, Sheet, picture
from game.art.shapes import GILDING, GILT, at, box, gradient, line, path, polygon, symmetric
from game.screens.clash.art.looks import STEEL, Look
from game.screens.clash.art.printing import SMALLEST, Face, illustrate, print_line, stock

VIEW = (100, 124)
TOKEN = VIEW[0] / VIEW[1]

# Outlines about the origin.
SHIELD = symmetric("M0 -58C14 -50 32 -47 50 -47L50 0C50 30 26 50 0 62")
_CAMEO = symmetric("M0 -58C30 -58 48 -36 48 -6L48 12C48 40 28 58 0 58")
_STEEL = gradient("steel", PAPER, STEEL, mix(STEEL, SHADOW, 0.45), STEEL, across=60)
_NAMED = 100  # a narrower token has no room for its name


@picture
def _mask(sheet: Sheet, outline: str) -> None:
    sheet.svg(at(path(outline, "#FFFFFF"), 50, 60, 0.92), view=VIEW)


@picture
def _rim(sheet: Sheet, outline: str, steel: bool) -> None:
    metal = line(outline, "url(#steel)", 7) if steel else line(outline, GILT, 5)
    sheet.svg(GILDING + _STEEL + at(line(outline, SHADOW, 10, 0.65) + metal, 50, 60, 0.92), view=VIEW)


def enframe(sheet: Sheet, outline: str, *, steel: bool = False) -> None:
    """Cut what has been painted to an outline, and set it in a metal rim."""
    size, ratio = (sheet.width, sheet.height), sheet.ratio
    sheet.surface.blit(stock(_mask(*size, outline), ratio), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    sheet.surface.blit(stock(_rim(*size, outline, steel), ratio), (0, 0))


@picture
def token(sheet: Sheet, look: Look, face: Face, guard: bool) -> None:
    named, unit = sheet.width >= _NAMED, sheet.width / VIEW[0]
    y, size = (44, 58) if named else (55, 66)
    illustrate(sheet, (0, 0, sheet.width, sheet.height), look, face, 50 * unit, y * unit, size * unit)
    if named:
        ribbon = path(box(-1, 0.5, 102, 14), mix(look.frame, SHADOW, 0.35), 0.94, GOLD, 0.5)
        sheet.svg(ribbon, (0, 73.5 * unit, sheet.width, 15 * unit), (100, 15))
        size = max(SMALLEST, round(9.5 * unit))
        print_line(sheet, face.short_name, 50 * unit, 81 * unit, 72 * unit, size, GOLD_LIGHT, "display")
    enframe(sheet, SHIELD if guard else _CAMEO, steel=guard)


@picture
def _aura(sheet: Sheet, guard: bool, colour: str, filled: bool) -> None:
    outline = SHIELD if guard else _CAMEO
    if filled:
        glint = path(polygon([(-34, -20), (-12, -44), (-2, -46), (-36, -6)]), PAPER, 0.5)
        shapes = at(path(outline, colour, 0.24) + line(outline, colour, 3.5) + glint, scale=1.12)
    else:
        shapes = "".join(line(outline, colour, weight, 0.22) for weight in (29, 24, 19))
        shapes += line(outline, colour, 15)
    sheet.svg(at(shapes, 62.5, 75.5, 0.92), view=(125, 155))


def aura(width: float, guard: bool, colour: str, *, filled: bool = False) -> Picture:
    """A glow that follows the rim of a token this wide, or if `filled` a bubble over it."""
    return _aura(width * 1.25, width * 1.55, guard, colour, filled).coarse(1.5)
