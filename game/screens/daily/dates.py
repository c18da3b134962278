"""Days and months, in words."""

import time
from typing import NamedTuple

from game.runs.clock import countdown
from game.runs.seeds import DAY

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)


class Month(NamedTuple):
    first: int  # its first day

    @staticmethod
    def of(day: int) -> "Month":
        return Month(day - time.gmtime(day * DAY).tm_mday + 1)

    @property
    def name(self) -> str:
        date = time.gmtime(self.first * DAY)
        return f"{_MONTHS[date.tm_mon - 1]} {date.tm_year}"

    @property
    def days(self) -> range:
        return range(self.first, self.later(1).first)

    def later(self, months: int) -> "Month":
        """For up to a few years either way, the mean length of a month lands near the middle of it."""
        return Month.of(self.first + 14 + months * 365 // 12)


def weekday(day: int) -> int:
    """Monday is 0."""
    return time.gmtime(day * DAY).tm_wday


def date_in_words(day: int) -> str:
    """Such as "Friday 25 December 2026"."""
    month = Month.of(day)
    return f"{WEEKDAYS[weekday(day)]} {day - month.first + 1} {month.name}"


def next_deals(seconds: int) -> str:
    return f"New deals in {countdown(seconds)}"
