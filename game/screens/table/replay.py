"""The bar under a table that is replaying a run: step, scrub, take over, or play the same deal."""

from game.art.palette import GOLD
from game.host.protocol import Viewport
from game.runs import AnyRun
from game.screens import routes
from game.screens.context import Context
from game.screens.table.base import AnyTable
from game.screens.table.spectating import GAP, ONE_ROW_WIDTH, WatchingBar, backing, offer_for_reading
from game.ui.flow import slider
from game.ui.geometry import TOUCH, Box
from game.ui.scene import Scene
from game.ui.text import label
from game.ui.widgets import MAIN, SECOND, button, icon_button

_CHOICES_WIDTH = 340
_CAPTION = 22
_INVITATION = "Watch it, or play the same deal yourself."
_PAUSE_SECONDS = 0.45  # between moves, as it plays by itself


class ReplayBar(WatchingBar):
    title = "Replay"

    def __init__(
        self, context: Context, table: AnyTable, source: AnyRun, way_out: routes.Sit | routes.Home
    ) -> None:
        super().__init__(context, table, way_out)
        self._source = source
        self.has_moved = False
        self._playing = False
        self._paused_for = 0.0

    def reserve(self, viewport: Viewport) -> float:
        rows = 1 if viewport.width - viewport.left - viewport.right >= ONE_ROW_WIDTH else 2
        return _CAPTION + rows * (TOUCH + GAP) + GAP + viewport.bottom

    def tap_outside(self, x: float, y: float) -> None:
        if self._table.timeline.busy:
            self._table.timeline.hurry()
        else:
            self._context.feedback.remark("This is a replay. Take Over to play on from here.")

    def update(self, seconds: float) -> None:
        if self._playing and not self._table.busy:
            self._paused_for += seconds * self._context.director.pace.speed
            if self._paused_for >= _PAUSE_SECONDS:
                self._next()
        super().update(seconds)

    def cover(self, scene: Scene, room: Box) -> bool:
        """Draw something in place of the table. Returns whether it did."""
        return False

    def compose(self, scene: Scene) -> None:
        table = self._table
        self._table_scene = table.stage.scene
        bar, room = scene.box.cut_bottom(self.reserve(scene.viewport))
        is_covered = self.cover(scene, room.overlap(scene.safe))
        if not is_covered:
            offer_for_reading(scene, table)
        caption, rest = bar.overlap(scene.safe).inset(8, GAP).at_most(960).cut_top(_CAPTION - 2, 2)
        if rest.h < 2 * TOUCH:
            choices, transport = rest.cut_right(_CHOICES_WIDTH, 12)
        else:
            choices, transport = rest.cut_bottom(TOUCH, GAP)
        moves = len(self._source.actions)
        scene.keep(backing, bar)
        place = f"Move {self._move} of {moves} · {table.rules.summary(table.run.state)}"
        scene.keep(_caption, caption, _INVITATION if is_covered else place)
        scene.keep(self._transport, transport, self._move, moves, self._playing)
        scene.keep(self._choices, choices, bool(table.run.outcome))

    def _transport(self, scene: Scene, box: Box, move: int, moves: int, playing: bool) -> None:
        keys, rest = box.cut_left(3 * TOUCH + 2 * GAP, GAP)
        review, track = rest.cut_right(TOUCH, GAP)
        at_start = None if move else "This is the deal."
        at_end = None if move < moves else "This is the last move."
        previous, play, forward = keys.columns(3, GAP)
        icon, name = ("pause", "Pause") if playing else ("play", "Play Replay")
        icon_button(
            scene,
            "skip-back",
            "Previous Move",
            previous,
            self._previous,
            refusal=at_start,
            shortcut=",",
            id="replay:previous",
        )
        icon_button(
            scene, icon, name, play, self._toggle, MAIN, refusal=at_end, shortcut="Enter", id="replay:play"
        )
        icon_button(
            scene,
            "skip-forward",
            "Next Move",
            forward,
            self._next,
            refusal=at_end,
            shortcut=".",
            id="replay:next",
        )
        slider(scene, "Move", track, move, moves, self._seek, id="replay:move")
        to_review = self._context.going(routes.Review(self._source))
        icon_button(scene, "chart-line", "Review", review, to_review, id="replay:review")

    def _choices(self, scene: Scene, box: Box, is_over: bool) -> None:
        icons, words = box.cut_right(2 * TOUCH + GAP, GAP)
        take_over, same_deal = words.columns((4, 5), GAP)
        share, home = icons.columns(2, GAP)
        over = "The game is over at this move: step back first." if is_over else None
        button(
            scene,
            "Take Over",
            take_over,
            self._take_over,
            SECOND,
            refusal=over,
            shortcut="t",
            id="replay:take-over",
            size=15,
        )
        going = self._context.going
        challenge = going(routes.Challenge(self._source))
        button(scene, "Play This Deal", same_deal, challenge, MAIN, id="replay:same-deal", size=15)
        icon_button(
            scene, "share-network", "Share", share, going(routes.Share(self._source)), id="replay:share"
        )
        self._exit_button(scene, home)

    def _toggle(self) -> None:
        self.has_moved = True
        self._playing = not self._playing
        self._paused_for = _PAUSE_SECONDS

    def _next(self) -> None:
        table = self._table
        self.has_moved = True
        self._paused_for = 0
        table.timeline.finish()
        table.perform(table.run.act(self._source.actions[self._move]))
        if self._move == len(self._source.actions):
            self._playing = False

    def _previous(self) -> None:
        self._seek(self._move - 1)

    def _seek(self, move: int) -> None:
        self.has_moved = True
        self._playing = False
        self._table.run = self._source.taken_over(move)
        self._table.jump()

    def _take_over(self) -> None:
        self._context.go(routes.TakeOver(self._source.taken_over(self._move)))


def _caption(scene: Scene, box: Box, text: str) -> None:
    label(scene, text, box, 14, GOLD, "bold")
