"""The one JSON format of saves and exports. Every stored value is a document with a single section."""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields
from functools import reduce
from operator import or_
from typing import Any, TypeVar

from game.rules.codec import decode, encode
from game.rules.protocol import AnyRules
from game.rules.registry import GAMES, rules_of
from game.runs.limits import MAX_NAME, MAX_ORDER, MAX_RUNS, NewerError, UnreadableError
from game.runs.records import Recent, Records
from game.runs.run import AnyRun, Rival, Run
from game.runs.seeds import is_plain
from game.runs.settings import Settings
from game.runs.text import FORMAT, find_document

Entry = TypeVar("Entry", Records, Recent, Settings)
Data = dict[str, Any]

# Each takes the sections of one version to the next. To change the format, add one: the version follows.
MIGRATIONS: list[Callable[[Data], Data]] = []
SECTIONS: dict[type, str] = {Records: "records", Recent: "recent", Settings: "settings"}
_BODY = ("options", "actions", "state")  # the keys of a run that only its game's rules can read

to_json = json.JSONEncoder(separators=(",", ":")).encode


@dataclass(frozen=True)
class Label:
    """All of a saved run that can be read without its game's rules."""

    game: str
    seed: str
    summary: str
    practice: bool
    revealed: int
    recorded: int
    rival: Rival | None
    order: tuple[int, ...]


def version() -> int:
    return len(MIGRATIONS) + 1


def action_type(rules: AnyRules) -> Any:
    return reduce(or_, rules.action_types)


def document(**sections: Iterable[str]) -> str:
    """A document, from the entries of each section as JSON."""
    body = "".join([f',"{name}":[{",".join(entries)}]' for name, entries in sections.items()])
    return f'{{"format":"{FORMAT}","version":{version()}{body}}}'


def entry_json(entry: Records | Recent | Settings) -> str:
    return to_json(encode(type(entry), entry))


def run_json(run: AnyRun) -> str:
    rules, kind = run.rules, action_type(run.rules)
    run.written += [to_json(encode(kind, action)) for action in run.actions[len(run.written) :]]
    summary = rules.summary(run.state)
    label = Label(
        rules.id, run.seed, summary, run.made_practice, run.revealed, run.recorded, run.rival, run.order
    )
    body = {"options": encode(rules.options_type, run.options), "state": encode(rules.state_type, run.state)}
    return f'{to_json(encode(Label, label) | body)[:-1]},"actions":[{",".join(run.written)}]}}'


def export_run(run: AnyRun) -> str:
    return document(runs=[run_json(run)])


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


def sections_of(text: str) -> dict[str, list[Any]]:
    """The sections of a document, in today's version of the format."""
    data = find_document(text)
    del data["format"]
    with refusing():
        if "version" not in data:
            raise ValueError("it lacks 'version'")
        written = decode(int, data.pop("version"), "version")
        if written > version():
            raise NewerError("save")
        if written < 1:
            raise ValueError("versions begin at 1")
        for migrate in MIGRATIONS[written - 1 :]:
            data = migrate(data)
        for name, entries in data.items():
            if name not in ("runs", "aside", *SECTIONS.values()):
                raise ValueError(f"it has the unknown key {name[:40]!r}")
            if type(entries) is not list:
                raise ValueError(f"{name} should be a list")
            if len(entries) > MAX_RUNS:
                raise ValueError(f"{name} has more than {MAX_RUNS:,} entries")
    return data


def only(section: str, text: str) -> Any:
    """The one entry of a stored value."""
    entries = sections_of(text).get(section, [])
    if len(entries) != 1:
        raise UnreadableError(f"This save is damaged: {section} should have one entry.")
    return entries[0]


def read_entry(kind: type[Entry], data: Any) -> Entry:
    with refusing():
        entry: Entry = decode(kind, data, SECTIONS[kind])
        if not isinstance(entry, Settings):
            _check_game(entry.game)
        _check_names({key: value for key, value in data.items() if key not in ("link", "options")})
    return entry


def read_label(data: Any) -> Label:
    with refusing():
        if type(data) is not dict:
            raise ValueError("a run should be an object")
        label: Label = decode(Label, {key: value for key, value in data.items() if key not in _BODY}, "run")
        _check_game(label.game)
        _check_names([data[field.name] for field in fields(Label) if field.name not in ("seed", "order")])
        if missing := [key for key in _BODY if key not in data]:
            raise ValueError(f"run lacks {missing[0]!r}")
        if type(data["actions"]) is not list:
            raise ValueError("actions should be a list")
        if not 0 <= label.revealed <= len(data["actions"]):
            raise ValueError("some of its moves are missing")
        if not 0 <= label.recorded < 10**10:
            raise ValueError("the time of its record is out of range")
        if len(label.order) > MAX_ORDER:
            raise ValueError(f"the order of the hand has more than {MAX_ORDER:,} entries")
    return label


def deal(game: str, options: Any, seed: str, what: str) -> AnyRun:
    """A run with no moves yet, from untrusted data. Call it while `refusing`."""
    _check_game(game)
    rules = rules_of(game)
    edition = options.get("edition") if type(options) is dict else None
    if type(edition) is int and edition > rules.options_type().edition:
        raise NewerError(what)
    return Run(rules, decode(rules.options_type, options, "options"), seed)


def read_start(data: Any) -> tuple[AnyRun, Any]:
    """A saved run as it was dealt, and its snapshot."""
    label = read_label(data)
    with refusing():
        run = deal(label.game, data["options"], label.seed, "save")
        state = decode(run.rules.state_type, data["state"], "state")
        run.rules.verify(state)
        if state.options != run.options:
            raise ValueError("its options and its state disagree")
    run.made_practice, run.rival, run.order = label.practice, label.rival, label.order
    run.revealed, run.recorded = label.revealed, label.recorded
    return run, state


def read_actions(rules: AnyRules, data: Any) -> Iterator[Any]:
    kind = action_type(rules)
    return (decode(kind, action, f"actions.{place}") for place, action in enumerate(data["actions"]))


def resume(text: str, game: str) -> AnyRun:
    """A stored run, from its snapshot."""
    data = only("runs", text)
    run, state = read_start(data)
    with refusing():
        if run.rules.id != game:
            raise ValueError("it belongs to another game")
        run.resume(read_actions(run.rules, data), state)
    return run


def _check_game(game: str) -> None:
    if game not in GAMES:
        raise ValueError(f"there is no game called {game[:40]!r}")


def _check_names(data: Any) -> None:
    """Whatever may be shown is short, and free of control characters."""
    if isinstance(data, list | dict):
        if len(data) > 10 * MAX_RUNS:
            raise ValueError(f"a list has more than {10 * MAX_RUNS:,} entries")
        for item in data.values() if isinstance(data, dict) else data:
            _check_names(item)
    elif isinstance(data, str) and (len(data) > MAX_NAME or not is_plain(data)):
        raise ValueError(f"a name has control characters, or more than {MAX_NAME} characters")
