"""Each game's totals, the runs that were set aside, and those lately finished."""

from collections.abc import Callable
from functools import partial

from game.art.palette import GOLD, LEAF, MUTED, PAPER
from game.runs import Aside, GameSummary, Recent, date_of, day_at
from game.screens import routes
from game.screens.context import Context
from game.screens.court.tabs import game_tabs
from game.screens.question import Question
from game.ui.flow import GAP, Button, Flow
from game.ui.geometry import TOUCH
from game.ui.panel import Panel
from game.ui.text import counted, figure

_ROW_GAP = 12
_NARROW = 316  # what a line needs, beside its lesser button
_WORDED = 96  # the width of a lesser button that has a word, and no icon
_RESULTS = {"won": "Won with {score}", "lost": "Lost with {score}", "drawn": "Drawn with {score}"}


class RecordsPanel(Panel):
    """Call `turn_to` before opening it."""

    title = "Records"
    width = 560

    def __init__(self, context: Context, asides_first: bool) -> None:
        super().__init__()
        self._asides_first = asides_first
        self._context = context

    def turn_to(self, game: str) -> None:
        session = self._context.session
        self._game = game
        self._day = session.today()
        self._summary = session.summary(game)
        self._asides = tuple(session.asides(game))
        self._recent = tuple(enumerate(session.recent(game)))
        self.refresh()

    def update(self, seconds: float) -> None:
        if self._day != self._context.session.today():
            self.turn_to(self._game)

    def content(self, flow: Flow) -> None:
        flow.keep(game_tabs, self._context, self._game, routes.Records)
        if self._asides_first:
            self._list_asides(flow)
        flow.keep(_totals, self._context, self._summary)
        if not self._asides_first:
            self._list_asides(flow)
        flow.heading("Recent runs")
        if not self._recent:
            flow.text("Finish a run, and it will be kept here with its replay.", MUTED)
        flow.each(_recent_run, self._recent, self._context)

    def _list_asides(self, flow: Flow) -> None:
        if self._asides:
            flow.heading("Set aside")
        flow.each(_aside, self._asides, self._context, self._ask_to_discard)

    def _ask_to_discard(self, aside: Aside) -> None:
        def discard() -> None:
            self._context.go(routes.Discard(aside.game, aside))
            self.turn_to(self._game)

        text = f"{aside.summary}\n{_particulars(aside)}\nIt cannot be brought back afterwards."
        question = Question("Discard This Run?", text, "Discard Run", "Keep It")
        self._context.go(routes.Confirm(question, discard))


def _totals(flow: Flow, context: Context, summary: GameSummary) -> None:
    records = summary.records
    flow.heading("Totals")
    flow.pair("Wins", f"{records.wins:,} of {records.played:,}")
    flow.pair("Wins in a row", f"{records.streak:,} (longest {records.longest_streak:,})")
    flow.pair("Daily streak", counted(summary.daily_streak, "day"))
    for best in records.bests:
        flow.pair(f"Best, {best.name}", figure(best.score), GOLD)
    if result := summary.daily_result:
        flow.field("Today’s result", result, None, len(result), lines=2, id="daily-result")
        share = partial(context.host.share, result)
        flow.buttons(Button("Share Result", share, icon="share-network", id="share-result"))


def _aside(flow: Flow, aside: Aside, context: Context, on_discard: Callable[[Aside], object]) -> None:
    bring_back = Button("Bring Back", context.going(routes.BringBack(aside.game, aside)), id=aside.key)
    discard = Button("Discard", partial(on_discard, aside), id=f"discard:{aside.key}")
    _row(flow, aside.summary, _particulars(aside), bring_back, discard)


def _particulars(aside: Aside) -> str:
    notes = [f"Seed {aside.seed}", counted(aside.moves, "move")]
    if aside.practice:
        notes.append("practice")
    return " · ".join(notes)


def _recent_run(flow: Flow, entry: tuple[int, Recent], context: Context) -> None:
    place, run = entry
    no_replay = None if run.link else "This run’s moves no longer replay."
    replay = context.going(routes.Read(run.link))
    watch = Button("Watch", replay, icon="play", refusal=no_replay, id=f"watch:{place}")
    link = context.going(routes.ShareLink(run.link))
    share = Button("", link, icon="share-network", refusal=no_replay, name="Share", id=f"share:{place}")
    notes = [run.category_name, date_of(day_at(run.when)), run.seed]
    if run.practice:
        notes.append("practice")
    title = _RESULTS[run.result].format(score=figure(run.score))
    _row(flow, title, " · ".join(notes), watch, share, LEAF if run.result == "won" else PAPER)


def _row(flow: Flow, title: str, note: str, main: Button, extra: Button, colour: str = PAPER) -> None:
    """A line of a list, with a lesser button after its main one. Where it is narrow, they go under it."""
    width = _WORDED * flow.scene.text_scale if extra.text else TOUCH
    if flow.width - width < _NARROW * flow.scene.text_scale:
        flow.text(title, colour)
        flow.y -= GAP
        flow.text(note, MUTED, 13)
        end, rest = flow.take(TOUCH, 16).cut_right(width, GAP)
        main.place(flow.scene, rest)
    else:
        start = Flow(flow.scene, flow.x, flow.width - width - GAP, flow.y)
        start.item(title, note, main, colour)
        end = flow.take(start.y - flow.y - _ROW_GAP, _ROW_GAP).cut_right(width)[0]
    extra.place(flow.scene, end.centred(width, TOUCH))
