"""How each day's deal went, in one letter a day."""

import re
from dataclasses import dataclass
from enum import IntEnum

from game.runs.seeds import date_of

_LETTERS = ".-xbsg"  # one for each `Mark`
_MONTHS = re.compile(r"(?:[0-9]{4}-[0-9]{2}:[-.xbsg]{31}(?: |\Z))*+")
_BLANK_MONTH = "." * 31


class Mark(IntEnum):
    """Of two marks for one day, the higher stands."""

    NONE = 0
    BEGUN = 1
    PLAYED = 2  # to its end, but not won
    BRONZE = 3
    SILVER = 4
    GOLD = 5

    @property
    def is_medal(self) -> bool:
        return self >= Mark.BRONZE

    @property
    def label(self) -> str:
        return ("Not played", "Begun", "No medal", "Bronze", "Silver", "Gold")[self]


@dataclass(frozen=True)
class Diary:
    """One game's marks. They are one text, so that ten years of them cost almost nothing to load."""

    months: str = ""  # such as "2026-12:..gs-x…", in order and with spaces between them
    excused: tuple[int, ...] = ()  # days that neither lengthen a streak nor break it

    def __post_init__(self) -> None:
        if not _MONTHS.fullmatch(self.months):
            raise ValueError("the daily medals should be months, each with a letter for every day")

    @staticmethod
    def of(day: int, mark: Mark) -> "Diary":
        month, place = _place_of(day)
        return Diary(f"{month}:{_BLANK_MONTH[:place]}{_LETTERS[mark]}{_BLANK_MONTH[place + 1 :]}")

    def mark(self, day: int) -> Mark:
        month, place = _place_of(day)
        _, found, letters = self.months.partition(f"{month}:")
        return Mark(_LETTERS.index(letters[place])) if found else Mark.NONE

    def count(self, medal: Mark) -> int:
        if not medal.is_medal:
            raise ValueError("only medals are counted")
        return self.months.count(_LETTERS[medal])

    def merged(self, other: "Diary") -> "Diary":
        months: dict[str, str] = {}
        for entry in f"{self.months} {other.months}".split():
            month, letters = entry.split(":")
            months[month] = _higher(months[month], letters) if month in months else letters
        text = " ".join(f"{month}:{letters}" for month, letters in sorted(months.items()))
        return Diary(text, tuple(sorted({*self.excused, *other.excused})))


def _place_of(day: int) -> tuple[str, int]:
    """A day's month, and its place among that month's letters."""
    month, _, date = date_of(day).rpartition("-")
    return month, int(date) - 1


def _higher(ours: str, theirs: str) -> str:
    return "".join(max(pair, key=_LETTERS.index) for pair in zip(ours, theirs, strict=True))
