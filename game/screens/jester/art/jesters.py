"""A jester's card: a character in an arch. The ground tells its kind, the frame and gems its rarity."""

from zlib import crc32

import pygame

from game.art.cards import CARD, OUTLINE
from game.art.icons import emblem_shapes
from game.art.ornament import scroll
from game.art.palette import GOLD_LIGHT, PAPER, SHADOW, mix
from game.art.picture import Picture, Sheet, picture
from game.art.shapes import (
    GILDING,
    GILT,
    arch,
    at,
    box,
    cut_out,
    gem,
    gradient,
    light,
    line,
    lozenge,
    mirrored,
    oval,
    path,
    rays,
)
from game.rules.jester.declarations import Jester
from game.rules.jester.gains import Kind
from game.screens.jester.art.common import dim, is_named, print_name, sill, square, stand_out, trim_corners
from game.screens.jester.art.cutouts import cutout

# Each jester's ground lies somewhere between its kind's two colours.
_GROUNDS = {
    Kind.CHIPS: ("#1F5FC4", "#1787B8"),
    Kind.MULT: ("#B81C48", "#C83A28"),
    Kind.TIMES: ("#6A2BC0", "#982AA8"),
    Kind.MONEY: ("#C98A12", "#B86E14"),
    Kind.COPY: ("#55657E", "#6A6A8C"),
    Kind.TRICK: ("#17864E", "#0F8478"),
}
# By rarity: the frame's light and shade, then its gems' colour and number.
_FRAMES = {
    "common": ("#F6EEDC", "#D2BC90", "#C9803E", 1),
    "uncommon": ("#E6F4FA", "#7FA6C0", "#12B886", 2),
    "rare": ("#FFEC9E", "#D0962A", "#E0264C", 3),
    "legendary": ("#FFC8F0", "#7A48E0", "#7AE8FF", 4),
}
_PATTERNS = (
    rays(50, 52, 110, 18),
    "".join(lozenge(14 + 18 * column, 18 + 26 * row, 9, 13) for column in range(5) for row in range(5)),
    "".join(box(x - 4, 6, 8, 120) for x in range(18, 90, 16)),
)


def _figure(jester_id: str) -> str:
    return cutout(f"jester.{jester_id}", "anybody")


def _niche(ground: str, pattern: str, rarity: str, bottom: float) -> str:
    bright, shade, _, _ = _FRAMES[rarity]
    deep = mix(ground, SHADOW, 0.72)
    window = arch(50, 7, 43.5, bottom + 4)
    return (
        path(box(2, 2, 96, 136), mix(ground, SHADOW, 0.26))
        + path(pattern, mix(ground, GOLD_LIGHT, 0.4), 0.26)
        + light(50, bottom * 0.5, 44, 46, mix(ground, GOLD_LIGHT, 0.55), 0.75)
        + path(box(2, bottom - 11, 96, 149 - bottom), deep, 0.75)
        + light(50, bottom - 4, 44, 8, mix(ground, GOLD_LIGHT, 0.7), 0.8)
        + cut_out(box(0, 0, *CARD), window, deep)
        + mirrored(at(scroll(mix(bright, shade, 0.5)), 6, 6, 0.5), 50)
        + line(window, mix(bright, shade, 0.5), 1.4)
    )


def _frame(rarity: str, deep: str, bottom: float, named: bool) -> str:
    bright, shade, stone, count = _FRAMES[rarity]
    shapes = gradient("metal", bright, shade, bright, shade, across=70)
    shapes += path(box(3, bottom, 94, 137 - bottom), mix(PAPER, shade, 0.22) if named else deep)
    shapes += path(box(3, bottom - 0.7, 94, 1.6), shade)
    shapes += cut_out(OUTLINE, box(4, 4, 92, 132, 3.5), "url(#metal)")
    if rarity == "legendary":
        shapes += mirrored(cutout("legendary_corner"), 50)
    radius, y = (4, bottom - 0.5) if named else (7.5, bottom + 7.5)
    for place in range(count):
        x = 50 + (place - (count - 1) / 2) * radius * 2.2
        shapes += path(oval(x, y, radius * 1.08), deep) + gem(x, y, radius, stone)
    return shapes


@picture
def _card(
    sheet: Sheet, jester_id: str, name: str, kind: Kind, rarity: str, silenced: bool, finish: str | None
) -> None:
    lot, bottom, named = crc32(jester_id.encode()), sill(sheet), is_named(sheet)
    ground = mix(*_GROUNDS[kind], lot % 5 / 4)
    niche = _niche(ground, _PATTERNS[lot % len(_PATTERNS)], rarity, bottom)
    sheet.svg(niche + cutout(f"finish.{finish}.behind", otherwise=""), view=CARD)
    stand_out(sheet, at(_figure(jester_id), 50, bottom - 3, 0.96 if named else 1.09))
    trim_corners(sheet)
    frame = _frame(rarity, mix(ground, SHADOW, 0.4), bottom, named)
    sheet.svg(GILDING + frame + cutout(f"finish.{finish}", otherwise=""), view=CARD)
    print_name(sheet, name)
    if silenced:
        dim(sheet, "#A8A0B0")
        seal = path(oval(50, bottom - 12, 18), "#B81F36", 1, PAPER, 2.5)
        sheet.svg(seal + emblem_shapes("speaker-slash", 50, bottom - 12, 24, PAPER, "icons"), view=CARD)


def jester_card(
    width: float, height: float, jester: Jester, silenced: bool = False, finish: str | None = None
) -> Picture:
    return _card(width, height, jester.id, jester.name, jester.kind, jester.rarity, silenced, finish)


@picture
def jester_figure(sheet: Sheet, jester_id: str) -> None:
    """Out of its card, standing on the bottom edge of a square."""
    square(sheet, at(_figure(jester_id), 50, 98, 0.94))


@picture
def finish_badge(sheet: Sheet, finish: str) -> None:
    square(sheet, path(oval(50, 50, 46), "#3A2050", 1, GILT, 7) + at(cutout(f"badge.{finish}"), 50, 50, 3))


@picture
def double_act_badge(sheet: Sheet, partners: tuple[str, str]) -> None:
    """Two partners, cheek to cheek in a locket."""
    pair = at(_figure(partners[0]), 25, 106, 0.92, 3) + at(_figure(partners[1]), 75, 106, 0.92, -3)
    square(sheet, path(oval(50, 50, 47), "#A82858") + light(50, 46, 44, 44, "#FFC8B8", 0.9) + pair)
    inner = round(min(sheet.width, sheet.height) * 0.46 * sheet.ratio)
    pygame.draw.circle(sheet.surface, (0, 0, 0, 0), sheet.surface.get_rect().center, 3 * inner, 2 * inner)
    square(sheet, line(oval(50, 50, 46), GILT, 6) + cutout("locket_bow"))
