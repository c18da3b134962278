"""What Home shows of the day's deals. Making it leaves the games' rules unloaded."""

from collections.abc import Mapping
from typing import NamedTuple

from game.runs.clock import Clock
from game.runs.diary import Diary, Mark
from game.runs.saves import Save
from game.runs.schedule import day_name, twist_of
from game.runs.seeds import day_of
from game.runs.streaks import Attendance


class DayEntry(NamedTuple):
    twist_name: str
    mark: Mark
    in_progress: str | None  # the summary of the try that is under way


class Today(NamedTuple):
    day: int
    name: str  # "No. 359"
    streak: int
    longest_streak: int
    kept: bool  # today counts towards the streak already
    turns_at: int  # seconds since 1970
    deals: dict[str, DayEntry]  # by game


def today_of(
    clock: Clock, attendance: Attendance, diaries: Mapping[str, Diary], saves: Mapping[str, Save | None]
) -> Today:
    """`saves` has what is in each game's place for a daily."""
    day = clock.today()
    deals = {
        game: DayEntry(twist_of(game, day).name, diary.mark(day), _in_progress(saves[game], day))
        for game, diary in diaries.items()
    }
    return Today(
        day=day,
        name=day_name(day),
        streak=attendance.streak(clock),
        longest_streak=attendance.longest,
        kept=attendance.is_kept(day),
        turns_at=clock.next_midnight(),
        deals=deals,
    )


def _in_progress(save: Save | None, day: int) -> str | None:
    is_the_try = save and day_of(save.label.seed) == day and not save.label.practice
    return save.label.summary if save and is_the_try else None
