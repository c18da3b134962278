"""The stored records, recent runs and settings. Each change starts from storage: other tabs write too."""

from dataclasses import replace

from game.rules.protocol import Outcome
from game.runs import documents
from game.runs.documents import Entry
from game.runs.limits import MAX_RUNS, UnreadableError
from game.runs.links import link_to
from game.runs.records import Best, Recent, Records
from game.runs.run import AnyRun
from game.runs.seeds import day_of
from game.runs.settings import Settings
from game.runs.store import Notice, Store

MAX_RECENT = 20  # of each game


def result_text(run: AnyRun, result: Outcome, streak: int = 0) -> str:
    """A few lines to share, which give nothing of the deal away."""
    deal = f"daily deal {run.daily}" if run.daily else f"seed {run.seed}"
    lines = [
        f"Velvet Court: {run.rules.title}, {deal}{' (practice)' if run.practice else ''}",
        f"{result.result.title()} with {result.score:,}",
    ]
    return " · ".join([*lines, f"{streak} days in a row"] if streak > 1 else lines)


class Ledger:
    def __init__(self, store: Store) -> None:
        self._store = store

    def settings(self) -> Settings:
        return self._read(Settings, "settings") or Settings()

    def records(self, game: str) -> Records:
        return replace(self._read(Records, f"records/{game}") or Records(game), game=game)

    def recent(self, game: str, most: int = MAX_RUNS) -> list[Recent]:
        """The newest first."""
        keys = reversed(self._store.keys(f"recent/{game}/")[-most:])
        return [recent for key in keys if (recent := self._read(Recent, key))]

    def write(self, entry: Settings | Records | Recent) -> None:
        section = documents.SECTIONS[type(entry)]
        self._store.write(self._key(entry), documents.document(**{section: [documents.entry_json(entry)]}))

    def take(self, recent: Recent) -> None:
        twin = self._read(Recent, self._key(recent))
        if not twin or twin.score < recent.score:
            self.write(recent)

    def take_finished(self, run: AnyRun, result: Outcome) -> None:
        """List an imported run among the recent ones. It was not played here, and sets no record."""
        recent = _recent(run, result, self._store.new_time(f"recent/{run.rules.id}/"))
        if all(old.link != recent.link for old in self.recent(recent.game, MAX_RECENT)):
            self.write(recent)

    def record(self, run: AnyRun, result: Outcome) -> Recent:
        """Count a result. A run that has been counted already can only better its score."""
        game, category, counted = run.rules.id, run.rules.category(run.options), run.recorded
        run.recorded = counted or self._store.new_time(f"recent/{game}/")
        new_best = False
        if not run.practice:
            records = self.records(game)
            best = records.best(category)
            new_best = best is None or result.score > best
            if counted:
                records = records.with_best(Best(category, result.score))
                new_best |= any(old.when == counted and old.new_best for old in self.recent(game))
            else:
                records = records.with_result(category, result)
            if (day := day_of(run.seed)) is not None:
                streak = records.with_days((day,), "").daily_streak(day)
                records = records.with_days((day,), result_text(run, result, streak))
            self.write(records)
        recent = _recent(run, result, run.recorded, new_best=new_best)
        self.write(recent)
        for key in self._store.keys(f"recent/{game}/")[:-MAX_RECENT]:
            self._store.remove(key)
        return recent

    def _key(self, entry: Settings | Records | Recent) -> str:
        if isinstance(entry, Recent):
            # An encore's entry replaces that of its win, and an imported entry meets its twin.
            return self._store.new_key(f"recent/{entry.game}/", f"{entry.seed} {entry.practice}", entry.when)
        return "settings" if isinstance(entry, Settings) else f"records/{entry.game}"

    def _read(self, kind: type[Entry], key: str) -> Entry | None:
        if (text := self._store.read(key)) is None:
            return None
        section = documents.SECTIONS[kind]
        try:
            return documents.read_entry(kind, documents.only(section, text))
        except UnreadableError:
            self._store.move(key, self._store.new_key(f"held/{section}/", text), text)
            what = "One of your recent runs" if kind is Recent else f"Your {section}"
            self._store.notices.append(Notice(f"{what} could not be read; a copy has been set aside."))
            return None


def _recent(run: AnyRun, result: Outcome, when: int, *, new_best: bool = False) -> Recent:
    return Recent(
        game=run.rules.id,
        when=when,
        seed=run.seed,
        category=run.rules.category(run.options),
        result=result.result,
        score=result.score,
        summary=run.rules.summary(run.state),
        practice=run.practice,
        new_best=new_best,
        link=link_to(run) if run.replays else "",
    )
