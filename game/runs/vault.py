"""All that is stored. No storage fault is ever raised: play goes on, and a notice tells the player."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from game.host.protocol import Storage
from game.rules.codec import decode, encode
from game.rules.protocol import Action, Event, Options, Rules, State, View
from game.rules.registry import GAMES
from game.runs import documents
from game.runs.ledger import Ledger
from game.runs.reader import Imported
from game.runs.records import Recent, Records
from game.runs.run import AnyRun, Rival, Run
from game.runs.seeds import clean_seed, daily_seed, day_at, day_of, new_seed
from game.runs.settings import Settings
from game.runs.slots import Slot
from game.runs.store import Aside, Notice, Store
from game.runs.text import parse


class Standing(NamedTuple):
    """One game, as Home shows it."""

    in_progress: str | None  # the saved run's summary
    records: Records
    daily_streak: int
    daily_result: str | None  # to share, once today's deal is done


class Vault:
    def __init__(self, storage: Storage, now: Callable[[], int], entropy: Callable[[], int]) -> None:
        self.debug = False  # while set, runs are practice, and are kept apart from the real ones
        self._store, self._entropy = Store(storage, now), entropy
        self._ledger = Ledger(self._store)
        self._slots: dict[tuple[str, bool], Slot] = {}
        self._open: Slot | None = None
        self._settings: Settings | None = None
        self._finished: tuple[tuple[AnyRun, Any, bool], Recent] | None = None

    def take_notices(self) -> list[Notice]:
        """What the player has yet to be told."""
        notices, self._store.notices = self._store.notices, []
        return notices

    @property
    def settings(self) -> Settings:
        self._settings = self._settings or self._ledger.settings()
        return self._settings

    @settings.setter
    def settings(self, settings: Settings) -> None:
        if settings != self.settings:
            self._settings = settings
            self._ledger.write(settings)

    def last_options(self, rules: Rules[Options, State, View, Action, Event]) -> Options:
        """Those last chosen for a game, in the latest edition; else its defaults."""
        default = rules.options_type()
        with suppress(ValueError, KeyError):
            data = parse(dict(self.settings.options)[rules.id])
            if type(data) is dict:
                edition = encode(rules.options_type, default)["edition"]
                options: Options = decode(rules.options_type, data | {"edition": edition})
                rules.start(options, "")
                return options
        return default

    def today(self) -> int:
        return day_at(self._store.now())

    def standing(self, game: str) -> Standing:
        """The game's rules stay unloaded."""
        saved, records = self._slot(game).peek(), self.records(game)
        result = records.daily_result if self.today() in records.days[-1:] else None
        return Standing(saved.summary if saved else None, records, records.daily_streak(self.today()), result)

    def records(self, game: str) -> Records:
        return self._ledger.records(game)

    def recent(self, game: str) -> list[Recent]:
        return self._ledger.recent(game)

    def load(
        self, rules: Rules[Options, State, View, Action, Event]
    ) -> Run[Options, State, View, Action, Event] | None:
        """The saved run, if any. Call `survived` once its first frame has been drawn."""
        self._open = self._slot(rules.id)
        return self._open.load()

    def open(
        self, rules: Rules[Options, State, View, Action, Event], seed: str | None = None
    ) -> Run[Options, State, View, Action, Event]:
        """What an address asks for: the saved run if the seed is absent or its own, or else a new one."""
        run = self.load(rules)
        return run if run and (not seed or clean_seed(seed) == run.seed) else self.start(rules, seed=seed)

    def start(
        self,
        rules: Rules[Options, State, View, Action, Event],
        options: Options | None = None,
        seed: str | None = None,
        *,
        rival: Rival | None = None,
    ) -> Run[Options, State, View, Action, Event]:
        """Deal and save a new run. A blank seed means a new one; a bad one raises `ValueError`."""
        seed = seed if seed and seed.strip() else new_seed(self._entropy())
        run = Run(rules, options or rules.options_type(), seed, practice=self.debug, rival=rival)
        if (day := day_of(run.seed)) is not None:
            run.made_practice |= not self._is_first_try(rules.id, day) or run.options != rules.options_type()
        if options and not rival and not self.debug:
            chosen = dict(self.settings.options)
            chosen[rules.id] = documents.to_json(encode(rules.options_type, options))
            self.settings = replace(self.settings, options=tuple(chosen.items()))
        self.save(run)
        return run

    def daily(
        self, rules: Rules[Options, State, View, Action, Event]
    ) -> Run[Options, State, View, Action, Event]:
        """Today's deal: the try that is under way, wherever it is kept, or else a new one."""
        seed, slot = daily_seed(self.today()), self._slot(rules.id)
        saved = self.load(rules)
        if saved and saved.seed == seed and not saved.practice:
            return saved
        for aside in slot.asides():
            if aside.seed == seed and (run := slot.read(aside.key)) and not run.practice:
                return self.bring_back(aside) or self.start(rules, seed=seed)
        if saved and saved.seed == seed and not self._is_first_try(rules.id, self.today()):
            return saved
        return self.start(rules, seed=seed)

    def save(self, run: AnyRun) -> Recent | None:
        """Call after every change. Any other unfinished run of its game is set aside.

        A finished run is recorded, once, and its save cleared. This then returns its entry, as it does
        when a result is first banked.
        """
        slot = self._open = self._slot(run.rules.id)
        ending = run, run.state, run.practice
        if self._finished and self._finished[0] == ending:
            return self._finished[1]
        if run.actions and day_of(run.seed) == self.today():
            self._note_daily(run.rules.id)
        recent = None
        if (result := run.result) and (run.outcome or not run.recorded):
            recent = self._ledger.record(run, result)
        if recent and run.outcome:
            self._finished = ending, recent
            slot.clear(run)
        else:
            slot.save(run)
        return recent

    def asides(self, game: str) -> list[Aside]:
        """The unfinished runs that can be brought back, the newest first."""
        return self._slot(game).asides()

    def bring_back(self, aside: Aside) -> AnyRun | None:
        """Make it the saved run, and set aside the one that was. If it cannot be, a notice says why."""
        self._open = self._slot(aside.game)
        return self._open.bring_back(aside)

    def survived(self) -> None:
        """The run that was loaded has been drawn."""
        for slot in self._slots.values():
            slot.survived()

    def crashed(self) -> None:
        """The save is kept. But one that fails twice with no move between is set aside at the next start."""
        if self._open:
            self._open.crashed()

    def stored_elsewhere(self, key: str) -> str | None:
        """Another tab wrote a key. If that changed the run last in play here, its game: `load` it again."""
        self._settings = None
        slot = self._open
        return slot.game if slot and key == slot.key and slot.is_stale() else None

    def export(self) -> str:
        """Every run, the records and the settings. For one run, there is `export_run`."""
        slots = [self._slot(game, debug=False) for game in GAMES]

        def runs(keys: list[tuple[Slot, str]]) -> list[str]:
            return [documents.run_json(run) for slot, key in keys if (run := slot.read(key))]

        return documents.document(
            runs=runs([(slot, slot.key) for slot in slots]),
            aside=runs([(slot, aside.key) for slot in slots for aside in reversed(slot.asides())]),
            records=[documents.entry_json(self.records(game)) for game in GAMES],
            recent=[documents.entry_json(recent) for game in GAMES for recent in self.recent(game)],
            settings=[documents.entry_json(self.settings)],
        )

    def take(self, imported: Imported) -> None:
        """Import. Runs that are displaced are set aside, and records keep the better of each figure."""
        taken: set[str] = set()
        for place, run in enumerate([*imported.runs, *imported.aside]):
            if run.outcome:
                self._ledger.take_finished(run, run.outcome)
            else:
                live = place < len(imported.runs) and run.rules.id not in taken
                self._slot(run.rules.id, debug=False).take(run, live=live)
                taken.add(run.rules.id)
        for records in imported.records:
            self._ledger.write(self.records(records.game).merged(records))
        for recent in imported.recent:
            self._ledger.take(recent)
        if settings := imported.settings:
            self.settings = settings.flagged(*self.settings.flags)

    def _slot(self, game: str, *, debug: bool | None = None) -> Slot:
        key = game, self.debug if debug is None else debug
        if key not in self._slots:
            self._slots[key] = Slot(self._store, game, debug=key[1])
        return self._slots[key]

    def _is_first_try(self, game: str, day: int) -> bool:
        """Only that counts, and only on its own day: anything else could have been rehearsed."""
        return day == self.today() and day != self.records(game).day_tried

    def _note_daily(self, game: str) -> None:
        if (records := self.records(game)).day_tried != self.today():
            self._ledger.write(replace(records, day_tried=self.today()))
