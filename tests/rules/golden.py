"""Golden playthroughs: text files in `tests/rules/GAME/golden/` that pin how a released edition plays.

A file gives a seed and options, then one move to a line. Under each move, indented, is what it changed:

    discard 2C 7D
      reveals; hand -2C -7D +KS +4H; discards 2

A list shows what left it and what joined its end, or follows `=` whole. A move that the rules turn down is
followed by `refused`. Each game's `notation.py` spells its moves and names its facts.

Replaying uses only the public API, and no bot. It never reflects over fields or looks inside an event, so
the code and the stored shape can change freely. A golden that fails means that play has changed: mend
the rules, or put the change in a new edition. For the same reason, a fact added to a notation must be
empty in every existing golden.

To record a new golden, which never overwrites an existing one:

    python -m tests.rules.golden jester edition-2-fool --options '{"rank": "fool"}'

The best bot plays, unless `--moves FILE` gives the moves, one to a line. See `--help` for the rest.
"""

import argparse
import json
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from game.rules import Rng, decide

GAMES = ("clash", "jester", "leaf_crown")
INDENT = "  "


class Script(NamedTuple):
    """All that is needed to play a golden. An option that is left out takes its default."""

    seed: str
    options: dict
    moves: list[str]


class Step(NamedTuple):
    before: object
    action: object
    after: object
    preview: object


def notation_of(game):
    return import_module(f"tests.rules.{game}.notation")


def folder_of(game):
    return Path(__file__).parent / game / "golden"


def paths_of(game):
    return sorted(folder_of(game).glob("*.txt"))


def read_script(text):
    seed, options, _start, *moves = [line for line in text.splitlines() if not line.startswith(INDENT)]
    return Script(json.loads(seed.removeprefix("seed ")), json.loads(options.removeprefix("options ")), moves)


def facts_of(notation, state):
    """What is pinned of a state, by name. A fact is a number, a string or a list of strings."""
    rules = notation.RULES
    return {
        **notation.facts(state),
        "stages": [f"({stage.name}: {stage.score})" for stage in rules.stages(state)],
        "summary": rules.summary(state),
        "category": rules.category(state.options),
        "practice": "yes" if rules.is_practice(state) else "",
        "banked": outcome_text(rules.banked(state)),
        "outcome": outcome_text(rules.outcome(state)),
    }


def outcome_text(outcome):
    return f"{outcome.result} {outcome.score} ({outcome.reason})" if outcome else ""


def list_change(old, new):
    kept = [item for item in old if item in new]
    added = [item for item in new if item not in old]
    if not kept or kept + added != new:
        return " ".join(["=", *new])
    removed = [item for item in old if item not in new]
    return " ".join([f"-{item}" for item in removed] + [f"+{item}" for item in added])


def changes(before, after):
    """Each fact that differs, in words. A new fact is left out for as long as it is empty or zero."""
    for name, new in after.items():
        old = before.get(name)
        if new == old or not (new or old):
            continue
        if isinstance(new, list):
            yield f"{name} {list_change(old or [], new)}"
        else:
            yield f"{name} {'none' if new == '' else new}"


def transcript(notation, script, steps=None):
    """Play a script, and yield the lines of its golden. Each move carried out is added to `steps`."""
    rules = notation.RULES
    yield f"seed {json.dumps(script.seed)}"
    yield f"options {json.dumps(script.options)}"
    yield "start"
    state, _ = rules.start(notation.options(script.options), script.seed)
    facts = facts_of(notation, state)
    yield INDENT + "; ".join(changes({}, facts))
    for move in script.moves:
        yield move
        view = rules.view(state, rules.seat(state))
        action = notation.read(state, move)
        if rules.check(view, action):
            yield INDENT + "refused"
            continue
        preview = rules.preview(view, action)
        if foretold := notation.preview_text(view, action, preview):
            yield f"{INDENT}preview {foretold}"
        after, events = rules.apply(state, action)
        rules.verify(after)
        new_facts = facts_of(notation, after)
        told = ["reveals"] if any(map(rules.reveals, events)) else []
        told += changes(facts, new_facts)
        yield INDENT + ("; ".join(told) or "no change")
        if steps is not None:
            steps.append(Step(state, action, after, preview))
        state, facts = after, new_facts


@cache
def replay(game, path):
    """Check a golden line by line, and return its steps."""
    text = path.read_text(encoding="utf-8")
    steps = []
    played = transcript(notation_of(game), read_script(text), steps)
    for number, (pinned, now) in enumerate(zip(text.splitlines(), played, strict=True), start=1):
        assert now == pinned, f"{path}:{number} plays differently\npinned: {pinned}\n   now: {now}"
    return steps


def runs_of(game, edition):
    """The steps of each golden of one edition."""
    runs = [replay(game, path) for path in paths_of(game)]
    return [steps for steps in runs if steps[0].before.options.edition == edition]


def steps_of(game, edition):
    return [step for steps in runs_of(game, edition) for step in steps]


def words(text):
    """A written-out list of ids, as a set."""
    return set(text.split())


def bot_moves(notation, options, seed, bot, limit):
    rules = notation.RULES
    state, _ = rules.start(notation.options(options), seed)
    rng = Rng(0)
    moves = []
    while len(moves) < limit and not rules.outcome(state):
        view = rules.view(state, rules.seat(state))
        action = decide(rules.bots()[bot](view, rng)).action
        moves.append(notation.write(state, action))
        state, _ = rules.apply(state, action)
    return moves


def record(game, path, script):
    """Write a new golden, or raise `FileExistsError`."""
    notation = notation_of(game)
    # The edition is always written out, because its default moves on with each release.
    options = {**script.options, "edition": notation.options(script.options).edition}
    lines = list(transcript(notation, script._replace(options=options)))
    with path.open("x", encoding="utf-8", newline="\n") as file:
        file.write("\n".join(lines) + "\n")


def main():
    parser = argparse.ArgumentParser(description="Record a new golden playthrough.")
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("name", help="the file's name, without .txt")
    parser.add_argument("--seed", default="GOLDEN")
    parser.add_argument("--options", type=json.loads, default={}, help="a JSON object")
    parser.add_argument("--moves", type=Path, help="a file of moves to play in place of the bot's")
    parser.add_argument("--bot", default="best")
    parser.add_argument("--limit", type=int, default=1000, help="the most moves that the bot makes")
    args = parser.parse_args()
    path = folder_of(args.game) / f"{args.name}.txt"
    if path.exists():
        parser.error(f"{path.name} exists, and a golden is never rewritten")
    if args.moves:
        lines = args.moves.read_text(encoding="utf-8").splitlines()
        moves = [line.strip() for line in lines if line.strip()]
    else:
        moves = bot_moves(notation_of(args.game), args.options, args.seed, args.bot, args.limit)
    path.parent.mkdir(exist_ok=True)
    record(args.game, path, Script(args.seed, args.options, moves))
    print(f"Recorded {len(moves)} moves in {path}")


if __name__ == "__main__":
    main()
