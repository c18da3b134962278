"""The id that a run keeps for life, and sets of such ids."""

import re
from collections.abc import Iterable

from game.rules.rng import Rng, stream

_DIGITS = "0123456789abcdefghijklmnopqrstuv"
_LENGTH = 8  # 40 bits: 10,000 runs of one game all differ, but for one time in 20,000
_IDS = re.compile(r"(?:[0-9a-v]{8}(?: |\Z))*+")


def make_id(*parts: object) -> str:
    """The same parts give the same id, on any device and in any release."""
    bits = Rng(stream("", "\0".join(map(str, parts)))).next()
    return "".join(_DIGITS[(bits >> 5 * place) % 32] for place in range(_LENGTH))


def daily_id(game: str, seed: str) -> str:
    """The first try at a day's deal is one run, on however many devices it is begun."""
    return make_id(game, seed)


def check_id(id: str) -> None:
    if len(id) != _LENGTH or not _IDS.fullmatch(id):
        raise ValueError(f"{id[:40]!r} is not the id of a run")


# A stored set of ids is one text, in order and with spaces between them. Thousands of ids then cost
# almost nothing to load, and `id in text` searches them.


def join_ids(ids: Iterable[str]) -> str:
    return " ".join(sorted(ids))


def split_ids(text: str) -> set[str]:
    return set(text.split())


def count_ids(text: str) -> int:
    return (len(text) + 1) // (_LENGTH + 1)


def check_ids(*texts: str) -> None:
    if not all(map(_IDS.fullmatch, texts)):
        raise ValueError("a list of runs holds something other than their ids")
