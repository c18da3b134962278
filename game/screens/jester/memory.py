"""What the table remembers after each move, beyond the view: the King's words, and the latest payout."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from game.host.jobs import Job, Steps
from game.rules.jester import RULES
from game.rules.jester.actions import Action
from game.rules.jester.events import Event
from game.rules.jester.model import Options, Phase, View
from game.rules.protocol import RefusedError
from game.screens.jester import heckles
from game.screens.jester.heckles import Heckle
from game.screens.jester.history import JesterRun
from game.screens.jester.shown import Payout


class Moment(NamedTuple):
    heckle: Heckle = Heckle()
    payout: Payout = Payout()  # for as long as the shop that followed it is open


_MISSED = Moment()


class Memory:
    """A moment before the run's first move, and one after each. Those of moves that it missed are blank."""

    def __init__(self, run: JesterRun) -> None:
        self._run = run
        self._view = run.view()  # at the last moment
        self.moments = [first_moment(run.seed)]
        self.unshown: deque[Moment] = deque()

    def note(self, told: Sequence[Event]) -> str:
        """Of the move just made. Returns what the King says to it, if that is anything new."""
        before, self._view = self._view, self._run.view()
        earlier = self.moments[-1]
        moment = next_moment(self.moments, before, told, self._view, self._run.seed)
        self.moments.append(moment)
        self.unshown.append(moment)
        return "" if moment.heckle == earlier.heckle else moment.heckle.text

    def jump(self) -> bool:
        """After a reload, an undo or a seek. Returns whether there are blanks for `job` to fill."""
        wanted = len(self._run.actions) + 1
        self._view = self._run.view()
        self.unshown.clear()
        self.moments = self.moments[:wanted] + [_MISSED] * (wanted - len(self.moments))
        return self._run.replays and any(moment is _MISSED for moment in self.moments)

    def job(self) -> Job[list[Moment]]:
        return Job.of(recall, self._run.options, self._run.seed, tuple(self._run.actions))


def first_moment(seed: str) -> Moment:
    return Moment(heckles.opening(seed))


def next_moment(
    past: Sequence[Moment], before: View, told: Sequence[Event], after: View, seed: str
) -> Moment:
    said = {moment.heckle.line for moment in past}
    heckle = heckles.heckle(before, told, after, said, seed)
    payout = past[-1].payout if before.phase is after.phase is Phase.SHOP else Payout.of(told)
    return Moment(past[-1].heckle if heckle is None else heckle, payout)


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
