"""How a game describes its guided deal."""

from collections.abc import Sequence
from typing import Any, NamedTuple


class Lesson(NamedTuple):
    """One step of a guided deal: words, and then either a move to make or a Next button."""

    text: str
    move: Any = None
    points_at: tuple[str, ...] = ()  # control ids or piece keys; for a move, the table's `cue` supplies them


class Guide(NamedTuple):
    options: Any
    seed: str
    lessons: Sequence[Lesson]
    id: str = ""  # only a mode's own guide has one
    prelude: Sequence[Any] = ()  # moves that are made unseen, before the first lesson

    def flag(self, game: str) -> str:
        """What the settings remember once it has been seen."""
        return f"guide:{game}:{self.id}" if self.id else f"guide:{game}"
