"""The size of what the game is shown in."""

from typing import NamedTuple


class Viewport(NamedTuple):
    """The real size in CSS pixels, the pixel ratio (at most 2) and the unsafe margins."""

    width: int
    height: int
    ratio: float = 1
    top: int = 0
    right: int = 0
    bottom: int = 0
    left: int = 0
