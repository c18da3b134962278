"""What cards and creatures share: the lit picture, condensed lines, and frames that are painted once."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from game.art.palette import GOLD_LIGHT, PAPER, SHADOW, mix
from game.art.picture import Area, Picture, Sheet, picture
from game.art.shapes import box, gradient, light, line, oval, path, rays
from game.art.type import Face as Typeface
from game.art.type import text_width
from game.screens.clash.art.figures import figure
from game.screens.clash.art.looks import Look

SMALLEST = 12
_SIGILS = ("sun", "moon", "star", "tide")


class Face(NamedTuple):
    """What is printed on a card."""

    id: str
    kind: str
    sigil: str  # empty where sigils do not matter
    name: str = ""
    short_name: str = ""
    cost: int | None = None
    energy: int = 0
    stats: tuple[int, int] | None = None
    sentences: tuple[str, ...] = ()
    has_condition: bool = False
    improved: bool = False
    tribe: str = ""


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


@picture
def _rounded(sheet: Sheet, radius: float) -> None:
    sheet.svg(path(box(0, 0, sheet.width, sheet.height, radius), "#FFFFFF"))


def round_off(sheet: Sheet, radius: float) -> None:
    """Cut the corners off all that has been painted."""
    mask = stock(_rounded(sheet.width, sheet.height, radius), sheet.ratio)
    sheet.surface.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)


def _ground_for(look: Look, face: Face) -> str:
    """Its sigil's colour; or else one of the two that its figure stands out from best."""
    if face.sigil:
        return look.grounds[_SIGILS.index(face.sigil)]
    own = pygame.transform.average_color(figure(16, 16, look, face.id).paint(1), consider_alpha=True)

    def likeness(ground: str) -> int:
        return -sum(abs(a - b) for a, b in zip(own[:3], pygame.Color(ground), strict=False))

    return sorted(look.grounds, key=likeness)[sum(face.id.encode()) % 2]


def illustrate(sheet: Sheet, area: Area, look: Look, face: Face, x: float, y: float, size: float) -> None:
    """The card's figure, about (x, y), on a ground that fills the area. Being soft, that is painted small."""
    left, top, width, height = area
    colour, ratio = _ground_for(look, face), sheet.ratio
    ground = Sheet(width, height, min(ratio, 1))
    floor = oval(x - left, y - top + size * 0.62, width * 0.9, size * 0.26)
    ground.svg(
        gradient("sky", mix(colour, SHADOW, 0.12), mix(colour, SHADOW, 0.45))
        + path(box(-2, -2, width + 4, height + 4), "url(#sky)")
        + _pattern(face.kind, x - left, y - top, max(width, height))
        + light(x - left, y - top, size * 0.7, size * 0.7, mix(colour, PAPER, 0.55), 0.75)
        + (path(floor, mix(colour, SHADOW, 0.7), 0.8) if face.kind == "creature" else "")
    )
    grown = pygame.transform.smoothscale(ground.surface, (round(width * ratio), round(height * ratio) + 1))
    sheet.surface.blit(grown, (round(left * ratio), round(top * ratio)))
    drawn = figure(size, size, look, face.id).paint(ratio)
    shadow = drawn.copy()
    shadow.fill(SHADOW + "70", special_flags=pygame.BLEND_RGBA_MULT)
    place = shadow.get_rect(center=(round(x * ratio), round(y * ratio)))
    sheet.surface.set_clip([round(length * ratio) for length in area])
    sheet.surface.blit(shadow, place.move(round(size * ratio * 0.02), round(size * ratio * 0.025)))
    sheet.surface.blit(drawn, place)
    sheet.surface.set_clip(None)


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
