"""Replay links: a run's game, options, seed and moves, packed into an address's fragment.

Moves differ mostly in their numbers. So each *shape* of move is written once, as JSON, and a move is
the place of its shape followed by its numbers. The whole is compressed, then written in base64url.
"""

import binascii
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from game.rules.codec import decode, encode
from game.runs.address import unquote
from game.runs.documents import Data, action_type, deal, refusing, to_json
from game.runs.limits import MAX_LINK, MAX_UNPACKED, NewerError, UnreadableError
from game.runs.run import AnyRun
from game.runs.text import parse, tidied

VERSION = 1
# Tracking parameters may come before or after ours.
_LINK = re.compile(r"#(?:[^#]{0,300}?[&?])?r=([0-9]{1,4})\.([A-Za-z0-9_-]*)")
_STUMP = re.compile(r"#r=[0-9]{0,4}(?![0-9A-Za-z])")
_CUT_SHORT = "This link is cut short: its end is missing."
_MAX_NUMBER_BITS = 56


@dataclass(frozen=True)
class _Head:
    game: str
    seed: str
    moves: int


def link_to(run: AnyRun, site_url: str = "") -> str:
    """A link that replays the run. With no site it is a bare fragment, which can still be pasted."""
    shapes: dict[str, int] = {}
    numbers: list[int] = []
    kind = action_type(run.rules)
    for action in run.actions:
        shape, values = _split(encode(kind, action))
        numbers += [shapes.setdefault(to_json(shape), len(shapes)), *values]
    head = to_json(encode(_Head, _Head(run.rules.id, run.seed, len(run.actions))))
    options = to_json(encode(run.rules.options_type, run.options))
    packed = zlib.compress(f"[{head},{options},[{','.join(shapes)}]]\0".encode() + _varints(numbers), 9)
    # Padding keeps what follows the link out of its last group, and a "-" or "_" off its end.
    text = binascii.b2a_base64(packed + bytes(3 - len(packed) % 3), newline=False).decode()
    return f"{site_url.partition('#')[0]}#r={VERSION}.{text.replace('+', '-').replace('/', '_')}"


def find_link(text: str) -> tuple[int, str] | None:
    """The version and the packed text of the first link, with any words that follow stuck to its end."""
    if "#" not in text and "%23" not in text:
        return None
    text = "".join(tidied(unquote(text[: 2 * MAX_LINK])).split())
    if match := _LINK.search(text):
        return int(match[1]), match[2]
    if _STUMP.search(text):
        raise UnreadableError(_CUT_SHORT)
    return None


def unpack(version: int, text: str) -> tuple[AnyRun, int, Iterator[Any]]:
    """The run as it was dealt, how many moves follow, and those moves, read as they are asked for."""
    if version > VERSION:
        raise NewerError("link")
    if len(text) > MAX_LINK:
        raise UnreadableError(f"This link is too long: the limit is {MAX_LINK:,} characters.")
    with refusing("link"):
        if version < 1:
            raise ValueError("versions begin at 1")
        start, _, body = _inflate(text).partition(b"\0")
        match parse(start.decode("latin-1")):
            case [data, options, list(shapes)]:
                head: _Head = decode(_Head, data, "head")
            case _:
                raise ValueError("it does not describe a run")
        run = deal(head.game, options, head.seed, "link")
    run.made_practice = True  # it is somebody else's
    return run, head.moves, _actions(action_type(run.rules), shapes, _numbers(body))


def _is_number(value: object) -> bool:
    return type(value) is int and value >= 0


def _split(action: Data) -> tuple[Data, list[int]]:
    """A move's shape, in which 0 stands for a number and [] for a list of them, and those numbers."""
    shape, numbers = dict(action), []
    for key, value in action.items():
        if _is_number(value):
            shape[key] = 0
            numbers.append(value)
        elif type(value) is list and all(map(_is_number, value)):
            shape[key] = []
            numbers += [len(value), *value]
    return shape, numbers


def _actions(kind: Any, shapes: list[Any], numbers: Iterator[int]) -> Iterator[Any]:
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
        yield decode(kind, action, "move")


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


def _inflate(text: str) -> bytes:
    whole = text[:-1] if len(text) % 4 == 1 else text  # one character alone holds no byte
    inflater = zlib.decompressobj()
    try:
        packed = binascii.a2b_base64(whole.replace("-", "+").replace("_", "/") + "==")
        unpacked = inflater.decompress(packed, MAX_UNPACKED + 1)
    except zlib.error:
        raise ValueError("part of it was changed or lost on the way") from None
    if len(unpacked) > MAX_UNPACKED:
        raise UnreadableError(f"This link holds too much: the limit is {MAX_UNPACKED // 1000} kB unpacked.")
    if not inflater.eof:
        raise UnreadableError(_CUT_SHORT)
    return unpacked
