"""A review's work, cut into jobs with plain arguments. Each goes on from where the last stopped."""

from typing import Any, NamedTuple

from game.rules.analyst import Steps
from game.rules.protocol import AnyRules
from game.rules.registry import rules_of
from game.rules.review.judging import Expectation, Verdict, expect, expectation_of, judge
from game.rules.rng import Rng

# In whole games by the bot. The budget is what earlier decisions left, never what later ones will need:
# those depend on cards that were still hidden.
_OPENING_BUDGET = 5
_INCOME = 8  # spread over as many decisions as the bot's own game has
_LATE_INCOME = 2  # at the same rate, for a run that goes on longer
_SLICE_WORK = 40_000
_OTHER_DEALS = 6


class Point(NamedTuple):
    """The seat's prospects at one of its decisions, or at the end."""

    move: int
    value: float
    stage: int
    place: str


class Cursor(NamedTuple):
    state: Any
    move: int = 0
    decisions: int = 0
    spent: int = 0
    is_done: bool = False


class Slice(NamedTuple):
    game: str
    seat: int
    is_sketch: bool  # the first pass, which draws the graph; the second judges the moves
    cursor: Cursor
    actions: tuple[Any, ...]  # some of those that follow the cursor
    has_last: bool  # whether the run ends with them


class Findings(NamedTuple):
    cursor: Cursor
    points: list[Point]
    verdicts: list[Verdict]
    expectations: dict[int, Expectation]  # by the move that showed what was hidden; -1 is the deal


def work_on(part: Slice) -> Steps[Findings]:
    rules = rules_of(part.game)
    found = Findings(part.cursor, [], [], {})
    state, move, decisions, spent, _ = part.cursor
    sketcher = rules.analyst(state.options, part.seat)
    if not part.is_sketch and not move:
        found.expectations[-1] = yield from _other_deals(rules, state.options, part.seat)
    for action in (*part.actions, None) if part.has_last else part.actions:
        is_over = bool(rules.outcome(state) or rules.banked(state))
        is_decision = not is_over and rules.seat(state) == part.seat
        view = rules.view(state, part.seat)
        if part.is_sketch and (is_over or is_decision):
            value = yield from sketcher.prospects(view)
            found.points.append(Point(move, value, len(rules.stages(state)), sketcher.place(view)))
        if is_over or action is None:
            return found._replace(cursor=Cursor(state, move, decisions, spent, is_done=True))
        state, events = rules.apply(state, action)
        if is_decision and not part.is_sketch:
            analyst = rules.analyst(state.options, part.seat)
            budget = _granted(analyst.game_work, analyst.game_decisions, decisions) - spent
            found.verdicts.append((yield from judge(rules, analyst, view, action, move, budget)))
            if rules.seat(state) != part.seat or any(map(rules.reveals, events)):
                found.expectations[move] = yield from expect(rules, analyst, view, action, move)
            decisions += 1
            spent += analyst.work
        move += 1
        yield
        if sketcher.work + spent - part.cursor.spent >= _SLICE_WORK:
            break
    return found._replace(cursor=Cursor(state, move, decisions, spent))


def _granted(game_work: int, usual: int, decisions: int) -> int:
    income = _INCOME * min(decisions, usual) + _LATE_INCOME * max(0, decisions - usual)
    return game_work * _OPENING_BUDGET + game_work * income // usual


def _other_deals(rules: AnyRules, options: Any, seat: int) -> Steps[Expectation]:
    """How a run with these options usually stands at its first decision."""
    analyst = rules.analyst(options, seat)
    values = []
    for number in range(_OTHER_DEALS):
        state, _ = rules.start(options, f"review {number}")
        view = rules.view(state, rules.seat(state))
        if rules.seat(state) != seat:
            opening, _ = yield from analyst.advise(view, Rng(number))
            view = yield from analyst.next_decision(state, opening, Rng(number))
        values.append((yield from analyst.prospects(view)))
        yield
    return expectation_of(values)
