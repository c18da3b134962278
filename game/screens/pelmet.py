"""The crimson drapes that hang along the top of Home and of Results."""

from math import ceil

from game.art.palette import GOLD, GOLD_LIGHT, GOLD_SHADE, SHADOW
from game.art.picture import Sheet, picture
from game.art.shapes import at, line, oval, path
from game.ui.geometry import Box
from game.ui.scene import Scene

_SWAG = "#7A1F33"


@picture
def _swag(sheet: Sheet) -> None:
    """One drape of the pelmet. They hang side by side."""
    hem = "M0 9Q50 46 100 9"
    tassel = (
        line("M0 8V22", GOLD, 1.4)
        + path("M-2.6 22h5.2l1.6 10h-8.4z", GOLD)
        + path(oval(0, 21, 2.8), GOLD_LIGHT)
    )
    sheet.svg(
        path(f"{hem}V0H0z", _SWAG)
        + line("M0 4Q50 32 100 4M4 0Q50 18 96 0", SHADOW, 3, 0.3)
        + line(hem, GOLD, 2.2)
        + line("M0 12Q50 49 100 12", GOLD_SHADE, 2.6, 1, "0.1 4")
        + tassel
        + at(tassel, 100),
        view=(100, 34),
    )


def hang_pelmet(scene: Scene, depth: float) -> None:
    """With no depth, there is none."""
    width = round(max(depth * 3, 78))
    count = ceil(scene.box.w / width) | 1  # odd, so that one hangs in the middle
    for place in range(count if depth else 0):
        x = round(scene.box.cx) + (place - count // 2) * width
        scene.draw(_swag(width, depth + 8), Box(x, 0, 0, depth + 8), z=-7)
