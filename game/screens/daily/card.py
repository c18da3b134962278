"""The card before a day's deal: its twist, its par and its medals."""

from game.art.ornament import gold_title
from game.art.palette import GOLD, LAVENDER, LEAF, MUTED, PAPER
from game.art.plates import outline
from game.host.jobs import Job
from game.runs import Recent
from game.runs.diary import Mark
from game.runs.par import Deal, find_deal, short_deal
from game.runs.schedule import day_name
from game.runs.seeds import day_of
from game.screens import routes
from game.screens.context import Context
from game.screens.daily.dates import date_in_words
from game.screens.daily.ladder import ladder
from game.screens.daily.ticking import TickingPanel
from game.screens.game import tile_of
from game.ui.flow import Button, Flow
from game.ui.text import CENTRE, counted, figure, label
from game.ui.widgets import MAIN


class DailyCard(TickingPanel):
    width = 440.0

    def __init__(
        self,
        context: Context,
        play: routes.PlayDaily,
        day: int,
        *,
        is_eager: bool = False,
        has_guide: bool = False,
    ) -> None:
        """An eager card goes on to `play` as soon as the deal is found."""
        super().__init__(context)
        self.title = f"Daily {day_name(day)}"
        self.fill = tile_of(play.game).fill
        self.play = play
        self.is_eager = is_eager
        self._has_guide = has_guide
        self._game = play.game
        self._day = day
        self._twist = short_deal(play.game, day)
        self._mark = context.session.records(play.game).diary.mark(day)
        self._try = _counted_try(context, play.game, day) if self._mark else None
        self._is_out = day <= context.session.latest_day()
        self._deal = context.session.deals.get(play.game, day)
        if self._deal is None:
            self.start_job("deal", Job.of(find_deal, play.game, day), self._found)

    def content(self, flow: Flow) -> None:
        flow.keep(_billing, self._game, self._twist.name)
        flow.text(self._twist.text, align=CENTRE)
        flow.keep(ladder, self._game, self._day, self._deal.par if self._deal else None, self._mark)
        flow.text(*self._stakes(), 15, CENTRE)
        if self._try:
            self._look_back(flow, self._try)
        if self._has_guide:
            flow.text("A short guided deal comes first, and does not count.", PAPER, 14, CENTRE)
        if self._deal:
            flow.text("The bot has won this deal. Its score is par.", MUTED, 13, CENTRE)
        else:
            flow.text("The bot is playing, to set par…", LAVENDER, 13, CENTRE)
        when = self.countdown if self._day == self.today.day else date_in_words(self._day)
        flow.text(when, MUTED, 13, CENTRE)

    def actions(self) -> list[Button]:
        text = "Practise" if self._mark or not self._is_out else "Play"
        calendar = self.closing(self._context.going(routes.Calendar()))
        play = self._context.going(self.play)
        return [
            Button("Calendar", calendar, icon="calendar", id="calendar"),
            Button(
                "Dealing…" if self.is_eager else text, play, MAIN, "play", shortcut="Enter", id="play-daily"
            ),
        ]

    def _look_back(self, flow: Flow, run: Recent) -> None:
        flow.text(f"You scored {figure(run.score)}.", GOLD, 17, CENTRE)
        if run.link:
            review = self._context.going(routes.ReviewLink(run.link))
            share = self._context.going(routes.ShareLink(run.link))
            flow.buttons(
                Button("Review", review, icon="chart-line", id="review"),
                Button("Share", share, icon="share-network", id="share"),
            )

    def _stakes(self) -> tuple[str, str]:
        """What playing now would count for, and its colour."""
        if self._mark.is_medal:
            return f"You won {self._mark.label.lower()}. Another go is practice.", LEAF
        if self._mark is not Mark.NONE:
            return "You have had your try. Another go is practice.", PAPER
        if not self._is_out:
            return "By your clock this day has yet to come, so it is practice.", PAPER
        if self._day < self.today.day:
            return "A past day can win a medal, but cannot mend a streak.", PAPER
        if self.today.streak and not self.today.kept:
            streak = counted(self.today.streak, "day")
            return (
                f"Your first try counts. Finish it to keep your streak of {streak}.",
                GOLD,
            )
        return "Your first try counts.", GOLD

    def _found(self, deal: Deal) -> None:
        self._deal = deal
        self._context.session.deals.add(deal)
        self._context.feedback.speak(f"Par is {deal.par:,}.")
        self.refresh()
        if self.is_eager:
            self._context.go(self.play)


def _counted_try(context: Context, game: str, day: int) -> Recent | None:
    """Only the latest runs are kept, so an old day has none."""
    runs = context.session.recent(game)
    return next((run for run in runs if not run.practice and day_of(run.seed) == day), None)


def _billing(flow: Flow, game: str, twist: str) -> None:
    scene = flow.scene
    if scene.safe.h >= 600:
        poster = flow.take(96 if scene.safe.h < 760 else 150)
        scene.draw(tile_of(game).poster(poster.w, poster.h), poster)
        scene.draw(outline(poster.w, poster.h, GOLD, 6, 1.5), poster)
    label(scene, tile_of(game).title, flow.take(20 * scene.text_scale, 0), 15, LAVENDER, "bold")
    box = flow.take(36, 2)
    scene.draw(gold_title(box.w, box.h, twist, 28), box)
    scene.say(twist, box, "heading")
