"""The entries of the duel in hand. In a Gauntlet, each choice of spoils begins it afresh."""

from game.host.jobs import Steps
from game.rules.clash.model import Reward
from game.runs import AnyRun
from game.screens.clash.narration import Entry, entries, entry


class DuelLog(list[Entry]):
    def __init__(self) -> None:
        super().__init__()
        self._start = 0  # the run's moves before this duel
        self._ahead: list[Entry] = []  # from the first move of a run that is being watched

    def catch_up(self, run: AnyRun) -> None:
        """After moves, an undo or a seek. Only what is missing is replayed."""
        actions = run.actions
        rewards = (place + 1 for place in reversed(range(len(actions))) if isinstance(actions[place], Reward))
        start = next(rewards, 0)
        if start != self._start:
            self._start = start
            self.clear()
        del self[len(actions) - start :]
        self.extend(self._ahead[start + len(self) : len(actions)])
        if start + len(self) < len(actions):
            self.extend(entries(run, start + len(self)))

    def read_ahead(self, watched: AnyRun) -> Steps[None]:
        """A move at a time, so that a long seek has nothing to replay."""
        for move in watched.moves():
            self._ahead.append(entry(move.before, move.events))
            yield None
