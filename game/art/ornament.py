"""Gold work: panels, dividers, titles and the crest."""

import pygame

from game.art.icons import emblem_shapes
from game.art.palette import GOLD, GOLD_LIGHT, GOLD_SHADE, SHADOW, mix
from game.art.picture import Sheet, picture
from game.art.shapes import (
    at,
    box,
    gradient,
    line,
    lozenge,
    mirrored,
    oval,
    path,
)
from game.art.type import text_width

PANEL_RADIUS = 14
_CORNER = 48


def scroll(colour: str = GOLD) -> str:
    """SVG for a top left corner's scroll, 34 units each way from the origin."""
    arm = line("M3 3C10 0 16 1 19 4C21 7 18 10 15.5 8.5C14 7.5 14.5 5.5 16 5.5", colour, 1.1)
    arm += path("M19 2Q26-1 34 1Q26 6 19 2z", colour)
    bud = path("M3 3Q11 4 12 12Q4 11 3 3z", colour)
    return f'{bud}{arm}<g transform="matrix(0 1 1 0 0 0)">{arm}</g>'


@picture
def panel(sheet: Sheet, fill: str) -> None:
    """One corner is drawn, and its last row and column stretched into sides, so size costs little."""
    side = min(_CORNER, sheet.width / 2, sheet.height / 2)
    corner = Sheet(side, side, sheet.ratio)
    corner.svg(
        path(box(0.75, 0.75, 200, 200, PANEL_RADIUS), fill, 1, mix(GOLD, GOLD_SHADE, 0.25), 1.5)
        + line(box(4.5, 4.5, 200, 200, PANEL_RADIUS - 4), GOLD, 1, 0.28)
        + at(scroll(mix(GOLD, fill, 0.2)), 8, 8, 0.8 * side / _CORNER)
    )
    piece, whole = corner.surface, sheet.surface
    size = piece.width
    wide, tall = max(0, whole.width - 2 * size), max(0, whole.height - 2 * size)
    top = pygame.transform.scale(piece.subsurface(size - 1, 0, 1, size), (wide, size))
    left = pygame.transform.scale(piece.subsurface(0, size - 1, size, 1), (size, tall))
    whole.fill(fill, (size, size, wide, tall))
    for far_y, y in ((False, 0), (True, whole.height - size)):
        whole.blit(pygame.transform.flip(top, False, far_y), (size, y))
        for far_x, x in ((False, 0), (True, whole.width - size)):
            whole.blit(pygame.transform.flip(piece, far_x, far_y), (x, y))
    whole.blit(left, (0, size))
    whole.blit(pygame.transform.flip(left, True, False), (whole.width - size, size))


@picture
def divider(sheet: Sheet) -> None:
    """A rule that tapers away from a small jewel. It looks best about 12 px tall."""
    unit = sheet.height / 12
    end = sheet.width / 2 / unit
    curl = line("M7 0C11-5 18-5 19-2C19.5 0 17 1 16-.5M7 0C11 5 18 5 19 2", GOLD, 1)
    half = curl + path(oval(23, 0, 1.5), GOLD) + path(f"M27-.8L{end:.1f} 0L27 .8z", GOLD)
    sheet.svg(
        at(mirrored(half) + path(lozenge(0, 0, 4, 5.5), GOLD_LIGHT), sheet.width / 2, sheet.height / 2, unit)
    )


@picture
def gold_title(sheet: Sheet, words: str, size: float, anchor: float = 0.5) -> None:
    """One line, shrunk if it must be to fit. `anchor` 0 sets it to the left."""
    room = max(1, sheet.width - 2)
    size = min(size, size * room / max(1, text_width(words, "display", size)))
    x, y = 1 + room * anchor, sheet.height / 2
    sheet.text(words, x, y + size * 0.075, size, SHADOW, "display", anchor)
    sheet.text(words, x, y + size * 0.035, size, GOLD_SHADE, "display", anchor)
    letters = Sheet(sheet.width, sheet.height, sheet.ratio)
    letters.text(words, x, y, size, "#FFFFFF", "display", anchor)
    leaf = Sheet(1, sheet.height, sheet.ratio)
    leaf.surface.fill(GOLD_LIGHT)
    shades = gradient("leaf", GOLD_LIGHT, "#F7DC8C", GOLD, "#C8963A", GOLD)
    leaf.svg(shades + path(box(-1, y - size * 0.3, 3, size), "url(#leaf)"))
    letters.surface.blit(
        pygame.transform.scale(leaf.surface, letters.surface.size),
        (0, 0),
        special_flags=pygame.BLEND_RGB_MULT,
    )
    sheet.surface.blit(letters.surface, (0, 0))


@picture
def crest(sheet: Sheet) -> None:
    """The product's mark."""
    side = min(sheet.width, sheet.height)
    sheet.svg(emblem_shapes("crest", sheet.width / 2, sheet.height / 2, side, GOLD, folder="."))
