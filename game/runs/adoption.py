"""Copies in what version 1 stored under its own keys.

A version 1 tab may still be open or cached, and may go on playing. So its keys are never changed, and
whatever is new under them is merged in each time that they are seen to differ.
"""

import zlib
from dataclasses import replace
from typing import Any

from game.runs import version1
from game.runs.documents import only, read_entry, read_stored, sections_as_written
from game.runs.entries import DAMAGED
from game.runs.limits import NewerError, UnreadableError
from game.runs.profile import Profile
from game.runs.record_book import RecordBook
from game.runs.records import Recent
from game.runs.saves import Save, read_save, read_stored_save
from game.runs.settings import Settings
from game.runs.shelf import Shelf
from game.runs.store import NEWER, ROOT, Store
from game.runs.upgrades import Sections, upgrade_sections

_SECTIONS = {"run": "runs", "aside": "runs", "held": "runs", "recent": "recent", "records": "profile"}
_FROM_OLD_TAB = "A run from an older version of the game was set aside."


def adopt_settings(store: Store, book: RecordBook) -> None:
    """Take over whichever settings version 1 has changed since they were last seen."""
    seen_key = f"{ROOT}adopted/settings"
    text, seen = store.read("settings"), store.read(seen_key)
    if text is None or text == seen:
        return
    failures = store.failures
    if theirs := _read_settings(store, text):
        before = _read_settings(None, seen) or Settings()
        ours = book.settings() or before
        book.write_settings(_with_changes(ours, before, theirs))
    _remember(store, seen_key, text, failures)


def _with_changes(ours: Settings, before: Settings, after: Settings) -> Settings:
    changes = {name: value for name, value in vars(after).items() if value != getattr(before, name)}
    new_options = dict(pair for pair in after.options if pair not in before.options)
    changes["options"] = tuple((dict(ours.options) | new_options).items())
    return replace(ours, **changes).flagged(*ours.flags)


def _read_settings(store: Store | None, text: str | None) -> Settings | None:
    """A fault is told only if there is a `store` to tell."""
    try:
        return read_stored(Settings, text or "")
    except UnreadableError as error:
        if store:
            store.notify_once(NEWER if isinstance(error, NewerError) else DAMAGED[Settings])
        return None


def _remember(store: Store, key: str, text: str, failures_before: int) -> None:
    """What reached only memory must be adopted again on the next visit."""
    if store.failures == failures_before:
        store.write(key, text)
    else:
        store.write_to_memory(key, text)


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"


def _kind(key: str) -> str:
    return key.partition("/")[0]


class Adoption:
    """One game's runs and records."""

    def __init__(self, store: Store, book: RecordBook, shelf: Shelf) -> None:
        self._store = store
        self._book = book
        self._shelf = shelf
        self._game = shelf.game
        self._run_key = f"run/{shelf.name}"
        self._records_key = f"records/{shelf.name}"
        self._backup_key = f"backup/{shelf.name}"
        # A checksum of the whole, one of each value that has been dealt with, and the keys that were copied.
        self._seen_key = f"{ROOT}adopted/{shelf.name}"

    def catch_up(self) -> None:
        """Cheap when nothing is new: values in folders change only together with the run or the records."""
        folders = tuple(f"{kind}/{self._shelf.name}/" for kind in ("held", "aside", "recent"))
        listed = self._store.keys(folders)
        changing = [self._store.read(key) or "" for key in (self._run_key, self._records_key)]
        if not listed and not any(changing):
            return
        whole = _checksum("\n".join(listed + changing))
        seen = (self._store.read(self._seen_key) or "").split()
        if seen[:1] != [whole]:
            failures = self._store.failures
            self._store.duplicates.difference_update(listed)
            keys = [self._run_key, self._records_key, *listed]
            texts = {key: text for key in keys if (text := self._store.read(key)) is not None}
            dealt_with = self._adopt(texts, set(seen))
            _remember(self._store, self._seen_key, " ".join([whole, *dealt_with]), failures)
        elif self._store.is_stored(self._seen_key):
            self._store.duplicates.update(key for key in listed if key in seen)

    def _adopt(self, texts: dict[str, str], seen: set[str]) -> list[str]:
        fresh = {key for key, text in texts.items() if _checksum(text) not in seen}
        readable = {key: text for key, text in texts.items() if self._is_readable(key, text, key in fresh)}
        entries = self._upgraded(readable)
        failures = self._store.failures
        self._book.merge(read_entry(Profile, entries.pop(self._records_key)))
        # Recent runs come first, since their replays show which saves have been played to the end.
        recent_keys = [key for key in entries if _kind(key) == "recent"]
        for key in recent_keys:
            if key in fresh:
                self._book.take(read_entry(Recent, entries[key]))
            self._note_copied(key, failures)
        self._shelf.clear_ended()
        for key in [key for key in entries if key not in recent_keys]:
            if key in fresh:
                self._take_run(key, read_save(entries[key]), is_first=not seen)
            self._note_copied(key, failures)
        copied = [key for key in entries if key in self._store.duplicates]
        return [*map(_checksum, texts.values()), *copied]

    def _note_copied(self, key: str, failures_before: int) -> None:
        """Version 1's own copy may give way when storage is full, unless it is the run in play there."""
        if key != self._run_key and self._store.failures == failures_before:
            self._store.duplicates.add(key)

    def _is_readable(self, key: str, text: str, tell: bool) -> bool:
        section = _SECTIONS[_kind(key)]
        try:
            if _kind(key) == "held" and sections_as_written(text)[1] == 1:
                return False  # version 1 found it damaged
            data = only(section, text)
            if section == "runs":
                self._check_run(read_save(data))
            elif section == "recent":
                read_entry(Recent, data)
            else:
                read_entry(Profile, data)
        except NewerError:
            self._store.notify_once(NEWER)
        except UnreadableError as error:
            if tell and _kind(key) != "held":
                self._tell_damaged(key, str(error))
        else:
            return True
        return False

    def _check_run(self, save: Save) -> None:
        if save.label.game != self._game:
            raise UnreadableError("This save is damaged: it belongs to another game.")

    def _tell_damaged(self, key: str, why: str) -> None:
        if key == self._run_key and (backup := self._backup()):
            offer = self._shelf.asides.add(backup)
            self._store.notify(f"{why} It was set aside, and the last good one can be brought back.", offer)
        elif _SECTIONS[_kind(key)] == "runs":
            self._store.notify(f"{why} It was set aside.")
        else:
            self._store.notify_once(DAMAGED[Recent if _kind(key) == "recent" else Profile])

    def _upgraded(self, texts: dict[str, str]) -> dict[str, Any]:
        """Each key's entry. They are upgraded together, as a run's id depends on the recent runs."""
        entries = {}
        together: Sections = {"runs": [], "recent": [], "records": [version1.no_records(self._game)]}
        keys: dict[str, list[str]] = {"runs": [], "recent": [], "profile": [self._records_key]}
        for key, text in texts.items():
            section = _SECTIONS[_kind(key)]
            sections, written = sections_as_written(text)
            if written > 1:
                entries[key] = only(section, text)
            elif section == "profile":
                together["records"] = sections["records"]
            else:
                together[section] += sections[section]
                keys[section].append(key)
        upgraded = upgrade_sections(together, 1)
        for section, section_keys in keys.items():
            entries = dict(zip(section_keys, upgraded[section], strict=True)) | entries
        return entries

    def _take_run(self, key: str, save: Save, is_first: bool) -> None:
        slot = self._shelf.slot_for(save.label.seed, save.label.rival)
        current = slot.peek(with_rules=False)
        in_play = key == self._run_key and not (current and current.moves)
        if not in_play and not save.moves:
            return
        aside = self._shelf.take(save, in_play=in_play)
        if aside and key == self._run_key:
            self._store.notify_once(_FROM_OLD_TAB)
        if in_play and is_first and (backup := self._backup()) and backup.label.seed == save.label.seed:
            slot.keep_backup(backup.changed(id=save.label.id))

    def _backup(self) -> Save | None:
        try:
            return read_stored_save(self._store.read(self._backup_key) or "")
        except UnreadableError:
            return None
