"""How a run ended, and how it compares."""

from game.art.icons import icon
from game.art.ornament import crest
from game.art.palette import GOLD, GOLD_LIGHT, LEAF, MUTED, PINK
from game.rules.protocol import Outcome
from game.screens import routes
from game.screens.context import Context
from game.screens.daily.moment import medal_moment
from game.screens.sharing.results import rivalry_section, send_it_back, share_section, stages_section
from game.screens.table import AnyTable
from game.ui.effects import burst
from game.ui.flow import Button, Flow
from game.ui.panel import Panel
from game.ui.text import CENTRE, figure, label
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
        self.title = table.verdict or _TITLES[outcome.result]
        self.fill = table.fill
        self._context = context
        self._table = table
        self._outcome = outcome
        self._summary = context.session.summary(table.rules.id)
        # Between two players, whoever won is here to celebrate.
        self._won = outcome.result != "drawn" if table.has_two_players else outcome.result == "won"
        table.feedback.sound("win" if self._won else "lose")
        if self._won:
            self.timeline.play(self._celebrate())

    def content(self, flow: Flow) -> None:
        table = self._table
        run = table.run
        score = self._outcome.score
        rivalry_section(flow, self._context, table)
        medal_moment(flow, self._context, run)
        if not run.par and not table.results_headline(flow):
            flow.keep(_emblem, self._won)
        flow.text(table.reason(self._outcome), align=CENTRE)
        if not table.has_two_players:
            flow.keep(_final_score, score, self._comment())
        share_section(flow, self._context, table)
        table.results(flow)
        flow.pair("Seed", run.seed)
        stages_section(flow, table)

    def actions(self) -> list[Button]:
        run = self._table.run
        home = Button("Home", self._context.going(routes.Home()), icon="house", id="home")
        if reply := send_it_back(self._context, self._table):
            return [home, reply]
        if run.daily and self._summary.in_progress:  # a new run would set that one aside
            own_run = self._context.going(routes.Play(run.rules.id))
            return [home, Button("Continue Your Run", own_run, MAIN, "play", shortcut="r", id="continue")]
        return [home, Button("New Run", self._table.new_run, MAIN, "play", shortcut="r", id="new-run")]

    def _comment(self) -> tuple[str, str]:
        """A sentence on the score, and its colour."""
        table = self._table
        if table.run.practice:
            return "Practice, so no record is set.", MUTED
        records, category = self._summary.records, table.rules.category_id(table.run.options)
        if table.recorded and table.recorded.new_best and self._outcome.score:
            is_first = all(each.played == 1 for each in records.bests if each.category == category)
            return (
                ("A score to beat next time.", MUTED) if is_first and not self._won else ("A new best!", LEAF)
            )
        best = records.best(category)
        return f"Your best is {figure(best or 0)}.", MUTED

    def _celebrate(self) -> Beats:
        for across, down, colour in _FIREWORKS:
            box = self.stage.scene.box
            burst(self.stage, box.w * across, box.h * down, colour, 130, 22)
            yield 0.2


def _emblem(flow: Flow, won: bool) -> None:
    if flow.scene.safe.h > 480:
        emblem = crest(84, 84) if won else icon(56, 56, "crown", MUTED)
        flow.scene.draw(emblem, flow.take(emblem.height))


def _final_score(flow: Flow, score: int, comment: tuple[str, str]) -> None:
    box = flow.take(64)
    caption, digits = box.cut_top(18)
    label(flow.scene, "Final score", caption, 13, MUTED, "bold", role=None)
    label(flow.scene, figure(score), digits, 44, GOLD_LIGHT, "display", role=None)
    flow.scene.say(f"Final score {figure(score)}", box)
    flow.text(*comment, align=CENTRE)
