"""Shopping: buy what adds most strength for its price, and keep money at interest while it is safe to."""

from collections.abc import Generator, Iterator
from itertools import permutations
from math import exp, log
from typing import NamedTuple

from game.rules.jester.actions import Action, Buy, Move, NextAct, Pick, Reroll, SellJester, Skip
from game.rules.jester.bots.strength import Build, build_of, strength
from game.rules.jester.bots.tactician import wear_mask
from game.rules.jester.declarations import Decree, Jester, Mask, Pack, Perks, Prop
from game.rules.jester.effects import Trigger
from game.rules.jester.gains import Kind
from game.rules.jester.legal import check, check_room
from game.rules.jester.model import View
from game.rules.jester.tuples import inserted, removed, replaced
from game.rules.jester.wares import Owned, Shelf, Ware
from game.rules.protocol import Advice, Thought

# Gains are logarithms of strength, so 0.1 is about a tenth more score. These are what $1 must gain.
_SPARE_DOLLAR = 0.004
_SAVED_DOLLAR = 0.03
_SAFE_HANDS = 2.2  # a troupe that needs more average hands than this for the next boss is in danger
_MAX_REROLL = 7
# Guesses, for what the likely hands cannot show.
_PERKS = {"hands": 0.3, "discards": 0.1, "hand_size": 0.12, "jester_slots": 0.4, "reroll_discount": 0.04}
_ENHANCING = {Kind.MULT: 0.035, Kind.TIMES: 0.04, Kind.CHIPS: 0.025}
_PACKS = {Shelf.MASK: 0.06, Shelf.DECREE: 0.02}
_INCOME = 0.05  # for $1 an act, at the start of the run
_LEVELLING = 0.3


class _Deal(NamedTuple):
    gain: float
    cost: int
    advice: Advice[Action]


def advise(view: View) -> Thought[Action]:
    build = build_of(view)
    if view.shop.pack:
        return (yield from _pick(view, build))
    if advice := wear_mask(view) or (yield from _reorder(view, build)):
        return advice
    ruleset = view.ruleset
    boss_target = ruleset.target(view.rank, view.venue * len(ruleset.audiences) - 1)
    is_weak = strength(build) * _SAFE_HANDS < (view.target + boss_target) // 2
    in_danger = is_weak or view.act == ruleset.acts - 1
    savings = 0 if in_danger else ruleset.interest_step * ruleset.max_interest
    spare = max(0, view.money - savings)

    def profit(deal: _Deal) -> float:
        return deal.gain - deal.cost * _SPARE_DOLLAR - max(0, deal.cost - spare) * _SAVED_DOLLAR

    deals = []
    for offer, ware in enumerate(view.offers):
        if ware and (deal := (yield from _weigh(view, build, offer, ware))):
            deals.append(deal)
    if deals and profit(best := max(deals, key=profit)) > 0:
        return best.advice
    price = view.reroll_price
    if not check(view, Reroll()) and (not price or price <= min(_MAX_REROLL, spare - 4)):
        return Advice(Reroll(), "Nothing here is worth its price, and you can spare a reroll.")
    saving = f" Your savings earn ${view.interest} in interest." if view.interest else ""
    return Advice(NextAct(), f"Nothing more is worth buying now.{saving}")


def _pick(view: View, build: Build) -> Thought[Action]:
    gains = []
    for ware in view.shop.pack:
        gains.append(_gain(view, build, ware))
        yield
    choice = gains.index(max(gains))
    if check(view, Pick(choice)):
        return Advice(Skip(), "You have no room for any of these.")
    name = view.ruleset.goods[view.shop.pack[choice]].name
    return Advice(Pick(choice), f"{name} should suit the hands you are likely to play.")


def _weigh(view: View, build: Build, offer: int, ware: Ware) -> Generator[None, None, _Deal | None]:
    goods, price = view.ruleset.goods[ware], view.price(ware)
    if isinstance(goods, Jester) and check_room(view, ware):
        return (yield from _swap(view, build, goods))
    if check(view, Buy(offer)):
        return None
    gain = _gain(view, build, ware)
    yield
    reason = f"Buy {goods.name}. {goods.text}"
    if isinstance(goods, Jester | Mask):
        reason = f"Buy {goods.name}: it is worth about {_percent(gain)} more score to you."
    return _Deal(gain, price, Advice(Buy(offer), reason))


def _swap(view: View, build: Build, jester: Jester) -> Generator[None, None, _Deal | None]:
    """With every slot full, try the newcomer in place of the two who would be missed least."""
    remaining = []
    for slot in range(len(build.jesters)):
        remaining.append((_value(view, build, removed(build.jesters, slot)), slot))
        yield
    deals = []
    for _, slot in sorted(remaining)[-2:]:
        cost = jester.price - view.jester_value(slot)
        if cost <= view.money and not view.is_fixed(slot):
            troupe = _joined(view, removed(build.jesters, slot), jester)
            gain = _value(view, build, troupe) - _value(view, build, build.jesters)
            reason = f"Sell {view.troupe[slot].name} for {jester.name}: about {_percent(gain)} more score."
            # The margin makes sure that the purchase still looks good once the sale is made.
            deals.append(_Deal(gain - 0.05, max(0, cost), Advice(SellJester(slot), reason)))
            yield
    return max(deals, key=lambda deal: deal.gain, default=None)


def _gain(view: View, build: Build, ware: Ware) -> float:
    match goods := view.ruleset.goods[ware]:
        case Jester():
            return _value(view, build, _joined(view, build.jesters, goods)) - _value(
                view, build, build.jesters
            )
        case Mask(hand=hand):
            raised = build._replace(levels=replaced(build.levels, hand, build.levels[hand] + 1))
            return log(strength(raised) / strength(build))
        case Decree(edit=edit):
            if edit and edit.enhancement:
                return _ENHANCING.get(view.ruleset.enhancements[edit.enhancement].kind, 0.0)
            return 0.0
        case Prop(perks=perks):
            return _perks_gain(perks)
        case Pack(holds=holds):
            return _PACKS.get(holds, 0.0)
        case _:
            return 0.0


def _perks_gain(perks: Perks) -> float:
    return sum(_PERKS.get(perk, 0.0) * amount for perk, amount in perks._asdict().items())


def _value(view: View, build: Build, jesters: tuple[Owned, ...]) -> float:
    value = log(strength(build._replace(jesters=jesters)))
    future = max(0, 1 - view.act / (view.ruleset.acts - 6))
    for owned in jesters:
        jester = view.ruleset.jesters[owned.id]
        if jester.perks:
            value += _perks_gain(jester.perks)
        for effect in jester.effects:
            gain = effect.operation.gain
            income = gain.money if effect.trigger is Trigger.ACT_WON else 0
            if effect.per:
                income *= 2
            value += future * (income * _INCOME + gain.levels * _LEVELLING)
    return value


def _joined(view: View, jesters: tuple[Owned, ...], newcomer: Jester) -> tuple[Owned, ...]:
    """With the newcomer about where it belongs: ahead of those that multiply, unless it is one."""
    kinds = [view.ruleset.jesters[owned.id].kind for owned in jesters]
    place = kinds.index(Kind.TIMES) if Kind.TIMES in kinds and newcomer.kind is not Kind.TIMES else len(kinds)
    if newcomer.copies:
        place = max(0, min(place, len(kinds) - 1)) if newcomer.copies(0) else max(1, place)
    return inserted(jesters, place, view.hired(newcomer.id))


def _reorder(view: View, build: Build) -> Generator[None, None, Advice[Action] | None]:
    best, advice = strength(build) * 1.001, None
    yield
    for move in _moves(view):
        moved = inserted(removed(build.jesters, move.slot), move.to, build.jesters[move.slot])
        if (tried := strength(build._replace(jesters=moved))) > best:
            name, gain = view.troupe[move.slot].name, _percent(log(tried / strength(build)))
            reason = (
                f"Move {name} to slot {move.to + 1}. Jesters act left to right, and this gains about {gain}."
            )
            best, advice = tried, Advice[Action](move, reason)
        yield
    return advice


def _moves(view: View) -> Iterator[Move]:
    """Copiers may belong anywhere, and want the best jester first; multipliers belong last."""
    kinds = [jester.kind for jester in view.troupe]
    for slot, to in permutations(range(len(kinds)), 2):
        is_early = kinds[slot] is Kind.TIMES and to == len(kinds) - 1 and Kind.MULT in kinds[slot:]
        if is_early or kinds[slot] is Kind.COPY or (to == 0 and Kind.COPY in kinds):
            yield Move(slot, to)


def _percent(gain: float) -> str:
    return f"{max(1, round(100 * (exp(gain) - 1)))}%"
