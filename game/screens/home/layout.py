"""Where the parts of Home stand."""

from typing import NamedTuple

from game.ui.geometry import TOUCH, Box, clamp
from game.ui.scene import Scene

_SHORT = 480  # a wide screen lower than this has its title, deals and links in a column beside the doors


class Layout(NamedTuple):
    title: Box
    today: Box
    doors: list[Box]
    links: Box
    floor: float  # where the wall meets it
    pelmet: float  # its depth, or 0 where there is no room for one


def layout(scene: Scene, doors: int) -> Layout:
    if scene.portrait:
        return _tall(scene, doors)
    return _short(scene, doors) if scene.safe.h < _SHORT else _wide(scene, doors)


def _tall(scene: Scene, doors: int) -> Layout:
    """The first game has the width of the screen, and the others share the row under it."""
    gap = clamp(scene.safe.h / 40 - 8, 6, 18)
    pelmet = clamp((scene.safe.h - 560) / 8, 0, 44) if scene.safe.h > 640 else 0
    room = scene.safe.inset(gap + 2, 2).at_most(720, 1140)
    title, room = room.cut_top(clamp(room.h * 0.075, 40, 84) + pelmet, gap / 2)
    today, room = room.cut_top(clamp(room.h * 0.13, 68, 100), gap)
    links, room = room.cut_bottom(TOUCH + gap / 2, gap / 2)
    first, others = room.rows((1.08, 1), gap)
    places = [first, *others.columns(doors - 1, gap)]
    return Layout(title.cut_top(pelmet)[1], today, places, links, others.bottom - 30, pelmet)


def _wide(scene: Scene, doors: int) -> Layout:
    gap = clamp(scene.safe.h / 30 - 8, 8, 24)
    pelmet = clamp(scene.safe.h / 14 - 14, 20, 54)
    room = scene.safe.inset(gap + 4, 4).at_most(min(1160, scene.safe.h * 1.5), 960)
    title, room = room.cut_top(clamp(room.h * 0.1, 48, 96) + pelmet, gap / 3)
    today, room = room.cut_top(clamp(room.h * 0.12, 64, 80), gap)
    links, room = room.cut_bottom(TOUCH + gap / 2, gap / 2)
    first, *others = room.columns((1.25, *[1] * (doors - 1)), gap * 1.3)
    places = [first, *(each.cut_top(room.h * 0.08)[1] for each in others)]
    return Layout(title.cut_top(pelmet)[1], today.at_most(820), places, links, room.bottom - 50, pelmet)


def _short(scene: Scene, doors: int) -> Layout:
    room = scene.safe.inset(8, 6)
    side, room = room.cut_left(clamp(room.w * 0.26, 176, 230), 8)
    title, side = side.cut_top(TOUCH, 4)
    links, today = side.cut_bottom(TOUCH + 4, 4)
    return Layout(title, today, room.columns((1.15, *[1] * (doors - 1)), 8), links, room.bottom - 44, 0)
