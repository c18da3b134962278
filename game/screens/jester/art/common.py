"""What every card in the shop has: a raised picture and, where there is room, a name."""

import pygame

from game.art.cards import CARD, lettering
from game.art.palette import GOLD_LIGHT, INK
from game.art.picture import Sheet
from game.art.shapes import GILDING, at
from game.art.type import wrap

SOOT = "#140A10"
CRIMSON = "#7A1F33"
CANDLE = "#FFC878"

NAMED = 88  # narrower cards have no room for a name in type of a readable size
_LEAST_TYPE = 12


def sill(sheet: Sheet) -> float:
    """Where a card's picture ends and the plate for its name begins."""
    return 103 if is_named(sheet) else 122


def is_named(sheet: Sheet) -> bool:
    return sheet.width >= NAMED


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


def stand_out(sheet: Sheet, shapes: str, view: tuple[float, float] = CARD, lift: float = 1) -> None:
    """Lay shapes on as raised paper, with a lit edge at the upper left and a shadow at the lower right."""
    layer = Sheet(sheet.width, sheet.height, sheet.ratio)
    layer.svg(GILDING + shapes, view=view)
    unit = lift * sheet.surface.width / view[0]
    shadow, edge = layer.surface.copy(), layer.surface.copy()
    shadow.fill((10, 4, 14, 120), special_flags=pygame.BLEND_RGBA_MULT)
    edge.fill(GOLD_LIGHT, special_flags=pygame.BLEND_RGB_MAX)
    edge.set_alpha(190 if unit > 1 else 110)  # it cannot be thinner than a pixel, so it is fainter
    rim = max(1, round(0.6 * unit))
    sheet.surface.blit(shadow, (round(2 * unit), round(1.6 * unit)))
    sheet.surface.blit(edge, (-rim, -rim))
    sheet.surface.blit(layer.surface, (0, 0))


def square(sheet: Sheet, shapes: str) -> None:
    """Draw shapes that are 100 units each way from the top left, as large as fits, in the sheet's middle."""
    side = min(sheet.width, sheet.height)
    sheet.svg(GILDING + at(shapes, (sheet.width - side) / 2, (sheet.height - side) / 2, side / 100))


def stand_on_stage(sheet: Sheet, shapes: str) -> None:
    """As `square`, with the lit edge that keeps a dark figure from being lost in a dark room."""
    side = min(sheet.width, sheet.height)
    placed = at(shapes, (sheet.width - side) / 2, (sheet.height - side) / 2, side / 100)
    stand_out(sheet, placed, (sheet.width, sheet.height), lift=side / 160)


def trim_corners(sheet: Sheet) -> None:
    """Clear what has spilled over a card's edge, before its frame goes on."""
    margin = max(1, round(sheet.surface.width * 0.025))
    pygame.draw.rect(sheet.surface, (0, 0, 0, 0), sheet.surface.get_rect(), margin)


def dim(sheet: Sheet, colour: str) -> None:
    """Drain most of the colour from a card that is out of action, and tint it."""
    grey = pygame.transform.grayscale(sheet.surface)
    grey.set_alpha(160)  # some is left, since a debuffed card's suit still makes a Flush
    sheet.surface.blit(grey, (0, 0))
    sheet.surface.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
