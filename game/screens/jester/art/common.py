"""What every card in the shop has: a raised emblem and, where there is room, a name."""

import pygame

from game.art.cards import CARD, lettering
from game.art.icons import emblem_shapes
from game.art.palette import INK, SHADOW
from game.art.picture import Sheet
from game.art.type import wrap

SOOT = "#140A10"
CRIMSON = "#7A1F33"
CANDLE = "#FFC878"

_NAMED = 88  # narrower cards have no room for a name in type of a readable size
_LEAST_TYPE = 12


def sill(sheet: Sheet) -> float:
    """Where a card's picture ends and the plate for its name begins."""
    return 103 if is_named(sheet) else 122


def is_named(sheet: Sheet) -> bool:
    return sheet.width >= _NAMED


def print_name(sheet: Sheet, name: str, colour: str = INK, middle: float = 121.5) -> None:
    if not is_named(sheet):
        return
    unit = sheet.width / CARD[0]
    size, room = max(_LEAST_TYPE, 11 * unit), 84 * unit
    lines = wrap(name, "display", size, room * 1.12)
    for row, words in enumerate(lines):
        printed = lettering(words, size, colour, room, sheet.ratio)
        y = middle * unit + (row - (len(lines) - 1) / 2) * size
        sheet.surface.blit(printed, printed.get_rect(center=(sheet.surface.width / 2, y * sheet.ratio)))


def raised(name: str, y: float, size: float, fill: str, edge: str, folder: str = "emblems") -> str:
    """SVG for an emblem in the middle of a card, with an inked edge and a shadow."""
    shadow = emblem_shapes(name, 51.4, y + 2.4, size, SHADOW, folder)
    inked = emblem_shapes(name, 50, y, size, edge, folder)
    return (
        f'<g opacity=".4">{shadow}</g>'
        + f'<g stroke="{edge}" stroke-width="17" stroke-linejoin="round">{inked}</g>'
        + emblem_shapes(name, 50, y, size, fill, folder)
    )


def dim(sheet: Sheet, colour: str) -> None:
    """Drain most of the colour from a card that is out of action, and tint it."""
    grey = pygame.transform.grayscale(sheet.surface)
    grey.set_alpha(160)  # some is left, since a debuffed card's suit still makes a Flush
    sheet.surface.blit(grey, (0, 0))
    sheet.surface.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
