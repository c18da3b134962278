"""The little of the profile that a start needs. It is stored apart, and stays small as the years pass."""

import json
from dataclasses import dataclass

from game.rules.codec import decode, encode
from game.rules.registry import GAMES
from game.runs.diary import Diary
from game.runs.documents import to_json
from game.runs.ids import count_ids
from game.runs.profile import Profile
from game.runs.seeds import date_of
from game.runs.streaks import Attendance
from game.runs.upgrades import version

_KEPT_MONTHS = 3


@dataclass(frozen=True)
class Digest:
    """It is never exported or merged. If it is missing or unreadable, it is made again."""

    attendance: Attendance
    diaries: tuple[tuple[str, Diary], ...]  # each game's latest months
    since: str  # the month from which those are whole
    bests: tuple[tuple[str, str, int], ...]  # a game, a category and its best score
    endings: int  # how many runs are over
    latest_game: str  # whose run was counted last, if any has been

    @staticmethod
    def of(profile: Profile) -> "Digest":
        games = [profile.records_of(game) for game in GAMES]
        months = {records.game: records.diary.months.split() for records in games}
        cuts = [each[-_KEPT_MONTHS].partition(":")[0] for each in months.values() if each[:-_KEPT_MONTHS]]
        latest = max(games, key=lambda records: records.latest_streak.stamp)
        return Digest(
            attendance=Attendance.of(games),
            diaries=tuple((game, Diary(" ".join(each[-_KEPT_MONTHS:]))) for game, each in months.items()),
            since=max(cuts, default=""),
            bests=tuple((each.game, tally.category, tally.best) for each in games for tally in each.tallies),
            endings=sum(records.played + count_ids(records.ended) for records in games),
            latest_game=latest.game if latest.tallies else "",
        )

    @staticmethod
    def read(text: str | None) -> "Digest | None":
        """None unless this very version of the format wrote it."""
        try:
            written, data = json.loads(text or "")
            digest: Digest = decode(Digest, data)
        except (ValueError, TypeError, RecursionError):
            return None
        is_whole = [game for game, _ in digest.diaries] == [*GAMES] and digest.latest_game in ("", *GAMES)
        return digest if written == version() and is_whole else None

    def text(self) -> str:
        return to_json([version(), encode(Digest, self)])

    def knows(self, day: int) -> bool:
        """Whether it has that day's medals. It lacks today's only after a clock was set months ahead."""
        return date_of(day) >= self.since

    def best(self, game: str, category: str) -> int | None:
        return next((score for *key, score in self.bests if key == [game, category]), None)
