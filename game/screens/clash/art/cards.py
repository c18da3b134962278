"""A card in the hand, and a creature on the board."""

from typing import NamedTuple

import pygame

from game.art.icons import emblem_shapes
from game.art.palette import GOLD, GOLD_LIGHT, INK, PAPER, SHADOW, mix
from game.art.picture import Picture, Sheet, picture
from game.art.shapes import (
    GILDING,
    GILT,
    at,
    box,
    cut_out,
    gradient,
    light,
    line,
    oval,
    path,
    polygon,
    rays,
    symmetric,
)
from game.art.type import Face as Typeface
from game.art.type import text_width, wrap
from game.screens.clash.art.looks import STEEL, Look, emblem_of
from game.screens.clash.art.marks import ATTACK, COST, ENERGY, HEALTH, SHIELD, badge, sigil_shapes

TOKEN = 100 / 124  # a creature's width over its height

_SMALLEST = 12
_WORDED = 44  # a narrower strip has no room for words
_NAMED = 100  # nor a narrower creature for its name
_CONDENSED = 0.8  # the most that a line is squeezed to fit
_SIGILS = ("sun", "moon", "star", "tide")
_CAMEO = symmetric("M0 -58C30 -58 48 -36 48 -6L48 12C48 40 28 58 0 58")


class Face(NamedTuple):
    """What is printed on a card."""

    id: str
    kind: str
    sigil: str
    name: str = ""
    short_name: str = ""
    cost: int | None = None
    energy: int = 0
    stats: tuple[int, int] | None = None
    text: str = ""
    gist: tuple[str, ...] = ()  # a word or two for each thing it does, where the text does not fit


def _pattern(kind: str, x: float, y: float, reach: float) -> str:
    """Each kind of card has its own ground."""
    if kind in ("creature", "ultimate"):
        return path(rays(x, y, 2 * reach, 14 if kind == "creature" else 30), GOLD_LIGHT, 0.13)
    if kind == "spell":
        rings = "".join(oval(x, y, reach * (0.3 + 0.18 * ring)) for ring in range(5))
        return line(rings, GOLD_LIGHT, reach * 0.07, 0.13)
    way = -1 if kind == "resource" else 0 if kind == "location" else 1
    rows = (y + reach * (0.22 * row - 1.2) for row in range(12))
    chevrons = "".join(
        f"M{x - reach:.0f} {top - way * reach / 4:.0f}l{reach:.0f} {way * reach / 2:.0f} "
        f"{reach:.0f} {-way * reach / 2:.0f}"
        for top in rows
    )
    return line(chevrons, GOLD_LIGHT, reach * 0.08, 0.12)


def _scene(look: Look, face: Face, width: float, height: float, x: float, y: float, size: float) -> str:
    """The emblem, lit, on its ground."""
    ground, emblem = look.grounds[_SIGILS.index(face.sigil)], emblem_of(look, face.id)
    return (
        gradient("sky", mix(ground, PAPER, 0.06), mix(ground, SHADOW, 0.55))
        + gradient("leaf", "#FFFBEA", GOLD_LIGHT, mix(GOLD, GOLD_LIGHT, 0.25), across=30)
        + path(box(-1, -1, width + 2, height + 2), "url(#sky)")
        + _pattern(face.kind, x, y, max(width, height))
        + light(x, y, size * 0.85, size * 0.85, mix(ground, GOLD_LIGHT, 0.35), 0.6)
        + emblem_shapes(emblem, x + size * 0.025, y + size * 0.04, size, mix(ground, SHADOW, 0.8))
        + emblem_shapes(emblem, x, y, size, "url(#leaf)")
    )


def _print(
    sheet: Sheet, text: str, x: float, y: float, room: float, size: float, ink: str, face: Typeface
) -> None:
    """One line, condensed if it must be."""
    width = text_width(text, face, size) + 2
    slip = Sheet(width, size * 1.5, sheet.ratio)
    slip.text(text, width / 2, slip.height / 2, size, ink, face)
    printed = slip.surface
    if width > room:
        printed = pygame.transform.smoothscale(printed, (round(room * sheet.ratio), printed.height))
    sheet.surface.blit(printed, printed.get_rect(center=(round(x * sheet.ratio), round(y * sheet.ratio))))


def _name_lines(face: Face, size: float, room: float) -> tuple[str, ...]:
    for name in (face.name, face.short_name):
        if text_width(name, "display", size) * _CONDENSED <= room:
            return (name,)
    return wrap(face.short_name, "display", size, room)[:2]


def _text_lines(
    face: Face, width: float, height: float, largest: int
) -> tuple[tuple[str, ...], int, Typeface]:
    for size in range(largest, _SMALLEST - 1, -1):
        for text in (face.text.replace(". ", ".\n"), face.text):
            lines = wrap(text, "body", size, width)
            if width >= 80 and len(lines) * size * 1.12 <= height:
                return lines, size, "body"
    return face.gist[: max(1, int(height / (_SMALLEST * 1.1)))], _SMALLEST, "bold"


@picture
def card_face(sheet: Sheet, look: Look, face: Face, strip: float = 0, dim: bool = False) -> None:
    """In an overlapped hand, all that matters is printed in the `strip` that shows. `dim` is out of reach."""
    width, height = sheet.width, sheet.height
    edge, shows = max(3, width * 0.04), strip or width
    room = shows - edge - (2 if strip else edge)  # the next card's glow covers a little more
    x = edge + room / 2
    size = max(_SMALLEST, round(min(width * 0.095, shows * 0.125)))
    names = _name_lines(face, size, room - 3) if face.name and shows >= _WORDED else ()
    ribbon = len(names) * size * 1.05 + size * 0.45 if names else 0
    page = max(28, height * (0.35 if room >= 90 else 0.315)) if names else 0
    foot = height - edge - page
    art = foot - ribbon
    emblem = min(room * (0.78 if room > 70 else 0.96), art * 0.76)
    inside = width - 2 * edge
    sheet.svg(
        _scene(look, face, inside, art, x - edge, art * 0.53 - edge / 2, emblem),
        (edge, edge, inside, art - edge),
    )
    rim = path(box(0.7, 0.7, width - 1.4, height - 1.4, width * 0.07), "none", 1, GILT, 1.4)
    window = box(edge, edge, inside, height - 2 * edge, width * 0.04)
    shapes = GILDING + gradient("page", "#FBF3DF", "#E8D7B0")
    if names:
        band = box(edge - 1, art, inside + 2, ribbon)
        shapes += path(box(edge, foot, inside, height - foot - edge), "url(#page)")
        shapes += path(band, mix(look.frame, SHADOW, 0.35), 1, mix(GOLD, look.frame, 0.2), 1)
    shapes += cut_out(box(0.5, 0.5, width - 1, height - 1, width * 0.07), window, look.frame)
    mark = max(21, round(min(width * 0.21, shows * 0.27)))
    sigil = (shows - edge - mark * 0.34, edge + mark * 0.42) if room >= 40 else (x, edge + mark * 1.4)
    sheet.svg(shapes + line(window, GOLD, 0.8, 0.6) + rim + sigil_shapes(face.sigil, *sigil, mark * 0.7))
    for row, name in enumerate(names):
        _print(sheet, name, x, art + size * (0.75 + 1.05 * row), room - 1, size, GOLD_LIGHT, "display")
    if names:
        lines, size, typeface = _text_lines(face, room - 6, page - 1, min(16, round(width * 0.092) + 1))
        for row, each in enumerate(lines):
            y = foot + page / 2 + (row - (len(lines) - 1) / 2) * size * 1.12
            _print(sheet, each, x, y, room - 2, size, INK, typeface)
    if face.stats:
        small = min(mark, (shows - 1) / 2)
        sheet.place(badge(small, small, ATTACK, face.stats[0]), 1, art - small)
        sheet.place(badge(small, small, HEALTH, face.stats[1]), shows - small - 1, art - small)
    if dim:
        sheet.surface.fill("#A9A9B8", special_flags=pygame.BLEND_RGB_MULT)
    if face.cost is not None:
        kind, price = (ENERGY, face.energy) if face.energy else (COST, face.cost)
        sheet.place(badge(mark + 5, mark + 5, kind, price), 0, 0)


def framed(sheet: Sheet, shapes: str, outline: str, rim: str) -> None:
    """Shapes in 100 by 124 units, cut to an outline about the middle, inside a metal rim."""
    place = {"x": 50, "y": 60, "scale": 0.92}
    inner, mask = (Sheet(sheet.width, sheet.height, sheet.ratio) for _ in range(2))
    inner.svg(GILDING + shapes, view=(100, 124))
    mask.svg(at(path(outline, "#FFFFFF"), **place), view=(100, 124))
    inner.surface.blit(mask.surface, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    sheet.svg(at(path(outline, SHADOW, 0.5, SHADOW, 6), 51, 63, 0.92), view=(100, 124))
    sheet.surface.blit(inner.surface, (0, 0))
    steel = gradient("steel", PAPER, STEEL, mix(STEEL, SHADOW, 0.45), STEEL, across=60)
    metal = line(outline, SHADOW, 9.5, 0.6) + line(outline, rim, 7 if rim != GILT else 5)
    sheet.svg(GILDING + steel + at(metal, **place), view=(100, 124))


@picture
def token(sheet: Sheet, look: Look, face: Face, guard: bool) -> None:
    """A creature on the board. A Guard stands in a steel shield; the others in a gold cameo."""
    named = sheet.width >= _NAMED
    shapes = _scene(look, face, 100, 124, 50, *((44, 58) if named else (55, 66)))
    ribbon = path(box(0, 74, 100, 14), mix(look.frame, SHADOW, 0.35), 0.94, GOLD, 0.5) * named
    framed(sheet, shapes + ribbon, SHIELD if guard else _CAMEO, "url(#steel)" if guard else GILT)
    if named:
        unit = sheet.width / 100
        size = max(_SMALLEST, round(9.5 * unit))
        _print(sheet, face.short_name, 50 * unit, 81 * unit, 72 * unit, size, GOLD_LIGHT, "display")


@picture
def _aura(sheet: Sheet, guard: bool, colour: str, filled: bool) -> None:
    outline = SHIELD if guard else _CAMEO
    shapes = "".join(line(outline, colour, weight, 0.2) for weight in (27, 22, 17)) + line(
        outline, colour, 12
    )
    bubble = path(outline, colour, 0.24) + line(outline, colour, 3, 0.9)
    glint = path(polygon([(-34, -20), (-12, -44), (-2, -46), (-36, -6)]), PAPER, 0.5)
    sheet.svg(at(at(bubble + glint, scale=1.1) if filled else shapes, 62.5, 75.5, 0.92), view=(125, 155))


def aura(width: float, guard: bool, colour: str, *, filled: bool = False) -> Picture:
    """A glow that follows the rim of a token this wide, or if `filled` a bubble over it."""
    return _aura(width * 1.25, width * 1.55, guard, colour, filled).coarse(1.5)
