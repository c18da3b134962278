"""The plain hardware of the interface: buttons, pills, shadows, glows and lines of text."""

from functools import lru_cache
from math import ceil, pi

import pygame

from game.art.palette import GOLD, GOLD_LIGHT, SHADOW, mix
from game.art.picture import Picture, Sheet, picture
from game.art.type import Face

BLANK = "#FFFFFF"  # only ever drawn through a tint


def _rounded(sheet: Sheet, inset: float, radius: float, style: str) -> str:
    width, height = sheet.width - 2 * inset, sheet.height - 2 * inset
    corner = max(0, min(radius - inset, width / 2, height / 2))
    return f'<rect x="{inset}" y="{inset}" width="{width}" height="{height}" rx="{corner}" {style}/>'


def _gradient(colours: tuple[str, ...], *, across: bool = False) -> str:
    last = max(1, len(colours) - 1)
    stops = "".join(f'<stop offset="{i / last}" stop-color="{c}"/>' for i, c in enumerate(colours))
    ends = 'x2="100%" y2="0%"' if across else 'x2="0%" y2="100%"'
    return f'<linearGradient id="g" {ends}>{stops}</linearGradient>'


@picture
def solid(sheet: Sheet, colour: str) -> None:
    sheet.surface.fill(colour)


@picture
def words(
    sheet: Sheet, text: str, face: Face, size: float, colour: str, outlined: bool, anchor: float
) -> None:
    """One line. An outline keeps it legible over anything."""
    margin = size / 8 if outlined else 1
    x, y = margin + (sheet.width - 2 * margin) * anchor, sheet.height / 2
    if outlined:
        reach = max(1, size / 16)
        edge = Sheet(sheet.width, sheet.height, sheet.ratio)
        edge.text(text, x, y, size, SHADOW, face, anchor)
        for dx, dy in ((-1, -1), (1, -1), (-1, 1), (1, 1), (0, 2)):
            sheet.surface.blit(edge.surface, (dx * reach * sheet.ratio, dy * reach * sheet.ratio))
    sheet.text(text, x, y, size, colour, face, anchor)


@picture
def pill(sheet: Sheet, fill: str, rule: str = GOLD, radius: float = 12) -> None:
    """A dark ground for a figure, with a hairline round it."""
    sheet.svg(
        _gradient((mix(fill, GOLD_LIGHT, 0.05), mix(fill, SHADOW, 0.25)))
        + _rounded(sheet, 0.5, radius, 'fill="url(#g)"')
        + _rounded(sheet, 0.5, radius, f'fill="none" stroke="{rule}" stroke-opacity=".38"')
    )


@picture
def slab(sheet: Sheet, colours: tuple[str, ...], radius: float) -> None:
    """A rounded block of one colour, or of several that run from left to right."""
    sheet.svg(_gradient(colours, across=True) + _rounded(sheet, 0, radius, 'fill="url(#g)"'))


@picture
def key_cap(sheet: Sheet, colour: str, rule: str, radius: float) -> None:
    """The face of a button."""
    sheet.svg(
        _gradient((mix(colour, GOLD_LIGHT, 0.2), colour, mix(colour, SHADOW, 0.14)))
        + _rounded(sheet, 0, radius, 'fill="url(#g)"')
        + _rounded(
            sheet, 0.75, radius, f'fill="none" stroke="{rule}" stroke-opacity=".55" stroke-width="1.5"'
        )
    )


@picture
def outline(sheet: Sheet, colour: str, radius: float, weight: float = 3, dashed: bool = False) -> None:
    style = f'fill="none" stroke="{colour}" stroke-width="{weight}"'
    if dashed:
        # The dashes are fitted to end in a gap: the rasteriser draws an unfinished one from stale memory.
        width, height = sheet.width - weight, sheet.height - weight
        corner = max(0, min(radius - weight / 2, width / 2, height / 2))
        length = max(1, 2 * (width + height) - (8 - 2 * pi) * corner + 0.5)
        style += f' stroke-dasharray="{length / ceil(length / 12) / 2:.4f}"'
    sheet.svg(_rounded(sheet, weight / 2, radius, style))


@picture
def _blurred(sheet: Sheet, colour: str, spread: float) -> None:
    clear = pygame.Color(colour)
    clear.a = 0
    sheet.surface.fill(clear)  # a blur mixes in the colour of clear pixels too
    core = sheet.surface.get_rect().inflate(-2 * spread * sheet.ratio, -2 * spread * sheet.ratio)
    pygame.draw.rect(sheet.surface, colour, core, border_radius=round(min(core.size) * 0.1))
    for _ in range(2):
        sheet.surface = pygame.transform.box_blur(sheet.surface, max(1, int(spread * sheet.ratio * 0.45)))


@lru_cache(maxsize=128)
def halo(width: float, height: float, colour: str, spread: float) -> Picture:
    """A shadow or a glow that reaches `spread` beyond a card of this size."""
    return _blurred(width + 2 * spread, height + 2 * spread, colour, round(spread)).coarse(
        0.5 + (spread < 7) / 2
    )


@picture
def spark(sheet: Sheet, colour: str) -> None:
    """A soft point of light."""
    sheet.svg(
        f'<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="10" cy="10" r="10">'
        f'<stop stop-color="{mix(colour, BLANK, 0.5)}"/>'
        f'<stop offset=".3" stop-color="{colour}" stop-opacity=".7"/>'
        f'<stop offset="1" stop-color="{colour}" stop-opacity="0"/></radialGradient>'
        '<circle cx="10" cy="10" r="10" fill="url(#g)"/>',
        view=(20, 20),
    )


@picture
def arrow(sheet: Sheet, colour: str) -> None:
    """It points down."""
    shape = f'<path d="M8 2h8v8h6L12 22 2 10h6z" fill="{colour}" stroke="{SHADOW}" stroke-linejoin="round"/>'
    sheet.svg(shape, view=(24, 24))


@picture
def stacked(sheet: Sheet, *layers: tuple[Picture, float, float]) -> None:
    """Several pictures as one texture, each by its centre."""
    for layer, x, y in layers:
        sheet.place(layer, x - layer.width / 2, y - layer.height / 2)
