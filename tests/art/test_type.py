"""Scripts that the game's fonts lack are drawn by the platform."""

import pygame
import pytest

from game.art import type as typefaces
from game.art.type import font, text_width
from game.host.desktop import lettering
from game.ui.text import line


class Blocks:
    """Lettering in which each letter is a solid square."""

    def __init__(self):
        self.drawn = []

    def width(self, text, pixels, bold):
        return pixels * len(text)

    def draw(self, text, pixels, bold, colour, size, baseline):
        self.drawn.append(text)
        surface = pygame.Surface(size, pygame.SRCALPHA)
        surface.fill(colour)
        return surface


def test_only_the_words_that_need_it_go_to_the_platform_and_neighbours_go_together(monkeypatch):
    monkeypatch.setattr(typefaces, "platform_lettering", lambda blocks=Blocks(): blocks)  # noqa: B008
    own = font("body", 20).size("Café")[0] + font("body", 20).size(" ")[0]
    picture = font("body", 20).render("Café שלום עולם and 日本", True, "white")
    assert typefaces.platform_lettering().drawn == ["שלום עולם", "日本"]
    assert picture.get_at((own, 0)) == picture.get_at((own + 179, 0)) == pygame.Color("white")
    assert picture.get_at((own + 181, 0)).a == 0


def test_the_desktop_draws_cyrillic_letters_and_not_boxes_even_with_no_font_installed(monkeypatch):
    monkeypatch.setattr(lettering, "_file_for", lambda text, bold: None)
    drawn = {pygame.image.tobytes(font("bold", 24).render(each, True, "white"), "RGBA") for each in "ЖЯЮ"}
    assert len(drawn) == 3


@pytest.mark.parametrize(
    "text", ["Привет", "日本語 seed", "👩\u200d🚀", "\u200d", "a\u0301 \0 \ud800", "مرحبا  x"]
)
def test_any_text_is_measured_and_painted(text):
    picture = line(text, "body", 16, "#FFFFFF")
    assert picture.paint(2).width == 2 * picture.width >= 2 * text_width(text, "body", 16)
