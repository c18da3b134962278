"""What the table remembers after each move, beyond the view: the King's words, and the latest payout."""

from collections.abc import Sequence
from typing import NamedTuple

from game.host.jobs import Steps
from game.rules.jester import RULES
from game.rules.jester.actions import Action
from game.rules.jester.events import Event, PaidOut, PayLine
from game.rules.jester.model import Options, Phase, View
from game.rules.protocol import RefusedError
from game.screens.jester import heckles
from game.screens.jester.heckles import Heckle


class Moment(NamedTuple):
    heckle: Heckle = Heckle()
    payout: tuple[PayLine, ...] = ()  # for as long as the shop that followed it is open


def first_moment(seed: str) -> Moment:
    return Moment(heckles.opening(seed))


def next_moment(
    past: Sequence[Moment], before: View, told: Sequence[Event], after: View, seed: str
) -> Moment:
    said = {moment.heckle.line for moment in past}
    heckle = heckles.heckle(before, told, after, said, seed)
    payout = next((event.lines for event in told if isinstance(event, PaidOut)), past[-1].payout)
    return Moment(past[-1].heckle if heckle is None else heckle, payout if after.phase is Phase.SHOP else ())


def recall(options: Options, seed: str, actions: tuple[Action, ...]) -> Steps[list[Moment]]:
    """A job: the moment before the first move and after each, or none if they no longer replay."""
    state, _ = RULES.start(options, seed)
    moments = [first_moment(seed)]
    for action in actions:
        before = state.view
        try:
            state, told = RULES.apply(state, action)
        except RefusedError:  # an imported position need not come from its seed
            return []
        moments.append(next_moment(moments, before, told, state.view, seed))
        yield None
    return moments
