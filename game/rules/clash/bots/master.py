"""Master plans whole turns, and tests the best of them against re-deals of the cards it cannot see."""

from game.rules.clash.bots.hard import lethal, sound_move
from game.rules.clash.bots.judge import kept_for_later, outlook
from game.rules.clash.bots.search import Mind, Plan, Thinking, plans
from game.rules.clash.bots.simple import sift
from game.rules.clash.legal import refusal
from game.rules.clash.model import HIDDEN, Action, State, View, altered, owner
from game.rules.rng import Rng

# Moves tried for a turn's first decision. Each later one gets two thirds of the last, so a whole turn
# takes about three times this at most, however many moves it has.
_FIRST_BUDGET = 2000
_RIVALS = 4  # plans that are tested, of those within `_MARGIN` of the best
_MARGIN = 60
_DEALS = 12
_CAP = 400  # on one deal's verdict, so that a single lucky deal cannot outvote the rest


def choose(view: View, rng: Rng) -> Thinking[Action]:
    seat, cards, mind = view.seat, view.options.cards, Mind()
    moved = view.played + sum(one.status == "spent" for one in view.sides[seat].board)
    budget = _FIRST_BUDGET * 2**moved // 3**moved
    if chosen := sift(view) or (yield from lethal(mind, view)):
        return chosen
    held = {id: kept_for_later(cards[id]) for id in view.sides[seat].hand}

    def rate(state: State) -> int:
        side = state.sides[seat]
        return (
            outlook(state, seat)
            + sum([held.get(id, 0) for id in side.hand])
            + 2 * min(side.pool, state.most_carried(seat))
        )

    found = yield from plans(mind, view, rate, width=3, budget=budget // 4)
    rivals: dict[Action, Plan] = {}
    for plan in found:
        if len(rivals) < _RIVALS and plan.score > found[0].score - _MARGIN:
            rivals.setdefault(plan.moves[0], plan)
    totals = dict.fromkeys(rivals, 0)
    for _ in range(_DEALS):
        if len(totals) == 1 or mind.tried >= budget:
            break
        world = _redeal(view, rng)
        for move in totals:
            totals[move] += yield from _play_out(mind, world, rivals[move])
    return max(totals, key=totals.__getitem__)


def _redeal(view: View, rng: Rng) -> State:
    """One way that the hidden cards could lie."""
    sides = []
    for seat, side in enumerate(view.sides):
        seen = {*side.hand, *side.ramp, *side.discards, *(one.card for one in side.board), view.location}
        made = [id for id in side.made if id not in seen]  # a made card is never in a deck
        unseen = (
            *made,
            *rng.shuffled(id for id in view.options.cards if owner(id) == seat and id not in seen),
        )
        held = side.hand.count(HIDDEN)
        sides.append(altered(side, hand=unseen[:held] or side.hand, deck=unseen[held:]))
    return altered(view, sides=(sides[0], sides[1]))


def _play_out(mind: Mind, state: State, plan: Plan) -> Thinking[int]:
    """Follow the plan, let the opponent reply as Hard would, and judge what is left."""
    seat, turn = state.active, state.turn
    for move in plan.moves:
        # An effect that acts on hidden cards can make the rest of a plan illegal in this deal.
        if not refusal(state, move):
            state = mind.after(state, move)
    while not state.ending and state.turn < turn + 2:
        state = mind.after(state, (yield from sound_move(mind, state)))
    return max(-_CAP, min(_CAP, outlook(state, seat)))
