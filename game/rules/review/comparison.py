"""Two moves tried on the same re-deals, and how far the difference between them can be trusted."""

from math import fsum, sqrt
from typing import Any, NamedTuple

from game.rules.analyst import Analyst, Steps
from game.rules.protocol import AnyRules
from game.rules.rng import Rng

NOISE_MARGIN = 2  # a difference counts only if it is this many times its noise
_GLANCE_ERROR = 0.3  # a glance is also out by this share of whatever it sees
_FEWEST_PLAYED_OUT = 3


class Estimate(NamedTuple):
    """How much better the rival is than the move played, in the game's measure."""

    gap: float
    noise: float
    step: float  # the measure's, at this position

    @property
    def is_loss(self) -> bool:
        return self.gap > NOISE_MARGIN * self.noise

    @property
    def is_gain(self) -> bool:
        return -self.gap > NOISE_MARGIN * self.noise


class Comparison:
    """Both moves meet the same deals and the same dice, so that most of the luck cancels."""

    def __init__(
        self, rules: AnyRules, analyst: Analyst[Any, Any, Any], view: Any, moves: tuple[Any, Any], rng: Rng
    ) -> None:
        self._rules = rules
        self._analyst = analyst
        self._view = view
        self._moves = moves  # the one played, and its rival
        self._rng = rng
        self._glanced: list[tuple[float, float]] = []
        self._played_out: list[tuple[float, float]] = []

    @property
    def deals_played_out(self) -> int:
        return len(self._played_out)

    def glance(self, deals: int) -> Steps[None]:
        for _ in range(deals):
            self._glanced.append((yield from self._try(play_out=False)))
            if len(self._glanced) == 2 and self._glanced[0] == self._glanced[1]:
                return  # chance has no say

    def play_out(self) -> Steps[None]:
        self._played_out.append((yield from self._try(play_out=True)))

    def estimate(self) -> Estimate:
        """The glances and the deals played out, each weighted by how sure it is."""
        values = [value for pair in self._glanced + self._played_out for value in pair]
        step = self._analyst.measure.step_at(mean(values))
        doubt = self._analyst.doubt(self._view)
        glanced, variance = _gap(self._glanced, 0)
        error = doubt.at_a_glance * step + _GLANCE_ERROR * abs(glanced)
        variance += error * error
        if len(self._played_out) < _FEWEST_PLAYED_OUT:
            return Estimate(glanced, sqrt(variance), step)
        # A few deals can agree by accident, so their spread is taken to be no less than the glance suggests.
        played, played_variance = _gap(self._played_out, abs(glanced) + doubt.at_a_glance * step)
        error = doubt.played_out * step
        played_variance += error * error
        trust = variance / (variance + played_variance)
        return Estimate(glanced + trust * (played - glanced), sqrt(trust * played_variance), step)

    def _try(self, *, play_out: bool) -> Steps[tuple[float, float]]:
        deal = self._rules.redeal(self._view, self._rng)
        dice = self._rng.next()
        values = []
        for move in self._moves:
            values.append(
                (yield from self._analyst.value(self._view, move, deal, Rng(dice), play_out=play_out))
            )
            yield
        return values[0], values[1]


def mean(values: list[float]) -> float:
    return fsum(values) / len(values)


def variance_of(values: list[float], stray: float = 0) -> float:
    """Of one value, as if there were one more that lay `stray` from the mean."""
    middle = mean(values)
    squares = fsum([(value - middle) * (value - middle) for value in values]) + stray * stray
    return squares / max(1, len(values) - 1)


def _gap(pairs: list[tuple[float, float]], stray: float) -> tuple[float, float]:
    """The mean difference, and that mean's variance."""
    gaps = [rival - played for played, rival in pairs]
    return mean(gaps), variance_of(gaps, stray) / len(gaps)
