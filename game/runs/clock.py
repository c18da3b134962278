"""The player's own day. Days are counted from 1970, and turn at midnight where the player is."""

from collections.abc import Callable
from typing import NamedTuple

from game.runs.seeds import DAY, day_at

_HOUR = 3600
_FURTHEST_EAST = 14 * _HOUR  # the time zone in which each date begins


def in_utc(_at: int) -> int:
    return 0


class Clock(NamedTuple):
    now: Callable[[], int]  # seconds since 1970, UTC
    utc_offset: Callable[[int], int] = in_utc  # how many seconds the player's clock is ahead at such a time

    def day_at(self, time: int) -> int:
        return day_at(time + self.utc_offset(time))

    def today(self) -> int:
        return self.day_at(self.now())

    def latest_day(self) -> int:
        """The date furthest east. A friend there may already have sent its deal."""
        return day_at(self.now() + _FURTHEST_EAST)

    def next_midnight(self) -> int:
        """When the date will change. The clocks may be put forward or back before then."""
        now = self.now()
        today = self.day_at(now)
        on_the_clock = (today + 1) * DAY
        guesses = (on_the_clock - self.utc_offset(time) for time in (now, now + 26 * _HOUR))
        return min((time for time in guesses if self.day_at(time) > today), default=now + DAY)


def countdown(seconds: int) -> str:
    """Such as "5 h 12 min". It is rounded up, so that it never says that no time is left."""
    hours, minutes = divmod(max(1, (seconds + 59) // 60), 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes} min"
