"""The sender of a link, and how they fared."""

import re
from dataclasses import dataclass
from typing import Literal

from game.rules.codec import added
from game.rules.protocol import StageScore
from game.runs.limits import MAX_MOVES, MAX_PLAYER_NAME

EXACT = 24  # the leading digits of a score that rivals compare
# Controls, unseen spaces, marks that would turn the words around a name, and the planes with no letters.
_NO_PART_OF_A_NAME = (
    "[\0-\x1f\x7f-\x9f\xad\u061c\u200b\u200e\u200f\u2028-\u202e\u2060-\u206f\u3164\ufeff"
    "\ud800-\udfff\U00040000-\U0010ffff]"
)


def clean_name(text: str) -> str:
    """A typed name as it is sent and shown: one short line."""
    line = " ".join(text.split())
    if not (line.isascii() and line.isprintable()):
        line = " ".join(re.sub(_NO_PART_OF_A_NAME, "", line).split())
    return line[:MAX_PLAYER_NAME].rstrip()


def check_name(name: str) -> None:
    if name and name != clean_name(name):
        raise ValueError(f"a player's name should be one plain line of {MAX_PLAYER_NAME} characters at most")


def check_hints(*counts: int) -> None:
    if len(counts) > MAX_MOVES or min(counts, default=0) < 0 or sum(counts) > MAX_MOVES:
        raise ValueError("the count of hints is out of range")


def rounded(score: int, digits: int) -> int:
    """With only its leading digits, and zeros for the rest."""
    unit: int = 10 ** max(0, len(str(abs(score))) - digits)
    return abs(score) // unit * unit * (-1 if score < 0 else 1)


@dataclass(frozen=True)
class Rival:
    """How the sender of a link fared on the same deal."""

    stages: tuple[StageScore, ...]  # a challenge gives them no names, which could spoil the deal
    score: int
    finished: bool = added(2, True)  # if not, the score is only how far they had come
    name: str = added(2, "")
    result: Literal["", "won", "lost", "drawn"] = added(2, "")
    hints: int | None = added(2, None)  # None if they were not counted
    practice: bool = added(2, False)
    digits: int = added(2, EXACT)  # to which the stages' scores were rounded, to fit a link
    unlisted: int = added(2, 0)  # further stages that they passed, whose scores did not fit
    own_slot: bool = added(2, False)  # the run against them is kept apart from the player's others

    def __post_init__(self) -> None:
        check_name(self.name)
        check_hints(self.hints or 0)
        if not (2 <= self.digits <= EXACT and 0 <= self.unlisted <= MAX_MOVES):
            raise ValueError("a rival's stages are out of range")

    @property
    def passed(self) -> int:
        return len(self.stages) + self.unlisted

    def lead_over(self, score: int) -> int:
        """By how much this final score beats theirs."""
        return rounded(score, EXACT) - rounded(self.score, EXACT)

    def lead_at(self, stage: int, score: int) -> int | None:
        """By how much this score is ahead of theirs at that stage, if theirs is known."""
        if stage >= len(self.stages):
            return None
        return rounded(score, self.digits) - rounded(self.stages[stage].score, self.digits)
