"""The bar under a table that is replaying a run: step, scrub, take over, or play the same deal."""

from functools import partial
from operator import methodcaller

from game.art.palette import GOLD, GOLD_SHADE, INK
from game.host.protocol import Viewport
from game.runs.run import AnyRun
from game.screens import routes
from game.screens.context import Context
from game.screens.table.base import AnyTable
from game.ui.flow import slider
from game.ui.geometry import TOUCH, Box
from game.ui.scene import Scene
from game.ui.screen import Screen
from game.ui.text import label
from game.ui.widgets import MAIN, SECOND, button, icon_button

_ONE_ROW_WIDTH = 640
_CAPTION = 22
_GAP = 6
_PAUSE_SECONDS = 0.45  # between moves, as it plays by itself


class ReplayBar(Screen):
    title = "Replay"

    def __init__(self, context: Context, table: AnyTable, source: AnyRun) -> None:
        super().__init__()
        self._context = context
        self._table = table
        self.source = source
        self._playing = False
        self._rested = 0.0

    @property
    def _move(self) -> int:
        return len(self._table.run.actions)

    def reserve(self, viewport: Viewport) -> float:
        rows = 1 if viewport.width - viewport.left - viewport.right >= _ONE_ROW_WIDTH else 2
        return _CAPTION + rows * (TOUCH + _GAP) + _GAP + viewport.bottom

    def back(self) -> None:
        self._context.go(routes.Home())

    def tap_outside(self, x: float, y: float) -> None:
        if self._table.timeline.busy:
            self._table.timeline.hurry()
        else:
            self._context.feedback.remark("This is a replay. Take Over to play on from here.")

    def update(self, seconds: float) -> None:
        if self._playing and not self._table.busy:
            self._rested += seconds * self._context.director.pace.speed
            if self._rested >= _PAUSE_SECONDS:
                self._step()
                self.refresh()

    def compose(self, scene: Scene) -> None:
        bar = scene.box.cut_bottom(self.reserve(self._context.director.viewport))[0]
        for colour, box in ((INK, bar), (GOLD_SHADE, bar._replace(h=1))):
            scene.live(methodcaller("fill", colour, box))
        caption, rest = bar.overlap(scene.safe).inset(8, _GAP).at_most(960).cut_top(_CAPTION - 2, 2)
        table, move, moves = self._table, self._move, len(self.source.actions)
        label(
            scene,
            f"Move {move} of {moves} · {table.rules.summary(table.run.state)}",
            caption,
            14,
            GOLD,
            "bold",
        )
        choices, transport = rest.cut_right(290, 12) if rest.h < 2 * TOUCH else rest.cut_bottom(TOUCH, _GAP)
        self._transport(scene, transport, move, moves)
        leave, rest = choices.cut_right(TOUCH, _GAP)
        take_over, same_deal = rest.columns(2, _GAP)
        over = "The game is over at this move: step back first." if table.run.outcome else None
        button(
            scene,
            "Take Over",
            take_over,
            self._take_over,
            SECOND,
            refusal=over,
            shortcut="t",
            id="take-over",
            size=15,
        )
        button(scene, "Play This Deal", same_deal, self._same_deal, MAIN, id="same-deal", size=15)
        icon_button(scene, "house", "Home", leave, self.back, id="home")

    def _transport(self, scene: Scene, box: Box, move: int, moves: int) -> None:
        keys, track = box.cut_left(3 * TOUCH + 2 * _GAP, _GAP)
        back, play, forward = keys.columns(3, _GAP)
        start, end = None if move else "This is the deal.", None if move < moves else "This is the last move."
        icon_button(
            scene,
            "skip-back",
            "Previous Move",
            back,
            partial(self._seek, move - 1),
            refusal=start,
            shortcut=",",
            id="previous",
        )
        icon, name = ("pause", "Pause") if self._playing else ("play", "Play Replay")
        icon_button(scene, icon, name, play, self._toggle, MAIN, refusal=end, shortcut="Enter", id="play")
        icon_button(
            scene, "skip-forward", "Next Move", forward, self._step, refusal=end, shortcut=".", id="next"
        )
        slider(scene, "Move", track, move, moves, self._seek, id="move")

    def _toggle(self) -> None:
        self._playing, self._rested = not self._playing, _PAUSE_SECONDS

    def _step(self) -> None:
        table, self._rested = self._table, 0
        table.timeline.finish()
        table.perform(table.run.act(self.source.actions[self._move]))
        self._playing &= self._move < len(self.source.actions)

    def _seek(self, move: int) -> None:
        self._playing = False
        self._table.run = self.source.taken_over(move)
        self._table.jump()

    def _take_over(self) -> None:
        self._context.go(routes.Adopt(self.source.taken_over(self._move)))

    def _same_deal(self) -> None:
        source = self.source
        self._context.go(routes.NewRun(source.rules.id, source.options, source.seed, source.as_rival()))
