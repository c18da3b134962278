"""Hard, and every courtier: spend the turn's resources well, then make whichever attack gains most."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules.clash import effects as fx
from game.rules.clash.bots.houses.appraisal import Appraiser
from game.rules.clash.bots.houses.lethal import lethal
from game.rules.clash.bots.search import Mind, Thinking
from game.rules.clash.legal import END_TURN, attacks, plays, power_uses, refusal
from game.rules.clash.model import HIDDEN, Action, Play, State, UsePower


class _Purchase(NamedTuple):
    move: Play | UsePower
    source: int | None  # the card, since each is bought at most once; None for the power
    price: int
    gain: int
    result: State


def choose(mind: Mind, state: State, judge: Appraiser) -> Thinking[Action]:
    return (yield from lethal(mind, state)) or (yield from sound_move(mind, state, judge))


def sound_move(mind: Mind, state: State, judge: Appraiser) -> Thinking[Action]:
    """Cards come first, since most of them make the attacks better. An attack may make room for more."""
    if purchases := (yield from _purchases(mind, state, judge)):
        _, lead = yield from _best_spend(mind, state, judge, purchases)
        if lead:
            return lead
    best: Action = END_TURN
    now = judge.rate(state)
    for attack in attacks(state):
        if (score := judge.rate(mind.after(state, attack))) > now:
            now, best = score, attack
        if mind.needs_rest():
            yield
    return best


def _purchases(mind: Mind, state: State, judge: Appraiser) -> Thinking[list[_Purchase]]:
    """Each card and the power, at each of its prices, aimed as well as it can be."""
    seat = state.active
    pool = state.sides[seat].pool
    now = None
    best: dict[tuple[int | None, int], _Purchase] = {}
    choices: list[Play | UsePower] = [*plays(state), *power_uses(state)]
    for move in choices:
        if now is None:
            now = judge.rate(state) - judge.kept(pool)
        result = mind.after(state, move)
        left = result.sides[seat].pool
        source = move.card if isinstance(move, Play) else None
        gain = judge.rate(result) - judge.kept(left) - now
        key = source, pool - left
        if key not in best or gain > best[key].gain:
            best[key] = _Purchase(move, source, pool - left, gain, result)
        if mind.needs_rest():
            yield
    return [*best.values()]


def _best_spend(
    mind: Mind, state: State, judge: Appraiser, purchases: list[_Purchase], may_borrow: bool = True
) -> Thinking[tuple[int, Action | None]]:
    """How well the turn's cards can leave things, and the one to lead with, if any is worth playing."""
    lead: Action | None = None
    best = judge.rate_finished(state)
    for basket in _baskets(state, judge, [each for each in purchases if each.gain > 0 and each.price >= 0]):
        for first in basket:
            result = first.result
            for other in basket:
                if other is not first and not refusal(result, other.move):
                    result = mind.after(result, other.move)
            if (score := judge.rate_finished(result)) > best:
                best, lead = score, first.move
            if mind.needs_rest():
                yield
    # A card that gives resources is worth only what they would buy.
    loan = next((each for each in purchases if each.price < 0), None)
    if loan and may_borrow:
        funded = yield from _purchases(mind, loan.result, judge)
        score, _ = yield from _best_spend(mind, loan.result, judge, funded, may_borrow=False)
        if score > best:
            return score, loan.move
    return best, lead


def _baskets(state: State, judge: Appraiser, purchases: list[_Purchase]) -> Iterator[tuple[_Purchase, ...]]:
    """What gains most together; and the best that leaves enough for a card that rewards saving."""
    pool = state.sides[state.active].pool
    spends: dict[int, tuple[int, tuple[_Purchase, ...]]] = {0: (0, ())}
    for each in sorted(purchases, key=lambda each: -each.gain):
        for spent, (gain, basket) in [*spends.items()]:
            price, total = spent + each.price, gain + each.gain
            is_better = price <= pool and total > spends.get(price, (0,))[0]
            if is_better and all(other.source != each.source for other in basket):
                spends[price] = total, (*basket, each)
    ranked = sorted(spends, key=lambda spent: -spends[spent][0] - judge.kept(pool - spent))
    yield spends[ranked[0]][1]
    if pool - ranked[0] < (reserve := _reserve(state)) <= pool:
        yield spends[next(spent for spent in ranked if pool - spent >= reserve)][1]


def _reserve(state: State) -> int:
    """The resources that the active seat's cards would like left over."""
    side, cards = state.sides[state.active], state.options.cards
    most = 0
    for id in (*side.hand, *[creature.card for creature in side.board]):
        for ability in cards[id].abilities if id != HIDDEN else ():
            if isinstance(ability.condition, fx.Unspent):
                most = max(most, ability.condition.resources)
    return most
