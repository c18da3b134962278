"""The options last chosen for each game, which the settings keep as JSON."""

from contextlib import suppress
from dataclasses import replace

from game.rules.codec import decode, encode
from game.rules.protocol import Action, Event, Options, Rules, State, View
from game.runs.documents import to_json
from game.runs.settings import Settings
from game.runs.text import parse


def read_last_options(settings: Settings, rules: Rules[Options, State, View, Action, Event]) -> Options:
    """In the latest edition. The defaults stand in for options that cannot be read or played."""
    default = rules.options_type()
    with suppress(ValueError, KeyError):
        data = parse(dict(settings.options)[rules.id])
        if type(data) is dict and data != encode(rules.options_type, default):
            options: Options = decode(rules.options_type, data | {"edition": rules.latest_edition})
            rules.start(options, "")
            return options
    return default


def with_last_options(
    settings: Settings, rules: Rules[Options, State, View, Action, Event], options: Options
) -> Settings:
    chosen = dict(settings.options)
    chosen[rules.id] = to_json(encode(rules.options_type, options))
    return replace(settings, options=tuple(chosen.items()))
