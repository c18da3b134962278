"""From each version of the format to the next. Saves, exports, links and remembered options all pass here."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, TypeAlias

from game.runs import version1
from game.runs.limits import NewerError
from game.runs.text import parse

Data: TypeAlias = dict[str, Any]
Sections: TypeAlias = dict[str, list[Any]]
Change: TypeAlias = Callable[[str, Data], Data]  # takes a game's id and some of its data


def _unchanged(_game: str, data: Data) -> Data:
    return data


class Upgrade(NamedTuple):
    """A field declared with `added` needs none of these. A renamed or reshaped one does."""

    sections: Callable[[Sections], Sections] = lambda sections: sections
    options: Change = _unchanged
    action: Change = _unchanged
    state: Change = _unchanged


# The first takes version 1 to version 2. To begin a version, add one.
UPGRADES = [Upgrade(sections=version1.upgrade)]


def version() -> int:
    return len(UPGRADES) + 1


def check_version(written: int, what: str) -> None:
    if written > version():
        raise NewerError(what)
    if written < 1:
        raise ValueError("versions begin at 1")


def upgrade_sections(sections: Sections, written: int) -> Sections:
    for upgrade in UPGRADES[written - 1 :]:
        sections = upgrade.sections(sections)
        for run in sections.get("runs", []) + sections.get("aside", []):
            _upgrade_run(run, upgrade)
        for settings in sections.get("settings", []):
            _upgrade_remembered(settings, upgrade)
    return sections


def upgrade_options(game: str, options: Any, written: int) -> Any:
    for upgrade in UPGRADES[written - 1 :]:
        options = _apply(upgrade.options, game, options)
    return options


def upgrade_action(game: str, action: Any, written: int) -> Any:
    for upgrade in UPGRADES[written - 1 :]:
        action = _apply(upgrade.action, game, action)
    return action


def _apply(change: Change, game: str, data: Any) -> Any:
    """What has the wrong shape is passed on, for the codec to refuse with its reason."""
    return change(game, data) if type(data) is dict else data


def _upgrade_run(run: Any, upgrade: Upgrade) -> None:
    match run:
        case {"game": str(game), "options": options, "state": state, "actions": list(actions)}:
            run["options"] = _apply(upgrade.options, game, options)
            run["state"] = _apply(upgrade.state, game, state)
            run["actions"] = [_apply(upgrade.action, game, action) for action in actions]


def _upgrade_remembered(settings: Any, upgrade: Upgrade) -> None:
    match settings:
        case {"options": list(pairs)}:
            for pair in pairs:
                match pair:
                    case [str(game), str(text)]:
                        with suppress(ValueError):
                            options = _apply(upgrade.options, game, parse(text))
                            pair[1] = json.dumps(options, separators=(",", ":"))
