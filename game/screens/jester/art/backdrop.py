"""The court by candlelight: one arcaded hall, furnished more richly at each venue."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import NamedTuple

import pygame

from game.art.cards import court_sitter
from game.art.icons import emblem_shapes
from game.art.light import roughen, scatter, within
from game.art.palette import GOLD, GOLD_LIGHT, SHADOW, mix
from game.art.picture import Picture, Sheet, picture
from game.art.portrait import bust
from game.art.shapes import (
    GILDING,
    arch,
    at,
    beads,
    box,
    folded,
    glow,
    light,
    line,
    lozenge,
    mirrored,
    oval,
    path,
    polygon,
    rays,
    symmetric,
)
from game.rules.cards import JACK, KING, QUEEN, Suit
from game.screens.jester.art.common import CANDLE, CRIMSON, SOOT

# The hall is drawn about its middle, with the foot of the wall at y = 0 and a bay every _BAY units.
_BAY = 40
_OPENING = arch(0, -52, 13, -10)


def _hearth(trim: str) -> str:
    flames = "M-.2-10V-21Q1-16 2.5-14Q2.5-17 5-19Q4.5-16 6-14Q8-11 5-10z"
    fire = glow(0, -22, 13, 26, "#FF8A30B0", "#D8481860", "#D8481800") + mirrored(
        path(flames, "#E86A24", 0.85) + at(path(flames, CANDLE), 0, -4.5, 0.55)
    )
    pot = folded("M0 -30L7.5 -30L7.5 -28.5L6 -28C10 -23 7 -17 0 -17", "#2A1C1E", 0.4)
    return (
        fire
        + line("M0-52V-37", trim, 0.7, dashes="1.2 1")
        + line("M-6-30a6 7 0 0 1 12 0", SOOT, 0.7)
        + pot
        + line("M-5.5-26Q-7-22-4-19.5", CANDLE, 0.6, 0.35)
    )


def _kennel(trim: str) -> str:
    bars = "".join(f"M{x}-10V{-51 + abs(x) * 0.45}" for x in range(-9, 10, 6))
    return (
        light(0, -28, 13, 20, CANDLE, 0.35)
        + emblem_shapes("sitting-dog", 0, -20, 21, SOOT)
        + line(bars + "M-13-38H13M-13-14H13", trim, 0.8)
    )


def _banner(trim: str, colour: str = "#5A2A22", device: str = "three-keys") -> str:
    cloth = "M0 -44L8 -44L8 -20L0 -14"
    return (
        folded(cloth, colour, 0.3)
        + line(symmetric(cloth) + "M-10-44H10", trim, 0.6)
        + emblem_shapes(device, 0, -31, 11, trim)
    )


def _standard(trim: str) -> str:
    return _banner(trim, CRIMSON, "fleur-de-lys")


def _orange_tree(trim: str) -> str:
    panes = path(_OPENING, "#1E3A52") + line("M0-52V-10M-13-39H13M-13-25H13M0-39l-9-9M0-39l9-9", trim, 0.5)
    fruit = beads([(-6 + 12 * x, -31 + 11 * y) for x, y, _ in scatter(9)], 0.9)
    tree = line("M0-20V-6", SOOT, 1.2) + path(oval(0, -26, 9, 8.5), "#1C4428") + path(fruit, "#E08A28")
    return panes + tree + folded("M0 -8L5 -8L3.5 1L0 1", trim, 0.3)


def _ancestor(rank: int, suit: Suit, trim: str) -> str:
    canvas = box(-9, -42, 18, 24)
    sitter = bust(court_sitter(rank, suit, CRIMSON, "#2C3F78"), 0, -18, 19.5)
    return GILDING + path(canvas, "#3A4434") + sitter + path(canvas, "#2A1408", 0.5) + line(canvas, trim, 1.8)


def _mirror(trim: str) -> str:
    glass = path(_OPENING, "#3A4A62") + path("M-13-22L8-49l3 3L-13-15zM-6-10L13-35v3L-4-10z", "#B8CCE8", 0.2)
    return (
        glass
        + light(0, -34, 11, 14, CANDLE, 0.3)
        + line(arch(0, -50, 11, -12) + "M-11-39H11M-11-25H11", trim, 0.4)
    )


def _hangings(trim: str) -> str:
    lilies = "".join(
        emblem_shapes("fleur-de-lys", x, y, 6, trim) for x, y in ((0, -40), (-5, -30), (5, -30), (0, -20))
    )
    drape = path("M0-52A13 13 0 0 1 13-39V-10H10Q11-20 10-27Q2-36 0-52z", "#4A2468", 1, trim, 0.4)
    return lilies + mirrored(drape)


def _throne(trim: str) -> str:
    chair = "M0 -42Q3 -37 7 -37L6 -18L9 -18L9 -4L0 -4"
    glory = path(_OPENING, CRIMSON) + path(rays(0, -36, 12.5, 20), trim, 0.6)
    return (
        glory
        + folded(chair, trim, 0.25)
        + folded("M0 -37L4.5 -34L4 -16L7 -14L7 -11L0 -11", CRIMSON)
        + path(box(-12, -4, 24, 4), mix(CRIMSON, SOOT, 0.3))
    )


class _Venue(NamedTuple):
    wall: str
    drapes: str
    furnishings: tuple[Callable[[str], str], ...]  # from the middle bay out; the last one repeats


_ANCESTORS = (KING, Suit.HEARTS), (QUEEN, Suit.SPADES), (KING, Suit.DIAMONDS), (JACK, Suit.HEARTS)
_VENUES = (
    _Venue("#44261F", "#421820", (_hearth,)),
    _Venue("#38302E", "#38261E", (_kennel,)),
    _Venue("#442A1E", "#56301A", (_banner,)),
    _Venue("#22382E", "#1E4A34", (_orange_tree,)),
    _Venue("#461C26", "#621828", tuple(partial(_ancestor, *card) for card in _ANCESTORS)),
    _Venue("#2A3048", "#263468", (_mirror,)),
    _Venue("#381C46", "#54206A", (_hangings,)),
    _Venue("#581624", "#8A182E", (_throne, _standard)),
)
THRONE_ROOM = len(_VENUES)


def _candle(x: float, y: float) -> str:
    flame = f"M{x} {y - 6.2}q1.4 2.4 0 2.9q-1.4-.5 0-2.9z"
    return path(box(x - 0.4, y - 3, 0.8, 3), "#E8D4A8") + path(flame, GOLD_LIGHT)


def _pier(wall: str, trim: str, top: float, wealth: int) -> str:
    """A pilaster, with one candle in a poor room and a branch of them in a rich one."""
    shaft = folded(f"M0 {top:.0f}L3.2 {top:.0f}L3.2 0L0 0", mix(wall, trim, 0.2), 0.25)
    mouldings = path(box(-4.2, -56, 8.4, 2) + box(-4.2, -10, 8.4, 1.2) + box(-4.2, -2, 8.4, 2), trim)
    if wealth > 2:
        mouldings += mirrored(line("M1.6-52V-12", trim, 0.3) + line(oval(3.6, -53, 1.2), trim, 0.6))
    candles = _candle(0, -34) + line("M0-34v5M-1.2-34h2.4", trim, 0.7)
    if wealth > 1:
        candles += mirrored(_candle(3.6, -32.5) + line("M0-29q3.6 1 3.6-3.5", trim, 0.7))
    return shaft + mouldings + light(0, -38, 15, 17, CANDLE, 0.42) + candles


def _floor(wall: str, reach: float, depth: float) -> str:
    """Chequered tiles, running to a point behind the wall."""
    tiles, near, row = "", 1.0, 0
    while (near - 1) * 34 < depth:
        far, near, row = near, near * 1.16, row + 1
        count = ceil(reach / 10 / far) + 1
        for column in range(-count + (count + row) % 2, count + 1, 2):
            corners = ((-0.5, far), (0.5, far), (0.5, near), (-0.5, near))
            tiles += polygon(((column + side) * 10 * scale, (scale - 1) * 34) for side, scale in corners)
    return path(box(-reach, 0, 2 * reach, depth + 1), mix(wall, SOOT, 0.55)) + path(
        tiles, mix(wall, CANDLE, 0.08), 0.6
    )


def _chandelier(trim: str, top: float, y: float) -> str:
    arms = "".join(
        line(f"M0 {y + 3:.1f}Q{x} {y + 7:.1f} {x} {y:.1f}", trim, 0.6) + _candle(x, y)
        for x in (3.5, 7.5, 11.5)
    )
    drops = "".join(lozenge(x, y + 7 - x * 0.2, 0.5, 1) for x in (0, 4, 8, 11))
    return (
        light(0, y - 2, 24, 16, CANDLE, 0.4)
        + line(f"M0 {top:.1f}V{y + 5:.1f}", trim, 0.6)
        + mirrored(arms + path(drops, GOLD_LIGHT, 0.6))
    )


def _drapes(cloth: str, trim: str, reach: float, top: float, depth: float) -> str:
    tie, wide = -top - 22, min(24, reach * 0.3)
    fall = f"M0 0H{-wide}C{-wide} {tie * 0.6} {-wide * 0.6} {tie * 0.9} {-wide * 0.2} {tie}"
    curtain = path(f"{fall}Q{-wide * 0.45} {tie + 20} {-wide * 0.4} {depth - top}H1V0z", cloth, 1, trim, 0.5)
    pleats = "".join(
        f"M{-wide * share} 0Q{-wide * share} {tie * 0.7} {-wide * share * 0.2} {tie}"
        for share in (0.25, 0.5, 0.75)
    )
    side = at(
        curtain + line(pleats, SHADOW, 1.4, 0.3) + line(f"M0 {tie}h{-wide * 0.24}", trim, 1.4), reach, top
    )
    swag = path("M-10-1V2Q0 11 10 2V-1z", cloth, 1, trim, 0.7) + line(
        "M-9 1Q0 7.5 9 1M-7 0Q0 4 7 0", SHADOW, 0.8, 0.3
    )
    count = ceil(reach / 20)
    return mirrored(side) + "".join(at(swag, 20 * i, top) for i in range(-count, count + 1))


def _hall(wealth: int, reach: float, top: float, depth: float) -> str:
    wall, drapes, furnishings = _VENUES[wealth]
    trim = mix(mix(wall, "#B08858", 0.42), mix(GOLD, wall, 0.3), wealth / (len(_VENUES) - 1))
    bays = range(-ceil(reach / _BAY), ceil(reach / _BAY) + 1)
    courses = "".join(f"M{-reach:.0f} {y}H{reach:.0f}" for y in range(-10, round(top), -6))
    shapes = line(courses, SHADOW, 0.4, 0.3) if wealth < 3 else ""
    shapes += path(box(-reach, -10, 2 * reach, 10), SHADOW, 0.25) + path(
        box(-reach, -59, 2 * reach, 1.4) + box(-reach, -10, 2 * reach, 0.6), trim
    )
    shapes += _floor(wall, reach, depth)
    niche = path(_OPENING, mix(wall, SOOT, 0.6))
    surround = line(_OPENING, trim, 1.2) + path("M-2-55h4l-.8 5h-2.4z", trim)
    for bay in bays:
        furnish = furnishings[min(abs(bay), len(furnishings) - 1)]
        upper = "".join(
            line(box(-13, y - 19, 26, 19, 2), trim, 0.5, 0.6) + path(lozenge(0, y - 9.5, 3, 4.5), trim, 0.5)
            for y in range(-63, round(top), -23)
        )
        shapes += at(upper + niche + furnish(trim) + surround, bay * _BAY)
    shapes += "".join(at(_pier(wall, trim, top, wealth), (bay + 0.5) * _BAY) for bay in bays)
    if wealth > 3:
        shapes += "".join(
            at(_chandelier(trim, top, max(top + 15, -84)), bay * _BAY) for bay in bays if bay % 2 == 0
        )
    return shapes + _drapes(drapes, trim, reach, top, depth)


@picture
def _court(sheet: Sheet, wealth: int) -> None:
    unit = min(sheet.height / 128, sheet.width / 80)
    unit = max(unit, (sheet.width + sheet.height) / 600)  # or a sliver of a window would need countless bays
    foot = sheet.height * 0.62
    sheet.surface.fill(_VENUES[wealth].wall)
    sheet.svg(
        at(
            _hall(wealth, sheet.width / 2 / unit, -foot / unit, (sheet.height - foot) / unit),
            sheet.width / 2,
            foot,
            unit,
        )
    )
    # The room is dimmed, most of all in the corners, so that the cards stay the brightest things in it.
    dusk = Sheet(64, 64, 1)
    dusk.surface.fill("#484048")
    dusk.svg(glow(32, 28, 50, 50, "#B8B0B0", "#B0A8A8", "#887E84", "#484048"))
    sheet.surface.blit(
        pygame.transform.smoothscale(dusk.surface, sheet.surface.size),
        (0, 0),
        special_flags=pygame.BLEND_RGB_MULT,
    )
    roughen(sheet)


def court_backdrop(width: float, height: float, venue: int) -> Picture:
    """Venues count from 1. The encores stay in the last."""
    return within(450_000, _court(width, height, min(venue, THRONE_ROOM) - 1))
