"""The daily's medals: struck metal on a ribbon. Each has its own rim and device, so colour is never all."""

from typing import NamedTuple

from game.art.palette import GOLD, GOLD_LIGHT, GOLD_SHADE, LAVENDER, MUTED, PAPER, SHADOW, mix
from game.art.picture import Picture, Sheet, picture
from game.art.shapes import (
    at,
    beads,
    gradient,
    light,
    line,
    mirrored,
    oval,
    path,
    polar,
    polygon,
    rays,
    ring,
    sparkle,
)


class Metal(NamedTuple):
    light: str
    body: str
    shade: str
    ribbon: str
    points: int  # of its rim; a plain disc has none
    device: str  # an outline, about 30 across, round the origin


_STAR = polygon(polar(0, 1, 15 if n % 2 == 0 else 6.4, 36 * n) for n in range(10))
_CROWN = "M-13 5L-15.5-9L-7-2L0-13L7-2L15.5-9L13 5zM-13 7h26v4h-26z" + beads(
    ((-15.5, -10), (0, -14), (15.5, -10)), 2.2
)
_LEAF = "M-9 10C-15-4-4-13 12-13C13 3 4 14-7 11L4-4zM-9 10L-13 15L-11 16L-7 11z"

# By their ranks, which are those of `game.runs.diary.Mark`.
NONE, BEGUN, PLAYED, BRONZE, SILVER, GOLDEN = range(6)
METALS = {
    BRONZE: Metal("#FFD2A6", "#C9814A", "#63341A", "#1F7A4D", 0, _LEAF),
    SILVER: Metal("#FBFCFF", "#BCC5D6", "#555F78", "#2B55B8", 8, _STAR),
    GOLDEN: Metal(GOLD_LIGHT, "#F0C24F", GOLD_SHADE, "#B01F3A", 16, _CROWN),
}
_SMALL = 30  # under this size a ribbon and a wreath would be mere noise


def medal(size: float, mark: int) -> Picture:
    """Square. A day with no medal has the empty socket for one."""
    return _medal(size, size, int(mark))


@picture
def _medal(sheet: Sheet, mark: int) -> None:
    metal = METALS.get(mark)
    if sheet.width < _SMALL:
        shapes = at(_disc(metal, is_fine=False) if metal else _socket(mark), 50, 50, 1.36)
    elif metal:
        shapes = _ribbon(metal) + at(_disc(metal, is_fine=sheet.width >= 48), 50, 62)
    else:
        shapes = at(_socket(mark), 50, 52, 1.1)
    sheet.svg(shapes, view=(100, 100))


@picture
def glory(sheet: Sheet, colour: str) -> None:
    """Rays, to turn slowly behind a medal."""
    fading = (
        '<radialGradient id="rays" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="50">'
        f'<stop offset="0.3" stop-color="{colour}" stop-opacity="0.5"/>'
        f'<stop offset="1" stop-color="{colour}" stop-opacity="0"/></radialGradient>'
    )
    beams = path(rays(50, 50, 50, 14), "url(#rays)")
    sheet.svg(fading + light(50, 50, 46, 46, colour, 0.35) + beams, view=(100, 100))


def _ribbon(metal: Metal) -> str:
    def tail(colour: str) -> str:
        stripe = path("M26.5 1h5L52 34h-5z", PAPER, 0.85)
        return path("M19 1h20L60 34H40z", colour) + stripe + line("M19.6 1.5L40 34", metal.body, 1.2)

    behind = f'<g transform="matrix(-1 0 0 1 100 0)">{tail(mix(metal.ribbon, SHADOW, 0.35))}</g>'
    clasp = path("M40 23h20v8H40z", metal.body, 1, metal.shade, 0.8) + line("M41.5 25h17", metal.light, 1.2)
    return behind + tail(metal.ribbon) + clasp


def _disc(metal: Metal, *, is_fine: bool) -> str:
    """Round the origin, 35 in radius, lit from the upper left. The sunk field is lit the other way."""
    rim = _rim(metal.points)
    shapes = gradient("rim", metal.light, metal.body, metal.body, metal.shade, across=100)
    shapes += gradient("field", mix(metal.body, metal.shade, 0.75), metal.body, across=100)
    shapes += gradient("device", metal.light, metal.light, metal.body, across=100)
    shapes += at(path(rim, SHADOW, 0.45), 0.8, 1.6) + path(rim, "url(#rim)", 1, metal.shade, 0.8)
    shapes += path(oval(0, 0, 25.5), "url(#field)", 1, metal.light, 0.9)
    device = metal.device
    if is_fine:
        shapes += path(beads(ring(0, 0, 28.2, 40), 0.9), metal.shade, 0.7)
        shapes += at(_wreath(metal.shade), 0.5, 0.6) + _wreath(mix(metal.body, metal.light, 0.65))
    scale = 0.88 if is_fine else 1.25
    shapes += at(path(device, metal.shade), 0.9, 0.3, scale) + at(path(device, "url(#device)"), 0, -1, scale)
    return shapes + (path(sparkle(-21, -22, 7), "#FFFBEA") if is_fine else "")


def _rim(points: int) -> str:
    if not points:
        return oval(0, 0, 32)
    if points <= 8:
        return polygon(polar(0, 0, 34.5, 360 * (n + 0.5) / points) for n in range(points))
    return polygon(polar(0, 0, 30.5 if n % 2 else 35.5, 180 * n / points) for n in range(2 * points))


def _wreath(colour: str) -> str:
    leaves = path("M0 0Q0.5-5 5-6.5Q5-2 0 0zM0 0Q-4-3-3-7.5Q1-4.5 0 0z", colour)
    bearings = range(172, 50, -19)
    return mirrored("".join(at(leaves, *polar(0, 0, 20.5, each), 0.85, each - 100) for each in bearings))


def _socket(mark: int) -> str:
    hollow = path(oval(0, 0, 30), SHADOW, 0.4)
    if mark == PLAYED:
        return hollow + line(oval(0, 0, 30), MUTED, 4) + line("M-13 1L-4 10L13-10", MUTED, 6)
    if mark == BEGUN:
        return hollow + line(oval(0, 0, 30), LAVENDER, 4) + path("M0-20A20 20 0 0 1 0 20z", LAVENDER)
    return hollow + path(beads(ring(0, 0, 30, 16), 2), GOLD, 0.55) + path(sparkle(0, 0, 11), GOLD, 0.3)
