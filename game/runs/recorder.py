"""Decides which runs count, and enters each in the records once."""

from collections.abc import Callable

from game.rules.protocol import Outcome
from game.runs.diary import Diary, Mark
from game.runs.ids import daily_id, make_id
from game.runs.record_book import RecordBook, describe
from game.runs.records import Recent, Records
from game.runs.run import AnyRun
from game.runs.saves import save_of
from game.runs.seeds import day_of, is_short_daily
from game.runs.shelf import Shelf
from game.runs.store import Store
from game.runs.transfer import ALREADY_FINISHED


class Recorder:
    def __init__(self, store: Store, book: RecordBook, records_of: Callable[[str], Records]) -> None:
        """`records_of` gives a game's records, with whatever another tab has added."""
        self._store = store
        self._book = book
        self._records_of = records_of
        self._new_id = ""
        self._days_begun: set[tuple[str, str]] = set()  # spares each move of a daily a look at the profile

    def enrol(self, run: AnyRun, entropy: int, *, as_practice: bool) -> None:
        """Give a new run its id, and make it practice if it may not count."""
        # With the count of endings in it, the id is new even where the clock and the entropy stand still.
        run.id = self._new_id = make_id(run.id, self._store.now(), entropy, self._book.digest().endings)
        run.made_practice = as_practice
        if (day := day_of(run.seed)) is None:
            return
        if as_practice or not self._is_first_try(run, day, self._records_of(run.rules.id)):
            run.made_practice = True
            return
        run.id = daily_id(run.rules.id, run.seed)
        if is_short_daily(run.seed):
            self._note_dealt(run.rules.id, day)

    def _is_first_try(self, run: AnyRun, day: int, records: Records) -> bool:
        """Only that counts: anything else could have been rehearsed."""
        clock = self._store.clock
        if records.has_spent(run.seed):
            return False
        if is_short_daily(run.seed):
            return bool(run.par) and day <= clock.latest_day()
        return day == clock.today() and run.options == run.rules.options_type()

    def _note_dealt(self, game: str, day: int) -> None:
        clock = self._store.clock
        if (gap := self._book.attendance().day_to_excuse(clock)) is not None:
            self._book.note_in_diary(game, Diary(excused=(gap,)))
        if day >= clock.today():
            self._book.note_begun(game, day)

    def note_daily(self, run: AnyRun) -> None:
        """A move in a day's deal spends the try, unless the run was taken over from a replay."""
        day = day_of(run.seed)
        if day is None or not run.actions or (run.rules.id, run.seed) in self._days_begun:
            return
        is_taken_over = run.rival is not None and run.made_practice
        if is_short_daily(run.seed):
            if not run.practice:
                self._days_begun.add((run.rules.id, run.seed))
                self._book.note_in_diary(run.rules.id, Diary.of(day, Mark.BEGUN))
        elif day == self._store.clock.today() and not is_taken_over:
            self._days_begun.add((run.rules.id, run.seed))
            self._book.note_begun(run.rules.id, day)

    def branch_if_ended(self, run: AnyRun) -> None:
        """A run ends once. Whatever goes on from a copy of it is practice."""
        if run.id == self._new_id and not run.actions:
            return  # it has only just been dealt, so a start need not read the profile
        records = self._records_of(run.rules.id)
        if records.has_ended(run.id):
            if not run.practice:
                self._store.notify(ALREADY_FINISHED)
            run.branch_off(records.unused_id(run.id))

    def bank(self, run: AnyRun) -> Recent | None:
        """Record the result of a run that plays on after it, if that is still to do."""
        if run.recorded or not (result := run.result):
            return None
        self.branch_if_ended(run)
        return self._book.record(run, result)

    def finish(self, shelf: Shelf, run: AnyRun, outcome: Outcome) -> Recent:
        if recent := self._recorded_ending(shelf, run, outcome):
            return recent
        self.branch_if_ended(run)
        recent = self._book.record(run, outcome)
        shelf.slot_for(run.seed, run.rival).release(run, only_for_now=not self._book.is_stored())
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
