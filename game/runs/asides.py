"""One game's runs that were set aside, unfinished, to make way for others."""

from game.runs.limits import NewerError, UnreadableError
from game.runs.saves import Save, read_stored_save
from game.runs.seeds import day_of
from game.runs.store import NEWER, ROOT, Aside, Store

MAX_ASIDE = 12  # past this many, a run that was barely begun gives way
FEW_MOVES = 5


def aside_of(key: str, save: Save) -> Aside:
    label = save.label
    return Aside(key, label.game, label.seed, label.summary, save.moves, label.practice)


class Asides:
    def __init__(self, store: Store, name: str) -> None:
        self._store = store
        self._folder = f"{ROOT}aside/{name}/"

    def count(self) -> int:
        return len(self._store.keys(self._folder))

    def ids(self) -> set[str]:
        return {key.rpartition("-")[2] for key in self._store.keys(self._folder)}

    def saves(self, id: str = "") -> dict[str, Save]:
        """By their keys, the oldest first: all of them, or the copies of one run."""
        saves = {}
        for key in self._store.keys(self._folder):
            if key.endswith(id) and (save := self.read(key)):
                saves[key] = save
        return saves

    def read(self, key: str) -> Save | None:
        if (text := self._store.read(key)) is None:
            return None
        try:
            return read_stored_save(text)
        except NewerError:
            self._store.notify_once(NEWER)
        except UnreadableError as error:
            self._store.hold(key, text)
            self._store.notify(f"A run that was set aside could not be read. {error}")
        return None

    def add(self, save: Save, source: str | None = None) -> Aside:
        """Keep a run, and remove it from the key `source`. Copies of it that say no more are merged."""
        copies = self.saves(save.label.id)
        for key, copy in copies.items():
            if copy.continues(save):
                if source:
                    self._store.move(source, key, copy.text())
                return aside_of(key, copy)
        key = self._store.new_key(self._folder, save.label.id)
        if source:
            self._store.move(source, key, save.text())
        else:
            self._store.write(key, save.text())
        self.drop_earlier_copies(save, kept_at=key)
        return aside_of(key, save)

    def drop_earlier_copies(self, save: Save, kept_at: str) -> None:
        for key, copy in self.saves(save.label.id).items():
            if key != kept_at and save.continues(copy):
                self._store.remove(key, only_for_now=not self._store.is_stored(kept_at))

    def make_room_for(self, newcomer: Save) -> bool:
        """If the list is crowded, drop a run that was barely begun. False if none was dropped."""
        if self.count() < MAX_ASIDE:
            return False
        most_moves = min(FEW_MOVES, newcomer.moves)
        today = self._store.clock.today()
        slight = {
            key: save.moves
            for key, save in self.saves().items()
            if save.moves <= most_moves
            and day_of(save.label.seed) != today
            and (save.label.practice or not newcomer.label.practice)
            and not save.is_newer
        }
        if slight:
            self._store.remove(min(slight, key=slight.__getitem__))
        return bool(slight)
