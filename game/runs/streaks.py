"""Days in a row. A deal of any game keeps the streak, and so did each of version 1's."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from game.runs.clock import Clock
from game.runs.records import Records

_KEPT_SPELLS = 8  # the latest is not enough: a clock that was wrong leaves days in the future


@dataclass(frozen=True)
class Spell:
    """Days without a gap."""

    first: int
    last: int
    length: int  # without any that were excused


@dataclass(frozen=True)
class Attendance:
    """All that a streak is worked out from. It is small, and does not depend on the time."""

    spells: tuple[Spell, ...] = ()
    longest: int = 0
    is_in_utc: bool = True  # no short deal has been played yet, so the days are version 1's

    @staticmethod
    def of(games: Collection[Records]) -> "Attendance":
        kept = {day for records in games for day in records.days}
        excused = {day for records in games for day in records.diary.excused}
        spells = _spells(sorted(kept | excused), kept)
        return Attendance(
            spells=tuple(spells[-_KEPT_SPELLS:]),
            longest=max((spell.length for spell in spells), default=0),
            is_in_utc=not any(records.diary.months for records in games),
        )

    def is_kept(self, day: int) -> bool:
        return any(spell.first <= day <= spell.last for spell in self.spells)

    def streak(self, clock: Clock) -> int:
        """Today does not break it while today's deals can still be played."""
        today = clock.today()
        earliest = today - 1 if self.day_to_excuse(clock) is None else today - 2
        for spell in self.spells:
            # Tomorrow may count already: by UTC in version 1, or by a link from further east.
            if spell.last >= earliest and spell.first <= today + 1:
                return spell.length - max(0, spell.last - today - 1)
        return 0

    def day_to_excuse(self, clock: Clock) -> int | None:
        """East of Greenwich, version 1 booked yesterday morning's deal to the day before."""
        yesterday = clock.today() - 1
        is_east = clock.utc_offset(clock.now()) > 0
        has_gap = self.is_kept(yesterday - 1) and not self.is_kept(yesterday)
        return yesterday if self.is_in_utc and is_east and has_gap else None


def _spells(days: Iterable[int], counted: Collection[int]) -> list[Spell]:
    found: list[list[int]] = []
    for day in days:
        if not found or day > found[-1][-1] + 1:
            found.append([])
        found[-1].append(day)
    return [Spell(spell[0], spell[-1], sum(day in counted for day in spell)) for spell in found]
