"""A few cards fanned over a ground, as on a game's poster."""

from collections.abc import Sequence
from math import ceil

import pygame

from game.art.palette import GOLD, SHADOW
from game.art.picture import Picture, Sheet
from game.art.shapes import light, path, rays


def _lay(sheet: Sheet, card: Picture, x: float, y: float, width: float, turn: float) -> None:
    face = card._replace(width=ceil(width), height=ceil(width * 1.4)).paint(sheet.ratio)
    if turn:
        padded = pygame.Surface((face.width + 4, face.height + 4), pygame.SRCALPHA)  # for smooth edges
        padded.blit(face, (2, 2))
        face = pygame.transform.rotozoom(padded, -turn, 1)
    shadow = face.copy()
    shadow.fill(SHADOW + "68", special_flags=pygame.BLEND_RGBA_MULT)
    place = face.get_rect(center=(x * sheet.ratio, y * sheet.ratio))
    drop = width * sheet.ratio * 0.03
    sheet.surface.blit(shadow, place.move(drop / 2, drop))
    sheet.surface.blit(face, place)


def spread(sheet: Sheet, ground: Picture, star: Picture, others: Sequence[Picture]) -> None:
    """The star stands in front. The others fan out behind it, left and right by turns, if there is room."""
    behind, x, y = Sheet(sheet.width, sheet.height, sheet.ratio / 2), sheet.width / 2, sheet.height / 2
    behind.place(ground, 0, 0)
    behind.svg(path(rays(x, y, x + y, 24), GOLD, 0.07) + light(x, y, max(x, y), max(x, y), GOLD, 0.4))
    sheet.surface.blit(pygame.transform.smoothscale(behind.surface, sheet.surface.size), (0, 0))
    width = min(sheet.height * 0.6, sheet.width * 0.48)
    reach = min(width * 0.74, sheet.width * 0.25)
    for i, card in reversed(list(enumerate(others))):
        side, row = (1 if i % 2 else -1), i // 2 + 1
        if row == 1 or reach * 1.8 + width * 0.5 < sheet.width / 2:
            _lay(
                sheet,
                card,
                x + side * reach * row**0.85,
                y + width * 0.06 * row**1.7,
                width * 0.76,
                side * 11 * row,
            )
    _lay(sheet, star, x, y, width, 0)
