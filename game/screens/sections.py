"""`Scene.keep` for a panel's content: a section is laid out again only when it changes or moves."""

from collections.abc import Callable
from typing import Any, TypeVarTuple

from game.ui.flow import Flow
from game.ui.scene import Scene

Values = TypeVarTuple("Values")


def keep(flow: Flow, section: Callable[[Flow, *Values], object], *values: *Values) -> None:
    """Call `section(flow, *values)`, or take what it added from the last scene."""
    flow.y = flow.scene.keep(_section, section, flow.x, flow.width, flow.y, values)


def _section(
    scene: Scene, section: Callable[..., object], x: float, width: float, y: float, values: tuple[Any, ...]
) -> float:
    flow = Flow(scene, x, width, y)
    section(flow, *values)
    return flow.y
