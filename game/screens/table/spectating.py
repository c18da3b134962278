"""In a replay the bar lies over the table and takes all input. This lets the table be read through it."""

from collections.abc import Callable
from functools import partial

from game.screens.table.base import AnyTable
from game.ui.controls import Control, Tip
from game.ui.geometry import Box
from game.ui.scene import Scene


def offer_for_reading(scene: Scene, table: AnyTable) -> None:
    """Add a copy of each of the table's controls, which shows its tip and makes no move."""
    shown = table.stage.scene
    zoom = scene.box.w / shown.box.w  # the table shrinks to leave room for the bar
    scene.notice_y = shown.notice_y * zoom
    for control in shown.controls:
        copy = Control(
            control.id,
            control.name,
            _on_screen(control, zoom),
            role=control.role,
            description=control.description,
            tip=control.tip,
            value=control.value,
            most=control.most,
        )
        if control.id in table.replay_controls and control.on_tap:
            copy.on_tap = partial(_press, table, control.on_tap)
            copy.shortcut = control.shortcut
            copy.refusal = control.refusal
        elif control.takes_input:
            copy.on_tap = partial(_inspect, table, control.id)
            copy.tip = control.tip or Tip(control.name, control.description)
            copy.card = True  # so that Enter passes it by, and plays the replay
        scene.add(copy)


def _on_screen(control: Control, zoom: float) -> Box:
    place = control.place.overlap(control.scroller.box) if control.scroller else control.place
    return Box(place.x * zoom, place.y * zoom, place.w * zoom, place.h * zoom)


def _press(table: AnyTable, on_tap: Callable[[], object]) -> None:
    on_tap()
    table.refresh()


def _inspect(table: AnyTable, id: str) -> None:
    table.timeline.hurry()
    table.director.inspect(id)
