"""Storage that never raises. What cannot be stored is kept in memory, and the player is told once."""

import zlib
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from game.host.protocol import Storage, StorageError
from game.runs.limits import MAX_BYTES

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
        self._beneath: dict[str, str | None] = {}  # what storage held when a write to it failed
        self._too_long = MAX_BYTES  # making room for so long a text has been tried in vain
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
        return f"{folder}{self.new_time(folder) if when is None else when:010}-{_checksum(text)}"

    def holds(self, folder: str, text: str) -> bool:
        checksum = _checksum(text)
        return any(key.endswith(checksum) and self.read(key) == text for key in self.keys(folder))

    def write(self, key: str, text: str) -> None:
        error = self._put(key, text)
        if error and not (error.full and (key.startswith(_EXPENDABLE) or self._make_room(key, text))):
            self._fault(error)

    def remove(self, key: str) -> None:
        self._memory[key] = None
        if key not in self._pinned:
            with suppress(StorageError):
                self._storage.remove(key)
                self._settle(key)

    def move(self, source: str, target: str, text: str) -> None:
        """If storage cannot take it under the new key, it stays under the old, safe from later writes."""
        self.write(target, text)
        if target in self._memory:
            self._pinned.add(source)
        self.remove(source)

    def _put(self, key: str, text: str) -> StorageError | None:
        self._memory[key] = text
        try:
            if key in self._beneath and self._storage.read(key) != self._beneath[key]:
                self._pinned.add(key)  # another tab wrote it while this one could not
            if key in self._pinned:
                return StorageError("it holds the only copy of something else")
            self._storage.write(key, text)
        except StorageError as error:
            with suppress(StorageError):
                self._beneath.setdefault(key, self._storage.read(key))
            return error
        self._settle(key)
        return None

    def _settle(self, key: str) -> None:
        self._memory.pop(key, None)
        self._beneath.pop(key, None)

    def _stored_keys(self) -> list[str]:
        try:
            return self._storage.keys()
        except StorageError as error:
            self._fault(error)
            return []

    def _make_room(self, key: str, text: str) -> bool:
        if len(text) >= self._too_long:
            return False
        stored = sorted(self._stored_keys(), key=lambda key: key.rpartition("/")[2])
        victims = [key for prefix in _EXPENDABLE for key in stored if key.startswith(prefix)]
        evicted: dict[str, str] = {}
        with suppress(StorageError):
            for victim in victims:
                if victim in self._pinned or (held := self._storage.read(victim)) is None:
                    continue
                self._storage.write(victim, held)  # if even this fails, it could never be put back
                self._storage.remove(victim)
                evicted[victim] = held
                if not self._put(key, text):
                    if victim.startswith("recent/"):
                        self._tell(EVICTED)
                    return True
        self._too_long = min(self._too_long, len(text))
        for victim, held in evicted.items():  # it was in vain, so they go back
            with suppress(StorageError):
                self._storage.write(victim, held)
        return False

    def _fault(self, error: StorageError) -> None:
        if not self._told & {BLOCKED, FULL}:
            self._tell(FULL if error.full else BLOCKED)

    def _tell(self, text: str) -> None:
        if text not in self._told:
            self._told.add(text)
            self.notices.append(Notice(text))


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"
