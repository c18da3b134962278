"""How a run ended, what it found, and what is next. It fills the screen, over the table."""

from dataclasses import replace

from game.art.palette import GOLD, GOLD_LIGHT, LEAF, MUTED, PINK
from game.rules.protocol import Outcome
from game.screens import routes
from game.screens.context import Context
from game.screens.court import results_stage
from game.screens.court.spoils import spoils
from game.screens.daily.dates import next_deals
from game.screens.daily.moment import day_section, medal_moment, medal_of, par_section
from game.screens.game import tile_of
from game.screens.progress.standing import Standing
from game.screens.progress.study import catch_up, standing_in
from game.screens.sharing.results import (
    looking_back,
    rivalry_section,
    send_it_back,
    share_button,
    stages_section,
)
from game.screens.table import AnyTable
from game.ui.effects import burst
from game.ui.flow import GAP, Button, Flow
from game.ui.geometry import TOUCH, Box, clamp
from game.ui.panel import scroll_bar
from game.ui.scene import Scene
from game.ui.screen import Screen
from game.ui.text import CENTRE, figure
from game.ui.timeline import Beats
from game.ui.widgets import MAIN, icon_button

_TITLES = {"won": "Victory", "lost": "Defeat", "drawn": "A Draw"}
_FIREWORKS = (
    (0.25, 0.25, GOLD),
    (0.75, 0.2, PINK),
    (0.5, 0.12, GOLD_LIGHT),
    (0.2, 0.4, LEAF),
    (0.8, 0.38, GOLD),
)
_COLUMN = 460  # at most, at the usual text size
_GUTTER = 32


class Results(Screen):
    modal = True

    def __init__(self, context: Context, table: AnyTable, outcome: Outcome) -> None:
        super().__init__()
        # Most runs are lost in the end, so a race can be won with a lost one.
        rival = table.run.rival
        beat_rival = bool(rival and rival.finished and rival.lead_over(outcome.score) > 0)
        is_consoled = beat_rival and outcome.result != "won"
        self.title = table.verdict or ("Rival Beaten" if is_consoled else _TITLES[outcome.result])
        self._context = context
        self._table = table
        self._game = table.rules.id
        self._outcome = outcome
        self._has_own_run = bool(context.session.summary(self._game).in_progress)
        self._comment = self._comment_on_score()
        # Between two players, whoever won is here to celebrate.
        cheered = ("won", "lost") if table.has_two_players else ("won",)
        self._won = beat_rival or outcome.result in cheered
        self._shown_score = 0
        self._countdown = ""
        self._standing: Standing | None = None  # once the run has been studied
        if not catch_up(self, context.session, self._game, self._take_stock):
            self._take_stock()
        if mark := medal_of(table.run):
            table.feedback.sound(f"medal-{mark.label.lower()}")
        else:
            table.feedback.sound("win" if self._won else "lose")
        table.music = table.rules.id, "victory" if self._won else "defeat"
        self.timeline.play(self._raise_curtain())

    def update(self, seconds: float) -> None:
        if self._table.run.daily:
            clock = self._context.session.clock
            countdown = next_deals(clock.next_midnight() - clock.now())
            if countdown != self._countdown:
                self._countdown = countdown
                self.refresh()

    def compose(self, scene: Scene) -> None:
        safe = scene.safe
        pelmet = clamp((safe.h - 560) / 9, 0, 40) if safe.h > 700 else 0
        has_columns = not scene.portrait
        width = _COLUMN * scene.text_scale * (2 if has_columns else 1)
        room = safe.inset(14, 6).at_most(width + _GUTTER, 860)
        room = room.cut_top(max(0, pelmet + 8 - room.y))[1]
        header, body = room.cut_top(clamp(safe.h * 0.075, TOUCH, 72), 2)
        footer, body = body.cut_bottom(TOUCH + 4 + 16 * (scene.text_scale - 1), GAP)
        first, second = body.columns(2, _GUTTER) if has_columns else (body, body)

        spotlight = first._replace(h=min(first.h, first.w) * 0.7)
        scene.keep(results_stage.backdrop, tile_of(self._game).tableau, self._won, spotlight, pelmet)
        scene.keep(results_stage.verdict, self.title, header.inset(TOUCH + 8, 0))
        corner = header.cut_right(TOUCH)[0].centred(TOUCH, TOUCH)
        icon_button(scene, "x", "Close", corner, self.back, id="close")
        scene.notice_y = safe.y + 4

        with scene.scrolling("content") as scroller:
            left = Flow(scene, first.x, first.w, 4)
            right = Flow(scene, second.x, second.w, 4) if has_columns else left
            self._ending(left)
            looking_back(right, self._context, self._table)
            day_section(left, self._context, self._table.run)
            self._findings(right)
            self._particulars(left if left.y < right.y else right)
        scroller.fit(body.inset(-8, 0), max(left.y, right.y))
        if scroller.slack:
            scroll_bar(scene, scroller)
        self._place_actions(scene, footer.at_most(_COLUMN * scene.text_scale + 60))

    def _ending(self, flow: Flow) -> None:
        table, run = self._table, self._table.run
        if run.rival:  # the two results lead, and hold the score
            flow.text(table.reason(self._outcome), align=CENTRE)
            rivalry_section(flow, self._context, table)
            has_room = not flow.scene.portrait and flow.scene.safe.h > 700
            if not medal_moment(flow, run) and has_room:
                self._picture(flow)
        else:
            if not medal_moment(flow, run):
                self._picture(flow)
            flow.text(table.reason(self._outcome), align=CENTRE)
            if not table.has_two_players:
                flow.keep(results_stage.final_score, self._outcome.score, self._shown_score, self._won)
        par_section(flow, run)
        # One day's deal is measured by its par, and not by another day's score.
        if not table.has_two_players and (run.practice or not run.par):
            flow.text(*self._comment, 15, CENTRE)

    def _picture(self, flow: Flow) -> None:
        if not self._table.results_headline(flow):
            flow.keep(results_stage.star, tile_of(self._game).tableau, self._won)

    def _findings(self, flow: Flow) -> None:
        if self._standing and not self._table.has_two_players:
            flow.keep(spoils, self._context, self._standing, self._table.run.id)
        if (hints := self._table.run.hints_used) is not None:
            flow.pair("Hints used", figure(hints))
        stages_section(flow, self._table)

    def _particulars(self, flow: Flow) -> None:
        self._table.results(flow)
        flow.pair("Seed", self._table.run.seed)

    def _place_actions(self, scene: Scene, row: Box) -> None:
        context, table = self._context, self._table
        home, rest = row.cut_left(TOUCH + 12, GAP)
        icon_button(scene, "house", "Home", home, context.going(routes.Home()), id="home")
        if (table.run.daily or table.run.rival) and self._has_own_run:  # a new run would set that one aside
            onward = Button("Continue Your Run", context.going(routes.Play(self._game)), id="continue")
        else:
            onward = Button("New Run", table.new_run, id="new-run")
        onward = replace(onward, icon="play", shortcut="r")
        if reply := send_it_back(context, table):
            actions = onward, reply
        elif table.run.par and not table.run.practice:
            actions = onward, replace(share_button(context, table), tone=MAIN)
        else:
            actions = share_button(context, table), replace(onward, tone=MAIN)
        for action, cell in zip(actions, rest.columns((1, 1.25), GAP), strict=True):
            action.place(scene, cell)

    def _take_stock(self) -> None:
        self._standing = standing_in(self._context.session, self._game)
        self.refresh()

    def _comment_on_score(self) -> tuple[str, str]:
        """A sentence, and its colour."""
        table = self._table
        if table.run.practice:
            return "Practice, so no record is set.", MUTED
        records, category = (
            self._context.session.records(self._game),
            table.rules.category_id(table.run.options),
        )
        if table.recorded and table.recorded.new_best and self._outcome.score:
            is_first = all(each.played == 1 for each in records.bests if each.category == category)
            if is_first and self._outcome.result != "won":
                return "A score to beat next time.", MUTED
            return "A new best!", LEAF
        return f"Your best is {figure(records.best(category) or 0)}.", MUTED

    def _raise_curtain(self) -> Beats:
        yield 0.2
        self._shown_score = self._outcome.score
        for across, down, colour in _FIREWORKS if self._won else ():
            box = self.stage.scene.box
            burst(self.stage, box.w * across, box.h * down, colour, 130, 22)
            yield 0.2
