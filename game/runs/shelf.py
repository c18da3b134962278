"""One game's saved runs: the player's own, the daily, a challenge, those set aside, the last finished."""

from contextlib import suppress

from game.runs import links
from game.runs.asides import Asides, aside_of
from game.runs.limits import NewerError, UnreadableError
from game.runs.record_book import RecordBook
from game.runs.rivals import Rival
from game.runs.run import AnyRun
from game.runs.saves import Save, is_newer_save, read_stored_save, resume, stored_text
from game.runs.seeds import day_of
from game.runs.slots import Slot
from game.runs.store import ROOT, Aside, Store, spare_key

ENDED_ELSEWHERE = "A run was finished elsewhere. A copy with other moves is kept as practice."


class Shelf:
    def __init__(self, store: Store, book: RecordBook, game: str, *, debug: bool = False) -> None:
        name = f"{game}-debug" if debug else game
        self._store = store
        self._book = book
        self.game = game
        self.asides = Asides(store, name)
        self.own = Slot(store, game, name, self.asides)
        self.daily = Slot(store, game, f"{name}-daily", self.asides)
        self.challenge = Slot(store, game, f"{name}-challenge", self.asides)
        self.slots = self.own, self.daily, self.challenge
        self.name = name
        self._is_opening_finished = False

    def slot_for(self, seed: str, rival: Rival | None) -> Slot:
        if rival and rival.own_slot:
            return self.challenge
        return self.own if day_of(seed) is None else self.daily

    def copies(self, id: str) -> list[Save]:
        in_slots = [save for slot in self.slots if (save := slot.peek()) and save.label.id == id]
        return [*in_slots, *self.asides.saves(id).values()]

    def list_asides(self) -> list[Aside]:
        """The newest first. Another day's deal is listed too, since Home leads only to today's."""
        asides = [aside_of(key, save) for key, save in self.asides.saves().items()]
        if daily := self._other_days_deal():
            asides.append(aside_of(self.daily.key, daily))
        return asides[::-1]

    def count_asides(self) -> int:
        """Unlike listing them, this needs no rules."""
        return self.asides.count() + (1 if self._other_days_deal() else 0)

    def _other_days_deal(self) -> Save | None:
        daily = self.daily.peek(with_rules=False)
        today = self._store.clock.today()
        return daily if daily and daily.moves and day_of(daily.label.seed) != today else None

    def bring_back(self, aside: Aside) -> AnyRun | None:
        if not (save := self._find(aside)):
            self._store.notify("That run has already been brought back.")
            return None
        try:
            resume(save)
        except UnreadableError as error:
            if not isinstance(error, NewerError):
                self._store.hold(aside.key, self._store.read(aside.key) or "")
            self._store.notify(str(error))
            return None
        slot = self.slot_for(save.label.seed, save.label.rival)
        if aside.key != slot.key:
            slot.put(save, source=aside.key)
        return slot.load()

    def discard(self, aside: Aside) -> None:
        if not self._find(aside):
            return
        if aside.key == self.daily.key:
            self.daily.vacate()
        else:
            self._store.remove(aside.key)

    def take(self, save: Save, *, in_play: bool) -> Aside | None:
        """Add a run from elsewhere, dropping nothing. If it is new and was set aside, say where."""
        if self._book.records(self.game).has_ended(save.label.id):
            if not (remains := self._what_remains(save)):
                return None
            save, in_play = remains, False
        if any(copy.continues(save) for copy in self.copies(save.label.id)):
            return None
        slot = self.slot_for(save.label.seed, save.label.rival)
        current = slot.peek()
        if in_play or (current and save.continues(current)):
            slot.put(save)
            return None
        return self.asides.add(save)

    def clear_ended(self) -> None:
        """End every copy of the runs that the records know to be over."""
        records = self._book.records(self.game)
        for slot in self.slots:
            save = slot.peek(with_rules=False)
            if save and records.has_ended(save.label.id) and not save.is_newer:
                self._end(slot.key, save)
                slot.vacate()
        for id in sorted(filter(records.has_ended, self.asides.ids())):
            for key, save in self.asides.saves(id).items():
                if not save.is_newer:
                    self._end(key, save)

    def finished(self) -> Save | None:
        """The run whose Results the player has yet to leave."""
        with suppress(UnreadableError):
            return read_stored_save(self._store.read(self._finished_key()) or "")
        return None

    def load_finished(self, save: Save) -> AnyRun | None:
        self._is_opening_finished = True
        with suppress(UnreadableError):
            return resume(save)
        return None

    def survived(self) -> None:
        self._is_opening_finished = False
        for slot in self.slots:
            slot.survived()

    def crashed(self, blame_save: bool | None) -> None:
        """Results that cannot be drawn must not stop every start."""
        if self._is_opening_finished and blame_save is not False:
            self.dismiss_finished()

    def keep_finished(self, run: AnyRun) -> None:
        self._store.write(self._finished_key(), stored_text(run))

    def dismiss_finished(self, id: str | None = None) -> None:
        """Its result and its replay are among the recent runs."""
        if (save := self.finished()) and id in (None, save.label.id):
            self._store.remove(self._finished_key())

    def _finished_key(self) -> str:
        key = f"{ROOT}finished/{self.name}"
        return spare_key(key) if is_newer_save(self._store.read(key)) else key

    def _find(self, aside: Aside) -> Save | None:
        save = self.asides.read(aside.key)
        return save if save and save.label.seed == aside.seed else None

    def _end(self, key: str, save: Save) -> None:
        if remains := self._what_remains(save):
            self._store.notify(ENDED_ELSEWHERE, self.asides.add(remains, source=key))
        else:
            self._store.remove(key, only_for_now=not self._book.is_stored())

    def _what_remains(self, save: Save) -> Save | None:
        """A copy of a run that has ended, as practice, unless the run's replay holds all of its moves."""
        replays = [each.link for each in self._book.recent(self.game) if each.id == save.label.id]
        if not save.moves or any(save.leads_to(links.moves_in(link)) for link in replays):
            return None
        id = self._book.records(self.game).unused_id(save.label.id)
        return save.changed(id=id, practice=True, recorded=0)
