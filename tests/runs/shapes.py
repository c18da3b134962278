"""The shape of all that is stored, as one line for each field, member of a union and value of an enum."""

import json
from dataclasses import fields, is_dataclass
from enum import Enum
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin

from game.rules import rules_of
from game.rules.codec import encode, tag
from game.rules.registry import GAMES
from game.runs.documents import SECTIONS
from game.runs.saves import Label, action_type

REQUIRED = "required"
ADVICE = """
What players have stored would no longer open.
- A new field: declare it last, as `name: Type = added(VERSION, default)`. It needs nothing else.
- A rename, a removal, or a new type or default: undo it. Or append an `Upgrade` to `UPGRADES` in
  game/runs/upgrades.py, and run `python -m tests.runs.freeze`.
"""


def stored_types():
    types = {"run": Label} | {section: kind for kind, section in SECTIONS.items()}
    for game in GAMES:
        rules = rules_of(game)
        types |= {f"{game}:state": rules.state_type, f"{game}:action": action_type(rules)}
    return types  # a state holds its options


def shape_of(types):
    return dict(line for name, kind in types.items() for line in _lines(name, kind))


def _lines(path, kind):
    origin, members = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        others = [member for member in members if member is not NoneType]
        if NoneType in members:
            yield f"{path} = null", "value"
        for member in others:
            yield from _lines(path if len(others) == 1 else f"{path}<{tag(member)}>", member)
    elif origin is tuple and members[-1] is Ellipsis:
        yield from _lines(f"{path}[]", members[0])
    elif origin is tuple:
        for place, member in enumerate(members):
            yield from _lines(f"{path}[{place + 1} of {len(members)}]", member)
    elif origin is Literal or issubclass(kind, Enum):
        for value in members or [member.value for member in kind]:
            yield f"{path} = {json.dumps(value)}", "value"
    elif is_dataclass(kind):
        yield f"{path} is", "object"
        for field in fields(kind):
            if field.init:
                yield f"{path}.{field.name}", _presence(field)
                yield from _lines(f"{path}.{field.name}", field.type)
    else:
        yield f"{path} is", kind.__name__


def _presence(field):
    if "since" not in field.metadata:
        return REQUIRED
    return f"{json.dumps(encode(field.type, field.default))} if missing"


def breaks(released, today):
    """How today's shape fails to read what the released one wrote."""
    faults = [
        f"{line} ({was}) has gone or changed"
        for line, was in released.items()
        if today.get(line) != was and not (was == REQUIRED and line in today)
    ]
    for line, presence in today.items():
        in_released_object = f"{line.rpartition('.')[0]} is" in released
        if presence == REQUIRED and line not in released and in_released_object:
            faults.append(f"{line} is new, and is not declared with `added`")
    return faults
