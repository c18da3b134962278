"""Storage that never raises. What cannot be stored is kept in memory, and the player is told once."""

import zlib
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from game.host.protocol import Storage, StorageError

BLOCKED = "Saving is blocked here, so progress will be lost when the game closes unless you export it."
FULL = "Storage is full, so progress will be lost when the game closes unless you export it."
EVICTED = "Storage was full, so older history was removed to keep your run saved."
# What gives way when storage is full, in this order, and within each the oldest first.
_EXPENDABLE = ("backup/", "recent/")


class Aside(NamedTuple):
    """An unfinished run that can be brought back."""

    key: str
    game: str
    seed: str
    summary: str
    moves: int


class Notice(NamedTuple):
    """A sentence for the player, and perhaps a run that it offers to bring back."""

    text: str
    offer: Aside | None = None


class Store:
    def __init__(self, storage: Storage, now: Callable[[], int]) -> None:
        self._storage, self.now = storage, now
        self.notices: list[Notice] = []
        self._memory: dict[str, str | None] = {}  # overrides storage; None is a removal
        self._pinned: set[str] = set()  # keys whose stored text is the only copy of something
        self._told: set[str] = set()

    def read(self, key: str) -> str | None:
        if key in self._memory:
            return self._memory[key]
        try:
            text = self._storage.read(key)
        except StorageError as error:
            self._fault(error)
            self._pinned.add(key)  # never write over what could not be seen
            return None
        self._pinned.discard(key)
        return text

    def keys(self, prefix: str) -> list[str]:
        """In order, which for the keys from `new_key` is oldest first."""
        kept = {key for key, text in self._memory.items() if text is not None}
        return sorted(
            key for key in {*self._stored_keys()} - self._memory.keys() | kept if key.startswith(prefix)
        )

    def new_time(self, folder: str) -> int:
        """Now, or just after the folder's last entry, so that entries keep their order."""
        times = [key.removeprefix(folder)[:10] for key in self.keys(folder)]
        return max([self.now(), *(int(time) + 1 for time in times if time.isdecimal())])

    def new_key(self, folder: str, text: str, when: int | None = None) -> str:
        return f"{folder}{when or self.new_time(folder):010}-{zlib.crc32(text.encode(errors='replace')):08x}"

    def write(self, key: str, text: str) -> None:
        self._memory[key] = text
        if key in self._pinned:
            return
        try:
            self._put(key, text)
        except StorageError as error:
            if not error.full or not (key.startswith(_EXPENDABLE) or self._make_room(key, text)):
                self._fault(error)

    def remove(self, key: str) -> None:
        self._memory[key] = None
        if key not in self._pinned:
            with suppress(StorageError):
                self._storage.remove(key)
                del self._memory[key]

    def move(self, source: str, target: str, text: str) -> None:
        """If storage cannot take it under the new key, it stays under the old, safe from later writes."""
        stored = source not in self._memory
        self.write(target, text)
        if stored and target in self._memory:
            # There may be room for one copy, though not for two.
            self.remove(source)
            self.write(target, text)
            if target in self._memory:
                self.write(source, text)
                self._pinned.add(source)
        self.remove(source)

    def _put(self, key: str, text: str) -> None:
        self._storage.write(key, text)
        self._memory.pop(key, None)

    def _stored_keys(self) -> list[str]:
        try:
            return self._storage.keys()
        except StorageError as error:
            self._fault(error)
            return []

    def _make_room(self, key: str, text: str) -> bool:
        stored = sorted(self._stored_keys(), key=lambda key: key.rpartition("/")[2])
        evicted: dict[str, str] = {}
        with suppress(StorageError):
            for victim in (key for prefix in _EXPENDABLE for key in stored if key.startswith(prefix)):
                evicted[victim] = self._storage.read(victim) or ""
                self._storage.remove(victim)
                with suppress(StorageError):
                    self._put(key, text)
                    if victim.startswith("recent/"):
                        self._tell(EVICTED)
                    return True
        for victim, lost in evicted.items():  # it was in vain, so they go back
            with suppress(StorageError):
                self._storage.write(victim, lost)
        return False

    def _fault(self, error: StorageError) -> None:
        if not self._told & {BLOCKED, FULL}:
            self._tell(FULL if error.full else BLOCKED)

    def _tell(self, text: str) -> None:
        if text not in self._told:
            self._told.add(text)
            self.notices.append(Notice(text))
