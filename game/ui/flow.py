"""Lays a panel's content out from the top down, at whatever height its text needs.

Each row is a kept part. Rows below the view may be put off to the next frames, so that a long page
opens without a stutter.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar, TypeVarTuple

from game.art.palette import GOLD, PAPER
from game.art.picture import Picture
from game.ui import rows
from game.ui.controls import Control
from game.ui.geometry import TOUCH, Box, clamp
from game.ui.rows import GAP, Button, Column, unwired
from game.ui.scene import Scene
from game.ui.text import BODY, LEFT

__all__ = ["GAP", "Button", "Flow", "slider"]

T = TypeVar("T")
Values = TypeVarTuple("Values")


class Flow(Column):
    def keep(self, section: Callable[["Flow", *Values], object], *values: *Values) -> None:
        """`Scene.keep` for some rows: call `section(flow, *values)`, unless it is as it was."""
        self.y = self.scene.keep(_lay_out, section, self.x, self.width, self.y, values)

    def row(self, section: Callable[["Flow", *Values], object], *values: *Values) -> list[Control]:
        """As `keep`, for one row, which may be put off. Returns its controls that take input."""
        scene = self.scene
        arguments = section, self.x, self.width, self.y, values
        if scene.puts_off(self.y, _lay_out, arguments):
            self.y += TOUCH
            return []
        first = len(scene.controls)
        self.y = scene.keep(_lay_out, *arguments)
        return [control for control in scene.controls[first:] if control.takes_input]

    def heading(self, text: str) -> None:
        self.row(rows.heading, text)

    def text(self, text: str, colour: str = PAPER, size: float = BODY, align: float = LEFT) -> None:
        self.row(rows.paragraph, text, colour, size, align)

    def pair(self, name: str, value: str, colour: str = PAPER) -> None:
        """A name on the left, and its value on the right."""
        self.row(rows.pair, name, value, colour)

    def entry(self, picture: Picture, title: str, text: str, colour: str = GOLD) -> None:
        """A picture, with a title and text beside it."""
        self.row(rows.entry, picture, title, text, colour)

    def item(self, title: str, note: str, action: Button, colour: str = PAPER) -> None:
        """A line of a list, with a smaller line under it and a button beside them."""
        for control in self.row(rows.item, title, note, action._replace(on_tap=unwired), colour):
            control.on_tap = action.on_tap

    def exhibit(self, pictures: Sequence[tuple[Picture, str]]) -> None:
        """Pictures of one size in a grid, each with its name for those who cannot see it."""
        first = pictures[0][0]
        across = self.cells_across(len(pictures), first.width)
        for start in range(0, len(pictures), across):
            self.row(rows.pictures, pictures[start : start + across], across, first.height)

    def buttons(self, *buttons: Button) -> None:
        """Side by side, as far as their words allow."""
        looks = [each._replace(on_tap=unwired) for each in buttons]
        for control, each in zip(self.row(rows.buttons, looks), buttons, strict=False):
            control.on_tap = each.on_tap

    def switch(self, name: str, on: bool, on_change: Callable[[bool], object], *, id: str = "") -> None:
        for control in self.row(rows.switch, id or name, name, on):
            control.on_tap = partial(on_change, not on)

    def choice(
        self,
        name: str,
        options: Mapping[T, str],
        chosen: T,
        on_change: Callable[[T], object],
        *,
        id: str = "",
    ) -> None:
        """One of a few values, each with its label."""
        looks = [
            (f"{id}:{value}" if id else f"{name}:{text}", text, value == chosen)
            for value, text in options.items()
        ]
        for control, value in zip(self.row(rows.choice, name, looks), options, strict=False):
            control.on_tap = partial(on_change, value)

    def slider(
        self,
        name: str,
        shown: str,
        value: int,
        most: int,
        on_change: Callable[[int], object],
        step: int = 1,
        *,
        id: str = "",
    ) -> None:
        for control in self.row(rows.slider, id or name, name, shown, value, most):
            _wire_slider(control, value, on_change, step)

    def field(
        self,
        name: str,
        text: str,
        on_type: Callable[[str], object] | None,
        most: int,
        *,
        lines: int = 1,
        id: str = "",
    ) -> None:
        """Text to type, or with no `on_type`, to select and copy. In a page it is a real input."""
        for control in self.row(rows.field, id or name, name, text, most, lines, on_type is not None):
            control.on_type = on_type


def _lay_out(
    scene: Scene, section: Callable[..., object], x: float, width: float, y: float, values: tuple[Any, ...]
) -> float:
    flow = Flow(scene, x, width, y)
    section(flow, *values)
    return flow.y


def slider(
    scene: Scene,
    name: str,
    box: Box,
    value: int,
    most: int,
    on_change: Callable[[int], object],
    step: int = 1,
    *,
    id: str = "",
) -> None:
    """A slider outside a panel."""
    rows.track(scene, id or name, name, box, value, most)
    _wire_slider(scene.controls[-1], value, on_change, step)


def _wire_slider(control: Control, value: int, on_change: Callable[[int], object], step: int) -> None:
    width, most = control.box.w, control.most

    def turn(to: float) -> None:
        chosen = int(clamp(round(to / step) * step, 0, most))
        if chosen != value:
            on_change(chosen)

    def slide(share: float) -> None:
        turn(most * (share * width - rows.KNOB_ROOM) / (width - 2 * rows.KNOB_ROOM))

    control.on_slide = slide
    control.on_nudge = lambda way: turn(value + way * step)
