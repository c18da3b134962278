"""Replay links: a run's game, options, seed and moves, packed into an address's fragment.

Moves differ mostly in their numbers. So each *shape* of move is written once, as JSON, and a move is
the place of its shape followed by its numbers. `link_text` writes the whole as text.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

from game.rules.codec import added, decode, encode
from game.runs.documents import refusing, to_json
from game.runs.limits import MAX_MOVES, UnreadableError
from game.runs.link_text import Payload, find_payload, fragment_of
from game.runs.rivals import check_hints, check_name
from game.runs.run import AnyRun, Sender
from game.runs.saves import action_type, deal, moves_json
from game.runs.text import parse
from game.runs.upgrades import Data, upgrade_action, upgrade_options

_MAX_NUMBER_BITS = 56


@dataclass(frozen=True)
class _Head:
    game: str
    seed: str
    moves: int
    hints: tuple[int, ...] | None = added(2, None)
    name: str = added(2, "")
    practice: bool = added(2, False)


def link_to(run: AnyRun, site_url: str = "", name: str = "") -> str:
    """A link that replays the run. With no site it is a bare fragment, which can still be pasted."""
    shapes: list[Data] = []
    numbers: list[int] = []
    # A run's last frame makes its link, and reading the saved moves is quicker than encoding them again.
    for action in json.loads(moves_json(run)):
        shape, values = _split(action)
        if shape not in shapes:
            shapes.append(shape)
        numbers += [shapes.index(shape), *values]
    sender = run.sender or Sender(name, run.practice)
    head = to_json(encode(_Head, _Head(run.rules.id, run.seed, len(run.actions), run.hints, *sender)))
    options = to_json(encode(run.rules.options_type, run.options))
    payload = f"[{head},{options},{to_json(shapes)}]\0".encode() + _varints(numbers)
    return site_url.partition("#")[0] + fragment_of(payload)


class _Contents(NamedTuple):
    head: _Head
    options: Any
    actions: Iterator[Data]


def unpack(payload: Payload) -> tuple[AnyRun, int, Iterator[Any]]:
    """The run as it was dealt, how many moves follow, and those moves, read as they are asked for."""
    with refusing("link"):
        head, options, actions = _contents(payload)
        run = deal(head.game, options, head.seed, "link")
        check_name(head.name)
        check_hints(*head.hints or ())
    run.hints = head.hints
    run.sender = Sender(head.name, head.practice)
    run.made_practice = True  # it is somebody else's
    kind = action_type(run.rules)
    return run, head.moves, (decode(kind, action, "move") for action in actions)


def moves_in(link: str) -> list[Data]:
    """A link's moves as a save holds them, or none if it cannot be read. No rules are loaded."""
    try:
        payload = find_payload(link)
        with refusing("link"):
            return list(islice(_contents(payload).actions, MAX_MOVES)) if payload else []
    except UnreadableError:
        return []


def _contents(payload: Payload) -> _Contents:
    """In today's version of the format."""
    start, _, body = payload.content.partition(b"\0")
    match parse(start.decode("latin-1")):
        case [data, options, list(shapes)]:
            head: _Head = decode(_Head, data, "head")
        case _:
            raise ValueError("it does not describe a run")
    actions = (upgrade_action(head.game, each, payload.version) for each in _actions(shapes, _numbers(body)))
    return _Contents(head, upgrade_options(head.game, options, payload.version), actions)


def _is_number(value: object) -> bool:
    return type(value) is int and value >= 0


def _split(action: Data) -> tuple[Data, list[int]]:
    """A move's shape, in which 0 stands for a number and [] for a list of them, and those numbers."""
    shape = dict(action)
    numbers = []
    for key, value in action.items():
        if _is_number(value):
            shape[key] = 0
            numbers.append(value)
        elif type(value) is list and all(map(_is_number, value)):
            shape[key] = []
            numbers += [len(value), *value]
    return shape, numbers


def _actions(shapes: list[Any], numbers: Iterator[int]) -> Iterator[Data]:
    def take() -> int:
        if (number := next(numbers, None)) is None:
            raise ValueError("its last move is incomplete")
        return number

    for place in numbers:
        if place >= len(shapes) or type(shapes[place]) is not dict:
            raise ValueError("a move has no shape")
        action = dict(shapes[place])
        for key, value in action.items():
            if _is_number(value):
                action[key] = take()
            elif value == []:
                action[key] = [take() for _ in range(take())]
        yield action


def _varints(numbers: list[int]) -> bytes:
    packed = bytearray()
    for number in numbers:
        while number >= 128:
            packed.append(number & 127 | 128)
            number >>= 7
        packed.append(number)
    return bytes(packed)


def _numbers(packed: bytes) -> Iterator[int]:
    number = shift = 0
    for byte in packed:
        number |= (byte & 127) << shift
        shift += 7
        if shift > _MAX_NUMBER_BITS:
            raise ValueError("a number is too large")
        if byte < 128:
            yield number
            number = shift = 0
    if shift:
        raise ValueError("its last move is incomplete")
