"""The eight venues by candlelight, from the Scullery to the Throne Room."""

from math import ceil
from typing import NamedTuple

import pygame

from game.art.light import roughen, within
from game.art.palette import SHADOW
from game.art.picture import Picture, Sheet, picture
from game.art.shapes import GILDING, at, box, glow, mirrored, path, polygon
from game.screens.jester.art.cutouts import cutout

# A room is drawn about its middle, with the foot of its wall at y = 0. Its wall is tiled with squares,
# and its furniture stands in bays, the middle one of which is all that an upright phone shows.
_TILE = 80
_BAY = 160
_FOOT = 0.62  # of the height
_DISTANCE = 70  # from the foot of the wall up to where the floor's lines would meet


class _Venue(NamedTuple):
    name: str  # of its cut-outs
    wall: str
    floor: str
    tiles: str
    tile_depth: float  # how much nearer each row is than the last; boards have very deep rows


_VENUES = (
    _Venue("scullery", "#6A4434", "#3E3436", "#4C4040", 1.22),
    _Venue("kennels", "#5A4632", "#5A4624", "#66522A", 1.5),
    _Venue("servants", "#9A8462", "#54341E", "#623E24", 4),
    _Venue("orangery", "#1C4460", "#28483C", "#7A5236", 1.16),
    _Venue("gallery", "#28543E", "#4A2818", "#5C341E", 4),
    _Venue("mirrors", "#54669A", "#2C3458", "#6A7298", 1.16),
    _Venue("privy", "#54286E", "#341C3C", "#42244C", 1.16),
    _Venue("throne", "#861C34", "#2A1A22", "#7A6258", 1.16),
)
THRONE_ROOM = len(_VENUES)


def _floor(venue: _Venue, reach: float, depth: float) -> str:
    """Chequered tiles, running to a point behind the wall."""
    tiles, near, row = "", 1.0, 0
    while (near - 1) * _DISTANCE < depth:
        far = near
        near *= venue.tile_depth
        row += 1
        count = ceil(reach / 20 / far) + 1
        for column in range(-count + (count + row) % 2, count + 1, 2):
            corners = ((-0.5, far), (0.5, far), (0.5, near), (-0.5, near))
            tiles += polygon(((column + side) * 20 * size, (size - 1) * _DISTANCE) for side, size in corners)
    ground = path(box(-reach, 0, 2 * reach, depth + 1), venue.floor)
    return ground + path(tiles, venue.tiles) + path(box(-reach, 0, 2 * reach, 5), SHADOW, 0.3)


def _room(venue: _Venue, reach: float, height: float, depth: float) -> str:
    def part(name: str) -> str:
        return cutout(f"{venue.name}.{name}", otherwise="")

    across = ceil(reach / _TILE)
    columns = [(column + 0.5) * _TILE for column in range(-across, across)]
    rows = range(0, -ceil(height), -_TILE)
    wall = "".join(at(part("wall"), x, y) for x in columns for y in rows)
    skirting = "".join(at(part("skirting"), x) for x in columns)
    bays = range(1, ceil(reach / _BAY + 0.5))
    sides = "".join(at(part("left"), -bay * _BAY) + at(part("right"), bay * _BAY) for bay in bays)
    ceiling = "".join(at(part("ceiling"), x, -height) for x in columns)
    wings = mirrored(at(part("wing"), reach, -height))
    return wall + skirting + _floor(venue, reach, depth) + sides + part("middle") + ceiling + wings


@picture
def _court(sheet: Sheet, place: int) -> None:
    venue = _VENUES[place]
    unit = min(sheet.height / 256, sheet.width / _BAY)
    unit = max(unit, (sheet.width + sheet.height) / 1200)  # or a sliver of a window would need countless bays
    foot = sheet.height * _FOOT
    room = _room(venue, sheet.width / 2 / unit, foot / unit, (sheet.height - foot) / unit)
    sheet.surface.fill(venue.wall)
    sheet.svg(GILDING + at(room, sheet.width / 2, foot, unit))
    # The room is dimmed, most of all in the corners, so that the cards stay the brightest things in it.
    dusk = Sheet(64, 64, 1)
    dusk.surface.fill("#382C38")
    dusk.svg(glow(32, 28, 50, 50, "#BCACA0", "#A8988E", "#786A70", "#382C38"))
    shade = pygame.transform.smoothscale(dusk.surface, sheet.surface.size)
    sheet.surface.blit(shade, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    roughen(sheet)


def court_backdrop(width: float, height: float, venue: int) -> Picture:
    """Venues count from 1. The encores stay in the last."""
    return within(450_000, _court(width, height, min(venue, THRONE_ROOM) - 1))
