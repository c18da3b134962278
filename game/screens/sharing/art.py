"""The row of stages, and the picture of a finished run."""

import pygame

from game.art.icons import emblem_shapes
from game.art.ornament import crest, divider, gold_title, scroll
from game.art.palette import DAMAGE, GOLD, GOLD_LIGHT, GOLD_SHADE, LAVENDER, LEAF, MUTED, PAPER, SHADOW, mix
from game.art.picture import Picture, Sheet, picture
from game.art.shapes import at, box, folded, line, mirrored, path, rays
from game.art.type import Face, text_width
from game.runs.boasts import Boast, Pip, rows_of

CARD_SIZE = 540, 675  # the shape that chats and feeds show whole
SCENERY_SIZE = 468, 250
_JEWEL = "M0 -10L7.5 0L0 10"
_SIGNS = {
    Pip.HINTED: ("lightbulb", GOLD),
    Pip.MORE: ("plus", MUTED),
    Pip.WON: ("crown", GOLD_LIGHT),
    Pip.LOST: ("x", DAMAGE),
    Pip.DRAWN: ("shield", LAVENDER),
    Pip.UNFINISHED: ("play", MUTED),
}


@picture
def pip_rows(sheet: Sheet, pips: tuple[Pip, ...], across: int = 12) -> None:
    """As large as fits, and centred. Each kind has its own shape as well as its colour."""
    if not (rows := rows_of(pips, across)):
        return
    cell = min(sheet.width / max(map(len, rows)), sheet.height / len(rows))
    shapes = []
    for down, row in enumerate(rows):
        y = sheet.height / 2 + (down - (len(rows) - 1) / 2) * cell
        for place, pip in enumerate(row):
            x = sheet.width / 2 + (place - (len(row) - 1) / 2) * cell
            if pip in _SIGNS:
                icon, colour = _SIGNS[pip]
                shapes.append(emblem_shapes(icon, x, y, cell * 0.92, colour, "icons"))
            else:
                shapes.append(at(folded(_JEWEL, LEAF, 0.25), x, y, cell / 23))
    sheet.svg("".join(shapes))


@picture
def result_card(sheet: Sheet, boast: Boast, name: str, site: str, fill: str, scenery: Picture) -> None:
    """Laid out at `CARD_SIZE`, and painted at whatever size the sheet has."""
    card = Sheet(*CARD_SIZE, sheet.ratio * sheet.width / CARD_SIZE[0])
    width, height = CARD_SIZE
    middle = width / 2
    _mount(card, fill)
    card.place(crest(34, 34), middle - 108, 27)
    card.place(gold_title(190, 44, "Velvet Court", 28, 0), middle - 68, 22)
    _hang(card, scenery, (width - scenery.width) / 2, 74)
    card.place(gold_title(440, 56, boast.game, 42), 50, 332)
    _fitted(card, f"{name} · {boast.deal}" if name else boast.deal, 404, 20, LAVENDER, "bold")
    card.place(
        pip_rows(440, 34 if len(boast.pips) < 14 else 68, boast.pips),
        50,
        444 if len(boast.pips) < 14 else 427,
    )
    card.place(gold_title(460, 64, boast.score, 48), 40, 500)
    _fitted(card, " · ".join(boast.notes), 580, 19, PAPER, "body")
    card.place(divider(200, 10), middle - 100, 604)
    _fitted(card, site, height - 42, 16, MUTED, "bold")
    sheet.surface.blit(card.surface, (0, 0))


def _mount(card: Sheet, fill: str) -> None:
    width, height = CARD_SIZE
    card.surface.fill(mix(fill, SHADOW, 0.2))
    corner = at(scroll(), 20, 20, 1.3)
    corners = mirrored(corner, width / 2)
    card.svg(
        path(rays(width / 2, 530, 720, 20), GOLD, 0.05)
        + line(box(9, 9, width - 18, height - 18, 10), GOLD, 2.5)
        + line(box(15, 15, width - 30, height - 30, 6), GOLD, 1, 0.4)
        + corners
        + f'<g transform="matrix(1 0 0 -1 0 {height})">{corners}</g>'
    )


def _hang(card: Sheet, scenery: Picture, x: float, y: float) -> None:
    """Scenery may be painted coarsely, and so is stretched to its place."""
    size = round(scenery.width * card.ratio), round(scenery.height * card.ratio)
    painted = pygame.transform.smoothscale(scenery.paint(card.ratio), size)
    card.surface.blit(painted, (round(x * card.ratio), round(y * card.ratio)))
    edge = box(x, y, scenery.width, scenery.height, 3)
    card.svg(line(edge, GOLD_SHADE, 5) + line(edge, GOLD, 2))


def _fitted(card: Sheet, words: str, y: float, size: float, colour: str, face: Face) -> None:
    size = min(size, 450 / max(1, text_width(words, face, 1)))
    card.text(words, card.width / 2, y, size, colour, face)
