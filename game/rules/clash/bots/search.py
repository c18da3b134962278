"""Looking through the ways that one turn could go."""

from collections.abc import Callable, Generator
from typing import NamedTuple, TypeAlias, TypeVar

from game.rules.clash.legal import END_TURN, moves
from game.rules.clash.model import Action, State
from game.rules.clash.turn import after

T = TypeVar("T")
Thinking: TypeAlias = Generator[None, None, T]

_SLICE = 24  # moves tried between frames: about 2 ms in a browser


class Mind:
    """Tries moves, counts them, and says when to let a frame be drawn."""

    def __init__(self) -> None:
        self.tried = self._rested = 0

    def after(self, state: State, action: Action) -> State:
        self.tried += 1
        return after(state, action)

    def needs_rest(self) -> bool:
        if self.tried - self._rested < _SLICE:
            return False
        self._rested = self.tried
        return True


class Plan(NamedTuple):
    score: int
    moves: tuple[Action, ...]  # `END_TURN` last
    state: State  # just before the turn ends


def plans(
    mind: Mind, state: State, rate: Callable[[State], int], width: int, budget: int
) -> Thinking[list[Plan]]:
    """The turn's different endings, best first: a beam search, which narrows once the budget is spent."""
    limit = mind.tried + budget
    beam = [Plan(rate(state), (END_TURN,), state)]
    found = [*beam]
    while beam:
        grown: dict[object, Plan] = {}
        for plan in beam:
            for move in [*moves(plan.state)][:-1]:  # all but the last, which ends the turn
                result = mind.after(plan.state, move)
                score = rate(result)
                side = result.sides[result.active]
                grown.setdefault(
                    (score, side.hand, side.pool), Plan(score, (*plan.moves[:-1], move, END_TURN), result)
                )
                if mind.needs_rest():
                    yield
            if mind.tried >= limit:
                break
        ranked = sorted(grown.values(), key=lambda plan: -plan.score)
        found += ranked[: 2 * width]
        if ranked and ranked[0].state.ending and ranked[0].state.ending.winner == state.active:
            return ranked[:1]
        # The first attack shuts the hand, so lines that can still play cards get places of their own.
        playing = [plan for plan in ranked if plan.state.phase == "play" and not plan.state.ending]
        fighting = [plan for plan in ranked if plan.state.phase == "attack" and not plan.state.ending]
        beam = playing[:width] + fighting[:width] if mind.tried < limit else (playing or fighting)[:1]
    return sorted(found, key=lambda plan: -plan.score)
