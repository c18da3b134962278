"""The verdict on one decision. It is given a view and a move, so nothing hidden can reach it."""

from itertools import islice
from typing import Any, NamedTuple

from game.rules.analyst import Analyst, Steps
from game.rules.portable import exp
from game.rules.protocol import AnyRules
from game.rules.review.comparison import NOISE_MARGIN, Comparison, Estimate, mean, variance_of
from game.rules.rng import Rng, stream

_GLANCES = 4
_HURRIED_GLANCES = 2  # once the budget is spent
_LUCK_DEALS = 3
_MAX_PLAYED_OUT = 64
_ENOUGH_TO_CONVICT = 8  # deals played out, so that the cost is known as well as the fault
_CERTAIN = 4  # times the noise
# The share of the unspent budget that one decision may take, by how suspect it looks.
_SHARE_IF_CLEAR = 0.15
_SHARE_IF_UNCLEAR = 0.3
_SHARE_IF_SUSPECT = 0.5
_HARMLESS = 0.05  # in steps of the measure
_HALVING_LOSS = 0.2  # a loss of this many steps halves a decision's quality


class Contrast(NamedTuple):
    """A move that beats another by more than the noise."""

    better: Any  # the action
    better_words: str
    worse_words: str
    reason: str
    gap: float
    noise: float


class Verdict(NamedTuple):
    move: int  # how many were made before it
    quality: float | None = None  # from 0 to 1; None if there was no choice
    fault: Contrast | None = None  # a better move than the one played
    merit: Contrast | None = None  # the move played, against a worse
    beats_bot: bool = False


class Expectation(NamedTuple):
    """Of the prospects at the next decision, before the cards were seen."""

    value: float
    variance: float


def judge(
    rules: AnyRules, analyst: Analyst[Any, Any, Any], view: Any, played: Any, move: int, budget: int
) -> Steps[Verdict]:
    """`budget` is the work that the review has in hand. A suspect move gets a larger share of it."""
    if not analyst.is_judged(played) or len(list(islice(rules.actions(view), 2))) < 2:
        return Verdict(move)
    rng = Rng(stream(str(move), "review"))
    glances = _GLANCES if budget > 0 else _HURRIED_GLANCES

    def contrast(better: Any, worse: Any, estimate: Estimate, hint: str) -> Contrast:
        words = analyst.describe(view, better), analyst.describe(view, worse)
        reason = analyst.explain(view, better, worse, hint)
        return Contrast(better, *words, reason, abs(estimate.gap), estimate.noise)

    best, hint = yield from analyst.advise(view, rng)
    if analyst.is_same_move(played, best):
        obvious = yield from analyst.obvious_move(view)
        if obvious is None or analyst.is_same_move(played, obvious):
            return Verdict(move, 1.0)
        comparison = Comparison(rules, analyst, view, (played, obvious), rng)
        yield from comparison.glance(_HURRIED_GLANCES)
        estimate = comparison.estimate()
        return Verdict(
            move, 1.0, merit=contrast(played, obvious, estimate, hint) if estimate.is_gain else None
        )

    comparison = Comparison(rules, analyst, view, (played, best), rng)
    yield from comparison.glance(glances)
    while analyst.work < budget * _share(comparison):
        yield from comparison.play_out()
    estimate = comparison.estimate()
    if estimate.is_gain:
        return Verdict(move, 1.0, merit=contrast(played, best, estimate, ""), beats_bot=True)
    fault = contrast(best, played, estimate, hint) if estimate.is_loss else None
    return Verdict(move, _quality(estimate), fault)


def expect(
    rules: AnyRules, analyst: Analyst[Any, Any, Any], view: Any, played: Any, move: int
) -> Steps[Expectation]:
    rng = Rng(stream(str(move), "review luck"))
    values = []
    for _ in range(_LUCK_DEALS):
        later = yield from analyst.next_decision(rules.redeal(view, rng), played, rng)
        values.append((yield from analyst.prospects(later)))
        yield
    return expectation_of(values)


def expectation_of(values: list[float]) -> Expectation:
    # The real deal is one more draw, and the mean of so few has a spread of its own.
    return Expectation(mean(values), variance_of(values) * (1 + 1 / len(values)))


def _share(comparison: Comparison) -> float:
    deals = comparison.deals_played_out
    gap, noise, step = comparison.estimate()
    is_convicted = deals >= _ENOUGH_TO_CONVICT and abs(gap) > _CERTAIN * noise
    if is_convicted or deals >= _MAX_PLAYED_OUT:
        return 0
    if gap + NOISE_MARGIN * noise < _HARMLESS * step:
        return 0 if deals >= _ENOUGH_TO_CONVICT else _SHARE_IF_CLEAR
    if gap > noise:
        return _SHARE_IF_SUSPECT
    return _SHARE_IF_UNCLEAR if gap > 0 else _SHARE_IF_CLEAR


def _quality(estimate: Estimate) -> float:
    """A move has the benefit of half its noise."""
    loss = max(0.0, estimate.gap - estimate.noise / 2) / estimate.step
    return exp(-0.693 * min(loss / _HALVING_LOSS, 20))
