"""Wins, bests and streaks, and the runs that made them.

Records name every run that they count. So two devices' records merge into the same whole, in any
order and however often.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from game.rules.codec import added
from game.runs.diary import Diary
from game.runs.ids import check_id, check_ids, count_ids, join_ids, make_id, split_ids
from game.runs.limits import MAX_TIME
from game.runs.old_totals import OldTotals, count_old_runs
from game.runs.seeds import day_of, is_short_daily


@dataclass(frozen=True)
class Tally:
    """The runs of one category, as sets of ids."""

    category: str  # `Rules.category_id`
    name: str  # only to be shown, so that Records need not load the game's rules
    best: int
    won: str = ""
    not_won: str = ""

    def __post_init__(self) -> None:
        check_ids(self.won, self.not_won)

    def merged(self, other: "Tally") -> "Tally":
        """A run that was finished in two places counts once, by its better result."""
        won = split_ids(self.won) | split_ids(other.won)
        not_won = (split_ids(self.not_won) | split_ids(other.not_won)) - won
        name = max(self.name, other.name)
        return Tally(self.category, name, max(self.best, other.best), join_ids(won), join_ids(not_won))


class Best(NamedTuple):
    """The figures of one category."""

    category: str
    name: str
    score: int
    played: int
    wins: int


# Of two streaks or two daily results, the one with the later `stamp` stands. A new stamp is the time, or
# one more than the last if that is later, so that a clock that was once wrong cannot hold them still.


@dataclass(frozen=True, order=True)
class Streak:
    stamp: int = 0
    wins: int = 0


@dataclass(frozen=True, order=True)
class DailyResult:
    stamp: int = 0
    day: int = -1
    text: str = ""  # to share


@dataclass(frozen=True)
class Records:
    """One game's records. Days are the player's own, counted from 1970."""

    game: str
    tallies: tuple[Tally, ...] = ()
    banked: str = ""  # runs in the tallies that are still being played, as in an encore
    ended: str = ""  # runs that are over but in no tally, such as practice
    old_totals: tuple[OldTotals, ...] = ()
    latest_streak: Streak = Streak()
    longest_streak: int = 0
    days: tuple[int, ...] = ()  # those whose deal was finished in time for the streak
    days_begun: tuple[int, ...] = ()  # those whose deal was only begun
    latest_daily: DailyResult = DailyResult()
    diary: Diary = added(2, Diary())

    def __post_init__(self) -> None:
        check_ids(self.banked, self.ended)
        if not 0 <= self.streak <= self.longest_streak:
            raise ValueError("a streak should be from 0 to the longest streak")
        if len({tally.category for tally in self.tallies}) < len(self.tallies):
            raise ValueError("the categories should all differ")
        if list(self.days) != sorted(set(self.days)):
            raise ValueError("the days should be in order")

    @cached_property
    def bests(self) -> tuple[Best, ...]:
        old_counts = count_old_runs(self.old_totals)
        old_runs = {run.id: run.won for totals in self.old_totals for run in totals.listed}
        bests = []
        for tally in self.tallies:
            wins = old_counts[tally.category, True] + count_ids(tally.won)
            played = wins + old_counts[tally.category, False] + count_ids(tally.not_won)
            for id, won_then in old_runs.items():  # both versions may have counted the same run
                won_now = id in tally.won
                if won_now or id in tally.not_won:
                    played -= 1
                if won_now and won_then:
                    wins -= 1
            bests.append(Best(tally.category, tally.name, tally.best, played, wins))
        return tuple(bests)

    @property
    def played(self) -> int:
        return sum(best.played for best in self.bests)

    @property
    def wins(self) -> int:
        return sum(best.wins for best in self.bests)

    @property
    def streak(self) -> int:
        """Wins in a row."""
        return self.latest_streak.wins

    def best(self, category: str | None = None) -> int | None:
        """The score to beat in the category with this id, or the highest in any."""
        scores = [tally.best for tally in self.tallies if category in (None, tally.category)]
        return max(scores, default=None)

    def daily_streak(self, today: int) -> int:
        """Days in a row. Today's deal does not break the streak while it can still be played."""
        days = set(self.days)
        last = today if today in days else today - 1
        day = last
        while day in days:
            day -= 1
        return last - day

    def has_tried(self, day: int) -> bool:
        return day in self.days or day in self.days_begun

    def has_spent(self, seed: str) -> bool:
        """Whether the one try that counts has been used on this day's deal."""
        day = day_of(seed)
        if day is None:
            return False
        return bool(self.diary.mark(day)) if is_short_daily(seed) else self.has_tried(day)

    def has_counted(self, id: str) -> bool:
        return self._is_tallied(id) or any(run.id == id for old in self.old_totals for run in old.listed)

    def has_ended(self, id: str) -> bool:
        return id in self.ended or (self._is_tallied(id) and id not in self.banked)

    def unused_id(self, id: str) -> str:
        """This id, or if its run has ended, one made from it."""
        while self.has_ended(id):
            id = make_id(id)
        return id

    def merged(self, other: "Records") -> "Records":
        ours, theirs = ({tally.category: tally for tally in each.tallies} for each in (self, other))
        either = sorted((ours | theirs).items())
        tallies = [tally.merged(ours.get(category, tally)) for category, tally in either]
        tallied = split_ids(" ".join(f"{tally.won} {tally.not_won}" for tally in tallies))
        banked = split_ids(f"{self.banked} {other.banked}") & tallied
        days = {*self.days, *other.days}
        return Records(
            game=self.game,
            tallies=tuple(tallies),
            banked=join_ids(id for id in banked if not (self.has_ended(id) or other.has_ended(id))),
            ended=join_ids(split_ids(f"{self.ended} {other.ended}") - tallied),
            old_totals=tuple(sorted({*self.old_totals, *other.old_totals})),
            latest_streak=max(self.latest_streak, other.latest_streak),
            longest_streak=max(self.longest_streak, other.longest_streak),
            days=tuple(sorted(days)),
            days_begun=tuple(sorted({*self.days_begun, *other.days_begun} - days)),
            latest_daily=max(self.latest_daily, other.latest_daily),
            diary=self.diary.merged(other.diary),
        )

    def _is_tallied(self, id: str) -> bool:
        return any(id in tally.won or id in tally.not_won for tally in self.tallies)


@dataclass(frozen=True)
class Recent:
    """A finished run."""

    id: str
    game: str
    when: int  # seconds since 1970, UTC
    seed: str
    category: str  # `Rules.category_id`
    category_name: str
    result: Literal["won", "lost", "drawn"]
    score: int
    summary: str
    practice: bool
    new_best: bool
    link: str  # its replay, for `read`; empty if it has none

    def __post_init__(self) -> None:
        check_id(self.id)
        if not 0 <= self.when < MAX_TIME:
            raise ValueError("the time of a recent run is out of range")
