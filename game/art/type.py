"""The typefaces, and how much room words take in them. Sizes are CSS pixels.

The game's fonts hold Latin letters only. A word with any other is drawn in the platform's font.
"""

from functools import lru_cache
from itertools import groupby
from typing import Literal

import pygame

from game.art.files import ASSETS
from game.host.lettering import platform_lettering

Face = Literal["display", "body", "bold"]

LEADING = 1.3
_WIDOW = 0.6  # a last word gets company on its line, if both fit this share of it
_RULER = 96  # measuring at one large size keeps a layout the same at every pixel ratio
_NO_LETTER = "\u0378"  # unassigned, so every font gives its box for it
_JOINERS = "\u200c\u200d"  # unseen, but they shape Persian, the scripts of India and emoji


class Font:
    """One face at one size, with the part of `pygame.font.Font` that painting needs."""

    def __init__(self, face: Face, pixels: int) -> None:
        pygame.font.init()
        self._own = pygame.font.Font(ASSETS / "fonts" / f"{face}.ttf", pixels)
        self._face, self._pixels = face, pixels
        self._is_bold = face != "body"

    def get_ascent(self) -> int:
        return self._own.get_ascent()

    def has(self, letter: str) -> bool:
        return self._own.metrics(letter) != self._own.metrics(_NO_LETTER)

    def size(self, text: str) -> tuple[int, int]:
        if _is_own(text, self._face):
            return self._own.size(text)
        return sum(width for _, _, width in self._runs(text)), self._own.get_height()

    def render(self, text: str, smooth: bool, colour: str) -> pygame.Surface:
        if _is_own(text, self._face):
            return self._own.render(text, smooth, colour)
        line = pygame.Surface(self.size(text), pygame.SRCALPHA)
        x = 0
        for run, is_own, width in self._runs(text):
            if width and is_own:
                line.blit(self._own.render(run, smooth, colour), (x, 0))
            elif width:
                place = (width, line.height), self.get_ascent()
                line.blit(platform_lettering().draw(run, self._pixels, self._is_bold, colour, *place), (x, 0))
            x += width
        return line

    def _runs(self, text: str) -> list[tuple[str, bool, int]]:
        """Neighbouring words in the same font, whether that is ours, and their width."""
        runs = []
        for is_own, words in groupby(text.split(" "), lambda word: _is_own(word, self._face)):
            run = " ".join(words)
            if is_own:
                width = self._own.size(run)[0]
            else:
                width = platform_lettering().width(run, self._pixels, self._is_bold)
            runs += [(run, is_own, width), (" ", True, self._own.size(" ")[0])]
        return runs[:-1]


@lru_cache(maxsize=48)
def font(face: Face, pixels: int) -> Font:
    return Font(face, max(1, pixels))


def _is_own(text: str, face: Face) -> bool:
    return text.isascii() or all(_has(letter, face) for letter in text)


@lru_cache(maxsize=1024)
def _has(letter: str, face: Face) -> bool:
    return letter.isascii() or (letter not in _JOINERS and font(face, _RULER).has(letter))


def drawable(text: str) -> str:
    """Players can type what the font renderer refuses: NUL, half a surrogate pair, signs with no width."""
    if text.isprintable():
        return text
    return "".join(sign if sign.isprintable() or sign in _JOINERS else " " for sign in text)


@lru_cache(maxsize=8192)
def _ems(text: str, face: Face) -> float:
    return font(face, _RULER).size(drawable(text))[0] / _RULER


def text_width(text: str, face: Face, size: float) -> float:
    return _ems(text, face) * size


@lru_cache(maxsize=2048)
def wrap(text: str, face: Face, size: float, width: float) -> tuple[str, ...]:
    """Lines no wider than `width`, but for a single word that is wider still."""
    unbroken = text.replace(" × ", "\xa0×\xa0")  # a product stays on one line
    return tuple(line for paragraph in unbroken.split("\n") for line in _wrap(paragraph, face, size, width))


def _wrap(paragraph: str, face: Face, size: float, width: float) -> list[str]:
    space = text_width(" ", face, size)
    lines: list[str] = []
    line: list[str] = []
    used = -space
    for word in paragraph.split(" "):
        more = space + _ems(word, face) * size
        if line and used + more > width + 0.5:
            lines.append(" ".join(line))
            line, used = [], -space
        line.append(word)
        used += more
    if len(line) == 1 and lines and lines[-1].count(" ") > 1:
        head, _, word = lines[-1].rpartition(" ")
        if used + space + text_width(word, face, size) <= width * _WIDOW:
            lines[-1] = head
            line.insert(0, word)
    return [*lines, " ".join(line)]
