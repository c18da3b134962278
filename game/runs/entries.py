"""Reads stored profiles, recent runs and settings, and keeps clear of what a newer release wrote."""

from game.runs.documents import Entry, entry_document, is_newer, read_stored
from game.runs.limits import NewerError, UnreadableError
from game.runs.profile import Profile
from game.runs.records import Recent
from game.runs.settings import Settings
from game.runs.store import NEWER, Store, spare_key

DAMAGED: dict[type, str] = {
    Profile: "Your records could not be read; a copy has been set aside.",
    Recent: "One of your recent runs could not be read; a copy has been set aside.",
    Settings: "Your settings could not be read; a copy has been set aside.",
}


def read_key(store: Store, kind: type[Entry], key: str) -> Entry | None:
    """What is damaged is moved out of the way, and the player is told."""
    if (text := store.read(key)) is None:
        return None
    try:
        return read_stored(kind, text)
    except NewerError:
        store.notify_once(NEWER)
    except UnreadableError:
        store.hold(key, text)
        store.notify(DAMAGED[kind])
    return None


def own_key(store: Store, key: str) -> str:
    """Where to write: beside the key, if a newer release has used it."""
    if not is_newer(store.read(key)):
        return key
    store.notify_once(NEWER)
    return spare_key(key)


class StoredProfile:
    """A profile, or a part of one, under one key. It is decoded again only when its text has changed."""

    def __init__(self, store: Store, key: str) -> None:
        self._store = store
        self._key = key
        self._keys = key, spare_key(key)
        self._profile = Profile()
        self._texts: list[str | None] = []  # what `_profile` was read from

    @property
    def is_stored(self) -> bool:
        """Whether it will outlast this visit."""
        return all(map(self._store.is_stored, self._keys))

    def read(self) -> Profile:
        texts = [self._store.read(key) for key in self._keys]
        if texts != self._texts:
            usual, spare = (read_key(self._store, Profile, key) for key in self._keys)
            self._profile = usual or Profile()
            if spare:
                self._profile = self._profile.merged(spare)
            self._texts = texts
        return self._profile

    def write(self, profile: Profile) -> None:
        if profile != self._profile:
            self._store.write(own_key(self._store, self._key), entry_document(profile))
            self._profile = profile
            self._texts = [self._store.read(key) for key in self._keys]
