"""All that is stored. No storage fault is ever raised: play goes on, and a notice tells the player."""

from collections.abc import Callable, Generator
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from game.host.protocol import Storage
from game.rules.codec import decode, encode
from game.rules.protocol import Action, AnyRules, Event, Options, Outcome, Rules, State, View, finish
from game.rules.registry import GAMES
from game.runs.adoption import Adoption, adopt_settings
from game.runs.documents import to_json
from game.runs.ids import daily_id, make_id
from game.runs.reader import Imported
from game.runs.record_book import RecordBook, describe
from game.runs.records import Recent, Records
from game.runs.run import AnyRun, Rival, Run
from game.runs.saves import Save, save_of
from game.runs.seeds import daily_seed, day_at, day_of, is_same_seed, new_seed
from game.runs.settings import Settings
from game.runs.shelf import Shelf
from game.runs.slots import Slot
from game.runs.store import Aside, StorageNotice, Store
from game.runs.text import parse
from game.runs.transfer import ALREADY_FINISHED, Taken, export_all, import_all


class GameSummary(NamedTuple):
    """One game, as Home shows it."""

    in_progress: str | None  # the summary of the player's own run
    records: Records
    daily_streak: int
    daily_result: str | None  # to share, once today's deal is done
    daily_done: bool
    daily_in_progress: str | None  # the summary of today's deal, if it is under way


class Vault:
    def __init__(self, storage: Storage, now: Callable[[], int], entropy: Callable[[], int]) -> None:
        self.debug = False  # while set, runs are practice, and are kept apart from the real ones
        self._store = Store(storage, now)
        self._entropy = entropy
        self._book = RecordBook(self._store)
        self._shelves = {game: Shelf(self._store, self._book, game) for game in GAMES}
        self._debug_shelves = {game: Shelf(self._store, self._book, game, debug=True) for game in GAMES}
        self._open: Slot | None = None  # that of the run last in play here
        self._settings: Settings | None = None
        self._days_begun: set[tuple[str, int]] = set()  # spares each move of a daily a look at the profile

    def take_notices(self) -> list[StorageNotice]:
        """What the player has yet to be told."""
        notices = self._store.notices
        self._store.notices = []
        return notices

    @property
    def settings(self) -> Settings:
        if self._settings is None:
            adopt_settings(self._store, self._book)
            self._settings = self._book.settings() or Settings()
        return self._settings

    @settings.setter
    def settings(self, settings: Settings) -> None:
        if settings != self.settings:
            self._settings = settings
            self._book.write_settings(settings)

    def last_options(self, rules: Rules[Options, State, View, Action, Event]) -> Options:
        """Those last chosen for a game, in the latest edition; else its defaults."""
        default = rules.options_type()
        with suppress(ValueError, KeyError):
            data = parse(dict(self.settings.options)[rules.id])
            if type(data) is dict and data != encode(rules.options_type, default):
                options: Options = decode(rules.options_type, data | {"edition": rules.latest_edition})
                rules.start(options, "")
                return options
        return default

    def today(self) -> int:
        return day_at(self._store.now())

    def summary(self, game: str) -> GameSummary:
        """The game's rules stay unloaded."""
        own, daily = (slot.peek(with_rules=False) for slot in self._shelf(game).slots)
        records = self._book.records(game)
        today = self.today()
        if daily and daily.label.seed != daily_seed(today):
            daily = None
        return GameSummary(
            in_progress=own.label.summary if own else None,
            records=records,
            daily_streak=records.daily_streak(today),
            daily_result=records.latest_daily.text if records.latest_daily.day == today else None,
            daily_done=today in records.days,
            daily_in_progress=daily.label.summary if daily else None,
        )

    def records(self, game: str) -> Records:
        self._shelf(game)
        return self._book.records(game)

    def recent(self, game: str) -> list[Recent]:
        self._shelf(game)
        return self._book.recent(game)

    def load(
        self, rules: Rules[Options, State, View, Action, Event]
    ) -> Run[Options, State, View, Action, Event] | None:
        """The player's own unfinished run, if any. Call `survived` once its first frame has been drawn."""
        return self._load(self._shelf(rules.id).own)

    def find(
        self, rules: Rules[Options, State, View, Action, Event], seed: str | None = None
    ) -> Run[Options, State, View, Action, Event] | None:
        """The saved run with this seed, or any: one whose Results are unseen, the own run or the daily."""

        def is_wanted(save: Save) -> bool:
            return not seed or is_same_seed(seed, save.label.seed)

        shelf = self._shelf(rules.id)
        if (finished := shelf.finished()) and is_wanted(finished) and (run := shelf.load_finished(finished)):
            self._open = None
            return run
        for slot in shelf.slots:
            if (save := slot.peek()) and is_wanted(save):
                return self._load(slot)
        return None

    def open(
        self, rules: Rules[Options, State, View, Action, Event], seed: str | None = None
    ) -> Run[Options, State, View, Action, Event]:
        """What an address asks for: a saved run, or else a new one."""
        return self.find(rules, seed) or self.start(rules, seed=seed)

    def reload(self, run: AnyRun) -> AnyRun | None:
        """What is saved in this run's place, after `stored_elsewhere`. That may be its finished self."""
        shelf = self._shelf(run.rules.id)
        if (finished := shelf.finished()) and finished.label.id == run.id:
            return self.find(run.rules, run.seed)
        return self._load(shelf.slot_for(run.seed))

    def start(
        self,
        rules: Rules[Options, State, View, Action, Event],
        options: Options | None = None,
        seed: str | None = None,
        *,
        rival: Rival | None = None,
    ) -> Run[Options, State, View, Action, Event]:
        """Deal and save a new run. A blank seed means a new one; a bad one raises `ValueError`."""
        entropy = self._entropy()
        if not seed or not seed.strip():
            seed = new_seed(entropy)
        run = Run(rules, options or rules.options_type(), seed, rival=rival)
        if options and not rival and not self.debug:
            self._remember_options(rules, options)
        return self._begin(run, entropy)

    def restart(self, run: AnyRun, rival: Rival | None = None) -> AnyRun:
        """A new run of the same deal."""
        again = Run(run.rules, run.options, run.seed, rival=rival, exact_seed=True)
        return self._begin(again, self._entropy())

    def daily(
        self, rules: Rules[Options, State, View, Action, Event]
    ) -> Run[Options, State, View, Action, Event]:
        """Today's deal: the try that is under way, wherever it is kept, or else a new one."""
        shelf = self._shelf(rules.id)
        seed = daily_seed(self.today())
        saved = shelf.daily.peek()
        if saved and saved.label.seed != seed:
            saved = None
        run = None
        if saved and not saved.label.practice:
            run = self._load(shelf.daily)
        elif tries := [each for each in shelf.list_asides() if each.seed == seed and not each.practice]:
            run = self.bring_back(tries[0])
        elif saved and self._book.records(rules.id).has_tried(self.today()):
            run = self._load(shelf.daily)
        return run or self.start(rules, seed=seed)

    def save(self, run: AnyRun) -> Recent | None:
        """Call after every change. Another unfinished run in its place is set aside.

        A finished run is recorded, once, and kept for `find` until `dismiss`. This then returns its
        entry, as it does when a result is first banked.
        """
        shelf = self._shelf(run.rules.id, catch_up=False)
        slot = self._open = shelf.slot_for(run.seed)
        self._note_daily(run)
        if run.outcome:
            return self._finish(run, run.outcome)
        recent = None
        if not run.recorded and (banked := run.result):
            self._branch_if_ended(run)
            recent = self._book.record(run, banked)
        if not slot.save_move(run):
            self._branch_if_ended(run)
            shelf.dismiss_finished()
            slot.save(run)
        return recent

    def dismiss(self, run: AnyRun) -> None:
        """The player has left this finished run's Results."""
        self._shelf(run.rules.id).dismiss_finished(run.id)

    def asides(self, game: str) -> list[Aside]:
        """The unfinished runs that can be brought back, the newest first."""
        return self._shelf(game).list_asides()

    def bring_back(self, aside: Aside) -> AnyRun | None:
        """Make it the saved run, and set aside the one that was. If it cannot be, a notice says why."""
        shelf = self._shelf(aside.game)
        if run := shelf.bring_back(aside):
            self._open = shelf.slot_for(run.seed)
            shelf.dismiss_finished()
        return run

    def discard(self, aside: Aside) -> None:
        """Throw away a run that was set aside."""
        self._shelf(aside.game).discard(aside)

    def survived(self) -> None:
        """The run that was loaded has been drawn."""
        for shelf in (*self._shelves.values(), *self._debug_shelves.values()):
            shelf.survived()

    def crashed(self, blame_save: bool | None = None) -> None:
        """The save is kept. But one that is blamed twice with no move between is set aside at the next start.

        Unless the caller knows better, it is blamed only if it was loaded and has not yet been drawn.
        """
        if self._open:
            self._open.crashed(blame_save)
        for shelf in (*self._shelves.values(), *self._debug_shelves.values()):
            shelf.crashed(blame_save)

    def stored_elsewhere(self, key: str) -> str | None:
        """Another tab wrote a key. If that changed the run last in play here, its game: `reload` it."""
        self._settings = None
        slot = self._open
        if slot is None:
            return None
        if key in (f"run/{slot.game}", f"records/{slot.game}"):  # a version 1 tab
            self._shelf(slot.game)
        elif key != slot.key:
            return None
        return slot.game if slot.is_stale() else None

    def exporting(self) -> Generator[None, None, str]:
        """Every run, the profile and the settings, in slices. For one run, there is `export_run`."""
        return export_all(self._store, self._book, self._real_shelves(), self.settings)

    def export(self) -> str:
        return finish(self.exporting())

    def importing(self, imported: Imported) -> Generator[None, None, Taken]:
        """Import, in slices. Runs that are displaced are set aside, and the profiles are merged."""
        if imported.settings:
            self.settings = imported.settings.flagged(*self.settings.flags)
        return (yield from import_all(self._store, self._book, self._real_shelves(), imported))

    def take(self, imported: Imported) -> Taken:
        return finish(self.importing(imported))

    def _shelf(self, game: str, *, catch_up: bool = True) -> Shelf:
        shelves = [self._shelves[game]]
        if self.debug:
            shelves.append(self._debug_shelves[game])
        if catch_up:
            for shelf in shelves:
                Adoption(self._store, self._book, shelf).catch_up()
        return shelves[-1]

    def _real_shelves(self) -> dict[str, Shelf]:
        for game in GAMES:
            self._shelf(game)
        return self._shelves

    def _load(self, slot: Slot) -> AnyRun | None:
        self._open = slot
        if run := slot.load():
            self._shelf(slot.game, catch_up=False).dismiss_finished()
        return run

    def _remember_options(self, rules: AnyRules, options: Any) -> None:
        chosen = dict(self.settings.options)
        chosen[rules.id] = to_json(encode(rules.options_type, options))
        self.settings = replace(self.settings, options=tuple(chosen.items()))

    def _begin(self, run: AnyRun, entropy: int) -> AnyRun:
        records = self.records(run.rules.id)
        run.id = records.unused_id(make_id(run.id, self._store.now(), entropy))
        run.made_practice = self.debug
        if (day := day_of(run.seed)) is not None:
            # Only the first try counts, and only on its own day: anything else could have been rehearsed.
            is_first_try = day == self.today() and not records.has_tried(day)
            if is_first_try and not self.debug and run.options == run.rules.options_type():
                run.id = daily_id(run.rules.id, run.seed)
            else:
                run.made_practice = True
        self.save(run)
        return run

    def _note_daily(self, run: AnyRun) -> None:
        """A move in today's deal spends the day's try, unless the run was taken over from a replay."""
        day = day_of(run.seed)
        if day is None or not run.actions or (run.rules.id, day) in self._days_begun:
            return
        is_taken_over = run.rival is not None and run.made_practice
        if day == self.today() and not is_taken_over:
            self._days_begun.add((run.rules.id, day))
            self._book.note_begun(run.rules.id, day)

    def _branch_if_ended(self, run: AnyRun) -> None:
        """A run ends once. Whatever goes on from a copy of it is practice."""
        records = self.records(run.rules.id)
        if records.has_ended(run.id):
            if not run.practice:
                self._store.notify(ALREADY_FINISHED)
            run.branch_off(records.unused_id(run.id))

    def _finish(self, run: AnyRun, outcome: Outcome) -> Recent:
        shelf = self._shelf(run.rules.id)
        if recent := self._recorded_ending(shelf, run, outcome):
            return recent
        self._branch_if_ended(run)
        recent = self._book.record(run, outcome)
        shelf.slot_for(run.seed).release(run, only_for_now=not self._book.is_stored())
        shelf.clear_ended()
        shelf.keep_finished(run)
        return recent

    def _recorded_ending(self, shelf: Shelf, run: AnyRun, outcome: Outcome) -> Recent | None:
        """The run's entry, if this very ending is in the records already."""
        if not self._book.records(shelf.game).has_ended(run.id):
            return None
        ending = run.id, run.practice, outcome.score, run.rules.summary(run.state)
        for recent in self._book.recent(shelf.game):
            if (recent.id, recent.practice, recent.score, recent.summary) == ending:
                return recent
        kept = shelf.finished()
        if kept and kept.continues(save_of(run)) and kept.label.practice == run.made_practice:
            return describe(run, outcome, run.recorded)
        return None
