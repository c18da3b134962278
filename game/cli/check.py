"""`check`: the game's own reader, run on a file."""

import os
import sys
from argparse import Namespace
from pathlib import Path

from game.cli.common import BadInputError
from game.runs import MAX_BYTES, Imported, UnreadableError, finish, read
from game.runs.address import LINK_KINDS


def check(arguments: Namespace) -> None:
    print("\n".join(read_file(arguments.file).contents()))


def read_file(name: str) -> Imported:
    """The name may also be a link, or - for standard input."""
    try:
        return finish(read(_content(name)))
    except UnreadableError as error:
        raise BadInputError(str(error)) from None


def _content(name: str) -> bytes | str:
    if name == "-":
        return sys.stdin.buffer.read(MAX_BYTES + 1)
    is_link = any(f"#{kind}=" in name for kind in LINK_KINDS)
    if is_link and not os.path.exists(name):  # noqa: PTH110 (Path raises on so long a name)
        return name
    try:
        with Path(name).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadInputError(f"cannot read {name}: {error.strerror}") from None
