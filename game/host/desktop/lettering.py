"""Draws text in whichever installed font has its letters."""

from functools import cache, lru_cache

import pygame
import pygame.freetype

# Plain fonts with many scripts, on Linux, Windows and macOS. The others are tried after these.
_PREFERRED = (
    *("notosans", "dejavusans", "notosanscjkjp", "wenquanyimicrohei"),
    *("segoeui", "yugothic", "microsoftyahei", "malgungothic", "nirmalaui"),
    *("helveticaneue", "hiraginosans", "pingfangsc", "arialunicodems"),
)


class DesktopLettering:
    def width(self, text: str, pixels: int, bold: bool) -> int:
        return _font(_file_for(text, bold), pixels).size(text)[0]

    def draw(
        self, text: str, pixels: int, bold: bool, colour: str, size: tuple[int, int], baseline: int
    ) -> pygame.Surface:
        font = _font(_file_for(text, bold), pixels)
        surface = pygame.Surface(size, pygame.SRCALPHA)
        surface.blit(font.render(text, True, colour), (0, baseline - font.get_ascent()))
        return surface


@lru_cache(maxsize=16)
def _font(file: str | None, pixels: int) -> pygame.font.Font:
    return pygame.font.Font(file, pixels)


@lru_cache(maxsize=256)
def _file_for(text: str, bold: bool) -> str | None:
    """The first font with all the letters, or else the one with most. None is pygame's own."""
    best, most = None, 0
    for file in _files(bold):
        found = _letters_in(file, text)
        if found > most:
            best, most = file, found
        if found == len(text):
            break
    return best


@cache
def _files(bold: bool) -> list[str]:
    installed = pygame.font.get_fonts()
    names = dict.fromkeys([*(name for name in _PREFERRED if name in installed), *sorted(installed)])
    return [file for name in names if (file := pygame.font.match_font(name, bold))]


def _letters_in(file: str, text: str) -> int:
    pygame.freetype.init()
    try:
        metrics = pygame.freetype.Font(file, 16).get_metrics(text)
    except (OSError, pygame.error):  # a font of bitmaps, or a damaged one
        return 0
    return sum(letter is not None for letter in metrics)
