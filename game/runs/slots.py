"""Where one game's unfinished runs are kept. Nothing here writes over a run that it does not continue."""

from game.runs import documents
from game.runs.limits import UnreadableError
from game.runs.run import AnyRun
from game.runs.store import Aside, Notice, Store

MAX_ASIDE = 12
# Marks against a save: it was being opened and no frame followed, or the game crashed while it was open.
_OPENING, _CRASHED = "o", "c"
_MAX_MARKS = 2


class Slot:
    def __init__(self, store: Store, game: str, *, debug: bool = False) -> None:
        self._store, self.game = store, game
        name = f"{game}-debug" if debug else game
        self.key, self._backup, self._marks = f"run/{name}", f"backup/{name}", f"marks/{name}"
        self._aside, self._held = f"aside/{name}/", f"held/{name}/"
        self._run: AnyRun | None = None  # the one in play here
        self._seen: str | None = None  # the save as this tab last read or wrote it
        self._marked = False

    def peek(self) -> Aside | None:
        """The saved run's label. The game's rules stay unloaded."""
        if (text := self._store.read(self.key)) is None:
            return None
        try:
            return _label(self.key, text)
        except UnreadableError as error:
            self._rescue(text, str(error))
            return None

    def load(self) -> AnyRun | None:
        self._run = self._seen = None
        if (text := self._store.read(self.key)) is None:
            return None
        marks = self._store.read(self._marks) or ""
        if len(marks) >= _MAX_MARKS:
            if self.peek():
                self._set_aside(text, "The game kept stopping with your last run open, so it was set aside.")
            return None
        if not self._marked:
            self._store.write(self._marks, marks + _OPENING)
            self._marked = True
        self._run, self._seen = self._resume(text), text
        return self._run

    def survived(self) -> None:
        if self._marked and _OPENING in (marks := self._store.read(self._marks) or ""):
            self._store.write(self._marks, marks.replace(_OPENING, ""))

    def crashed(self) -> None:
        self._store.write(self._marks, (self._store.read(self._marks) or "") + _CRASHED)
        self._marked = True

    def is_stale(self) -> bool:
        """Whether another tab has changed the save since this one had it."""
        return self._run is not None and self._store.read(self.key) != self._seen

    def save(self, run: AnyRun) -> None:
        text, stored = documents.export_run(run), self._store.read(self.key)
        if stored is not None and stored != text:
            if run is self._run and stored == self._seen:
                self._store.write(self._backup, stored)
            else:
                self._make_way(run, stored)
        if stored != text:
            self._store.write(self.key, text)
            self._unmark()
        self._run, self._seen = run, text

    def clear(self, run: AnyRun) -> None:
        """Remove a finished run's save, unless another run has taken its place."""
        if (stored := self._store.read(self.key)) is None:
            return
        ours = run is self._run and stored == self._seen
        if ours or ((other := self._resume(stored)) and run.continues(other)):
            self._vacate()
            self._seen = None

    def asides(self) -> list[Aside]:
        """The newest first. A held save joins them once this version can read it."""
        keys = self._store.keys(self._aside) + [key for key in self._store.keys(self._held) if self.read(key)]
        return self._labels(keys)

    def read(self, key: str) -> AnyRun | None:
        try:
            return documents.resume(self._store.read(key) or "", self.game)
        except UnreadableError:
            return None

    def bring_back(self, aside: Aside) -> AnyRun | None:
        if (text := self._store.read(aside.key)) is None:
            self._store.notices.append(Notice("That run has already been brought back."))
            return None
        try:
            run = documents.resume(text, self.game)
        except UnreadableError as error:
            self._store.move(aside.key, self._store.new_key(self._held, text), text)
            self._store.notices.append(Notice(str(error)))
            return None
        if (stored := self._store.read(self.key)) is not None:
            self._make_way(run, stored, trim=False)
        self._store.move(aside.key, self.key, text)
        self._unmark()
        self._run, self._seen = run, text
        return run

    def take(self, run: AnyRun, *, live: bool) -> None:
        """Add an imported run. It drops nothing, however many are set aside already."""
        text = documents.export_run(run)
        if (saved := self.read(self.key)) and saved.continues(run):
            return
        if not live:
            if not self._store.holds(self._aside, text):
                self._store.write(self._store.new_key(self._aside, text), text)
            return
        if (stored := self._store.read(self.key)) is not None:
            self._make_way(run, stored, trim=False)
        self._store.write(self.key, text)
        self._unmark()

    def _make_way(self, run: AnyRun, stored: str, *, trim: bool = True) -> None:
        other = self._resume(stored)
        if other is None or not other.actions or run.continues(other):
            self._store.remove(self._backup)
            return
        why = "Your unfinished run was set aside."
        if run is self._run:
            why = "Another tab had saved other progress in this game, which was set aside."
        if trim and len(asides := self._labels(self._store.keys(self._aside))) >= MAX_ASIDE:
            # The shortest gives way, so that hammering New Run can never push out a long one.
            self._store.remove(min(reversed(asides), key=lambda aside: aside.moves).key)
            why += f" Only {MAX_ASIDE} are kept, so it replaced the shortest."
        self._set_aside(stored, why)

    def _resume(self, text: str) -> AnyRun | None:
        try:
            return documents.resume(text, self.game)
        except UnreadableError as error:
            self._rescue(text, str(error))
            return None

    def _set_aside(self, text: str, why: str) -> None:
        key = self._store.new_key(self._aside, text)
        self._store.move(self.key, key, text)
        self._vacate()
        self._store.notices.append(Notice(why, self._label_of(key)))

    def _rescue(self, text: str, why: str) -> None:
        """Hold an unreadable save for ever, and offer the one before it."""
        offer, backup = self._label_of(self._backup), self._store.read(self._backup)
        if offer and backup:
            offer = offer._replace(key=self._store.new_key(self._aside, backup))
            self._store.move(self._backup, offer.key, backup)
        self._store.move(self.key, self._store.new_key(self._held, text), text)
        self._vacate()
        last = ", and the last good one can be brought back" if offer else ""
        self._store.notices.append(Notice(f"{why} It was set aside{last}.", offer))

    def _vacate(self) -> None:
        self._store.remove(self.key)
        self._store.remove(self._backup)
        self._unmark()

    def _unmark(self) -> None:
        self._store.remove(self._marks)
        self._marked = False

    def _labels(self, keys: list[str]) -> list[Aside]:
        return [aside for key in reversed(keys) if (aside := self._label_of(key))]

    def _label_of(self, key: str) -> Aside | None:
        try:
            return _label(key, self._store.read(key) or "")
        except UnreadableError:
            return None


def _label(key: str, text: str) -> Aside:
    data = documents.only("runs", text)
    label = documents.read_label(data)
    return Aside(key, label.game, label.seed, label.summary, len(data["actions"]))
