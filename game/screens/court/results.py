"""How a run ended, and how it compares."""

from itertools import zip_longest

from game.art.icons import icon
from game.art.ornament import crest
from game.art.palette import DAMAGE, GOLD, GOLD_LIGHT, LEAF, MUTED, PAPER, PINK
from game.rules.protocol import Outcome
from game.runs.run import Rival
from game.screens import routes
from game.screens.context import Context
from game.screens.table import AnyTable
from game.ui.effects import burst
from game.ui.flow import Button, Flow
from game.ui.panel import Panel
from game.ui.text import CENTRE, counted, figure, label
from game.ui.timeline import Beats
from game.ui.widgets import MAIN

_TITLES = {"won": "Victory", "lost": "Defeat", "drawn": "A Draw"}
_FIREWORKS = (
    (0.25, 0.25, GOLD),
    (0.75, 0.2, PINK),
    (0.5, 0.12, GOLD_LIGHT),
    (0.2, 0.4, LEAF),
    (0.8, 0.38, GOLD),
)


class Results(Panel):
    def __init__(self, context: Context, table: AnyTable, outcome: Outcome) -> None:
        super().__init__()
        self._context = context
        self._table = table
        self._outcome = outcome
        self.fill = table.fill
        self.title = table.verdict or _TITLES[outcome.result]
        self._summary = context.session.summary(table.rules.id)
        self._won = outcome.result == "won" or bool(table.verdict)  # a verdict names a winner who is here
        table.feedback.sound("win" if self._won else "lose")
        if self._won:
            self.timeline.play(self._celebrate())

    def content(self, flow: Flow) -> None:
        table, run, scene = self._table, self._table.run, flow.scene
        if scene.safe.h > 480:
            won = self._won
            scene.draw(crest(84, 84) if won else icon(56, 56, "crown", MUTED), flow.take(84 if won else 56))
        flow.text(self._outcome.reason, align=CENTRE)
        if not table.verdict:
            self._score(flow)
        flow.buttons(
            Button(
                "Watch Replay",
                self._context.going(routes.Watch(run)),
                icon="eye",
                id="watch",
                refusal=table.no_replay,
            ),
            Button(
                "Share",
                self._context.going(routes.Share(run)),
                id="share",
                icon="share-network",
                refusal=table.no_replay,
            ),
        )
        if run.daily and not run.practice:
            flow.pair("Daily streak", counted(self._summary.daily_streak, "day"), GOLD)
        flow.pair("Seed", run.seed)
        table.results(flow)
        if run.rival:
            self._compare(flow, run.rival)

    def actions(self) -> list[Button]:
        table = self._table
        return [
            Button("Home", self._context.going(routes.Home()), icon="house", id="home"),
            Button("New Run", table.new_run, MAIN, "play", shortcut="r", id="new-run"),
        ]

    def _score(self, flow: Flow) -> None:
        score, rival = self._outcome.score, self._table.run.rival
        box = flow.take(64)
        caption, digits = box.cut_top(18)
        label(flow.scene, "Final score", caption, 13, MUTED, "bold", role=None)
        label(flow.scene, figure(score), digits, 44, GOLD_LIGHT, "display", role=None)
        flow.scene.say(f"Final score {figure(score)}", box)
        flow.text(*self._comment(), align=CENTRE)
        if rival:
            flow.text(*_against(score - rival.score), align=CENTRE)

    def _comment(self) -> tuple[str, str]:
        table = self._table
        best = self._summary.records.best(table.rules.category_id(table.run.options))
        if table.run.practice:
            return "Practice, so no record is set.", MUTED
        if table.recorded and table.recorded.new_best and self._outcome.score:
            return "A new best!", LEAF
        return f"Your best is {figure(best or 0)}.", MUTED

    def _compare(self, flow: Flow, rival: Rival) -> None:
        flow.heading("You and your rival")
        table = self._table
        for ours, theirs in zip_longest(table.rules.stages(table.run.state), rival.stages):
            _duel(flow, (ours or theirs).name, ours.score if ours else None, theirs.score if theirs else None)
        _duel(flow, "Final score", self._outcome.score, rival.score)

    def _celebrate(self) -> Beats:
        for across, down, colour in _FIREWORKS:
            box = self.stage.scene.box
            burst(self.stage, box.w * across, box.h * down, colour, 130, 22)
            yield 0.2


def _against(lead: int) -> tuple[str, str]:
    if lead > 0:
        return f"You beat your rival by {figure(lead)}.", LEAF
    if lead < 0:
        return f"Your rival beat you by {figure(-lead)}.", DAMAGE
    return "You tied with your rival.", PAPER


def _duel(flow: Flow, name: str, ours: int | None, theirs: int | None) -> None:
    lead = (ours or 0) - (theirs or 0)
    scores = " to ".join("–" if score is None else figure(score) for score in (ours, theirs))
    flow.pair(name, scores, LEAF if lead > 0 else DAMAGE if lead < 0 else PAPER)
