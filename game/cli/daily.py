"""`daily`: a day's deals with their pars, and the winning game that proves each."""

import json
import re
from argparse import Namespace
from datetime import date
from typing import Any

from game.cli.common import BadInputError, write_export
from game.host.system import System
from game.rules.codec import encode
from game.rules.registry import GAMES
from game.runs import AnyRun, date_of, export_run, finish
from game.runs.clock import Clock
from game.runs.medals import silver_score
from game.runs.par import par_game, short_deal
from game.runs.schedule import day_name, day_number, twist_of
from game.runs.seeds import LAST_DAY


def daily(arguments: Namespace) -> None:
    if arguments.save is not None and arguments.game is None:
        raise BadInputError("--save needs --game, to say whose deal to export")
    day = _today() if arguments.date is None else _day_of(arguments.date)
    runs = [finish(par_game(game, day)) for game in GAMES if arguments.game in (None, game)]
    if arguments.save is not None:
        write_export(arguments.save, export_run(runs[0]))
    deals = [_described(run, day) for run in runs]
    if arguments.json:
        print(json.dumps({"date": date_of(day), "number": day_number(day), "deals": deals}))
        return
    print(f"Daily {day_name(day)}, {date_of(day)}" if day_number(day) else f"Daily of {date_of(day)}")
    for run, deal in zip(runs, deals, strict=True):
        print(f"\n{run.rules.title}: {deal['twist_name']}\n  {deal['twist_text']}")
        print(f"  seed {deal['seed']}, par {deal['par']:,}, silver {deal['silver']:,}")


def _today() -> int:
    system = System()
    return Clock(system.now, system.utc_offset).today()


def _day_of(text: str) -> int:
    if not re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        raise BadInputError(f"--date should look like 2026-12-25, not {text[:40]!r}")
    try:
        day = (date.fromisoformat(text) - date(1970, 1, 1)).days
    except ValueError:
        raise BadInputError(f"--date {text} is not a day of the calendar") from None
    if not 0 <= day <= LAST_DAY:
        raise BadInputError(f"--date should be from {date_of(0)} to {date_of(LAST_DAY)}, not {text}")
    return day


def _described(run: AnyRun, day: int) -> dict[str, Any]:
    game = run.rules.id
    twist = short_deal(game, day)
    return {
        "game": game,
        "seed": run.seed,
        "options": encode(run.rules.options_type, run.options),
        "twist": twist_of(game, day).id,
        "par": run.par,
        "silver": silver_score(game, day, run.par),
        "twist_name": twist.name,
        "twist_text": twist.text,
    }
