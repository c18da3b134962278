"""The room: a draped wall, a lit arch for the royal, and the velvet table before it."""

from math import cos, radians, sin

from game.art.light import roughen, scatter, within
from game.art.palette import GOLD, GOLD_LIGHT, GOLD_SHADE, PAPER, PINK, SHADOW, mix
from game.art.picture import Picture, Sheet, picture
from game.art.shapes import (
    arch,
    at,
    beads,
    box,
    glow,
    gradient,
    light,
    line,
    lozenge,
    mirrored,
    oval,
    path,
    polygon,
    rays,
)
from game.art.suits import suit_shapes
from game.rules.cards import Suit

RED, CYAN = "#FF2E63", "#2EE6FF"  # the two ghosts of a worn tape
_NIGHT = "#070B1A"
_CHIP_COLOURS = ("#C42B4E", "#1E9E62", "#6A46C8", "#232338")


def _wall(width: float, horizon: float) -> str:
    spots = [
        (x + 22 * (row % 2), y)
        for row, y in enumerate(range(0, int(horizon) + 200, 34))
        for x in range(0, int(width / 2) + 44, 44)
    ]
    paper = "".join(lozenge(width / 2 + x, y, 5, 9) for x, y in spots)
    return mirrored(path(paper, "#5B49C9", 0.13), width / 2)


def _drape(width: float, horizon: float) -> str:
    """The left one, gathered by a cord."""
    reach = max(34, width * 0.1)
    tie = horizon * 0.78
    foot = horizon + 260
    folds = ""
    for index in range(5):
        share = 1 - index / 5
        top, waist = reach * 1.5 * share, reach * 0.42 * share
        outline = f"M0 0H{top:.0f}Q{top:.0f} {tie * 0.7:.0f} {waist:.0f} {tie:.0f}"
        outline += f"Q{waist * 2:.0f} {tie + 60:.0f} {waist * 2:.0f} {foot:.0f}H0z"
        folds += path(outline, "url(#fold)", 1, SHADOW, 1)
    cord = line(
        f"M0 {tie + 6:.0f}Q{reach * 0.3:.0f} {tie + 8:.0f} {reach * 0.45:.0f} {tie - 3:.0f}", GOLD, 4, 0.7
    )
    return folds + cord


def _neon(outline: str, colour: str) -> str:
    haze = line(outline, colour, 16, 0.08) + line(outline, colour, 7, 0.2)
    return haze + line(outline, mix(colour, PAPER, 0.25), 2, 0.9)


def _niche(x: float, top: float, radius: float, foot: float) -> str:
    """A sunburst in a marquee of bulbs and neon."""
    middle = top + radius
    bulbs = [
        (x + radius * sin(radians(turn)), middle - radius * cos(radians(turn))) for turn in range(-90, 91, 12)
    ]
    step = radius * 0.21
    for row in range(1, int((foot - middle) / step) + 1):
        bulbs += [(x - radius, middle + row * step), (x + radius, middle + row * step)]
    size = max(1.8, radius * 0.018)
    return (
        light(x, middle, radius * 2.6, radius * 2, "#5A2BB8", 0.5)
        + path(arch(x, top, radius, foot), "#150E3C")
        + path(rays(x, middle, radius * 0.96, 36), "#7B55E0", 0.3)
        + light(x, middle, radius, radius * 1.2, PINK, 0.4)
        + _neon(arch(x, top - size * 5, radius + size * 5, foot), RED)
        + _neon(arch(x, top + size * 5, radius - size * 5, foot), CYAN)
        + line(arch(x, top, radius, foot), GOLD_SHADE, size * 4, 0.75)
        + path(beads(bulbs, size * 2.4), GOLD, 0.22)
        + path(beads(bulbs, size), GOLD_LIGHT)
    )


def _stack(x: float, y: float, chips: int, colour: str) -> str:
    shapes = path(oval(x + 6, y + 5, 24, 9), SHADOW, 0.4)
    for level in range(chips):
        chip = path("M-20 0v5a20 7 0 0 0 40 0v-5z", mix(colour, SHADOW, 0.35), 1, SHADOW, 0.6)
        chip += line("M-19 4.5a20 7 0 0 0 38 0", PAPER, 3, 0.75, f"2 {8 + level % 3}") + path(
            oval(0, 0, 20, 7), colour
        )
        shapes += at(chip, x + level * 7 % 3, y - level * 5.5)
    return shapes + line(oval(x + (chips - 1) * 7 % 3, y - (chips - 1) * 5.5, 13, 4.4), PAPER, 1, 0.7)


def _table(width: float, height: float, horizon: float) -> str:
    across = max(width * 0.62, height * 0.56)
    down = max((height - horizon) * 0.66, across * 0.3)
    x, y = width / 2, horizon + down
    rail = max(9, min(width, height) * 0.024)
    felt = oval(x, y, across, down)
    padding = oval(x, y, across + rail * 0.9, down + rail * 0.6)
    rings = "".join(oval(x, y, across * share, down * share) for share in (0.3, 0.5, 0.7, 0.9))
    return (
        line(padding, SHADOW, rail * 3, 0.45)
        + line(padding, "#2A1230", rail * 1.5)
        + at(line(padding, "#7A3A6A", rail * 0.3, 0.6), 0, -rail * 0.3)
        + glow(x, y, across, down, "#234AB4", "#1D3F9E", "#183585", "#132A6C", "#0D1C4E")
        + light(x, horizon + down * 0.3, min(across * 0.6, 420), down * 0.4, "#5C86FF", 0.3)
        + at(line(felt, RED, 2, 0.5), -3, -2)
        + at(line(felt, CYAN, 2, 0.4), 3, 2)
        + line(felt, GOLD, 2.4, 0.9)
        + line(rings, "#FFC83C", 1.4, 0.2)
    )


@picture
def _room(sheet: Sheet, x: float, top: float, radius: float, horizon: float, has_chips: bool) -> None:
    width, height = sheet.width, sheet.height
    dust = [(a * width, b * height) for a, b, _ in scatter(26)]
    beam = polygon([(width * 0.1, 0), (width * 0.2, 0), (x + radius, horizon), (x - radius, horizon)])
    chips = ""
    if has_chips:
        for index, (dx, dy, count) in enumerate(((0, 0, 9), (44, 8, 5), (14, 26, 3))):
            chips += _stack(70 + dx, height - 80 + dy, count, _CHIP_COLOURS[index])
            chips += _stack(width - 70 - dx, height - 80 + dy, 10 - count, _CHIP_COLOURS[index + 1])
    sheet.surface.fill(_NIGHT)
    sheet.svg(
        gradient("fold", "#12061E", "#2A0C38", "#561650", across=100, down=0)
        + gradient("shade", _NIGHT + "E6", _NIGHT + "00")
        + _wall(width, horizon)
        + mirrored(_drape(width, horizon), width / 2)
        + _niche(x, top, radius, horizon + 80)
        + mirrored(path(beam, "#BBA6F2", 0.045), width / 2)
        + path(box(0, 0, width, 110), "url(#shade)")
        + _table(width, height, horizon)
        + chips
        + path(beads(dust, 1), GOLD_LIGHT, 0.3)
    )
    roughen(sheet)


def casino(
    width: float, height: float, x: float, top: float, radius: float, horizon: float, has_chips: bool
) -> Picture:
    """The arch is centred on `x`, and the table's far edge lies at the horizon."""
    return within(
        600_000, _room(width, height, round(x), round(top), round(radius), round(horizon), has_chips)
    )


@picture
def chip(sheet: Sheet, colour: str) -> None:
    face = path(oval(20, 20, 19), colour) + line(oval(20, 20, 16), PAPER, 4, 1, "3 9.56")
    sheet.svg(
        face + line(oval(20, 20, 10), PAPER, 1.2) + suit_shapes(Suit.LEAVES, 20, 20, 13, PAPER), view=(40, 40)
    )


@picture
def sunburst(sheet: Sheet, colour: str) -> None:
    fading = (
        '<radialGradient id="fading" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="49">'
        f'<stop offset=".3" stop-color="{colour}" stop-opacity=".75"/>'
        f'<stop offset="1" stop-color="{colour}" stop-opacity="0"/></radialGradient>'
    )
    shapes = fading + light(50, 50, 50, 50, colour, 0.7) + path(rays(50, 50, 49, 16), "url(#fading)")
    sheet.svg(shapes, view=(100, 100))
