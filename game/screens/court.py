"""Joins the screens to what is stored, and leads from any screen to any other."""

from collections.abc import Generator
from dataclasses import replace
from functools import partial
from math import inf
from typing import Any

from game.host import signals
from game.host.protocol import Address
from game.rules.registry import rules_of
from game.runs.address import Place, address_of
from game.runs.limits import UnreadableError
from game.runs.links import link_to
from game.runs.reader import Imported, read
from game.runs.run import AnyRun, Rival, Run
from game.runs.settings import Settings
from game.runs.store import Aside
from game.runs.vault import Vault
from game.screens.coach import Coach
from game.screens.game import game_of
from game.screens.home import Home
from game.screens.replay import ReplayBar
from game.screens.table import AnyTable, Table
from game.screens.transfer import ImportPanel
from game.ui.director import Director
from game.ui.motion import Pace

_SHARED = {
    "shared": "Shared.",
    "copied": "Copied to the clipboard.",
    "blocked": "The clipboard is blocked here. Select the text and copy it yourself.",
}


class Court:
    def __init__(self, director: Director) -> None:
        self.director, self.host, self.feedback = director, director.host, director.feedback
        self.vault = Vault(self.host.storage, self.host.now, self.host.entropy)
        self._applied: tuple[Settings, bool] | None = None
        self._shown_address: tuple[object, ...] = ()
        self._unproven = False  # a run has been loaded, and not yet drawn
        self._run: AnyRun | None = None  # the last one opened, for a crash report

    @property
    def settings(self) -> Settings:
        return self.vault.settings

    @property
    def table(self) -> AnyTable | None:
        screen = self.director.screens[0] if self.director.screens else None
        return screen if isinstance(screen, Table) else None

    def change(self, **settings: Any) -> None:
        self.vault.settings = replace(self.settings, **settings)

    def remember(self, flag: str) -> None:
        self.vault.settings = self.settings.flagged(flag)

    def follow(self, place: Place) -> None:
        """Go where an address leads."""
        self.vault.debug, self._shown_address = place.debug, ()
        self._apply_settings()
        if place.game and not place.link:
            run = self.vault.load(rules_of(place.game))
            if run and place.seed in (None, run.seed):
                self.sit(run)
            else:
                self.new_run(place.game, seed=place.seed)
        else:
            self.go_home()
        if place.problem:
            self.feedback.notify(place.problem)
        if place.link:
            self.take_in(place.link)

    def go_home(self) -> None:
        self.director.show(Home(self))

    def play(self, game: str) -> None:
        """The saved run; or else a new one, after the guided deal if the game is new to the player."""
        rules = rules_of(game)
        if run := self.vault.load(rules):
            self.sit(run)
        elif f"guide:{game}" in self.settings.flags or self.vault.records(game).played:
            self.new_run(game, self.vault.last_options(rules))
        else:
            self.learn(game)

    def new_run(
        self, game: str, options: Any = None, seed: str | None = None, rival: Rival | None = None
    ) -> None:
        rules = rules_of(game)
        if self.vault.debug:
            options = game_of(game).for_debug(options or rules.options_type())
        self.sit(self.vault.start(rules, options, seed, rival=rival))

    def play_daily(self, game: str) -> None:
        run = self.vault.daily(rules_of(game))
        self.sit(run)
        if run.practice:
            self.feedback.notify("Only your first try at today’s deal counts. This one is practice.")

    def bring_back(self, aside: Aside) -> None:
        if run := self.vault.bring_back(aside):
            self.sit(run)

    def adopt(self, run: AnyRun) -> None:
        """Play on from a run that is not the saved one, which is set aside."""
        self.vault.save(run)
        self.sit(run)

    def sit(self, run: AnyRun) -> None:
        self._seat(self._table_for(run))

    def learn(self, game: str) -> None:
        """The guided deal. It is never saved, and leaves any saved run alone."""

        def graduate() -> None:
            self.remember(f"guide:{game}")
            self.play(game)

        guide = game_of(game).guide
        table = self._table_for(Run(rules_of(game), guide.options, guide.seed, practice=True))
        table.coach = Coach(guide.lessons, self.feedback, graduate)
        self._seat(table)
        self.feedback.speak(table.coach.lesson.text)

    def watch(self, run: AnyRun) -> None:
        table = self._table_for(run.taken_over(0))
        table.watching = True
        self._seat(table)
        self.director.open(ReplayBar(self, table, run))

    def take_in(self, content: bytes | str) -> None:
        """Open a link or an export. What cannot be read is explained, and changes nothing."""

        def reading() -> Generator[object, None, Imported | str]:
            try:
                return (yield from read(content))
            except UnreadableError as error:
                return str(error)

        self.director.top.work(reading(), self._took_in)

    def hear(self, signal: signals.Signal) -> None:
        match signal:
            case signals.Opened(content):
                self.take_in(content)
            case signals.Shared(result) if result in _SHARED:
                self.feedback.remark(_SHARED[result])
            case signals.StoredElsewhere(key):
                self._stored_elsewhere(key)

    def attend(self) -> None:
        """Each frame: keep the settings, the notices and the address in step with the screen."""
        self._apply_settings()
        for text, aside in self.vault.take_notices():
            self.feedback.notify(
                text, "Bring Back" if aside else "", aside and partial(self.bring_back, aside)
            )
        table, screens = self.table, self.director.screens
        wanted = screens[0], len(screens) > 1, bool(table and table.run.outcome)
        if wanted != self._shown_address:
            self._shown_address = wanted
            self.host.show_address(self._address(), can_go_back=bool(table) or len(screens) > 1)

    def drawn(self) -> None:
        if self._unproven:
            self._unproven = False
            self.vault.survived()

    def evidence(self) -> str:
        """The last run's seed and moves, as a link that replays them."""
        run = self._run
        return f"{run.rules.title}, seed {run.seed}, {len(run.actions)} moves: {link_to(run)}" if run else ""

    def _table_for(self, run: AnyRun) -> AnyTable:
        self._run, self._unproven = run, True
        return game_of(run.rules.id).table(self, run)

    def _seat(self, table: AnyTable) -> None:
        self.director.show(table)
        table.begin()

    def _address(self) -> Address:
        """A reload must come back to the same place, and must not deal a finished run again."""
        table = self.table
        for bar in self.director.screens:
            if isinstance(bar, ReplayBar):
                return Address(fragment=link_to(bar.source).removeprefix("#"))
        if table is None or table.coach:
            return address_of(None, debug=self.vault.debug)
        return address_of(
            table.rules.id, None if table.run.outcome else table.run.seed, debug=self.vault.debug
        )

    def _apply_settings(self) -> None:
        settings, system = self.settings, self.host.prefers_reduced_motion()
        if self._applied and self._applied[0] is settings and self._applied[1] == system:
            return
        self._applied = settings, system
        calm = system if settings.reduced_motion is None else settings.reduced_motion
        self.director.pace, self.director.text_scale = (
            Pace(settings.speed or inf, calm),
            settings.text_size / 100,
        )
        self.feedback.volume = 0 if settings.muted else settings.volume / 100
        self.feedback.vibration = settings.vibration
        self.director.refresh()

    def _stored_elsewhere(self, key: str) -> None:
        game, table = self.vault.stored_elsewhere(key), self.table
        if isinstance(home := self.director.screens[0], Home):
            home.reload()
        elif table and game == table.rules.id and not (table.coach or table.watching or table.run.outcome):
            if run := self.vault.load(table.rules):
                self.sit(run)
            else:
                self.go_home()
            self.feedback.notify("This game was played in another tab, and this one has caught up.")

    def _took_in(self, imported: Imported | str) -> None:
        if isinstance(imported, str):
            if isinstance(panel := self.director.top, ImportPanel):
                panel.refuse(imported)
            else:
                self.feedback.notify(imported)
            return
        if not imported.is_link:
            self.vault.take(imported)
        if imported.replay:
            self.watch(imported.replay)
        elif imported.runs and len(imported.contents()) == 1:
            self._resume_import(imported.runs[0])
        else:
            self.go_home()
            self.feedback.notify("Imported. Any run that had to make way is kept under Records.")

    def _resume_import(self, alone: AnyRun) -> None:
        if (saved := self.vault.load(alone.rules)) and saved.actions == alone.actions:
            self.sit(saved)
        else:  # the saved run has gone further: going back is practice, as with undo
            alone.made_practice = True
            self.adopt(alone)
