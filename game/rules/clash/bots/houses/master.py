"""Master plans whole turns, in any order, and tests the best against the reply that the table allows."""

from game.rules.clash.bots.houses.appraisal import Appraiser
from game.rules.clash.bots.houses.lethal import lethal
from game.rules.clash.bots.search import Mind, Plan, Thinking, plans
from game.rules.clash.legal import END_TURN, attacks, moves
from game.rules.clash.model import Action, Discard, State

_BUDGET = 120  # moves tried before the search narrows to one line
_WIDTH = 3
_RIVALS = 3  # plans that are tested, of those within `_MARGIN` of the best
_MARGIN = 40


def choose(mind: Mind, state: State, judge: Appraiser) -> Thinking[Action]:
    if next(moves(state)) == END_TURN:
        return END_TURN
    if winning := (yield from lethal(mind, state)):
        return winning
    found = yield from plans(mind, state, judge.rate_finished, width=_WIDTH, budget=_BUDGET)
    rivals: dict[int, Plan] = {}  # by score, since equal scores are nearly always one turn in two orders
    for plan in found:
        if len(rivals) < _RIVALS and plan.score > found[0].score - _MARGIN:
            rivals.setdefault(plan.score, plan)
    if all(plan.moves[0] == found[0].moves[0] for plan in rivals.values()):
        return found[0].moves[0]
    enemy = Appraiser(state, 1 - judge.seat)
    verdicts = []
    for plan in rivals.values():
        reply = yield from _after_reply(mind, plan.state, enemy)
        verdicts.append((plan.score + judge.rate(reply), plan.moves[0]))
    return max(verdicts, key=lambda verdict: verdict[0])[1]


def _after_reply(mind: Mind, state: State, enemy: Appraiser) -> Thinking[State]:
    """The turn passes, and the opponent makes the best of the creatures that they already have."""
    while not state.ending and state.active != enemy.seat:
        hand = state.sides[state.active].hand
        state = mind.after(state, Discard(hand[-1]) if state.phase == "end" else END_TURN)
    while not state.ending and (results := [mind.after(state, attack) for attack in attacks(state)]):
        best = max(results, key=enemy.rate)
        if enemy.rate(best) <= enemy.rate(state):
            break
        state = best
        if mind.needs_rest():
            yield
    return state
