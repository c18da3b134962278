"""What a troupe is worth to a run, by reckoning averages in place of playing hands.

Worth is a logarithm of score, so 0.1 is about a tenth more. Money, growth and a better deck are
counted by what they should come to over the next few acts.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from math import log
from typing import NamedTuple

from game.rules.jester import operations as op
from game.rules.jester.bots.revels import odds
from game.rules.jester.bots.revels.habits import ByPlan
from game.rules.jester.bots.revels.odds import PLANS
from game.rules.jester.bots.revels.rates import ALWAYS, Deck, Moment, Rates, steered
from game.rules.jester.cards import Card, Edit
from game.rules.jester.declarations import Perks
from game.rules.jester.effects import Trigger
from game.rules.jester.gains import Gain, Kind
from game.rules.jester.hands import MAX_PLAYED, Hand
from game.rules.jester.interpreter import Interpreter
from game.rules.jester.luck import middling_luck
from game.rules.jester.model import Phase, Shop, View
from game.rules.jester.mult import ONCE
from game.rules.jester.wares import Owned

DOLLAR = 0.012  # the worth of $1
_HANDS = 2.4  # played in an act
_ON_PLAN = 0.8  # the share of hands that go as a likely plan would have them

# How often each trigger comes in an act. Those of cards come once for each card, too.
_PER_ACT = {
    Trigger.ACT_BEGAN: 1.0,
    Trigger.BEFORE_SCORING: _HANDS,
    Trigger.CARD_SCORED: _HANDS,
    Trigger.HAND_SCORED: _HANDS,
    Trigger.AFTER_SCORING: _HANDS,
    Trigger.DISCARD: 2.0,
    Trigger.ACT_WON: 1.0,
    Trigger.MASK_USED: 0.8,
    Trigger.JESTER_SOLD: 0.6,
    Trigger.REROLL: 1.1,
    Trigger.DECREE_USED: 0.6,
    Trigger.WHIM_KEPT: 0.6,
    Trigger.WHIM_BROKEN: 0.3,
    Trigger.CARD_MADE: 0.25,
    Trigger.CARD_DESTROYED: 0.3,
}
_ENHANCING = {Kind.TIMES: 0.045, Kind.MULT: 0.02, Kind.CHIPS: 0.015, Kind.MONEY: 0.008}


class Estimate(NamedTuple):
    worth: float
    score: float  # of an average hand
    plan: Hand


class Appraiser:
    """Appraises troupes for one run as it stands, looking `horizon` acts ahead."""

    def __init__(self, view: View, horizon: float) -> None:
        self.view = view
        self.horizon = horizon
        self._acts_left = max(0, view.ruleset.acts - 1 - view.act)
        self._cards = tuple(view.deck)
        self._decks: dict[tuple[bool, bool], Deck] = {}
        self._known: dict[tuple[Owned, ...], Estimate] = {}

    def __call__(self, jesters: tuple[Owned, ...]) -> Estimate:
        estimate = self._known.get(jesters)
        if estimate is None:
            estimate = self._known[jesters] = self._estimate(jesters)
        return estimate

    def _estimate(self, jesters: tuple[Owned, ...]) -> Estimate:
        view = self.view
        interpreter = Interpreter(replace(view, jesters=jesters), middling_luck)
        perks = interpreter.perks
        context = interpreter.context
        context.pile = max(0, len(self._cards) - 2 * perks.hand_size)
        context.favour = min(view.ruleset.max_favour, view.favour + int(self.horizon * 0.7))
        deck = self._deck(perks)
        plays = [view.plays[plan] + 1 + self.horizon * 1.5 for plan in PLANS]
        rates = Rates(interpreter, deck, _moments(view.act, self.horizon, max(0, perks.discards)), plays)
        likely = _plan_odds(deck, perks, interpreter.length, 1 + 1.4 * max(0, perks.discards))
        scoring = _scoring_cards(perks, interpreter.length)

        future = _Future(interpreter, rates, likely, scoring, self.horizon)
        levels = [max(view.levels) if perks.shared_levels else view.levels[plan] for plan in PLANS]
        scores = _scores(interpreter, rates, deck, scoring, _plus(levels, future.levels, self.horizon))
        # When the plan fails, there is whatever the hand holds with no discards.
        by_luck = _plan_odds(deck, perks, interpreter.length, 1)
        fallback = max([chance * score for chance, score in zip(by_luck, scores, strict=True)])
        means = [p * score + (1 - p) * fallback for p, score in zip(likely, scores, strict=True)]
        lasting = self._acts_left * 0.6
        worths = _plus([log(max(1, mean)) for mean in means], future.gains, lasting)
        best = worths.index(max(worths))
        worth = (
            worths[best] + _perks_worth(perks, lasting) + deck.seals * 0.05 + view.favour * 0.002 * lasting
        )
        return Estimate(worth - len(view.grudges) * 0.06, means[best], PLANS[best])

    def _deck(self, perks: Perks) -> Deck:
        sight = (perks.all_faces > 0, perks.two_colours > 0)
        if sight not in self._decks:
            self._decks[sight] = _deck_of(self.view.ruleset, self._cards, *sight)
        return self._decks[sight]


_deck_of = lru_cache(maxsize=16)(Deck)


def appraiser_of(view: View, horizon: float) -> Appraiser:
    """The same one for as long as nothing changes but the troupe, the money and the shop."""
    bare = replace(view, phase=Phase.SHOP, jesters=(), items=(), money=0, shop=Shop(), prop=None, wager=None)
    return _appraiser(bare, view.cards, horizon)


@lru_cache(maxsize=16)
def _appraiser(view: View, _cards: tuple[Card, ...], horizon: float) -> Appraiser:
    return Appraiser(view, horizon)


class _Future:
    """What a troupe does besides scoring, in each act. It also tells `rates` how counters will grow."""

    def __init__(
        self, interpreter: Interpreter, rates: Rates, likely: ByPlan, scoring: ByPlan, horizon: float
    ) -> None:
        self._interpreter = interpreter
        self.levels: ByPlan = [0.0] * len(PLANS)
        self.gains: ByPlan = [0.0] * len(PLANS)
        per_act = dict(_PER_ACT)
        per_act[Trigger.REROLL] += interpreter.perks.free_rerolls
        # The triggers of cards made and destroyed come last, once it is known who makes and destroys.
        for trigger in _PER_ACT:
            for part in interpreter.parts[trigger]:
                effect = part.effect
                operation = effect.operation
                if isinstance(operation, op.Score | op.Again):
                    continue
                amounts = rates.of(part)
                if trigger is Trigger.CARD_DESTROYED and effect.when:
                    amounts = [min(1.0, 0.3 + 6 * amount) for amount in amounts]  # the fragile go first
                if trigger is Trigger.CARD_SCORED:
                    amounts = _times(amounts, scoring)
                if effect.when and trigger is Trigger.BEFORE_SCORING:
                    amounts = [amount * p * _ON_PLAN for amount, p in zip(amounts, likely, strict=True)]
                often = per_act[trigger]
                if isinstance(operation, op.AddCounter):
                    slot = part.owner_slot
                    now = rates.counters.get(slot) or [interpreter.view.jesters[slot].counter] * len(PLANS)
                    grown = _plus(now, amounts, operation.amount * often * horizon)
                    rates.counters[slot] = [max(0.0, counter) for counter in grown]
                elif isinstance(operation, op.LevelUp | op.RaiseFavourite):
                    self.levels = _plus(self.levels, amounts, operation.levels * often * 0.7)
                else:
                    self.gains = _plus(self.gains, amounts, self._worth(operation) * often)
                    if isinstance(operation, op.MakeCard | op.CopyCards):
                        per_act[Trigger.CARD_MADE] += max(amounts) * often
                    elif isinstance(operation, op.DestroyCards):
                        per_act[Trigger.CARD_DESTROYED] += max(amounts) * often
                    elif isinstance(operation, op.MakeItem):
                        per_act[Trigger.DECREE_USED] += max(amounts) * often

    def _worth(self, operation: op.Operation) -> float:
        match operation:
            case op.Earn(money):
                return money * DOLLAR
            case op.Charge(money):
                return -money * DOLLAR
            case op.AddSellValue(money):
                return (
                    money * DOLLAR * 0.3 * len(operation.jesters.read(self._interpreter.context)) + DOLLAR * 2
                )
            case op.MakeCard(edit=edit) | op.CopyCards(edit=edit):
                return 0.012 + self._edit_worth(edit)
            case op.ChangeCards(edit=edit):
                return self._edit_worth(edit)
            case op.DestroyCards():
                return 0.006
            case op.MakeItem():
                return 4 * DOLLAR
            case op.DestroyJesters():
                return -0.05
            case op.Grant(hands, discards):
                return hands * 0.04 + discards * 0.01
            case op.HeadStart():
                return 0.1
            case op.Please(favour, forgives):
                return favour * 0.01 + forgives * 0.03
        return 0.0

    def _edit_worth(self, edit: Edit) -> float:
        if edit.enhancement:
            return _ENHANCING.get(self._interpreter.ruleset.enhancements[edit.enhancement].kind, 0.01)
        return 0.015 if edit.suit else 0.0


class _Sums:
    """The chips and mult of an average hand of each plan, as its effects are added."""

    def __init__(self, chips: ByPlan, mult: ByPlan) -> None:
        self.chips = chips
        self.mult = mult

    def add(self, gain: Gain, amounts: ByPlan, repeats: ByPlan = ALWAYS) -> None:
        if gain.chips:
            self.chips = _plus(self.chips, _times(amounts, repeats), gain.chips)
        if gain.mult:
            self.mult = _plus(self.mult, _times(amounts, repeats), gain.mult)
        if gain.times != ONCE:
            excess = gain.times / ONCE - 1
            each = zip(self.mult, amounts, repeats, strict=True)
            self.mult = [mult * max(0.0, 1 + excess * amount) ** times for mult, amount, times in each]


def _scores(interpreter: Interpreter, rates: Rates, deck: Deck, scoring: ByPlan, levels: ByPlan) -> ByPlan:
    ruleset = interpreter.ruleset
    parts = interpreter.parts
    bases = list(zip((ruleset.hand_values[plan] for plan in PLANS), levels, strict=True))
    sums = _Sums(
        [value.chips + (level - 1) * value.more_chips for value, level in bases],
        [value.mult + (level - 1) * value.more_mult for value, level in bases],
    )
    passes = scoring
    for part in parts[Trigger.REPEAT]:
        passes = _plus(passes, _times(rates.of(part), scoring), part.effect.operation.gain.passes)
    sums.chips = _plus(sums.chips, passes, deck.chips)
    held = [max(0.0, interpreter.perks.hand_size - max(3.0, count)) for count in scoring]

    for trigger, repeats in ((Trigger.CARD_SCORED, passes), (Trigger.CARD_HELD, held)):
        for enhancement, share in deck.enhanced.items():
            for effect in ruleset.enhancements[enhancement].effects:
                if effect.trigger is trigger and effect.step:
                    step = effect.step.scaled(effect.per.read(interpreter.context) if effect.per else 1)
                    sums.add(step, steered((share,) * len(PLANS)), repeats)
        for part in parts[trigger]:
            if part.effect.step:
                sums.add(part.effect.step, rates.of(part), repeats)
    for part in parts[Trigger.HAND_SCORED]:
        effect = part.effect
        if effect.step and effect.each:
            sums.add(effect.step, rates.chances(part), rates.count(effect.each, part))
        elif effect.step:
            sums.add(effect.step, rates.of(part))
    return _times(sums.chips, sums.mult)


def _perks_worth(perks: Perks, lasting: float) -> float:
    """Of what the odds and the scores do not show."""
    dollars = perks.fee + perks.max_interest * 0.5 + perks.free_rerolls * 2 + perks.reroll_discount * 1.2
    dollars += perks.hands * 0.8 - perks.markup * 2.2 + perks.credit * 0.03 + perks.partner_percent * 0.03
    room = perks.jester_slots * 0.3 + perks.mask_slots * 0.02
    choice = perks.hand_size * 0.05 + max(0, perks.discards) * 0.04 + 0.75 * log(max(1, perks.hands))
    return dollars * DOLLAR * lasting + room + choice - log(1 + perks.target_percent / 100)


def _plan_odds(deck: Deck, perks: Perks, length: int, drawn: float) -> ByPlan:
    seen = max(1, perks.hand_size) + round(drawn)
    return odds.plan_odds(*deck.shape, seen, length, perks.skipping_straights > 0)


def _scoring_cards(perks: Perks, length: int) -> ByPlan:
    return (MAX_PLAYED,) * len(PLANS) if perks.all_score else (1, 2, 4, 3, length, length, 5, 4)


@lru_cache(maxsize=32)
def _moments(act: int, horizon: float, discards: int) -> tuple[Moment, ...]:
    """Four plays of the acts ahead, by a player who saves up to earn interest."""
    left = (max(0, discards - 1), discards // 2, 0, discards if discards > 1 else 0)
    money = [min(27, int(3 * (act - 1 + horizon * step / 2))) for step in range(len(left))]
    return tuple(Moment(left[at], max(0, money[at]), at % 2 == 0, at > 1) for at in range(len(left)))


def _plus(base: Sequence[float], more: ByPlan, times: float) -> list[float]:
    return [a + b * times for a, b in zip(base, more, strict=True)]


def _times(one: ByPlan, other: ByPlan) -> ByPlan:
    return one if other is ALWAYS else [a * b for a, b in zip(one, other, strict=True)]
