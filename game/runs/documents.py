"""The one JSON format of saves and exports. Every stored value is a document with a single section."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from game.rules.codec import decode, encode
from game.rules.registry import GAMES
from game.runs.limits import MAX_ENTRIES, MAX_NAME, MAX_RUNS, UnreadableError
from game.runs.profile import Profile
from game.runs.records import Recent
from game.runs.seeds import is_plain
from game.runs.settings import Settings
from game.runs.text import FORMAT, find_document
from game.runs.upgrades import Sections, check_version, upgrade_sections, version

Entry = TypeVar("Entry", Profile, Recent, Settings)

SECTIONS: dict[type, str] = {Profile: "profile", Recent: "recent", Settings: "settings"}
_NEVER_SHOWN = frozenset({"link", "options", "won", "not_won", "banked", "ended", "days", "months"})
_VERSION = re.compile(r'"version"\s*:\s*([0-9]{1,9})')

to_json = json.JSONEncoder(separators=(",", ":")).encode


def document(**sections: Iterable[str]) -> str:
    """A document, from the entries of each section as JSON."""
    body = "".join([f',"{name}":[{",".join(entries)}]' for name, entries in sections.items()])
    return f'{{"format":"{FORMAT}","version":{version()}{body}}}'


def entry_json(entry: Profile | Recent | Settings) -> str:
    return to_json(encode(type(entry), entry))


def entry_document(entry: Profile | Recent | Settings) -> str:
    return document(**{SECTIONS[type(entry)]: [entry_json(entry)]})


def is_newer(stored: str | None) -> bool:
    """Whether a later release wrote this value. Every release puts the version at the start."""
    match = _VERSION.search(stored or "", 0, 100)
    return match is not None and int(match[1]) > version()


@contextmanager
def refusing(what: str = "save") -> Iterator[None]:
    """Turn a fault that the codec or the rules name into a whole sentence."""
    try:
        yield
    except UnreadableError:
        raise
    except ValueError as error:
        cause = str(error).rstrip(".")
        if cause[1:2] == " " or cause.startswith(("The ", "An ")):
            cause = cause[0].lower() + cause[1:]
        raise UnreadableError(f"This {what} is damaged: {cause}.") from None


def sections_as_written(text: str) -> tuple[Sections, int]:
    """The sections of a document, and its version."""
    sections = find_document(text)
    del sections["format"]
    with refusing():
        if "version" not in sections:
            raise ValueError("it lacks 'version'")
        written: int = decode(int, sections.pop("version"), "version")
        check_version(written, "save")
        for name, entries in sections.items():
            if type(entries) is not list:
                raise ValueError(f"{name[:40]!r} should be a list")
            if len(entries) > MAX_RUNS:
                raise ValueError(f"{name[:40]!r} has more than {MAX_RUNS:,} entries")
    return sections, written


def sections_of(text: str) -> Sections:
    """The sections of a document, in today's version of the format."""
    with refusing():
        sections = upgrade_sections(*sections_as_written(text))
        for name in sections:
            if name not in ("runs", "aside", *SECTIONS.values()):
                raise ValueError(f"it has the unknown key {name[:40]!r}")
    return sections


def only(section: str, text: str) -> Any:
    """The one entry of a stored value."""
    entries = sections_of(text).get(section, [])
    if len(entries) != 1:
        raise UnreadableError(f"This save is damaged: {section} should have one entry.")
    return entries[0]


def read_entry(kind: type[Entry], data: Any) -> Entry:
    with refusing():
        entry: Entry = decode(kind, data, SECTIONS[kind])
        if isinstance(entry, Recent):
            check_game(entry.game)
        if isinstance(entry, Profile):
            for records in entry.records:
                check_game(records.game)
            for progress in entry.progress:
                check_game(progress.game)
        check_names(data)
    return entry


def read_stored(kind: type[Entry], text: str) -> Entry:
    return read_entry(kind, only(SECTIONS[kind], text))


def check_game(game: str) -> None:
    if game not in GAMES:
        raise ValueError(f"there is no game called {game[:40]!r}")


def check_names(data: Any) -> None:
    """Whatever may be shown is short, and free of control characters."""
    if isinstance(data, dict):
        data = [value for key, value in data.items() if key not in _NEVER_SHOWN]
    if isinstance(data, list):
        if len(data) > MAX_ENTRIES:
            raise ValueError(f"a list has more than {MAX_ENTRIES:,} entries")
        for item in data:
            check_names(item)
    elif isinstance(data, str) and (len(data) > MAX_NAME or not is_plain(data)):
        raise ValueError(f"a name has control characters, or more than {MAX_NAME} characters")
