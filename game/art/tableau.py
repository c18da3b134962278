"""A game's players, posed on a small stage: its door on Home, and its poster."""

from collections.abc import Callable
from typing import NamedTuple

import pygame

from game.art.palette import GOLD_LIGHT, INK, SHADOW, mix
from game.art.picture import Picture, Sheet, picture
from game.art.plates import BLANK
from game.art.portrait import Sitter, bust, halo
from game.art.shapes import GILDING, GILT, at, box, light, line, oval, path, polar, rays

_PROP_BEARINGS = (-68, -27, 27, 68)  # round the star's head, as if juggled


class Tableau(NamedTuple):
    dark: str
    lit: str
    star: Sitter
    supporters: tuple[Sitter, Sitter]
    prop: Callable[[int], str]  # SVG for each of four things, up to 70 by 98 units round the origin


class Placed(NamedTuple):
    picture: Picture
    x: float
    y: float


def prop_card(face: str, paper: str) -> str:
    """SVG for a prop: a playing card with these shapes on it."""
    card = path(box(-35, -49, 70, 98, 7), paper, 1, mix(paper, INK, 0.45), 1.5)
    return card + line(box(-30, -44, 60, 88, 4), GILT, 2) + face


@picture
def _player(sheet: Sheet, sitter: Sitter) -> None:
    sheet.svg(GILDING + bust(sitter, sheet.width / 2, sheet.height, sheet.height * 0.94))


@picture
def _prop(sheet: Sheet, prop: Callable[[int], str], place: int) -> None:
    turn = _PROP_BEARINGS[place] * 0.36
    sheet.svg(GILDING + at(prop(place), 60, 60, 1, turn), view=(120, 120))


def _star_height(width: float, height: float) -> float:
    """On a tall stage the star leaves room overhead for the props. On a low one the star fills it."""
    return min(height * (0.7 if height > 180 and width < height * 1.5 else 0.92), width * 0.8)


def glory(width: float, height: float, tableau: Tableau) -> str:
    """SVG for the light behind players who stand in this room, and that falls a little below it."""
    size = _star_height(width, height)
    x, y = width / 2, height - size * 0.55
    return (
        GILDING
        + path(box(0, 0, width, height * 2), tableau.dark)
        + light(x, y, max(width, height) * 0.72, height * 0.95, tableau.lit, 1)
        + path(rays(x, y, width + height, 26), GOLD_LIGHT, 0.075)
        + halo(x, y, size * 0.35)
    )


def props(width: float, height: float, tableau: Tableau) -> list[Placed]:
    size = _star_height(width, height)
    side = size * 0.36
    head = height - size * 0.5
    across = min(width / 2 - side * 0.62, size * 0.72)
    up = min(head - side * 0.62, size * 0.8)
    placed = []
    for place, bearing in enumerate(_PROP_BEARINGS):
        x, y = polar(0, 0, 1, bearing)
        placed.append(Placed(_prop(side, side, tableau.prop, place), width / 2 + x * across, head + y * up))
    # Under a low arch, the upper two would be hidden behind the star's hat.
    return placed if up > size * 0.52 else placed[::3]


def players(width: float, height: float, tableau: Tableau) -> list[Placed]:
    """From the back to the front. The supporters come on only where the stage is wide."""
    size = _star_height(width, height)
    placed = []
    if width > size * 2:
        less = size * 0.66
        reach = min(width / 2 - less * 0.52, size * 0.92)
        for side, sitter in zip((-1, 1), tableau.supporters, strict=True):
            placed.append(Placed(_player(less, less, sitter), width / 2 + side * reach, height - less / 2))
    return [*placed, Placed(_player(size, size, tableau.star), width / 2, height - size / 2)]


@picture
def poster(sheet: Sheet, tableau: Tableau) -> None:
    width, height = sheet.width, sheet.height
    sheet.svg(glory(width, height, tableau) + line(box(0, 0, width, height), SHADOW, 6, 0.25))
    for each, x, y in props(width, height, tableau) + players(width, height, tableau):
        sheet.place(each, x - each.width / 2, y - each.height / 2)


@picture
def cameo(sheet: Sheet, tableau: Tableau) -> None:
    """The star's face, in a gold ring."""
    sheet.svg(
        GILDING + path(box(0, 0, 100, 100), tableau.lit) + bust(tableau.star, 50, 138, 150), view=(100, 100)
    )
    mask = Sheet(sheet.width, sheet.height, sheet.ratio)
    mask.svg(path(oval(50, 50, 47), BLANK), view=(100, 100))
    sheet.surface.blit(mask.surface, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    sheet.svg(GILDING + line(oval(50, 50, 46.5), GILT, 5), view=(100, 100))
