"""A picture is a recipe: a painter, a size and its arguments. Equal recipes share one texture.

@picture
def coin(sheet: Sheet, value: int) -> None:
    sheet.svg('<circle cx="50" cy="50" r="48" fill="#E3B95A"/>', view=(100, 100))
    sheet.text(str(value), sheet.width / 2, sheet.height / 2, 16, INK)

coin(40, 40, 5)  # a Picture, 40 by 40 CSS pixels; nothing is painted until it is drawn
"""

import sys
from collections.abc import Callable, Hashable
from functools import lru_cache, update_wrapper
from io import BytesIO
from math import ceil
from pathlib import Path
from typing import Concatenate, NamedTuple, ParamSpec, cast

import pygame

from game.art.type import Face, drawable, font, text_width

P = ParamSpec("P")

_REMEMBERED = 64  # recipes for each painter: a scene mostly asks for those of the scene before

Area = tuple[float, float, float, float]


class Picture(NamedTuple):
    painter: Callable[..., None]
    width: int
    height: int
    arguments: tuple[Hashable, ...]
    keywords: tuple[tuple[str, Hashable], ...]
    most_ratio: float = 2

    def paint(self, ratio: float) -> pygame.Surface:
        sheet = Sheet(self.width, self.height, min(ratio, self.most_ratio))
        self.painter(sheet, *self.arguments, **dict(self.keywords))
        return sheet.surface

    def coarse(self, ratio: float) -> "Picture":
        """The same picture with fewer pixels: soft light loses nothing by it, and paints far sooner."""
        return self._replace(most_ratio=ratio)


def picture(
    painter: Callable[Concatenate["Sheet", P], None],
) -> Callable[Concatenate[float, float, P], Picture]:
    """Turn a painter into a function of a width, a height and the painter's own hashable arguments."""

    def recipe(width: float, height: float, /, *arguments: P.args, **keywords: P.kwargs) -> Picture:
        return Picture(painter, max(1, round(width)), max(1, round(height)), arguments, (*keywords.items(),))

    # Both the recipe and its painter can then be found by the painter's name, in the worker too.
    remembered = update_wrapper(lru_cache(_REMEMBERED)(recipe), painter)
    return cast("Callable[Concatenate[float, float, P], Picture]", remembered)


def _rasterise(document: str, size: tuple[int, int]) -> pygame.Surface:
    if sys.platform == "emscripten":
        path = Path("/tmp/sheet.svg")  # there pygame loads from paths only
        path.write_text(document)
        return pygame.image.load_sized_svg(path, size)
    return pygame.image.load_sized_svg(BytesIO(document.encode()), size)


def inlaid(layer: pygame.Surface, size: tuple[int, int], corner: tuple[int, int]) -> pygame.Surface:
    """A clear surface that holds a plain copy of the layer, which is used up."""
    surface = pygame.Surface(size, pygame.SRCALPHA)
    layer.set_alpha(None)
    surface.blit(layer, corner)
    return surface


class Sheet:
    """A transparent surface to paint on, in CSS pixels."""

    def __init__(self, width: float, height: float, ratio: float) -> None:
        self.width, self.height, self.ratio = width, height, ratio
        self._size = ceil(width * ratio), ceil(height * ratio)
        self._surface: pygame.Surface | None = None

    @property
    def surface(self) -> pygame.Surface:
        if self._surface is None:
            self._surface = pygame.Surface(self._size, pygame.SRCALPHA)
        return self._surface

    @surface.setter
    def surface(self, surface: pygame.Surface) -> None:
        self._surface = surface

    def _lay(self, layer: pygame.Surface, x: float, y: float) -> None:
        """Blending is slow in WebAssembly, so the first layer is copied instead."""
        corner = round(x), round(y)
        if self._surface is None:
            self._surface = inlaid(layer, self._size, corner)
        else:
            self._surface.blit(layer, corner)

    def svg(self, shapes: str, area: Area | None = None, view: tuple[float, float] | None = None) -> None:
        """Draw SVG shapes, whose space of `view` units is stretched over `area`.

        By default the area is the whole sheet and a unit is a CSS pixel. `clipPath`, filters, `use`
        and text are silently ignored.
        """
        x, y, width, height = area or (0, 0, self.width, self.height)
        across, down = view or (width, height)
        size = max(1, ceil(width * self.ratio)), max(1, ceil(height * self.ratio))
        document = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}" '
            f'viewBox="0 0 {across} {down}" preserveAspectRatio="none">{shapes}</svg>'
        )
        self._lay(_rasterise(document, size), x * self.ratio, y * self.ratio)

    def place(self, other: Picture, x: float, y: float) -> None:
        """Paint another picture with its top left corner here."""
        self._lay(other.paint(self.ratio), x * self.ratio, y * self.ratio)

    def text(
        self,
        words: str,
        x: float,
        y: float,
        size: float,
        colour: str,
        face: Face = "bold",
        anchor: float = 0.5,
    ) -> None:
        """One line, with the middle of its capitals at `y`. At `x` lies its left (0), middle or right (1)."""
        pixels = round(size * self.ratio)
        typeface = font(face, pixels)
        if not typeface.size(words := drawable(words))[0]:
            return
        line = typeface.render(words, True, colour)
        measured = ceil(text_width(words, face, size) * self.ratio)
        if line.width > measured + 1:  # hinting rounds each letter, and the error adds up along a line
            line = pygame.transform.smoothscale(line, (measured, line.height))
        top = y * self.ratio - typeface.get_ascent() + pixels * 0.36
        self._lay(line, x * self.ratio - line.width * anchor, top)
