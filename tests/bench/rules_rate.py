"""Rules actions a second: seeded random games, replayed through `apply`. In a page, this is `main.py`."""

import asyncio
import json
import time

from game.rules import decide
from game.rules.registry import GAMES, rules_of
from game.runs import Run

ACTIONS = 600


def rate(game):
    rules, runs = rules_of(game), []
    while sum(len(run.actions) for run in runs) < ACTIONS:
        runs.append(run := Run(rules, rules.options_type(), f"rate-{len(runs)}"))
        while not run.outcome:
            run.act(decide(run.think("random")).action)
    replays = [(run.state_at(0), run.actions) for run in runs]
    made, began = 0, time.perf_counter()
    while (took := time.perf_counter() - began) < 1.5:
        for state, actions in replays:
            for action in actions:
                state, _ = rules.apply(state, action)
            made += len(actions)
    return round(made / took)


def rates():
    return {game: rate(game) for game in GAMES}


async def main():
    """A page has the games' code only from its first frame."""
    print(json.dumps(rates()))


if __name__ == "__main__":
    asyncio.run(main())
