"""Which twist each day has. It follows from the date alone, so Home needs no rules to show it.

A season that has been released never changes. See docs/daily.md.
"""

from functools import lru_cache
from typing import NamedTuple

from game.rules.rng import Rng, stream
from game.runs.seeds import date_of

FIRST_DAY = 20_454  # 2026-01-01 is No. 1, and the calendar begins there


class Twist(NamedTuple):
    id: str  # among its game's `Rules.short_deals`
    name: str  # as its game has it: a test compares them


class Season(NamedTuple):
    """How one game's deals are chosen, from a day on."""

    since: int
    twists: dict[str, str]  # their names, by id
    bot: str  # whose score is par
    wins: int  # how many of its wins par is the middle of
    silver_percent: int  # of par


# fmt: off
_JESTER = {
    "wedding": "The Royal Wedding", "glass_ball": "The Glass Ball", "roses": "Roses on the Grave",
    "parade": "The Midnight Parade", "revolt": "The Peasants' Revolt", "tableau": "The Tableau",
    "rent_day": "Rent Day", "variety": "Variety Night", "birthday": "The King's Birthday",
    "banquet": "The Long Banquet",
}
_LEAF_CROWN = {
    "high_society": "High Society", "small_change": "Small Change", "midsummer": "Midsummer",
    "fools_parade": "Fools’ Parade", "glass_court": "Glass Court", "no_limit": "No Limit",
    "black_tie": "Black Tie", "jumble_sale": "Jumble Sale", "long_siege": "Long Siege",
    "bed_of_nettles": "Bed of Nettles", "grand_staircase": "Grand Staircase",
}
_CLASH = {
    "open_coffers": "Open Coffers", "hot_tempers": "Hot Tempers", "spring_fever": "Spring Fever",
    "light_fingers": "Light Fingers", "the_siege": "The Siege", "long_fuse": "Long Fuse",
    "masterwork": "Masterwork", "the_wake": "The Wake", "spell_fair": "Spell Fair",
    "last_stand": "Last Stand",
}
# fmt: on

SEASONS: dict[str, tuple[Season, ...]] = {
    "leaf-crown": (Season(0, _LEAF_CROWN, "best", wins=3, silver_percent=92),),
    "jester": (Season(0, _JESTER, "best", wins=5, silver_percent=70),),
    "clash": (Season(0, _CLASH, "best", wins=5, silver_percent=85),),
}


def day_number(day: int) -> int | None:
    """Earlier days have deals too, but no numbers."""
    return day - FIRST_DAY + 1 if day >= FIRST_DAY else None


def day_name(day: int) -> str:
    return f"No. {day_number(day)}" if day_number(day) else date_of(day)


def season_of(game: str, day: int) -> Season:
    first, *later = SEASONS[game]
    return next((season for season in reversed(later) if season.since <= day), first)


def twist_of(game: str, day: int) -> Twist:
    """Every twist comes once in each round of days, and none comes on two days running."""
    season = season_of(game, day)
    round, place = divmod(day - season.since, len(season.twists))
    ids = tuple(season.twists)
    order = list(_order(game, ids, season.since, round))
    if order[0] == _order(game, ids, season.since, round - 1)[-1]:
        order[0], order[1] = order[1], order[0]
    return Twist(order[place], season.twists[order[place]])


@lru_cache(maxsize=16)
def _order(game: str, ids: tuple[str, ...], since: int, round: int) -> tuple[str, ...]:
    return tuple(Rng(stream(game, f"twists {since} {round}")).shuffled(ids))
