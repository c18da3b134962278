"""What a troupe does besides scoring: how it grows, what it earns, and how it changes the deck."""

from functools import lru_cache

from game.rules.jester import operations as op
from game.rules.jester.bots.revels.habits import ByPlan, blank_context
from game.rules.jester.bots.revels.odds import PLANS
from game.rules.jester.bots.revels.rates import Rates, plus, times
from game.rules.jester.cards import SUIT_BITS, Edit
from game.rules.jester.context import Fact
from game.rules.jester.effects import Effect, Trigger
from game.rules.jester.gains import Kind
from game.rules.jester.interpreter import Interpreter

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
_PLEASING = 0.025  # of a card that is changed to suit a jester
_ENHANCING = {Kind.TIMES: 0.045, Kind.MULT: 0.02, Kind.CHIPS: 0.015, Kind.MONEY: 0.008}


class Future:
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
                    amounts = times(amounts, scoring)
                if effect.when and trigger is Trigger.BEFORE_SCORING:
                    amounts = [amount * p * _ON_PLAN for amount, p in zip(amounts, likely, strict=True)]
                often = per_act[trigger]
                if isinstance(operation, op.AddCounter):
                    slot = part.owner_slot
                    now = rates.counters.get(slot) or [interpreter.view.jesters[slot].counter] * len(PLANS)
                    grown = plus(now, amounts, operation.amount * often * horizon)
                    rates.counters[slot] = [max(0.0, counter) for counter in grown]
                elif isinstance(operation, op.LevelUp | op.RaiseFavourite):
                    self.levels = plus(self.levels, amounts, operation.levels * often * 0.7)
                else:
                    self.gains = plus(self.gains, amounts, self._worth(operation) * often)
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
        interpreter = self._interpreter
        worth = 0.015 if edit.suit else 0.0
        if edit.enhancement:
            worth = _ENHANCING.get(interpreter.ruleset.enhancements[edit.enhancement].kind, 0.01)
        return worth + _PLEASING * sum(
            _pleases(edit, part.effect) for part in interpreter.parts[Trigger.CARD_SCORED]
        )


@lru_cache(maxsize=256)
def _pleases(edit: Edit, effect: Effect) -> bool:
    """Whether an edit makes a card meet an effect's condition."""
    if effect.when is None or effect.when.needs is not Fact.CARD:
        return False
    context = blank_context()
    plain = context.card
    met_before = effect.when.read(context)
    context.card = plain._replace(card=edit(plain.card), suits=SUIT_BITS[edit.suit or plain.card.suit])
    return effect.when.read(context) and not met_before
