"""Storage that never raises. What cannot be stored is kept in memory, and the player is told once."""

from contextlib import suppress
from typing import NamedTuple

from game.host.protocol import Storage, StorageError
from game.runs.clock import Clock
from game.runs.ids import make_id
from game.runs.limits import MAX_BYTES, MAX_TIME
from game.runs.saves import is_newer_save
from game.runs.upgrades import version

# Version 1 moves away whatever it cannot read under its own keys, so ours are where it never looks.
ROOT = "data/"

BLOCKED = "Saving is blocked here, so progress will be lost when the game closes unless you export it."
FULL = "Storage is full, so progress will be lost when the game closes unless you export it."
EVICTED = "Storage was full, so older history was removed to keep your run saved."
NEWER = (
    "Some of your progress was saved by a newer version of Velvet Court. "
    "It has been left as it is: update the game to see it."
)
DIGEST = f"{ROOT}digest"
_BACKUPS, _RECENT = f"{ROOT}backup/", f"{ROOT}recent/"


class Aside(NamedTuple):
    """An unfinished run that can be brought back."""

    key: str
    game: str
    seed: str
    summary: str
    moves: int
    practice: bool = False


class StorageNotice(NamedTuple):
    """A sentence for the player, and perhaps a run that it offers to bring back."""

    text: str
    offer: Aside | None = None


def spare_key(key: str) -> str:
    """Where this release writes while a newer one's data is under the key itself."""
    return f"{key}~{version()}"


class Store:
    """Keys are whole: this release's begin with `ROOT`."""

    def __init__(self, storage: Storage, clock: Clock) -> None:
        self._storage = storage
        self.clock = clock
        self.now = clock.now
        self.notices: list[StorageNotice] = []
        self.duplicates: set[str] = set()  # version 1's keys whose contents are safe under ours
        self.failures = 0  # writes that reached only memory
        self.evictions = 0  # recent runs that were removed to make room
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

    def keys(self, prefix: str | tuple[str, ...]) -> list[str]:
        """In order, which for the keys from `new_key` is oldest first."""
        stored = {key for key in self._stored_keys() if key not in self._memory}
        unsaved = {key for key, text in self._memory.items() if text is not None}
        return sorted(key for key in stored | unsaved if key.startswith(prefix))

    def last_stamp(self, folder: str) -> int:
        stamps = [key.removeprefix(folder)[:10] for key in self.keys(folder)]
        return max((int(stamp) for stamp in stamps if stamp.isdecimal()), default=0)

    def new_key(self, folder: str, name: str, stamp: int | None = None) -> str:
        """Without a stamp it sorts last in its folder, whatever the clock says."""
        if stamp is None:
            stamp = min(max(self.now(), self.last_stamp(folder) + 1), MAX_TIME - 1)
        return f"{folder}{stamp:010}-{name}"

    def is_stored(self, key: str) -> bool:
        """Whether what was last written under the key will outlast this visit."""
        return key not in self._memory

    def write(self, key: str, text: str) -> None:
        error = self._put(key, text)
        if error is None:
            return
        if error.full and key.startswith(_BACKUPS):
            return
        if not (error.full and self._make_room(key, text)):
            self.failures += 1
            self._fault(error)

    def write_or_drop(self, key: str, text: str) -> None:
        """For a value that can be made again. Nothing gives way to it, and no stale one is left behind."""
        with suppress(StorageError):
            self._storage.remove(key)
            self._storage.write(key, text)
            self._settle(key)
            return
        self._memory[key] = text

    def write_to_memory(self, key: str, text: str) -> None:
        self._memory[key] = text

    def remove(self, key: str, *, only_for_now: bool = False) -> None:
        """`only_for_now` leaves it in storage for the next visit, safe from later writes."""
        if only_for_now:
            self._pinned.add(key)
        self._memory[key] = None
        if key not in self._pinned:
            with suppress(StorageError):
                self._storage.remove(key)
                self._settle(key)

    def move(self, source: str, target: str, text: str) -> None:
        """If storage cannot take it under the new key, it stays under the old."""
        self.write(target, text)
        self.remove(source, only_for_now=not self.is_stored(target))

    def hold(self, key: str, text: str) -> None:
        """Keep a damaged value for ever, out of the way."""
        self.move(key, self.new_key(f"{ROOT}held/", make_id(key)), text)

    def notify(self, text: str, offer: Aside | None = None) -> None:
        self.notices.append(StorageNotice(text, offer))

    def notify_once(self, text: str) -> None:
        if text not in self._told:
            self._told.add(text)
            self.notify(text)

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

    def _expendable(self, for_key: str) -> list[str]:
        """What may give way, in order: duplicates and the digest, backups, and the oldest recent runs."""
        stored = sorted(self._stored_keys(), key=_last_part)
        keys = [key for key in stored if key in self.duplicates or key == DIGEST]
        keys += [key for key in stored if key.startswith(_BACKUPS)]
        recent = [key for key in stored if key.startswith(_RECENT)]
        if for_key.startswith(_RECENT):
            recent = [key for key in recent if _last_part(key) < _last_part(for_key)]
        return [key for key in keys + recent if key not in self._pinned]

    def _make_room(self, key: str, text: str) -> bool:
        if len(text) >= self._too_long:
            return False
        evicted: dict[str, str] = {}
        with suppress(StorageError):
            for victim in self._expendable(key):
                victim_text = self._storage.read(victim)
                if victim_text is None or is_newer_save(victim_text):
                    continue
                self._storage.write(victim, victim_text)  # if even this fails, it could never be put back
                self._storage.remove(victim)
                evicted[victim] = victim_text
                if not self._put(key, text):
                    if victim.startswith(_RECENT):
                        self.evictions += 1
                        self.notify_once(EVICTED)
                    return True
        if not key.startswith(_RECENT):
            self._too_long = min(self._too_long, len(text))
        for victim, victim_text in evicted.items():  # it was in vain, so they go back
            with suppress(StorageError):
                self._storage.write(victim, victim_text)
        return False

    def _fault(self, error: StorageError) -> None:
        if not self._told & {BLOCKED, FULL}:
            self.notify_once(FULL if error.full else BLOCKED)


def _last_part(key: str) -> str:
    return key.rpartition("/")[2]
