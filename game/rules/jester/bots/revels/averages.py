"""The score of an average hand under each plan."""

from functools import lru_cache

from game.rules.jester.bots.revels.habits import ByPlan
from game.rules.jester.bots.revels.odds import PLANS
from game.rules.jester.bots.revels.rates import ALWAYS, Deck, Rates, plus, steered, times
from game.rules.jester.effects import Trigger
from game.rules.jester.gains import Gain
from game.rules.jester.interpreter import Interpreter
from game.rules.jester.mult import ONCE
from game.rules.portable import power


class _Sums:
    """The chips and mult of an average hand of each plan, as its effects are added."""

    def __init__(self, chips: ByPlan, mult: ByPlan) -> None:
        self.chips = chips
        self.mult = mult

    def add(self, gain: Gain, amounts: ByPlan, repeats: ByPlan = ALWAYS) -> None:
        if gain.chips:
            self.chips = plus(self.chips, times(amounts, repeats), gain.chips)
        if gain.mult:
            self.mult = plus(self.mult, times(amounts, repeats), gain.mult)
        if gain.times != ONCE:
            excess = gain.times / ONCE - 1
            self.mult = times(self.mult, _factors(excess, tuple(amounts), tuple(repeats)))


@lru_cache(maxsize=256)
def _factors(excess: float, amounts: tuple[float, ...], repeats: tuple[float, ...]) -> ByPlan:
    each = zip(amounts, repeats, strict=True)
    return [power(max(0.0, 1 + excess * amount), count) for amount, count in each]


def mean_scores(
    interpreter: Interpreter, rates: Rates, deck: Deck, scoring: ByPlan, levels: ByPlan
) -> ByPlan:
    ruleset = interpreter.ruleset
    parts = interpreter.parts
    bases = list(zip((ruleset.hand_values[plan] for plan in PLANS), levels, strict=True))
    sums = _Sums(
        [value.chips + (level - 1) * value.more_chips for value, level in bases],
        [value.mult + (level - 1) * value.more_mult for value, level in bases],
    )
    passes = scoring
    for part in parts[Trigger.REPEAT]:
        passes = plus(passes, times(rates.of(part), scoring), part.effect.operation.gain.passes)
    sums.chips = plus(sums.chips, passes, deck.chips)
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
    return times(sums.chips, sums.mult)
