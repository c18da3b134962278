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
from game.ui.rows import GAP, Button, Column
from game.ui.scene import Scene
from game.ui.text import BODY, LEFT

__all__ = ["GAP", "Button", "Flow", "slider"]

T = TypeVar("T")
Values = TypeVarTuple("Values")

_BATCH = 16


class Flow(Column):
    def keep(self, section: Callable[["Flow", *Values], object], *values: *Values) -> None:
        """`Scene.keep` for some rows: call `section(flow, *values)`, unless it is as it was or can wait."""
        arguments = section, self.x, self.width, self.y, values
        if self.scene.puts_off(self.y, _lay_out, arguments):
            self.y += TOUCH
        else:
            self.y = self.scene.keep(_lay_out, *arguments)

    def each(
        self, section: Callable[["Flow", T, *Values], object], items: Sequence[T], *values: *Values
    ) -> None:
        """A long list: call `section(flow, item, *values)` for each item, and keep them in batches."""
        for start in range(0, len(items), _BATCH):
            self.keep(_batch, section, items[start : start + _BATCH], values)

    def _inputs_of(self, row: Callable[["Flow", *Values], object], *values: *Values) -> list[Control]:
        """Keep a row, and return its controls for wiring: none, if it has to wait."""
        first = len(self.scene.controls)
        self.keep(row, *values)
        return [control for control in self.scene.controls[first:] if control.takes_input]

    def heading(self, text: str) -> None:
        self.keep(rows.heading, text)

    def text(self, text: str, colour: str = PAPER, size: float = BODY, align: float = LEFT) -> None:
        self.keep(rows.paragraph, text, colour, size, align)

    def pair(self, name: str, value: str, colour: str = PAPER) -> None:
        """A name on the left, and its value on the right."""
        self.keep(rows.pair, name, value, colour)

    def entry(self, picture: Picture, title: str, text: str, colour: str = GOLD) -> None:
        """A picture, with a title and text beside it."""
        self.keep(rows.entry, picture, title, text, colour)

    def item(self, title: str, note: str, action: Button, colour: str = PAPER) -> None:
        """A line of a list, with a smaller line under it and a button beside them."""
        for control in self._inputs_of(rows.item, title, note, action.look, colour):
            control.on_tap = action.on_tap

    def exhibit(self, pictures: Sequence[tuple[Picture, str]]) -> None:
        """Pictures of one size in a grid, each with its name for those who cannot see it."""
        first = pictures[0][0]
        across = self.cells_across(len(pictures), first.width)
        for start in range(0, len(pictures), across):
            self.keep(rows.pictures, pictures[start : start + across], across, first.height)

    def buttons(self, *buttons: Button) -> None:
        """Side by side, as far as their words allow."""
        looks = [each.look for each in buttons]
        for control, each in zip(self._inputs_of(rows.buttons, looks), buttons, strict=False):
            control.on_tap = each.on_tap

    def switch(self, name: str, on: bool, on_change: Callable[[bool], object], *, id: str) -> None:
        for control in self._inputs_of(rows.switch, id, name, on):
            control.on_tap = partial(on_change, not on)

    def choice(
        self,
        name: str,
        options: Mapping[T, str],
        chosen: T,
        on_change: Callable[[T], object],
        *,
        id: str,
    ) -> None:
        """One of a few values, each with its label."""
        looks = [(f"{id}:{value}", text, value == chosen) for value, text in options.items()]
        for control, value in zip(self._inputs_of(rows.choice, name, looks), options, strict=False):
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
        id: str,
    ) -> None:
        for control in self._inputs_of(rows.slider, id, name, shown, value, most):
            _wire_slider(control, value, on_change, step)

    def field(
        self,
        name: str,
        text: str,
        on_type: Callable[[str], object] | None,
        most: int,
        *,
        lines: int = 1,
        id: str,
    ) -> None:
        """Text to type, or with no `on_type`, to select and copy. In a page it is a real input."""
        for control in self._inputs_of(rows.field, id, name, text, most, lines, on_type is not None):
            control.on_type = on_type


def _batch(flow: Flow, section: Callable[..., object], items: Sequence[Any], values: tuple[Any, ...]) -> None:
    for item in items:
        flow.keep(section, item, *values)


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
    id: str,
) -> None:
    """A slider outside a panel."""
    rows.track(scene, id, name, box, value, most)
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
