"""A bar may reserve a strip at the bottom of the window. The lowest screen then has only the rest."""

from collections.abc import Sequence

from game.host.protocol import Viewport
from game.ui.screen import Screen
from game.ui.window import LEAST_LANDSCAPES, LEAST_PORTRAIT


def base_zoom(screens: Sequence[Screen], viewport: Viewport) -> float:
    """The lowest screen shrinks if it is left less than it can be laid out in."""
    width, height, *_ = viewport
    left = height - _reserved(screens, viewport)
    _, shortest = LEAST_PORTRAIT if height > width else LEAST_LANDSCAPES[0]
    return min(1, left / min(height, shortest))


def base_viewport(screens: Sequence[Screen], viewport: Viewport) -> Viewport:
    reserved = _reserved(screens, viewport)
    if not reserved:
        return viewport
    zoom = base_zoom(screens, viewport)
    width, height = round(viewport.width / zoom), round((viewport.height - reserved) / zoom)
    return viewport._replace(width=width, height=height, bottom=0)


def _reserved(screens: Sequence[Screen], viewport: Viewport) -> float:
    return max([screen.reserve(viewport) for screen in screens])
