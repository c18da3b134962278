"""The bots' games that the review is fitted to and measured on. Each is played once, and kept."""

import pickle
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from game.rules import Rng, clash, decide, jester, leaf_crown, rules_of
from game.rules.leaf_crown.content import Mode as Court
from game.rules.protocol import AnyRules
from game.rules.rng import stream
from game.runs import AnyRun, Run

KEPT = Path(__file__).parents[2] / "build" / "review"

_STRAY_ODDS = 5  # one move in so many is random, while a game strays
_HOUSES: tuple[Any, ...] = ("dragon", "pirate", "forest", "cosmic")
_OPPONENTS: tuple[Any, ...] = ("easy", "normal", "normal", "hard", "hard", "master")
_WIN_MODES: tuple[Any, ...] = ("health", "health", "health", "collection", "sudden_death")


class Mode(NamedTuple):
    game: str
    options: Callable[[Rng], Any]  # a draw from those that a player might choose
    usual_moves: int
    fitted_games: int

    @property
    def rules(self) -> AnyRules:
        return rules_of(self.game)


def _difficulty(rng: Rng) -> int:
    return 1 if rng.one_in(3) else 1 + rng.below(8)


def _twist(game: str, rng: Rng) -> Any:
    """Now and then, a daily's options."""
    deals = list(rules_of(game).short_deals().values())
    return rng.choice(deals).options if rng.one_in(6) else None


def _succession(rng: Rng) -> Any:
    return _twist("leaf-crown", rng) or leaf_crown.Options(Court.SUCCESSION, difficulty=_difficulty(rng))


def _jester(rng: Rng) -> Any:
    return jester.Options(rng.choice(("fool", "courtier", "courtier", "favourite")))


def _revels(rng: Rng) -> Any:
    costume = rng.choice(list(jester.Options(mode="revels").ruleset.costumes))
    return _twist("jester", rng) or jester.Options(
        mode="revels", costume=costume, difficulty=_difficulty(rng)
    )


def _clash(rng: Rng) -> Any:
    return clash.Options(opponent=rng.choice(_OPPONENTS), mode=rng.choice(_WIN_MODES), draft=rng.one_in(5))


def _houses(rng: Rng) -> Any:
    house, rival = rng.choice(_HOUSES), rng.choice(_HOUSES)
    duel = clash.Options(format="houses", house=house, rival_house=rival, opponent=rng.choice(_OPPONENTS))
    return _twist("clash", rng) or duel


def _gauntlet(rng: Rng) -> Any:
    return clash.Options(format="gauntlet", house=rng.choice(_HOUSES), difficulty=_difficulty(rng))


MODES = {
    "leaf-crown": Mode("leaf-crown", lambda _: leaf_crown.Options(), 70, 600),
    "usurper": Mode("leaf-crown", lambda _: leaf_crown.Options(Court.USURPER), 45, 2400),
    "succession": Mode("leaf-crown", _succession, 40, 1200),
    "jester": Mode("jester", _jester, 120, 400),
    "revels": Mode("jester", _revels, 120, 600),
    "clash": Mode("clash", _clash, 40, 700),
    "houses": Mode("clash", _houses, 40, 3000),
    "gauntlet": Mode("clash", _gauntlet, 100, 900),
}


def deal(mode: str, seed: str) -> AnyRun:
    return Run(MODES[mode].rules, MODES[mode].options(Rng(stream(seed, "options"))), seed)


def play_out(run: AnyRun, bot: str = "best", *, most: int = 600) -> AnyRun:
    """The `middling` bot is the best, but for every third move, which it makes at random."""
    while not run.result and len(run.actions) < most:
        chosen = bot if bot != "middling" else "random" if len(run.actions) % 3 == 2 else "best"
        run.act(decide(run.think(chosen)).action)
    return run


def bot_game(mode: str, seed: str, *, strays: bool = False) -> tuple[AnyRun, int]:
    """The best bot's game, and the move from which all is its own.

    One that strays makes some random moves first, so that curves also meet the positions that people reach.
    """
    run = deal(mode, seed)
    path = KEPT / mode / f"{seed}.pickle"
    if path.exists():
        actions, own_from = pickle.loads(path.read_bytes())
        for action in actions:
            run.act(action)
        return run, own_from
    rng = Rng(stream(seed, "strays"))
    own_from = 0
    for _ in range(rng.below(MODES[mode].usual_moves) if strays else 0):
        if run.result:
            break
        is_random = not run.opponent and rng.one_in(_STRAY_ODDS)
        run.act(decide(run.think("random" if is_random else "best")).action)
        own_from = len(run.actions) if is_random else own_from
    play_out(run, most=2000)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(pickle.dumps((list(run.actions), own_from)))
    return run, own_from


def decisions(run: AnyRun, start: int = 0) -> Iterator[tuple[int, Any, Any]]:
    """Each of the player's: its number, the view, and the move made."""
    for move, made in enumerate(run.moves(start), start):
        if run.rules.seat(made.before) == 0:
            yield move, run.rules.view(made.before, 0), made.action


def fared(run: AnyRun, move: int) -> float:
    """What the review's measure came to, for the position before that move."""
    result = run.result
    assert result
    if not run.rules.analyst(run.options, 0).measure.is_chance:
        return result.score
    if getattr(run.options, "format", "") == "gauntlet":
        state = run.state_at(move)
        return float(bool(state.ending) or run.state.gauntlet.won > state.gauntlet.won)
    return {"won": 1.0, "drawn": 0.5, "lost": 0.0}[result.result]
