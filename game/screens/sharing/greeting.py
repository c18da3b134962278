"""A friend's replay opens under a poster, which lifts at the first use of the bar."""

from game.runs import AnyRun
from game.screens import routes
from game.screens.context import Context
from game.screens.sharing.poster import backdrop, bill_of, hang
from game.screens.table import AnyTable
from game.screens.table.replay import ReplayBar
from game.ui.geometry import Box
from game.ui.scene import Scene
from game.ui.widgets import button


class GreetingBar(ReplayBar):
    def __init__(
        self, context: Context, table: AnyTable, source: AnyRun, way_out: routes.Sit | routes.Home
    ) -> None:
        super().__init__(context, table, source, way_out)
        self._bill = bill_of(source, source.as_rival(), "sent you a replay", "")
        context.feedback.speak(f"{self._bill.greeting}.")

    def cover(self, scene: Scene, room: Box) -> bool:
        if self.has_moved or not self._source.actions:
            return False
        scene.keep(backdrop, scene.box, self._bill.game)
        keys = scene.keep(hang, room, self._bill)
        button(scene, "Watch", keys, self._toggle, icon="eye", id="replay:watch")
        return True
