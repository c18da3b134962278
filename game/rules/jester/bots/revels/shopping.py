"""Shopping: buy what adds most worth for its price, and keep money at interest while it is safe to."""

from functools import lru_cache
from typing import NamedTuple

from game.rules.jester import shop
from game.rules.jester.actions import Action, Buy, BuyAndUse, Move, NextAct, Pick, Reroll, SellJester, Skip
from game.rules.jester.bots.revels import decrees
from game.rules.jester.bots.revels.appraisal import Appraiser, appraiser_of
from game.rules.jester.bots.revels.future import DOLLAR
from game.rules.jester.bots.revels.line_up import Troupe, lined_up
from game.rules.jester.declarations import Decree, Jester, Mask, Pack
from game.rules.jester.legal import check, check_price, check_room
from game.rules.jester.model import State, View
from game.rules.jester.tuples import removed
from game.rules.jester.turn import Turn
from game.rules.jester.wares import Shelf, Ware
from game.rules.portable import exp
from game.rules.protocol import Advice, Thought

_SAFE_HANDS = 2.6  # a troupe that needs more average hands than this for the acts ahead is in danger
_LONGEST_VIEW = 4.5  # in acts
_SPARE_DOLLAR = 0.005
_SAVED_DOLLAR = 0.026
_SWAP_MARGIN = 0.03  # so that a purchase still looks good once the sale is made
_HOPE_OF_PARTNER = 0.04
_HOPELESS = -0.1  # a swap this poor is not tried against anyone else
_MAX_REROLL = 6
_TRIED_AGAINST = 2  # a newcomer is tried in place of the jesters who would be missed least
# What the best of a pack's choices is usually worth.
_PACKS = {Shelf.MASK: 0.08, Shelf.DECREE: 0.05, Shelf.JESTER: 0.13, Shelf.PROP: 0.17, Shelf.SCANDAL: 0.2}


class _Deal(NamedTuple):
    gain: float
    cost: int
    advice: Advice[Action]


def advise(view: View) -> Thought[Action]:
    if not view.shop.pack and (advice := decrees.use_at_once(view)):
        return advice
    shopper = _Shopper(view)
    yield
    if view.shop.pack:
        return shopper.pick()
    deals = shopper.sales()
    for offer, ware in enumerate(view.offers):
        if ware and (deal := shopper.weigh(ware, Buy(offer), view.price(ware))):
            deals.append(deal)
        yield
    best = max(deals, key=shopper.profit, default=None)
    if best and shopper.profit(best) > 0:
        return best.advice
    price = view.reroll_price
    if not check(view, Reroll()) and (not price or price <= min(_MAX_REROLL, shopper.spare - 5)):
        return Advice(Reroll(), "Nothing here looks worth its price, and you can spare a reroll.")
    saving = f" Your savings earn ${view.interest} in interest." if view.interest else ""
    return shopper.reorder() or Advice(NextAct(), f"Nothing more looks worth buying now.{saving}")


class _Shopper:
    def __init__(self, view: View) -> None:
        self.view = view
        ruleset = view.ruleset
        self._ruleset = ruleset
        acts_left = ruleset.acts - 1 - view.act
        self._horizon = max(0, min(_LONGEST_VIEW, acts_left * 0.45, 1.5 + view.act * 0.75))
        self._appraise = appraiser_of(view, self._horizon)
        self._troupe = lined_up(ruleset, self._appraise, view.jesters)
        self._worth = self._worth_of(view.jesters)
        self._least_missed = self._find_least_missed()
        can_score = appraiser_of(view, 0)(self._troupe).score * min(_SAFE_HANDS, view.perks.hands)
        safety = can_score / max(view.target, view.target_of(view.act + 1) if acts_left else 0)
        savings = ruleset.interest_step * view.max_interest
        self.spare = max(0, view.money - int(savings * min(1.0, acts_left / 3, max(0.0, safety - 0.6) * 2)))

    def profit(self, deal: _Deal) -> float:
        return deal.gain - deal.cost * _SPARE_DOLLAR - max(0, deal.cost - self.spare) * _SAVED_DOLLAR

    def pick(self) -> Advice[Action]:
        weighed = (self.weigh(ware, Pick(choice), 0) for choice, ware in enumerate(self.view.shop.pack))
        best = max(filter(None, weighed), key=self.profit, default=None)
        if best and best.gain >= 0:
            return best.advice
        return Advice(Skip(), "None of these looks as if it would help.")

    def sales(self) -> list[_Deal]:
        """Of jesters who are worth less than they would fetch, or than an empty slot."""
        view = self.view
        deals = []
        for worth, slot in self._least_missed:
            price = view.jester_value(slot)
            if price > view.troupe[slot].price or worth > self._worth:
                reason = f"Sell {view.troupe[slot].name}: ${price} and a free slot should do more for you."
                gain = worth - self._worth + price * DOLLAR - 0.1
                deals.append(_Deal(gain, 0, Advice(SellJester(slot), reason)))
        return deals

    def weigh(self, ware: Ware, taking: Buy | Pick, price: int) -> _Deal | None:
        view = self.view
        goods = self._ruleset.goods[ware]
        if isinstance(goods, Jester) and check_room(view, ware):
            return self._swap(goods, price)
        action: Action = taking
        if isinstance(goods, Mask) and isinstance(taking, Buy):
            action = BuyAndUse(taking.offer)
        if check(view, action):
            return None
        verb = "Buy" if isinstance(taking, Buy) else "Take"
        reason = f"{verb} {goods.name}. {goods.text}"
        if isinstance(goods, Jester):
            gain = self._worth_of((*view.jesters, view.hired(goods.id))) - self._worth
            reason = f"{verb} {goods.name}: {self._why(goods, view.jesters, gain)}"
        elif isinstance(goods, Pack):
            gain = _PACKS[goods.holds]
        else:
            gain = _gain_from(self._appraise, self._troupe, ware)
        return _Deal(gain, price, Advice(action, reason))

    def reorder(self) -> Advice[Action] | None:
        view = self.view
        if self._appraise(self._troupe).worth <= self._appraise(view.jesters).worth + 0.001:
            return None
        to = next(slot for slot, owned in enumerate(self._troupe) if owned != view.jesters[slot])
        slot = view.jesters.index(self._troupe[to])
        order = ", ".join(self._ruleset.jesters[owned.id].name for owned in self._troupe)
        reason = f"Move {view.troupe[slot].name} to slot {to + 1}. This order should score more: {order}."
        return Advice(Move(slot, to), reason)

    def _worth_of(self, jesters: Troupe) -> float:
        ruleset = self._ruleset
        hopes = sum(bool(ruleset.double_acts_of(owned.id)) for owned in jesters)
        worth = self._appraise(lined_up(ruleset, self._appraise, jesters)).worth
        return worth + hopes * _HOPE_OF_PARTNER * self._horizon / _LONGEST_VIEW

    def _find_least_missed(self) -> list[tuple[float, int]]:
        """The troupe's worth without each, and their slots."""
        view = self.view
        slots = [slot for slot in range(len(view.jesters)) if not view.is_fixed(slot)]
        without = [(self._worth_of(removed(view.jesters, slot)), slot) for slot in slots]
        return sorted(without, reverse=True)[:_TRIED_AGAINST]

    def _swap(self, jester: Jester, price: int) -> _Deal | None:
        view = self.view
        deals: list[_Deal] = []
        for _, slot in self._least_missed:
            if deals and deals[0].gain < _HOPELESS and not view.partners_of(jester.id):
                break
            cost = price - view.jester_value(slot)
            if cost <= 0 or not check_price(view, cost):
                rest = removed(view.jesters, slot)
                gain = self._worth_of((*rest, view.hired(jester.id))) - self._worth
                reason = f"Sell {view.troupe[slot].name} for {jester.name}: {self._why(jester, rest, gain)}"
                deals.append(_Deal(gain - _SWAP_MARGIN, max(0, cost), Advice(SellJester(slot), reason)))
        return max(deals, key=self.profit, default=None)

    def _why(self, jester: Jester, beside: Troupe, gain: float) -> str:
        rise = max(1, round(100 * (exp(gain) - 1)))
        reason = f"over the next few acts, it should add about {rise}% to scores."
        ids = {owned.id for owned in beside}
        for act in self._ruleset.double_acts_of(jester.id):
            if ids.intersection(act.partners):
                reason += f" Beside its partner, it performs {act.name}."
        return reason


@lru_cache(maxsize=32)
def _gain_from(appraise: Appraiser, troupe: Troupe, ware: Ware) -> float:
    """Of a mask, a decree, a prop or a scandal, by trying it on the run."""
    view = appraise.view.but(jesters=troupe)
    goods = view.ruleset.goods[ware]
    turn = Turn(State(view, (), 0))
    if isinstance(goods, Decree):
        shop.use_ware(turn, ware, decrees.likely_targets(view, goods))
    elif isinstance(goods, Mask):
        shop.use_ware(turn, ware)
    else:
        shop.receive(turn, ware)
    after = turn.view
    gain = Appraiser(after, appraise.horizon)(after.jesters).worth - appraise(troupe).worth
    if after.shop.pack:
        gain += 2 * _PACKS[Shelf.SCANDAL]
    return gain + (after.money - view.money) * DOLLAR
