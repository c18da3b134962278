"""Fits each game's curves to how the best bot fared, and rewrites its `review/curves.py`."""

import json
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from game.rules import Rng, decide
from game.rules.analyst import Features
from game.rules.clash.review import prospects as clash
from game.rules.jester.model import Phase
from game.rules.jester.review import prospects as jester
from game.rules.jester.review.analyst import JesterAnalyst
from game.rules.leaf_crown.review import prospects as leaf_crown
from game.rules.leaf_crown.ruleset import Goal
from game.rules.protocol import finish
from game.rules.registry import GAMES
from game.rules.rng import stream
from game.runs import AnyRun
from tests.review.games import MODES, bot_game, decisions, fared
from tests.review.regression import Sample, fitted

Row = tuple[str, Features, float]  # a curve's name, a position, and how it turned out

_HEADING = '"""Fitted to the best bot\'s games by `python -m tests.review fit`. Do not edit."""'


def fit(mode: str) -> None:
    samples: dict[str, list[Sample]] = defaultdict(list)
    for number in range(MODES[mode].fitted_games):
        run, own_from = bot_game(mode, f"FIT {number}", strays=number % 3 > 0)
        rng = Rng(stream(run.seed, "samples"))
        for curve, features, target in _ROWS[run.rules.id](run, own_from, rng):
            samples[curve].append((features, target))
    module = import_module(f"game.rules.{GAMES[MODES[mode].game]}.review.curves")
    for curve, found in samples.items():
        module.CURVES[curve] = fitted(found, is_chance=curve != "classic_points")
        print(f"{curve}: {len(found):,} positions")
    assert module.__file__
    curves = json.dumps(module.CURVES, indent=4, sort_keys=True)
    Path(module.__file__).write_text(f"{_HEADING}\n\nCURVES: dict[str, dict[str, float]] = {curves}\n")
    subprocess.run([sys.executable, "-m", "ruff", "format", "-q", module.__file__], check=True)


def _leaf_crown_rows(run: AnyRun, start: int, rng: Rng) -> Iterator[Row]:
    won = float(run.state.won)
    for _, view, _ in decisions(run, start):
        if not rng.one_in(2):
            continue
        goal = view.ruleset.goal
        survival = leaf_crown.survival_features(view)
        if goal is Goal.SURVIVAL:
            yield "usurper", survival, won
        elif goal is Goal.SCORE:
            if won:
                yield "classic_points", leaf_crown.points_features(view), run.state.score - view.score
            yield "classic_survival", survival, won
        else:
            before_rest = leaf_crown.royals_before_rest(view)
            rested = len(run.state.falls) >= len(view.fallen) + before_rest
            yield "succession_to_rest", survival, float(rested)
            if rested and before_rest < view.royals_left:
                yield "succession_beyond", leaf_crown.later_features(view), won


def _jester_rows(run: AnyRun, start: int, rng: Rng) -> Iterator[Row]:
    won = fared(run, 0)
    cleared = len(run.state.view.scores)
    for _, view, _ in decisions(run, start):
        if view.phase is Phase.SHOP:
            if rng.one_in(10):
                bought = finish(JesterAnalyst(run.options, 0).once_bought(view))
                yield jester.curve_name(view, "run"), jester.run_features(bought, has_shopped=True), won
            continue
        if features := jester.act_features(view):
            yield jester.curve_name(view, "act"), features, float(cleared > view.act)
        if cleared > view.act and view.act < view.ruleset.acts - 1 and rng.one_in(6):
            features = jester.run_features(jester.once_paid(view), has_shopped=False)
            yield jester.curve_name(view, "run"), features, won
        if rng.one_in(8):
            # A bot loses one act a run at most, so more are played with fewer hands and discards.
            poorer = view.but(hands=1 + rng.below(view.hands), discards=rng.below(view.discards + 1))
            if features := jester.act_features(poorer):
                state = run.rules.redeal(poorer, rng)
                while state.view.phase is Phase.ACT:
                    state, _ = run.rules.apply(
                        state, decide(run.rules.bots()["best"](state.view, rng)).action
                    )
                yield jester.curve_name(view, "act"), features, float(len(state.view.scores) > view.act)


def _clash_rows(run: AnyRun, start: int, rng: Rng) -> Iterator[Row]:
    for move, made in enumerate(run.moves(start), start):
        is_turns_end = made.before.active == 0 and made.after.active == 1 and made.before.turn > 0
        if is_turns_end and not (made.before.ending or made.after.ending):
            view = run.rules.view(made.after, 0)
            yield clash.curve_name(view), clash.features(view), fared(run, move)


_ROWS = {"leaf-crown": _leaf_crown_rows, "jester": _jester_rows, "clash": _clash_rows}
