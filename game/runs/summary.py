"""What Home shows of a game. Making it leaves the game's rules unloaded."""

from typing import NamedTuple

from game.runs.records import Records
from game.runs.seeds import day_of
from game.runs.shelf import Shelf
from game.runs.upgrades import Data


class GameSummary(NamedTuple):
    in_progress: str | None  # the summary of the player's own run
    records: Records
    daily_streak: int
    daily_result: str | None  # to share, once today's deal is done
    daily_done: bool
    daily_in_progress: str | None  # the summary of today's deal, if it is under way
    set_aside: int  # how many runs can be brought back
    options: Data  # of the own run, as they are stored
    challenge: str | None  # the summary of the challenge that is under way


def summarise(shelf: Shelf, records: Records, today: int) -> GameSummary:
    own, daily, challenge = (
        slot.peek(with_rules=False) for slot in (shelf.own, shelf.daily, shelf.challenge)
    )
    if daily and day_of(daily.label.seed) != today:
        daily = None
    return GameSummary(
        in_progress=own.label.summary if own else None,
        records=records,
        daily_streak=records.daily_streak(today),
        daily_result=records.latest_daily.text if records.latest_daily.day == today else None,
        daily_done=today in records.days,
        daily_in_progress=daily.label.summary if daily else None,
        set_aside=shelf.count_asides(),
        options=own.data["options"] if own else {},
        challenge=challenge.label.summary if challenge else None,
    )
