"""How the King takes an act. His mood is only for show: no rule reads it."""

from enum import StrEnum


class Mood(StrEnum):
    BORED = "bored"
    AMUSED = "amused"
    DISPLEASED = "displeased"
    DELIGHTED = "delighted"


def mood_of(score: int, target: int, hands: int) -> Mood:
    if score >= target:
        return Mood.DELIGHTED
    if hands <= 1 and score * 10 < target * 6:
        return Mood.DISPLEASED
    return Mood.AMUSED if score * 2 >= target else Mood.BORED
