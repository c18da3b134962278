"""The chance of beating the King: that of clearing this act, times that of all the acts after it."""

from math import sqrt

from game.rules.analyst import Features, chance, weighted
from game.rules.jester.bots import shapes
from game.rules.jester.bots.ordering import held_for
from game.rules.jester.bots.revels.appraisal import Estimate, appraiser_of
from game.rules.jester.bots.revels.future import DOLLAR
from game.rules.jester.bots.shapes import Cards
from game.rules.jester.luck import middling_luck
from game.rules.jester.model import Phase, View
from game.rules.jester.review.curves import CURVES
from game.rules.jester.scoring import Scorer
from game.rules.portable import log

_ITEM = 0.05  # the worth of a mask or a decree that is yet to be used
_USEFUL_MONEY = 80
_LONGEST_VIEW = 4.5  # in acts


def prospects(view: View, *, has_shopped: bool = True) -> float:
    ruleset = view.ruleset
    if len(view.scores) >= ruleset.acts:
        return 1.0
    if view.phase is Phase.OVER:
        return 0.0
    if view.phase is Phase.SHOP:
        return _run_chance(view, has_shopped=has_shopped)
    if view.act == ruleset.acts - 1:
        return act_chance(view)
    return act_chance(view) * _run_chance(once_paid(view), has_shopped=False)


def curve_name(view: View, part: str) -> str:
    return f"{'revels' if view.ruleset.whims else 'classic'}_{part}"


def act_chance(view: View) -> float:
    features = act_features(view)
    return 1.0 if features is None else chance(weighted(CURVES[curve_name(view, "act")], features))


def act_features(view: View) -> Features | None:
    """None if the hand holds a play that wins the act."""
    need = view.target - view.score
    best, _ = best_play(view)
    if best >= need:
        return None
    usual = max(1.0, appraise(view, 0).score)
    later_hands = view.hands - 1
    discards = min(view.discards, 4)
    # The hand that is held shows what a boss takes away, which the troupe's usual score does not.
    reach = _clipped(log((max(1, best) + usual * (later_hands + 0.3 * discards)) / need), -3, 2.5)
    return {
        "always": 1.0,
        "reach": reach,
        "in_hand": _clipped(log(max(1, best) * view.hands / need), -4, 1.5),
        "log_tries": log(1 + later_hands + discards),
        "no_tries": not later_hands and not discards,
        "last_hand": not later_hands,
        "boss": view.ruleset.is_royal(view.act),
    }


def run_features(view: View, *, has_shopped: bool) -> Features:
    """Of a run that has `view.act` and all after it to play."""
    ruleset = view.ruleset
    left = ruleset.acts - view.act
    shops = left - has_shopped
    horizon = min(_LONGEST_VIEW, (left - 1) * 0.45, 1.5 + view.act * 0.75)
    savings = DOLLAR * min(view.money, _USEFUL_MONEY) * min(1.0, shops / 2)
    worth = appraise(view, horizon).worth + savings + _ITEM * (len(view.items) + bool(view.shop.pack))
    lead = worth - log(ruleset.target(view.rank, ruleset.acts - 1))
    next_lead = log(max(1.0, appraise(view, 0).score) / view.target_of(view.act))
    # A lead counts for more as the end comes nearer.
    nearness = 1 / sqrt(left + 2)
    return {
        "always": 1.0,
        "base": nearness,
        "lead": lead * nearness,
        "acts_left": left * nearness,
        "next_lead": _clipped(next_lead, -3, 0.5),
        "before_shop": (not has_shopped) * nearness,
        "difficulty": (view.options.difficulty - 1) * left / ruleset.acts,
        "steepness": (view.rank.growth / 100 - 2) * left * nearness,
        "twist": bool(view.options.twist),
    }


def once_paid(view: View) -> View:
    """About as the next shop would find it, if the next hand won the act."""
    ruleset = view.ruleset
    pay = view.fee + view.interest + view.tip
    pay += (view.hands - 1) * ruleset.hand_pay + view.discards * ruleset.discard_pay
    return view.but(act=view.act + 1, money=view.money + pay)


def appraise(view: View, horizon: float) -> Estimate:
    """By the Revels' bot, which reads any mode's jesters from their declarations."""
    # What an act alone changes is cleared, so that one appraiser serves many positions.
    between_acts = view.but(
        hand=(), played=(), discarded=(), hands=0, discards=0, score=0, made=(), scores=(), best_hand=0
    )
    return appraiser_of(between_acts, horizon)(view.jesters)


def best_play(view: View) -> tuple[int, Cards]:
    """Of the likely ones."""
    scorer = Scorer(view, middling_luck)
    hand = shapes.by_promise([scorer.see(view.cards[card]) for card in view.hand])
    plays = [shapes.in_scoring_order(shape) for shape in shapes.plays(hand, scorer.length)]
    scored = [(scorer.score(cards, held_for(scorer, hand, cards)), cards) for cards in plays]
    return max(scored, key=lambda each: each[0])


def _run_chance(view: View, *, has_shopped: bool) -> float:
    return chance(weighted(CURVES[curve_name(view, "run")], run_features(view, has_shopped=has_shopped)))


def _clipped(amount: float, least: float, most: float) -> float:
    return max(least, min(most, amount))
