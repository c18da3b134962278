"""Each game's results as pictures, the runs that were set aside, and those lately finished."""

from collections.abc import Callable
from functools import partial

from game.art.palette import GOLD, LEAF, MUTED, PAPER
from game.art.plates import outline, pill
from game.rules.phrases import listed
from game.runs import Aside, Recent, Records, date_of
from game.runs.schedule import day_name, twist_of
from game.runs.seeds import day_of, is_short_daily
from game.screens import routes
from game.screens.context import Context
from game.screens.court import charts
from game.screens.court.tabs import game_tabs
from game.screens.game import tile_of
from game.screens.progress.declarations import Thing, kind_of
from game.screens.progress.rows import captioned_cards, counted_heading
from game.screens.progress.standing import Standing
from game.screens.progress.study import catch_up, standing_in
from game.screens.question import Question
from game.ui.flow import GAP, Button, Flow
from game.ui.geometry import CARD, TOUCH, clamp
from game.ui.panel import Panel
from game.ui.text import counted, figure

_ROW_GAP = 12
_CARD_WIDTH = 58
_SMALL_CARD = 38
_WON, _PLAYED = "#3D2A4A", "#181024"
_FAVOURITES = 5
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
        self._game = game
        self._reload()
        catch_up(self, self._context.session, game, self._reload)

    def update(self, seconds: float) -> None:
        if self._today.day != self._context.session.today():
            self._reload()

    def content(self, flow: Flow) -> None:
        standing = self._standing
        flow.keep(game_tabs, self._context, self._game, routes.Records)
        if self._asides_first:
            self._list_asides(flow)
        flow.keep(charts.totals, standing.records, self._today.streak)
        if standing.records.played:
            flow.keep(_over_time, standing, self._dates)
            flow.keep(_wins, standing)
            flow.keep(_favourites, standing)
        else:
            flow.keep(_empty_stage, self._game)
        if not self._asides_first:
            self._list_asides(flow)
        flow.heading("Recent runs")
        if not self._recent:
            flow.text("Finish a run, and it will be kept here with its replay.", MUTED)
        flow.each(_plaque, self._recent, self._context, standing)
        flow.keep(_bests, standing.records)

    def _reload(self) -> None:
        session, game = self._context.session, self._game
        self._today = session.dailies()
        self._standing = standing_in(session, game)
        self._dates = tuple(self._date_at(played.when) for played in self._standing.progress.history)
        self._asides = tuple(session.asides(game))
        self._recent = tuple(
            (place, run, self._date_at(run.when)) for place, run in enumerate(session.recent(game))
        )
        self.refresh()

    def _date_at(self, time: int) -> str:
        return date_of(self._context.session.clock.day_at(time))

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


def _empty_stage(flow: Flow, game: str) -> None:
    box = flow.take(min(180, flow.scene.safe.h * 0.25))
    flow.scene.draw(tile_of(game).poster(box.w, box.h), box)
    flow.scene.draw(outline(box.w, box.h, GOLD, 6, 1.5), box)


def _over_time(flow: Flow, standing: Standing, dates: tuple[str, ...]) -> None:
    if dates:
        flow.heading("Scores over time")
        flow.keep(charts.scores_over_time, standing.progress.history, dates)


def _wins(flow: Flow, standing: Standing) -> None:
    flow.heading("Wins by difficulty")
    flow.keep(charts.wins_by_difficulty, standing.wins_by_difficulty)
    if choices := [thing for id, thing in standing.things.items() if kind_of(id) == standing.game.choices]:
        flow.heading(standing.game.choices_title)
        _counted_things(flow, [(thing, standing.progress.wins_with(thing.id)) for thing in choices], "win")


def _favourites(flow: Flow, standing: Standing) -> None:
    if favourites := standing.favourites()[:_FAVOURITES]:
        runs = f"last {counted(len(standing.progress.history), 'run')}"
        flow.keep(counted_heading, standing.game.favourites_title, runs)
        _counted_things(flow, favourites, "run")


def _counted_things(flow: Flow, counts: list[tuple[Thing, int]], noun: str) -> None:
    across = flow.cells_across(len(counts), _CARD_WIDTH - GAP)
    width = min(_CARD_WIDTH * 1.3, flow.width / across - 6)
    cards = tuple(
        (
            thing.paint(width, width / CARD),
            counted(count, noun),
            f"{thing.name}: {counted(count, noun)}",
            1 if count else 0.35,
        )
        for thing, count in counts
    )
    for first in range(0, len(cards), across):
        flow.keep(captioned_cards, cards[first : first + across], across)


def _bests(flow: Flow, records: Records) -> None:
    if records.bests:
        flow.heading("Best scores")
    for best in records.bests:
        flow.pair(f"Best, {best.name}", figure(best.score), GOLD)


def _aside(flow: Flow, aside: Aside, context: Context, on_discard: Callable[[Aside], object]) -> None:
    bring_back = Button("Bring Back", context.going(routes.BringBack(aside.game, aside)), id=aside.key)
    discard = Button("Discard", partial(on_discard, aside), id=f"discard:{aside.key}")
    _row(flow, aside.summary, _particulars(aside), bring_back, discard)


def _particulars(aside: Aside) -> str:
    notes = [f"Seed {aside.seed}", counted(aside.moves, "move")]
    if aside.practice:
        notes.append("practice")
    return " · ".join(notes)


def _plaque(flow: Flow, entry: tuple[int, Recent, str], context: Context, standing: Standing) -> None:
    """A recent run, under the pictures of what it ended with."""
    scene, run = flow.scene, entry[1]
    inside = Flow(scene, flow.x + GAP, flow.width - 2 * GAP, flow.y + GAP + 2)
    played = standing.progress.entry(run.id)
    if company := [standing.things[id] for id in (played.company if played else ()) if id in standing.things]:
        width = clamp(inside.width // len(company) - 4, _SMALL_CARD, _CARD_WIDTH)
        across = int(inside.width / (width + 4))
        pictures = [thing.paint(width, width / CARD) for thing in company[:across]]
        row = inside.take(max(picture.height for picture in pictures), 6)
        for picture, cell in zip(pictures, row.columns(across), strict=False):
            scene.draw(picture, cell)
        scene.say(f"With {listed([thing.name for thing in company])}", row, "img")
    _recent_run(inside, entry, context)
    box = flow.take(inside.y - flow.y - 6)
    scene.draw(pill(box.w, box.h, _WON if run.result == "won" else _PLAYED), box, z=-0.5)


def _recent_run(flow: Flow, entry: tuple[int, Recent, str], context: Context) -> None:
    place, run, date = entry
    no_replay = None if run.link else "This run’s moves no longer replay."
    replay = context.going(routes.Read(run.link))
    watch = Button("Watch", replay, icon="play", refusal=no_replay, id=f"watch:{place}")
    link = context.going(routes.ShareLink(run.link))
    share = Button("", link, icon="share-network", refusal=no_replay, name="Share", id=f"share:{place}")
    notes = [run.category_name, date, run.seed]
    if is_short_daily(run.seed) and (day := day_of(run.seed)) is not None:
        notes = [f"Daily {day_name(day)}", twist_of(run.game, day).name, date]
    if run.practice:
        notes.append("practice")
    title = _RESULTS[run.result].format(score=figure(run.score))
    to_review = context.going(routes.ReviewLink(run.link))
    review = Button("Review", to_review, icon="chart-line", refusal=no_replay, id=f"review:{place}")
    flow.text(title, LEAF if run.result == "won" else PAPER)
    flow.y -= GAP
    flow.text(" · ".join(notes), MUTED, 13)
    end, rest = flow.take(TOUCH, 16).cut_right(TOUCH, GAP)
    for button, cell in zip((review, watch, share), (*rest.columns(2, GAP), end), strict=True):
        button.place(flow.scene, cell)


def _row(flow: Flow, title: str, note: str, main: Button, extra: Button) -> None:
    """A line of a list, with a lesser button after its main one. Where it is narrow, they go under it."""
    width = _WORDED * flow.scene.text_scale if extra.text else TOUCH
    if flow.width - width < _NARROW * flow.scene.text_scale:
        flow.text(title)
        flow.y -= GAP
        flow.text(note, MUTED, 13)
        end, rest = flow.take(TOUCH, 16).cut_right(width, GAP)
        main.place(flow.scene, rest)
    else:
        start = Flow(flow.scene, flow.x, flow.width - width - GAP, flow.y)
        start.item(title, note, main)
        end = flow.take(start.y - flow.y - _ROW_GAP, _ROW_GAP).cut_right(width)[0]
    extra.place(flow.scene, end.centred(width, TOUCH))
