"""A painted picture, on its way to a texture."""

from typing import NamedTuple, Protocol

import pygame


class Pixels(Protocol):
    @property
    def size(self) -> tuple[int, int]: ...

    def rows(self, top: int, number: int) -> pygame.Surface:
        """A band of the picture. Ask for each once, from the top down."""


class SurfacePixels(NamedTuple):
    """Painted in this runtime, on a surface made with `SRCALPHA`."""

    surface: pygame.Surface

    @property
    def size(self) -> tuple[int, int]:
        return self.surface.size

    def rows(self, top: int, number: int) -> pygame.Surface:
        return self.surface.subsurface(0, top, self.surface.width, number)
