"""What cards and creatures share: the lit emblem, condensed lines, and frames that are painted once."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from game.art.icons import emblem_shapes
from game.art.palette import GOLD, GOLD_LIGHT, PAPER, SHADOW, mix
from game.art.picture import Area, Picture, Sheet
from game.art.shapes import box, gradient, light, line, oval, path, rays
from game.art.type import Face as Typeface
from game.art.type import text_width
from game.screens.clash.art.looks import Look, emblem_of

SMALLEST = 12
_SIGILS = ("sun", "moon", "star", "tide")
_LEAF = gradient("leaf", "#FFFBEA", GOLD_LIGHT, mix(GOLD, GOLD_LIGHT, 0.25), across=30)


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
    sentences: tuple[str, ...] = ()
    has_condition: bool = False


@lru_cache(maxsize=12)
def stock(picture: Picture, ratio: float) -> pygame.Surface:
    """A part that many pictures have in common, and that is most of the cost of each."""
    return picture.paint(ratio)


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


def illustrate(sheet: Sheet, area: Area, look: Look, face: Face, x: float, y: float, size: float) -> None:
    """The emblem, about (x, y), on a ground that fills the area. Being soft, that is painted small."""
    left, top, width, height = area
    colour, ratio = look.grounds[_SIGILS.index(face.sigil)], sheet.ratio
    ground = Sheet(width, height, min(ratio, 1))
    ground.svg(
        gradient("sky", mix(colour, PAPER, 0.06), mix(colour, SHADOW, 0.55))
        + path(box(-2, -2, width + 4, height + 4), "url(#sky)")
        + _pattern(face.kind, x - left, y - top, max(width, height))
        + light(x - left, y - top, size * 0.85, size * 0.85, mix(colour, GOLD_LIGHT, 0.35), 0.6)
    )
    grown = pygame.transform.smoothscale(ground.surface, (round(width * ratio), round(height * ratio) + 1))
    sheet.surface.blit(grown, (round(left * ratio), round(top * ratio)))
    emblem = Sheet(size, size, ratio)
    emblem.svg(_LEAF + emblem_shapes(emblem_of(look, face.id), size / 2, size / 2, size, "url(#leaf)"))
    shadow = emblem.surface.copy()
    shadow.fill(mix(colour, SHADOW, 0.8), special_flags=pygame.BLEND_RGB_MULT)
    place = shadow.get_rect(center=(round(x * ratio), round(y * ratio)))
    sheet.surface.blit(shadow, place.move(round(size * ratio * 0.025), round(size * ratio * 0.04)))
    sheet.surface.blit(emblem.surface, place)


def print_line(
    sheet: Sheet, text: str, x: float, y: float, room: float, size: float, ink: str, face: Typeface
) -> None:
    """One line about (x, y), condensed if it is wider than `room`."""
    width = text_width(text, face, size) + 2
    slip = Sheet(width, size * 1.5, sheet.ratio)
    slip.text(text, width / 2, slip.height / 2, size, ink, face)
    printed = slip.surface
    if width > room:
        printed = pygame.transform.smoothscale(printed, (round(room * sheet.ratio), printed.height))
    sheet.surface.blit(printed, printed.get_rect(center=(round(x * sheet.ratio), round(y * sheet.ratio))))
