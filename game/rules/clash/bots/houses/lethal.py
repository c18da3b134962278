"""Looks for a turn that wins. Lines that cannot deal enough are dropped, so most searches are short."""

from functools import cache
from typing import NamedTuple

from game.rules.clash import effects as fx
from game.rules.clash.bots.search import Mind, Thinking
from game.rules.clash.cards import Card
from game.rules.clash.legal import attack_targets, attacks, plays, power_uses
from game.rules.clash.model import HIDDEN, Action, Attack, State

_BUDGET = 80  # moves tried
_SET_OFF = 3  # what a discard or an upgrade may lead to
_GROWTH = 2  # what an attacker's own abilities may add during a turn
_DESTROYS = 8  # stands for the health of a Guard that is destroyed outright


class _Burst(NamedTuple):
    """About the most damage that playing a card could add to a turn."""

    direct: int  # which no Guard can stop
    by_attacks: int
    per_attacker: int
    to_guards: int
    counts: bool  # whether it also deals 1 for each of something
    funds: int


def lethal(mind: Mind, state: State) -> Thinking[Action | None]:
    """The first move of a turn that wins, if one can be found. The nearest line is followed first."""
    if _spare(state) < 0:
        return None
    seat, limit = state.active, mind.tried + _BUDGET
    lines: list[tuple[int, Action | None, State]] = [(0, None, state)]
    seen = set()
    while lines and mind.tried < limit:
        _, first, position = lines.pop()
        for move in _pressing_moves(position):
            result = mind.after(position, move)
            if result.ending and result.ending.winner == seat:
                return first or move
            if not result.ending and _spare(result) >= 0:
                ours, theirs = result.sides[seat], result.sides[1 - seat]
                key = ours.pool, theirs.health, theirs.board, ours.hand, ours.board
                if key not in seen:
                    seen.add(key)
                    lines.append((_nearness(result), first or move, result))
            if mind.needs_rest():
                yield
        lines.sort(key=lambda line: line[0])
    return None


def _pressing_moves(state: State) -> list[Action]:
    """With no Guard in the way, attacks can go in any order, and need no card if they are enough."""
    side, faces = state.sides[state.active], state.options.cards
    is_any_of_use = any(_later_force(faces[one.card]) for one in side.board if one.status == "ready")
    useful = [play for play in plays(state) if is_any_of_use or any(_burst(faces[play.card]))]
    cards: list[Action] = [*useful, *power_uses(state)]
    if None not in attack_targets(state):
        return [*attacks(state), *cards]
    ready = [one for one in side.board if one.status == "ready" and state.attack_of(one)]
    strike = [Attack(one.card) for one in ready[:1]]
    is_enough = sum(map(state.attack_of, ready)) >= state.sides[1 - state.active].health
    return [*strike] if is_enough else [*strike, *cards]


def _nearness(state: State) -> int:
    side = state.sides[state.active]
    force = sum([state.attack_of(one) for one in side.board if one.status == "ready"])
    return 3 * force + side.pool - 4 * (state.sides[1 - state.active].health + _wall(state))


def _wall(state: State) -> int:
    cards = state.options.cards
    return sum(
        [one.health for one in state.sides[1 - state.active].board if "guard" in cards[one.card].keywords]
    )


def _spare(state: State) -> int:
    """By how much the most that the active seat could still deal this turn passes the opponent's health."""
    side, cards = state.sides[state.active], state.options.cards
    wall = _wall(state)
    force = attackers = 0
    for creature in side.board:
        if creature.status == "ready":
            card = cards[creature.card]
            attackers += 1
            force += state.attack_of(creature) + _later_force(card)
            if wall and "deadly" in card.keywords:
                force += _DESTROYS
    sources = [id for id in side.hand if id != HIDDEN]
    if side.power is not None and not side.power_used:
        sources.append(side.power)
    bursts = [(cards[id].cost, _burst(cards[id])) for id in sources]
    pool = side.pool + sum([burst.funds for _, burst in bursts])
    direct, whole = [], []
    for cost, burst in bursts:
        if cost <= pool:
            counted = max(pool - cost, side.energy + 1, len(side.board) + 1) if burst.counts else 0
            to_opponent = burst.direct and burst.direct + counted
            to_guards = burst.to_guards + counted if wall and burst.to_guards else 0
            total = to_opponent + to_guards + burst.by_attacks + burst.per_attacker * attackers
            if total:
                direct.append((cost, to_opponent))
                whole.append((cost, total))
    most = force + _most_for(pool, whole) - wall
    if wall:
        most = max(most, _most_for(pool, direct))
    return most - state.sides[1 - state.active].health


def _most_for(pool: int, offers: list[tuple[int, int]]) -> int:
    """The most damage that the pool buys, of these prices and amounts."""
    if sum([cost for cost, _ in offers]) <= pool:
        return sum([amount for _, amount in offers])
    best = [0] * (pool + 1)
    for cost, amount in offers:
        for spent in range(pool, cost - 1, -1):
            best[spent] = max(best[spent], best[spent - cost] + amount)
    return best[pool]


@cache
def _later_force(card: Card) -> int:
    """What a ready creature may deal beyond its attack."""
    during = [
        operation
        for trigger, operations in card.operations.items()
        if trigger not in ("play", "overpay", "death", "turn_start", "turn_end")
        for operation in operations
    ]
    return _GROWTH * any(isinstance(each, fx.Boost | fx.Summon | fx.AddToHand) for each in during)


@cache
def _burst(card: Card) -> _Burst:
    direct = to_guards = 0
    funds = sum(2 * aura.amount for aura in card.auras if isinstance(aura, fx.Discount))
    by_attacks = card.stats[0] if "haste" in card.keywords else 0
    per_attacker = sum(aura.amount for aura in card.auras if isinstance(aura, fx.AttackBonus))
    if by_attacks:
        by_attacks += _later_force(card) + 1 + _DESTROYS * ("deadly" in card.keywords)  # 1 for an aura
    operations = (*card.operations.get("play", ()), *card.operations.get("overpay", ()))
    for operation in operations:
        to = operation.to
        match operation:
            case fx.Damage() | fx.DamageForEach():
                amount = getattr(operation, "amount", 1)
                direct += amount * to.opponent
                to_guards += amount * (to.enemies and not to.opponent) * (1 if to.chosen or to.only else 2)
            case fx.Destroy():
                to_guards += _DESTROYS
            case fx.Boost(amount) if to.chosen or to.itself:
                by_attacks += amount
            case fx.Boost(amount):
                per_attacker += amount
            case fx.Refit() | fx.Jettison():
                direct += _SET_OFF
                per_attacker += to.allies and not to.chosen
            case fx.Summon(Card() as made) if "haste" in made.keywords:
                by_attacks += made.stats[0] + 1
            case fx.Charge():
                by_attacks += 1  # it may pay for an upgrade
            case fx.Gain(amount):
                funds += amount
    counts = any(isinstance(each, fx.DamageForEach) for each in operations)
    return _Burst(direct, by_attacks, per_attacker, to_guards, counts, funds)
