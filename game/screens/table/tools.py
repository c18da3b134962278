"""Undo, Hint and Menu, which every table has."""

from collections.abc import Callable
from typing import NamedTuple

from game.ui.geometry import TOUCH, Box
from game.ui.scene import Scene
from game.ui.widgets import icon_button

_GAP = 6
TOOLS_WIDTH = 3 * TOUCH + 2 * _GAP  # the least that they need for a row


class Tool(NamedTuple):
    on_tap: Callable[[], object]
    refusal: str | None = None


def draw_tools(scene: Scene, box: Box, undo: Tool, hint: Tool, menu: Tool) -> None:
    """In a row or a column, as the box's shape suggests."""
    cells = box.columns(3, _GAP) if box.w > box.h else box.rows(3, _GAP)
    tools = (
        (undo, "undo", "Undo", "arrow-counter-clockwise", "u"),
        (hint, "hint", "Hint", "lightbulb", "h"),
        (menu, "menu", "Menu", "list", "m"),
    )
    for (tool, id, name, icon, key), cell in zip(tools, cells, strict=True):
        icon_button(scene, icon, name, cell, tool.on_tap, refusal=tool.refusal, shortcut=key, id=id)
