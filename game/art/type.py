"""The typefaces, and how much room words take in them. Sizes are CSS pixels."""

from functools import lru_cache
from typing import Literal

import pygame

from game.art.files import ASSETS

Face = Literal["display", "body", "bold"]

LEADING = 1.3
_WIDOW = 0.6  # a last word gets company on its line, if both fit this share of it
_RULER = 96  # measuring at one large size keeps a layout the same at every pixel ratio


@lru_cache(maxsize=48)
def font(face: Face, pixels: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(ASSETS / "fonts" / f"{face}.ttf", max(1, pixels))


def drawable(text: str) -> str:
    """Players can type what the font renderer refuses: NUL, half a surrogate pair, signs with no width."""
    return text if text.isprintable() else "".join(sign if sign.isprintable() else " " for sign in text)


@lru_cache(maxsize=4096)
def _ems(text: str, face: Face) -> float:
    return font(face, _RULER).size(drawable(text))[0] / _RULER


def text_width(text: str, face: Face, size: float) -> float:
    return _ems(text, face) * size


@lru_cache(maxsize=1024)
def wrap(text: str, face: Face, size: float, width: float) -> tuple[str, ...]:
    """Lines no wider than `width`, but for a single word that is wider still."""
    lines: list[str] = []
    space = text_width(" ", face, size)
    for paragraph in text.split("\n"):
        line: list[str] = []
        used, before = -space, len(lines)
        for word in paragraph.replace(" × ", "\xa0×\xa0").split(" "):  # a product stays on one line
            more = space + text_width(word, face, size)
            if line and used + more > width + 0.5:
                lines.append(" ".join(line))
                line, used = [], -space
            line.append(word)
            used += more
        if len(line) == 1 and len(lines) > before and lines[-1].count(" ") > 1:
            head, _, word = lines[-1].rpartition(" ")
            if used + space + text_width(word, face, size) <= width * _WIDOW:
                lines[-1], line = head, [word, *line]
        lines.append(" ".join(line))
    return tuple(lines)
