"""The moods of a table's music. Each voice of a score names those in which it plays."""

from typing import Literal

Mood = Literal["rest", "play", "danger", "boss", "climax"]


def tension(*, is_boss: bool, in_danger: bool) -> Mood:
    if is_boss:
        return "climax" if in_danger else "boss"
    return "danger" if in_danger else "play"
