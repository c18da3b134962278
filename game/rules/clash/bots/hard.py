"""Hard spends its resources well, keeps removal for real threats, trades, and looks for a winning turn."""

from game.rules.clash.bots.judge import WON, judge, kept_for_later, reach
from game.rules.clash.bots.search import Mind, Thinking, plans
from game.rules.clash.bots.simple import sift
from game.rules.clash.legal import END_TURN, attacks, plays
from game.rules.clash.model import Action, Play, State, View
from game.rules.rng import Rng

_LETHAL_BUDGET = 150


def choose(view: View, _: Rng) -> Thinking[Action]:
    mind = Mind()
    return (yield from lethal(mind, view)) or (yield from sound_move(mind, view))


def lethal(mind: Mind, state: State) -> Thinking[Action | None]:
    """The first move of a turn that wins, if one can be found."""
    seat, cards = state.active, state.options.cards
    enemy = state.sides[1 - seat]
    if state.phase not in ("play", "attack") or reach(state) < enemy.health + enemy.block:
        return None

    def closeness(position: State) -> int:
        if position.ending:
            return judge(position, seat)
        target = position.sides[1 - seat]
        wall = sum([one.health + 2 for one in target.board if "guard" in cards[one.card].keywords])
        spare = reach(position) - target.health - target.block
        return 4 * spare - 3 * wall - target.health + position.sides[seat].pool

    best = (yield from plans(mind, state, closeness, width=2, budget=_LETHAL_BUDGET))[0]
    return best.moves[0] if best.score == WON else None


def sound_move(mind: Mind, state: State) -> Thinking[Action]:
    """Looks one move ahead."""
    if chosen := sift(state):
        return chosen
    seat, cards = state.active, state.options.cards
    now = judge(state, seat)
    gains: dict[tuple[int, bool], tuple[int, Play]] = {}
    for play in plays(state):
        gain = judge(mind.after(state, play), seat) - now - kept_for_later(cards[play.card])
        if gain > gains.get((play.card, play.overpay), (0,))[0]:
            gains[play.card, play.overpay] = gain, play
        if mind.needs_rest():
            yield
    if gains:
        return _first_of_best_spend(state, [*gains.values()])
    best: Action = END_TURN
    for attack in attacks(state):
        if (score := judge(mind.after(state, attack), seat)) > now:
            now, best = score, attack
        if mind.needs_rest():
            yield
    return best


def _first_of_best_spend(state: State, gains: list[tuple[int, Play]]) -> Play:
    """Of the cards that together gain most within the pool, the one to lead with: ramp, then the best."""
    if len(gains) == 1 or state.options.cards_per_turn == "one":
        return max(gains, key=lambda entry: entry[0])[1]
    pool = state.sides[state.active].pool
    spends: dict[int, tuple[int, tuple[Play, ...]]] = {0: (0, ())}
    for gain, play in sorted(gains, key=lambda entry: -entry[0]):
        price = state.price(play.card, play.overpay)
        for spent, (total, chosen) in [*spends.items()]:
            is_better = spent + price <= pool and total + gain > spends.get(spent + price, (0,))[0]
            if is_better and all(other.card != play.card for other in chosen):
                spends[spent + price] = total + gain, (*chosen, play)
    chosen = max(spends.values(), key=lambda spend: spend[0])[1]
    return min(chosen, key=lambda play: state.options.cards[play.card].kind != "resource")
