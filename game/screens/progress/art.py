"""Silhouettes, the winner's stamp, and the rosettes of honours."""

import pygame

from game.art.icons import emblem_shapes
from game.art.palette import GOLD, GOLD_LIGHT, GOLD_SHADE, MUTED, SHADOW, mix
from game.art.picture import Picture, Sheet, picture
from game.art.shapes import (
    GILDING,
    GILT,
    beads,
    box,
    gradient,
    line,
    mirrored,
    oval,
    path,
    polar,
    polygon,
    ring,
)
from game.screens.progress.declarations import Honour, Thing, Unlock

_DUSK, _DARK = "#4A3A68", "#120C20"
_WAX = "#B01F3A"


def _scalloped(x: float, y: float, radius: float, points: int) -> str:
    return polygon(polar(x, y, radius * (0.9 if n % 2 else 1), 180 * n / points) for n in range(2 * points))


@picture
def _silhouette(sheet: Sheet, figure: Picture | None) -> None:
    width, height = sheet.width, sheet.height
    card = box(1, 1, width - 2, height - 2, width * 0.07)
    sheet.svg(
        gradient("dusk", _DUSK, mix(_DUSK, _DARK, 0.55)) + path(card, "url(#dusk)", 1, mix(_DUSK, MUTED, 0.2))
    )
    if figure is None:
        sheet.text("?", width / 2, height / 2, width * 0.6, _DARK, "display")
        return
    shape = figure.paint(sheet.ratio)
    shape.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    shape.fill(_DARK, special_flags=pygame.BLEND_RGB_ADD)
    sheet.surface.blit(shape, shape.get_rect(center=sheet.surface.get_rect().center))


def silhouette(width: float, height: float, thing: Thing) -> Picture:
    return _silhouette(width, height, thing.figure(width - 4, width - 4) if thing.figure else None)


@picture
def stamp(sheet: Sheet) -> None:
    """A wax seal, for what has been part of a win."""
    crown = "M29 62L25 36L39 47L50 29L61 47L75 36L71 62zM29 66h42v6H29z"
    seal = path(_scalloped(50, 50, 48, 12), _WAX, 1, GOLD_LIGHT, 4)
    sheet.svg(seal + path(crown, GOLD_LIGHT), view=(100, 100))


def _rosette(is_earned: bool, ribbon: str) -> str:
    metal = GILT if is_earned else _DUSK
    tail = path("M34 60L22 97L34 92L41 100L52 66z", ribbon if is_earned else mix(_DUSK, _DARK, 0.4))
    return (
        GILDING
        + mirrored(tail, 50)
        + path(_scalloped(50, 44, 43, 18), metal, 1, GOLD_SHADE if is_earned else _DARK)
        + path(oval(50, 44, 32), mix(ribbon, SHADOW, 0.45) if is_earned else _DARK)
        + path(beads(ring(50, 44, 35.4, 28), 1), SHADOW, 0.45)
        + line(oval(50, 44, 32), GOLD_LIGHT if is_earned else _DUSK, 1.2)
    )


@picture
def honour_badge(sheet: Sheet, emblem: str, is_earned: bool) -> None:
    device = emblem_shapes(emblem, 50, 44, 44, GOLD_LIGHT if is_earned else mix(_DUSK, MUTED, 0.45))
    sheet.svg(_rosette(is_earned, _WAX) + device, view=(100, 100))


@picture
def level_badge(sheet: Sheet, level: str, is_earned: bool) -> None:
    sheet.svg(_rosette(is_earned, "#2B55B8"), view=(100, 100))
    ink = GOLD if is_earned else MUTED
    sheet.text(level, sheet.width / 2, sheet.height * 0.44, sheet.width * 0.46, ink, "display")


def prize_picture(height: float, prize: Honour | Unlock, is_earned: bool) -> Picture:
    """No wider than it is high."""
    if isinstance(prize, Honour):
        return honour_badge(height, height, prize.emblem, is_earned)
    if prize.paint:
        return prize.paint(height * 5 / 7, height)
    return level_badge(height, height, prize.id.partition(":")[2], is_earned)
