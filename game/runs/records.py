"""Wins, bests and streaks, and the runs that made them."""

from dataclasses import dataclass, replace
from typing import Literal

from game.rules.protocol import Outcome

MAX_DAYS = 4_000
MAX_CATEGORIES = 200


@dataclass(frozen=True)
class Best:
    """The tally of one category of runs, such as "Classic"."""

    category: str
    score: int
    played: int = 0
    wins: int = 0

    def __post_init__(self) -> None:
        if not 0 <= self.wins <= self.played:
            raise ValueError("the wins should be from 0 to the number of runs played")


@dataclass(frozen=True)
class Records:
    """One game's records. Days are counted from 1970, UTC."""

    game: str
    bests: tuple[Best, ...] = ()
    streak: int = 0  # wins in a row
    longest_streak: int = 0
    days: tuple[int, ...] = ()  # those whose deal was finished
    day_tried: int = -1  # the last whose deal was begun
    daily_result: str = ""  # of the last of `days`, to share

    def __post_init__(self) -> None:
        if not 0 <= self.streak <= self.longest_streak:
            raise ValueError("a streak should be from 0 to the longest streak")
        if len({best.category for best in self.bests[:MAX_CATEGORIES]}) < len(self.bests):
            raise ValueError(f"the categories should all differ, and be {MAX_CATEGORIES} at most")
        if len(self.days) > MAX_DAYS or list(self.days) != sorted(set(self.days)):
            raise ValueError(f"the days should be in order, and {MAX_DAYS:,} at most")

    @property
    def played(self) -> int:
        return sum(best.played for best in self.bests)

    @property
    def wins(self) -> int:
        return sum(best.wins for best in self.bests)

    def best(self, category: str | None = None) -> int | None:
        """The score to beat in a category, or the highest in any."""
        return max((best.score for best in self.bests if category in (None, best.category)), default=None)

    def daily_streak(self, today: int) -> int:
        """Days in a row. Today's deal does not break the streak while it can still be played."""
        days = set(self.days)
        last = first = today if today in days else today - 1
        while first in days:
            first -= 1
        return last - first

    def with_result(self, category: str, result: Outcome) -> "Records":
        won = result.result == "won"
        old = next((best for best in self.bests if best.category == category), Best(category, result.score))
        new = Best(category, result.score, old.played + 1, old.wins + won)
        streak = self.streak + 1 if won else 0
        return replace(self.with_best(new), streak=streak, longest_streak=max(streak, self.longest_streak))

    def with_best(self, new: Best) -> "Records":
        bests = {best.category: best for best in self.bests}
        old = bests.get(new.category, new)
        bests[new.category] = Best(
            new.category, max(old.score, new.score), max(old.played, new.played), max(old.wins, new.wins)
        )
        return replace(self, bests=tuple(bests.values())[:MAX_CATEGORIES])

    def with_days(self, days: tuple[int, ...], result: str) -> "Records":
        later = days[-1:] > self.days[-1:]
        return replace(
            self,
            days=tuple(sorted({*self.days, *days})[-MAX_DAYS:]),
            daily_result=result if later else self.daily_result,
        )

    def merged(self, other: "Records") -> "Records":
        """The better of each figure, so that importing the same file twice counts nothing twice."""
        merged = self.with_days(other.days, other.daily_result)
        for best in other.bests:
            merged = merged.with_best(best)
        return replace(
            merged,
            streak=other.streak if other.played > self.played else self.streak,
            longest_streak=max(self.longest_streak, other.longest_streak),
            day_tried=max(self.day_tried, other.day_tried),
        )


@dataclass(frozen=True)
class Recent:
    """A finished run."""

    game: str
    when: int  # seconds since 1970, UTC
    seed: str
    category: str
    result: Literal["won", "lost", "drawn"]
    score: int
    summary: str
    practice: bool
    new_best: bool
    link: str  # its replay, for `read`; empty if it has none

    def __post_init__(self) -> None:
        if not 0 <= self.when < 10**10:
            raise ValueError("the time of a recent run is out of range")
