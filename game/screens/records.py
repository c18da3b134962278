"""Records and the gallery: panels with a page for each game."""

from functools import partial
from typing import TYPE_CHECKING

from game.art.palette import GOLD, LEAF, MUTED, PAPER
from game.rules.registry import GAMES
from game.runs.seeds import date_of, day_at
from game.screens.game import game_of, tile_of
from game.ui.flow import Button, Flow
from game.ui.panel import Panel
from game.ui.text import counted, figure

if TYPE_CHECKING:
    from game.screens.court import Court


class _Paged(Panel):
    width = 560

    def __init__(self, game: str | None = None) -> None:
        super().__init__()
        self.turn_to(game or next(iter(GAMES)))

    def turn_to(self, game: str) -> None:
        self.game = game

    def content(self, flow: Flow) -> None:
        flow.choice("Game", {game: tile_of(game).title for game in GAMES}, self.game, self.turn_to)


class GalleryPanel(_Paged):
    title = "Gallery"

    def content(self, flow: Flow) -> None:
        super().content(flow)
        game_of(self.game).gallery(flow)


class RecordsPanel(_Paged):
    title = "Records"

    def __init__(self, court: "Court", game: str | None = None) -> None:
        self._court = court
        super().__init__(game)

    def turn_to(self, game: str) -> None:
        super().turn_to(game)
        vault = self._court.vault
        self._standing, self._recent, self._asides = (
            vault.standing(game),
            vault.recent(game),
            vault.asides(game),
        )

    def content(self, flow: Flow) -> None:
        super().content(flow)
        court, (_, records, daily_streak, daily_result) = self._court, self._standing
        flow.heading("Totals")
        flow.pair("Wins", f"{records.wins:,} of {records.played:,}")
        flow.pair("Wins in a row", f"{records.streak:,} (longest {records.longest_streak:,})")
        flow.pair("Daily streak", counted(daily_streak, "day"))
        for best in records.bests:
            flow.pair(f"Best, {best.category}", figure(best.score), GOLD)
        if daily_result:
            flow.field("Today’s result", daily_result, None, len(daily_result), lines=2)
            flow.buttons(
                Button("Share Result", partial(court.host.share, daily_result), icon="share-network")
            )
        if self._asides:
            flow.heading("Set aside")
        for aside in self._asides:
            back = Button("Bring Back", partial(court.bring_back, aside), id=aside.key)
            flow.item(aside.summary, f"Seed {aside.seed}, {counted(aside.moves, 'move')}", back)
        flow.heading("Recent runs")
        if not self._recent:
            flow.text("Finish a run, and it will be kept here with its replay.", MUTED)
        for place, run in enumerate(self._recent):
            lost = None if run.link else "This run’s moves no longer replay."
            watch = Button(
                "Watch", partial(court.take_in, run.link), icon="play", refusal=lost, id=f"watch:{place}"
            )
            notes = [run.category, date_of(day_at(run.when)), run.seed, *["practice"] * run.practice]
            colour = LEAF if run.result == "won" else PAPER
            flow.item(f"{run.result.title()} with {figure(run.score)}", " · ".join(notes), watch, colour)
