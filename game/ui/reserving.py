"""A bar may reserve a strip at the bottom of the window. The lowest screen then has only the rest."""

from collections.abc import Sequence

from game.host.protocol import Viewport
from game.ui.screen import Screen

_SHORTEST = {True: 568, False: 375}  # the least heights that layouts are made for: portrait, landscape


def base_zoom(screens: Sequence[Screen], viewport: Viewport) -> float:
    """The lowest screen shrinks if it is left less than it can be laid out in."""
    width, height, *_ = viewport
    left = height - _reserved(screens, viewport)
    return min(1, left / min(height, _SHORTEST[height > width]))


def base_viewport(screens: Sequence[Screen], viewport: Viewport) -> Viewport:
    reserved = _reserved(screens, viewport)
    if not reserved:
        return viewport
    zoom = base_zoom(screens, viewport)
    width, height = round(viewport.width / zoom), round((viewport.height - reserved) / zoom)
    return viewport._replace(width=width, height=height, bottom=0)


def _reserved(screens: Sequence[Screen], viewport: Viewport) -> float:
    return max([screen.reserve(viewport) for screen in screens])
