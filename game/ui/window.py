"""Fits the screens to a window of any size.

Screens are never laid out in less room than they are made for. A window that is a little too small
shows them scaled down. One that is much too short, as at 400% zoom, keeps their text readable and
scrolls up and down over them.
"""

from math import ceil

from game.art.palette import GOLD
from game.host.protocol import AccessibleNode, Viewport
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.scroll import Scroller

LEAST_PORTRAIT = 320, 568
LEAST_LANDSCAPES = (667, 375), (844, 340)
_LONGEST = 8192  # a side of a layout; no texture need be larger
_READABLE = 0.85  # the least scale that is used to save scrolling
_SMALLEST = 0.1


class Window:
    def __init__(self, real: Viewport) -> None:
        self.real = real
        self.scale, least_width, least_height = _choose(real.width, real.height)
        scale = self.scale
        width = min(max(round(real.width / scale), least_width), _LONGEST)
        shown = min(round(real.height / scale), _LONGEST)
        height = max(shown, least_height)
        margins = (ceil(margin / scale) for margin in real[3:])
        self.layout = Viewport(width, height, real.ratio * scale, *margins)
        self.scroller = Scroller(across=False)
        self.scroller.fit(Box(0, 0, width, shown), height)
        self.is_short = shown < height

    @property
    def seen(self) -> Box:
        """The part of the layout that the window shows."""
        return self.scroller.box.moved(0, self.scroller.offset)

    def to_layout(self, x: float, y: float) -> Point:
        return Point(x / self.scale, y / self.scale + self.scroller.offset)

    def to_window(self, box: Box) -> Box:
        return Box(*(round(side * self.scale, 1) for side in box.moved(0, -self.scroller.offset)))

    def placed(self, nodes: list[AccessibleNode]) -> list[AccessibleNode]:
        """The nodes, at their true places in the window."""
        if self.scale == 1 and not self.scroller.offset:
            return nodes
        return [node._replace(box=self.to_window(Box(*node.box))) for node in nodes]

    def draw_scroll_bar(self, canvas: Canvas) -> None:
        seen, share = self.seen, self.seen.h / self.layout.height
        canvas.fill(GOLD, (seen.right - 4, seen.y + seen.y * share, 3, seen.h * share), 0.7)


def _choose(width: int, height: int) -> tuple[float, int, int]:
    """The scale, and the least size of the layout."""
    sizes = (LEAST_PORTRAIT,) if height > width else LEAST_LANDSCAPES
    whole = max((min(1, width / across, height / down), across, down) for across, down in sizes)
    if whole[0] >= _READABLE:
        return whole
    for across, down in reversed(LEAST_LANDSCAPES):
        if width >= across * _READABLE and width > height:
            return min(1, width / across), across, down
    across, down = LEAST_PORTRAIT
    scale = max(_SMALLEST, min(1, width / across))
    return scale, across, max(down, round(width / scale) + 1)
