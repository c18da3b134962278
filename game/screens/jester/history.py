"""What the table needs from a run's past moves, which a save does not hold and must be played again."""

from typing import TypeAlias

from game.host.jobs import Steps
from game.rules.jester import contribution
from game.rules.jester.actions import Action, NextAct, Play
from game.rules.jester.events import Event, Played
from game.rules.jester.model import Options, State, View
from game.rules.jester.tally import Tally
from game.rules.protocol import RefusedError
from game.runs.run import Run

JesterRun: TypeAlias = Run[Options, State, View, Action, Event]


def last_play(run: JesterRun) -> int | None:
    """Its place among the run's moves."""
    actions = run.actions
    return next((place for place in reversed(range(len(actions))) if isinstance(actions[place], Play)), None)


def last_tally(run: JesterRun) -> Tally | None:
    place = last_play(run)
    if place is None or not run.replays:
        return None
    try:
        move = next(run.moves(place))
    except RefusedError:  # an imported position need not come from its seed
        return None
    return next(event.tally for event in move.events if isinstance(event, Played))


def last_tally_of_the_act(run: JesterRun) -> Tally | None:
    return None if NextAct() in run.actions[last_play(run) :] else last_tally(run)


def catch_up(run: JesterRun) -> Steps[tuple[Action, ...]]:
    """Check a resumed run's moves a few at a time. Returns them, or none if they no longer replay."""
    while not run.catch_up(1):
        yield None
    return tuple(run.actions) if run.replays else ()


def reckon_worth(options: Options, seed: str, actions: tuple[Action, ...]) -> Steps[list[contribution.Worth]]:
    """A job: what each jester was worth over a whole run."""
    entries = []
    try:
        for move in contribution.by_move(options, seed, actions):
            entries += move
            yield None
    except RefusedError:  # an imported position need not come from its seed
        return []
    return contribution.totals(entries)
