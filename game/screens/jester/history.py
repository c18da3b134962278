"""What the table needs from a run's past moves, which a save does not hold and must be played again."""

from typing import TypeAlias

from game.host.jobs import Steps
from game.rules.jester import RULES, contribution
from game.rules.jester.actions import Action, Encore, NextAct, Play, Win
from game.rules.jester.events import Event, PaidOut, Played
from game.rules.jester.model import Options, Phase, State, View
from game.rules.jester.tally import Tally
from game.rules.protocol import RefusedError
from game.runs.run import Run
from game.screens.jester.shown import Receipt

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


def unseen_receipt(run: JesterRun) -> Receipt | None:
    """The payout, if the run's last move brought one and the player has yet to put it away."""
    has_just_won = run.seen < len(run.actions) and isinstance(run.actions[-1], Play | Win | Encore)
    if not (has_just_won and run.view().phase is Phase.SHOP and run.replays):
        return None
    place = len(run.actions) - 1
    view = run.state_at(place).view
    for event in next(run.moves(place)).events:
        if isinstance(event, PaidOut):
            return Receipt(view, event.lines, len(event.lines))
        view = RULES.follow(view, event)
    return None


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
