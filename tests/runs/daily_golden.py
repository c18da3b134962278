"""Pins the daily deals, and the code of the bots that choose them.

python -m tests.runs.daily_golden           accept a bot's new code, if every pinned deal is as it was
python -m tests.runs.daily_golden --again   record the deals again: only for a season not yet released
"""

import ast
import json
import sys
from hashlib import sha256
from pathlib import Path

from game.rules.codec import encode
from game.rules.registry import GAMES
from game.runs import date_of
from game.runs.par import middling_win
from game.runs.schedule import FIRST_DAY, SEASONS, twist_of
from tests.runs.dailies import trials_of

GOLDEN = Path(__file__).with_name("daily_golden.json")
RULES = Path(__file__).parents[2] / "game" / "rules"
BOT_FILES = {
    "leaf-crown": ("leaf_crown/bots.py", "leaf_crown/appraisal.py", "leaf_crown/tactics.py"),
    "jester": ("jester/bots/**/*.py",),
    "clash": ("clash/bots/**/*.py",),
}
TEN_YEARS = range(FIRST_DAY, FIRST_DAY + 11 * 365)
YEARLY = [FIRST_DAY + 379 + 397 * year for year in range(10)]


def _digest(value):
    return sha256(repr(value).encode()).hexdigest()[:12]


def pinned_days(game):
    """One in each of ten years, and the first with each twist that those lack."""
    days = list(YEARLY)
    for season in SEASONS[game]:
        first = max(season.since, FIRST_DAY)
        for day in range(first, first + 2 * len(season.twists)):
            if twist_of(game, day) not in [twist_of(game, other) for other in days if other >= season.since]:
                days.append(day)
    return sorted(days)


def deal_line(game, day):
    return line_of(game, day, trials_of(game, day))


def line_of(game, day, runs):
    """Its digest is of every move in every candidate, so a change shows even where par happens to stand."""
    proof = middling_win(runs)
    rules = proof.rules
    moves = [[(type(move).__name__, encode(type(move), move)) for move in run.actions] for run in runs]
    played = json.dumps([encode(rules.options_type, proof.options), moves], sort_keys=True)
    count = sum(map(len, moves))
    return f"{twist_of(game, day).id} {proof.seed} par {proof.par}, of {count} moves {_digest(played)}"


def twists_digest(game):
    return _digest([twist_of(game, day).id for day in TEN_YEARS])


def _logic(node):
    """What code does, without its comments, its layout or its wording."""
    if isinstance(node, ast.Constant):
        return None if isinstance(node.value, str) and " " in node.value else node.value
    if isinstance(node, ast.JoinedStr):
        return None
    names = [getattr(node, field, None) for field in ("id", "attr", "arg")]
    return type(node).__name__, names, [_logic(child) for child in ast.iter_child_nodes(node)]


def bot_digest(game):
    files = [sorted(RULES.glob(pattern)) for pattern in BOT_FILES[game]]
    assert all(files), f"BOT_FILES names a file that {game} no longer has"
    return _digest([_logic(ast.parse(file.read_text(encoding="utf-8"))) for some in files for file in some])


def pinned():
    return json.loads(GOLDEN.read_text(encoding="utf-8"))


def record(*, again):
    old = {} if again else pinned()
    new = {}
    for game in GAMES:
        deals = {date_of(day): deal_line(game, day) for day in pinned_days(game)}
        new[game] = {"bots": bot_digest(game), "twists": twists_digest(game), "deals": deals}
        for date, line in old.get(game, {}).get("deals", {}).items():
            if deals.get(date) != line:
                sys.exit(f"{game} on {date} was {line}\nand is now {deals.get(date)}: see docs/daily.md")
    GOLDEN.write_text(json.dumps(new, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    record(again="--again" in sys.argv)
