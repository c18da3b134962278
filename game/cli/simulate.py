"""`simulate`: a bot plays many seeded games. Each has its own seed, so the cores cannot affect the result."""

import os
import signal
from argparse import Namespace
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import fields
from enum import Enum
from typing import Any, Literal, NamedTuple, get_args, get_origin

from game.cli.common import assignment, checking_input, progress_line, report, snake_case, write_export
from game.rules import decide, rules_of
from game.rules.codec import decode, encode
from game.rules.protocol import AnyRules
from game.rules.rng import stream
from game.runs import MAX_SEED, AnyRun, Run, clean_seed, export_run

MAX_GAMES = 100_000
_WORDS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False, "none": None}


class Played(NamedTuple):
    """One finished game, as plain data."""

    state: Any
    moves: int
    counts: Mapping[str, int]
    export: str  # if it ends the series


class Series(NamedTuple):
    """What a worker needs, as plain data."""

    game: str
    options: dict[str, Any]
    seed: str
    bot: str
    games: int

    def run(self, number: int) -> AnyRun:
        rules, seed = rules_of(self.game), f"{self.seed}-{number}"
        if len(seed) > MAX_SEED:
            seed = f"{stream(self.seed, 'series'):X}-{number}"
        run = Run(rules, decode(rules.options_type, self.options), seed, practice=True)
        while not run.outcome:
            run.act(decide(run.think(self.bot)).action)
        return run

    def play(self, number: int) -> Played:
        run = self.run(number)
        export = export_run(run) if number == self.games else ""
        counts = run.rules.counts(run.state.options, run.seed, run.actions)
        return Played(encode(run.rules.state_type, run.state), len(run.actions), counts, export)


def simulate(arguments: Namespace) -> None:
    rules = rules_of(arguments.game)
    with checking_input():
        series = _series(rules, arguments)
    states = []
    moves = 0
    counts: Counter[str] = Counter()
    export = ""
    for played in _with_progress(_results(series), series.games):
        states.append(decode(rules.state_type, played.state))
        moves += played.moves
        counts.update(played.counts)
        export = played.export
    wins = sum(outcome.result == "won" for outcome in map(rules.outcome, states) if outcome)
    figures = {"games": series.games, "win_rate": wins / series.games, **rules.figures(states)}
    if arguments.save is not None:
        write_export(arguments.save, export)
    study = rules.study(states, counts)
    if not arguments.json:  # its tables are too long to read as lines
        study = {name: figure for name, figure in study.items() if not isinstance(figure, dict)}
    report({**figures, "mean_moves": moves / series.games, **study}, as_json=arguments.json)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _series(rules: AnyRules, arguments: Namespace) -> Series:
    if not 1 <= arguments.games <= MAX_GAMES:
        raise ValueError(f"--games should be from 1 to {MAX_GAMES:,}, not {arguments.games:,}")
    if arguments.bot not in (bots := rules.bots()):
        raise ValueError(f"{rules.title} has no bot {arguments.bot[:40]!r}: choose from {', '.join(bots)}")
    if arguments.save is not None:  # said now, and not after a long wait
        folder = os.path.dirname(arguments.save) or "."  # noqa: PTH120
        if not os.access(f"{folder}/", os.W_OK):
            raise ValueError(f"cannot write {arguments.save}: its folder is missing or read-only")
    options = encode(rules.options_type, rules.options_type())
    kinds = {field.name: field.type for field in fields(rules.options_type)}
    for text in arguments.option:
        key, value = assignment(text, "--option", "KEY=VALUE")
        if key not in kinds:
            raise ValueError(f"{rules.title} has no option {key[:40]!r}: choose from {', '.join(kinds)}")
        options[key] = _option(key, kinds[key], value)
    seed = "SIMULATION" if arguments.seed is None else clean_seed(arguments.seed)
    rules.start(decode(rules.options_type, options), seed)
    return Series(rules.id, options, seed, arguments.bot, arguments.games)


def _option(key: str, kind: Any, text: str) -> Any:
    """The first reading of the text that the option's type accepts."""
    word = snake_case(text)
    if get_origin(kind) is tuple:  # a deck: the rules say what is wrong with it
        return [snake_case(id) for id in text.split(",") if id.strip()]
    readings: list[object] = [text, word, _WORDS.get(word, word)]
    with suppress(ValueError):
        readings += [number := int(text), {0: False, 1: True}.get(number, number)]
    for reading in readings:
        with suppress(ValueError):
            return encode(kind, decode(kind, reading))
    if get_origin(kind) is Literal or (isinstance(kind, type) and issubclass(kind, Enum)):
        expected = "one of " + ", ".join(str(encode(kind, choice)) for choice in get_args(kind) or kind)
    else:
        expected = "true or false" if kind is bool else "a whole number"
    raise ValueError(f"{key} should be {expected}, not {text[:40]!r}")


def _results(series: Series) -> Iterator[Played]:
    numbers, workers = range(1, series.games + 1), min(cores(), series.games)
    if workers == 1:
        yield from map(series.play, numbers)
        return
    # Ctrl-C is for this process, which then stops the others.
    with ProcessPoolExecutor(workers, None, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        try:
            yield from pool.map(series.play, numbers, chunksize=min(8, 1 + series.games // 500))
        finally:
            pool.shutdown(cancel_futures=True)


def _with_progress(results: Iterable[Played], games: int) -> Iterator[Played]:
    with progress_line() as show:
        for done, result in enumerate(results, 1):
            show(f"{done:,} of {games:,} games")
            yield result
