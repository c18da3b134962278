"""Finds a day's deal: a seed that the bot has won, and its score as par.

Nothing here may change, or past days would change with it. See docs/daily.md.
"""

from collections.abc import Generator
from typing import Any, NamedTuple

from game.rules.protocol import ShortDeal
from game.rules.registry import rules_of
from game.runs.run import AnyRun, Run
from game.runs.schedule import season_of, twist_of
from game.runs.seeds import candidate_seed

_ENOUGH_CANDIDATES = 9  # past this many, fewer wins will do: the player is waiting
MAX_CANDIDATES = 999


class Deal(NamedTuple):
    game: str
    day: int
    seed: str
    par: int


def short_deal(game: str, day: int) -> ShortDeal[Any]:
    """The day's twist as its game declares it, with the options that deal it."""
    return rules_of(game).short_deals()[twist_of(game, day).id]


def find_deal(game: str, day: int) -> Generator[None, None, Deal]:
    """A job: `par_game` without its moves."""
    run = yield from par_game(game, day)
    return Deal(game, day, run.seed, run.par)


def par_game(game: str, day: int) -> Generator[None, None, AnyRun]:
    return middling_win((yield from trials(game, day)))


def trials(game: str, day: int) -> Generator[None, None, list[AnyRun]]:
    """The day's first candidates, as the bot played them. Each that it won has its score as `par`."""
    season = season_of(game, day)
    options = short_deal(game, day).options
    runs: list[AnyRun] = []
    wins = 0
    for number in range(1, MAX_CANDIDATES + 1):
        run = Run(rules_of(game), options, candidate_seed(day, number), practice=True)
        while not (result := run.result):
            advice = yield from run.think(season.bot)
            run.act(advice.action)
            yield
        runs.append(run)
        if result.result == "won":
            run.par = result.score
            wins += 1
        if wins == season.wins or (wins and number >= _ENOUGH_CANDIDATES):
            return runs
    raise RuntimeError(f"the bot won none of {MAX_CANDIDATES} deals of {game} with {options}")


def middling_win(runs: list[AnyRun]) -> AnyRun:
    """So that no fluke or narrow escape is par."""
    wins = [run for run in runs if run.result and run.result.result == "won"]
    return sorted(wins, key=lambda win: win.par)[(len(wins) - 1) // 2]
