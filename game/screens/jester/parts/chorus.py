"""Where the stage is large, the fool and his troupe stand on it until cards are played there."""

from typing import NamedTuple

from game.art.palette import SHADOW
from game.art.picture import Picture
from game.rules.jester.model import View
from game.screens.jester.art.jesters import jester_figure
from game.screens.jester.art.stagecraft import fool
from game.screens.jester.layout import Layout
from game.screens.jester.scenery import limelight
from game.ui.geometry import Box
from game.ui.pieces import Layer, Pose
from game.ui.scene import Scene

_SHARE = 0.6  # of the mat's height, that a figure takes
_STEP = 0.8  # from one figure to the next, of its width


class Cast(NamedTuple):
    costume: str
    jesters: tuple[str, ...]  # those who are not silenced


def cast_of(view: View) -> Cast:
    heard = (owned.id for slot, owned in enumerate(view.jesters) if not view.is_silenced(slot))
    return Cast(view.options.costume, tuple(heard))


def headroom(places: Layout, room: Box) -> float:
    """Of some room at the foot of the mat, how much is left for words."""
    return max(30, room.h - places.mat.h * _SHARE)


def figures(places: Layout, cast: Cast) -> list[Picture]:
    """From left to right, with the fool in the middle."""
    side = round(places.mat.h * _SHARE)
    line = [jester_figure(side, side, id) for id in cast.jesters]
    line.insert(len(line) // 2, fool(side, side, cast.costume, "stand"))
    return line


def chorus(scene: Scene, places: Layout, cast: Cast) -> None:
    line, mat = figures(places, cast), places.mat
    side = line[0].width
    step = min(side * _STEP, (mat.w - side / 2) / len(line))
    shadow = Layer(limelight(side * 0.8, side * 0.16, SHADOW, 0.8), 0, side * 0.47)
    for place, figure in enumerate(line):
        spot = Pose(mat.cx + (place - (len(line) - 1) / 2) * step, mat.bottom - side / 2, side)
        away = Pose(spot.x, spot.y - 10, side * 0.9, 0, 0)
        scene.piece(("chorus", place), figure, spot, under=[shadow], enter=away, leave=away, z=-2)
