"""The one window, and the renderer that draws on it."""

import gc
import os
import sys

import pygame
from pygame._sdl2.video import Renderer

from game.host.viewport import Viewport

TITLE = "Velvet Court"
MAX_RATIO = 2

# In WebAssembly, freeing a window traps the runtime, even while an exception unwinds.
_kept_for_ever: list[pygame.Window] = []


class Display:
    """The renderer works in device pixels. A `resizable` window's size is the player's to choose."""

    def __init__(self, width: int, height: int, *, resizable: bool = False, smooth: bool = True) -> None:
        os.environ["SDL_RENDER_SCALE_QUALITY"] = "1" if smooth else "0"
        pygame.display.init()
        self.window = pygame.Window(TITLE, (width, height), resizable=resizable, allow_high_dpi=resizable)
        if sys.platform == "emscripten":
            _kept_for_ever.append(self.window)
        self._resizable = resizable
        self.renderer = self._new_renderer()

    def _new_renderer(self) -> Renderer:
        # Without vsync pygbag's loop leaves animation frames for a timer. With no display there is
        # nothing to wait for, and SDL would sleep instead.
        return Renderer(self.window, vsync=pygame.display.get_driver() not in ("dummy", "offscreen"))

    def density(self) -> float:
        """The renderer's pixels to each of the window's points. A denser display is scaled up to."""
        renderer = self.renderer
        scale, _ = renderer.scale
        real = round(renderer.get_viewport().width * scale / self.window.size[0], 2)
        stretch = max(real / MAX_RATIO, 1)
        if abs(stretch - scale) > 0.01:
            renderer.scale = stretch, stretch
        return min(real, MAX_RATIO)

    def fit(self, viewport: Viewport) -> None:
        """Give the window a pixel for each of the viewport's. Textures are kept."""
        size = max(1, round(viewport.width * viewport.ratio)), max(1, round(viewport.height * viewport.ratio))
        if not self._resizable and size != self.window.size:
            self.window.size = size

    def rebuild(self) -> None:
        """Replace a renderer that lost its textures. Drop them all first: each one keeps it alive."""
        del self.renderer
        gc.unfreeze()
        gc.collect()
        self.renderer = self._new_renderer()
