"""The place where one run in progress is saved. Nothing here writes over a run that it does not continue."""

from contextlib import suppress

from game.runs.asides import MAX_ASIDE, Asides
from game.runs.documents import is_newer
from game.runs.limits import UnreadableError
from game.runs.run import AnyRun
from game.runs.saves import Save, is_newer_save, read_stored_save, resume, save_of, stored_text
from game.runs.store import NEWER, ROOT, Store, spare_key

# Marks against a save: it was being opened and no frame followed, or it crashed the game.
_OPENING, _CRASHED = "o", "c"
_MAX_MARKS = 2
_SET_ASIDE = "Your unfinished run was set aside."
_OTHER_TAB = "Another tab had saved other progress in this game, which was set aside."
_CROWDED = f"With {MAX_ASIDE} set aside already, one that you had barely begun made way for it."
_KEPT_STOPPING = "The game kept stopping with your last run open, so it was set aside."


class Slot:
    def __init__(self, store: Store, game: str, name: str, asides: Asides) -> None:
        self._store = store
        self._asides = asides
        self.game = game
        self._usual_name = name
        self._name = name
        self.run: AnyRun | None = None  # the one in play here
        self._last_text: str | None = None  # the save as this tab last read or wrote it
        self._is_opening = False

    @property
    def key(self) -> str:
        return f"{ROOT}run/{self._name}"

    @property
    def _backup_key(self) -> str:
        return f"{ROOT}backup/{self._name}"

    @property
    def _marks_key(self) -> str:
        return f"{ROOT}marks/{self._name}"

    def peek(self, *, with_rules: bool = True) -> Save | None:
        """The saved run. Only its game's rules can tell whether it is of a newer edition."""
        self._choose_key(with_rules)
        if (text := self._store.read(self.key)) is None:
            return None
        try:
            save = read_stored_save(text)
            if save.label.game != self.game:
                raise UnreadableError("This save is damaged: it belongs to another game.")
        except UnreadableError as error:
            self._rescue(str(error))
            return None
        return save

    def load(self) -> AnyRun | None:
        self.run = None
        if not (save := self.peek()):
            return None
        marks = self._store.read(self._marks_key) or ""
        if len(marks) >= _MAX_MARKS:
            self._set_aside(save, _KEPT_STOPPING)
            return None
        if not self._is_opening:
            self._mark(marks + _OPENING)
            self._is_opening = True
        try:
            self.run = resume(save)
        except UnreadableError as error:
            self._rescue(str(error))
        self._last_text = self._store.read(self.key)
        return self.run

    def survived(self) -> None:
        if self._is_opening:
            self._is_opening = False
            self._mark((self._store.read(self._marks_key) or "").replace(_OPENING, ""))

    def crashed(self, blame_save: bool | None) -> None:
        if blame_save or (blame_save is None and self._is_opening):
            self._mark((self._store.read(self._marks_key) or "") + _CRASHED)
        else:
            self.survived()

    def is_stale(self) -> bool:
        """Whether another tab has changed the save since this one had it."""
        return self.run is not None and self._store.read(self.key) != self._last_text

    def save_move(self, run: AnyRun) -> bool:
        """The quick way to save. False, with nothing done, unless the slot is as this run left it."""
        if run is not self.run or self._last_text is None or self.is_stale():
            return False
        if (text := stored_text(run)) != self._last_text:
            self._store.write(self._backup_key, self._last_text)
            self._store.write(self.key, text)
            self._last_text = text
            self._mark("")
        return True

    def save(self, run: AnyRun) -> None:
        self._make_way(save_of(run), _OTHER_TAB if run is self.run else _SET_ASIDE, may_drop=True)
        self.run = run
        self._last_text = stored_text(run)
        self._store.write(self.key, self._last_text)

    def put(self, save: Save, source: str | None = None) -> None:
        """Save a run that is not in play, and remove it from the key `source`."""
        self._make_way(save, _SET_ASIDE, may_drop=False)
        if source:
            self._store.move(source, self.key, save.text())
        else:
            self._store.write(self.key, save.text())
        self._asides.drop_earlier_copies(save, kept_at=self.key)

    def keep_backup(self, save: Save) -> None:
        self._store.write(self._backup_key, save.text())

    def _make_way(self, newcomer: Save, why: str, *, may_drop: bool) -> None:
        other = self.peek()
        if other and other.moves and not newcomer.continues(other):
            if may_drop and self._asides.make_room_for(other):
                why = f"{why} {_CROWDED}"
            self._set_aside(other, why)
        self._store.remove(self._backup_key)
        self._mark("")

    def release(self, run: AnyRun, *, only_for_now: bool) -> None:
        """The run has ended. Remove its save, unless another tab has changed that."""
        if run is self.run and not self.is_stale():
            self.vacate(only_for_now=only_for_now)
        self.run = None

    def vacate(self, *, only_for_now: bool = False) -> None:
        self._store.remove(self.key, only_for_now=only_for_now)
        self._store.remove(self._backup_key)
        self._mark("")

    def _choose_key(self, with_rules: bool) -> None:
        """While a newer release's run is in the slot, this release keeps its own beside it."""
        self._name = self._usual_name
        spare = spare_key(self.key)
        has_spare = self._store.read(spare) is not None
        check = is_newer_save if with_rules or has_spare else is_newer
        if check(self._store.read(self.key)):
            self._store.notify_once(NEWER)
            self._name = spare_key(self._usual_name)
        elif has_spare and (save := self._asides.read(spare)):
            self._store.notify(_SET_ASIDE, self._asides.add(save, source=spare))

    def _set_aside(self, save: Save, why: str) -> None:
        aside = self._asides.add(save, source=self.key)
        self.vacate()
        self._store.notify(why, aside)

    def _rescue(self, why: str) -> None:
        """Hold a damaged save for ever, and offer the one before it."""
        offer = None
        with suppress(UnreadableError):
            backup = read_stored_save(self._store.read(self._backup_key) or "")
            offer = self._asides.add(backup, source=self._backup_key)
        self._store.hold(self.key, self._store.read(self.key) or "")
        self.vacate()
        if offer:
            self._store.notify(f"{why} It was set aside, and the last good one can be brought back.", offer)
        else:
            self._store.notify(f"{why} It was set aside.")

    def _mark(self, marks: str) -> None:
        if marks:
            self._store.write(self._marks_key, marks)
        else:
            self._is_opening = False
            self._store.remove(self._marks_key)
