"""How much a file or a link may hold, and how one is refused. Every limit is far above real use."""

import re

from game.host.signals import MAX_FILE_BYTES

MAX_BYTES = MAX_FILE_BYTES
MAX_VALUES = 1_000_000
MAX_DEPTH = 24
MAX_MOVES = 20_000  # in one run
MAX_MOVES_IN_ALL = 200_000
MAX_RUNS = 1_000
MAX_LINK = 200_000  # characters
MAX_UNPACKED = 500_000  # bytes
MAX_SEED = 64
MAX_PLAYER_NAME = 20
MAX_NAME = 600  # room for the longest number, with its commas
MAX_ORDER = 1_000
MAX_ENTRIES = 10_000  # in any other list
MAX_TIME = 10**10  # seconds since 1970

_LONG_WORD = re.compile(r"(\S{48})\S{4,}([^\s.)])")


class UnreadableError(ValueError):
    """A save, an export or a link was refused. The message is one plain sentence that names the cause."""

    def __init__(self, sentence: str) -> None:
        # The rules quote what they refuse, and that may be a number of hundreds of digits.
        super().__init__(_LONG_WORD.sub(r"\1…\2", sentence))


class NewerError(UnreadableError):
    """A later release wrote it."""

    def __init__(self, what: str) -> None:
        super().__init__(
            f"This {what} comes from a newer version of Velvet Court: update the game to open it."
        )
