"""Medals, which are set against par."""

from typing import NamedTuple

from game.rules.protocol import Outcome
from game.runs.diary import Mark
from game.runs.run import AnyRun
from game.runs.schedule import day_name, season_of, twist_of
from game.runs.seeds import day_of


class Standing(NamedTuple):
    """How a run of a day's deal stands against par."""

    day: int
    name: str  # "No. 359"
    twist_name: str
    par: int
    score: int
    mark: Mark  # what its result is worth. A practice run is not given it


def silver_score(game: str, day: int, par: int) -> int:
    return (par * season_of(game, day).silver_percent + 99) // 100


def mark_for(game: str, day: int, par: int, result: Outcome | None) -> Mark:
    """Every medal needs a win."""
    if result is None:
        return Mark.BEGUN
    if result.result != "won":
        return Mark.PLAYED
    if result.score >= par:
        return Mark.GOLD
    return Mark.SILVER if result.score >= silver_score(game, day, par) else Mark.BRONZE


def standing_of(run: AnyRun) -> Standing | None:
    """None for any run that has no par."""
    day = day_of(run.seed)
    if day is None or not run.par:
        return None
    game, result = run.rules.id, run.result
    score = result.score if result else run.rules.score(run.state)
    mark = mark_for(game, day, run.par, result)
    return Standing(day, day_name(day), twist_of(game, day).name, run.par, score, mark)
