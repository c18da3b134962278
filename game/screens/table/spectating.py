"""A bar that lies over a watched table and takes all input, while the table can be read through it."""

from collections.abc import Callable
from functools import partial
from operator import methodcaller

from game.art.palette import GOLD_SHADE, INK
from game.screens import routes
from game.screens.context import Context
from game.screens.table.base import AnyTable
from game.ui.controls import Control, Tip
from game.ui.geometry import Box
from game.ui.scene import Scene
from game.ui.screen import Screen
from game.ui.widgets import icon_button

ONE_ROW_WIDTH = 640
GAP = 6


class WatchingBar(Screen):
    """`way_out` leads back to the run's results if the player came from there, and otherwise Home."""

    def __init__(self, context: Context, table: AnyTable, way_out: routes.Sit | routes.Home) -> None:
        super().__init__()
        self._context = context
        self._table = table
        self._way_out = way_out
        self._table_scene: Scene | None = None  # the one whose controls are on offer

    @property
    def _move(self) -> int:
        return len(self._table.run.actions)

    def back(self) -> None:
        self._context.go(self._way_out)

    def update(self, seconds: float) -> None:
        if self._table.dirty or self._table.stage.scene is not self._table_scene:
            self.refresh()

    def _exit_button(self, scene: Scene, box: Box) -> None:
        to_results = isinstance(self._way_out, routes.Sit)
        icon, name = ("x", "Back to Results") if to_results else ("house", "Home")
        icon_button(scene, icon, name, box, self.back, id="watching:leave")


def backing(scene: Scene, bar: Box) -> None:
    scene.live(methodcaller("fill", INK, bar))
    scene.live(methodcaller("fill", GOLD_SHADE, bar._replace(h=1)))


def offer_for_reading(scene: Scene, table: AnyTable) -> None:
    """Add a copy of each of the table's controls, which shows its tip and makes no move."""
    shown = table.stage.scene
    zoom = scene.box.w / shown.box.w  # the table shrinks to leave room for the bar
    scene.notice_y = shown.notice_y * zoom
    scrolled = [scroller.offset for scroller in shown.scrollers.values()]
    scene.keep(_copies, table, shown, zoom, scrolled)


def _copies(scene: Scene, table: AnyTable, shown: Scene, zoom: float, _scrolled: list[float]) -> None:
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
    place = control.visible
    return Box(place.x * zoom, place.y * zoom, place.w * zoom, place.h * zoom)


def _press(table: AnyTable, on_tap: Callable[[], object]) -> None:
    on_tap()
    table.refresh()


def _inspect(table: AnyTable, id: str) -> None:
    table.timeline.hurry()
    table.director.inspect(id)
