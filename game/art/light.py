"""Light and air: what lies behind a table."""

from functools import cache
from math import sqrt

import pygame

from game.art.palette import SHADOW, mix
from game.art.picture import Picture, Sheet, picture
from game.art.shapes import box, glow, path

_TILE = 64


def within(pixels: int, whole: Picture) -> Picture:
    """The picture made coarse enough to need no more pixels than this, however large the screen."""
    return whole.coarse(min(2, sqrt(pixels / (whole.width * whole.height))))


def scatter(count: int, seed: int = 0) -> list[tuple[float, float, float]]:
    """Evenly spread triples from 0 to 1, the same each time: an x, a y and one to spare."""
    return [(n * 0.819173 % 1, n * 0.671044 % 1, n * 0.549700 % 1) for n in range(seed + 1, seed + count + 1)]


@picture
def grain(sheet: Sheet) -> None:
    """Faint specks, which tile. They hide the steps in a dark gradient."""
    width, height = sheet.surface.size
    specks = bytes((140, 130, 150, 4)), bytes((0, 0, 6, 10)), bytes(4), bytes((140, 130, 150, 2))
    state, pixels = 1, []
    for _ in range(width * height):
        state = state * 48271 % 0x7FFFFFFF
        pixels.append(specks[state >> 8 & 3])
    sheet.surface.blit(pygame.image.frombytes(b"".join(pixels), (width, height), "RGBA"), (0, 0))


@cache
def _grain_tile() -> pygame.Surface:
    return grain(_TILE, _TILE).paint(1)


def roughen(sheet: Sheet) -> None:
    """Lay grain over all that has been painted. A rough copy would show it as blotches, and goes without."""
    if sheet.ratio < 0.5:
        return
    tile, (width, height) = _grain_tile(), sheet.surface.size
    sheet.surface.fblits([(tile, (x, y)) for x in range(0, width, _TILE) for y in range(0, height, _TILE)])


@picture
def _pool(sheet: Sheet, edge: str, centre: str) -> None:
    corner = mix(edge, SHADOW, 0.4)
    pool = glow(48, 44, 78, 78, centre, mix(centre, edge, 0.25), mix(centre, edge, 0.7), edge, corner)
    sheet.svg(path(box(-1, -1, 110, 110), corner) + pool, view=(100, 100))
    roughen(sheet)


def pool_of_light(width: float, height: float, edge: str, centre: str) -> Picture:
    """A whole screen's ground: `centre` under the lamp, falling to `edge`, with darker corners."""
    return within(120_000, _pool(width, height, edge, centre))
