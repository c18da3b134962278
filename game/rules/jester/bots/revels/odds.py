"""The chances of drawing what is wanted. They are estimates, quick enough to ask for at every move."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import comb, fsum, prod

from game.rules.jester.bots.shapes import RUNS
from game.rules.jester.cards import SUIT_BITS, SeenCard
from game.rules.jester.hands import Hand

# The poker hands that a run can be built on. Estimates come as one figure for each.
PLANS = tuple(hand for hand in Hand if hand <= Hand.FOUR_OF_A_KIND)

_NEVER_SURE = 0.96
_STRAIGHT_EFFORT = 0.72  # not every card of a run can be kept while the rest are sought


@lru_cache(maxsize=4096)
def at_least(wanted: int, outs: int, pile: int, draws: int) -> float:
    """The chance that so many draws find `wanted` of the `outs` in a pile."""
    draws = min(draws, pile)
    misses = sum(comb(outs, hits) * comb(pile - outs, draws - hits) for hits in range(min(wanted, draws + 1)))
    return 1 - misses / comb(pile, draws)


def shape_of(deck: Sequence[SeenCard]) -> tuple[tuple[tuple[int, int], ...], tuple[int, ...]]:
    """All that the odds depend on: how many cards have each height, and each suit."""
    heights = tuple(sorted(Counter(card.height for card in deck).items()))
    kinds = Counter(card.suits for card in deck).items()
    return heights, tuple(sum(count for suits, count in kinds if suits & bit) for bit in SUIT_BITS.values())


@lru_cache(maxsize=256)
def plan_odds(
    heights: tuple[tuple[int, int], ...], suits: tuple[int, ...], seen: int, length: int, may_skip: bool
) -> tuple[float, ...]:
    """The chance of each plan's hand among `seen` cards of a deck."""
    size = sum(count for _, count in heights)

    def of_each_rank(wanted: int) -> list[float]:
        return [at_least(wanted, count, size, seen) for _, count in heights]

    pairs = of_each_rank(2)
    pair = _any(pairs)
    only_one = fsum(chance * (1 - _any(pairs[:at] + pairs[at + 1 :])) for at, chance in enumerate(pairs))
    three = _any(of_each_rank(3))

    present = {height: at_least(1, count, size, seen) for height, count in heights}
    straight = 0.0
    for run in RUNS[length]:
        # Each run is counted at its top, where the rank above is missing.
        straight += prod(present.get(height, 0) for height in run) * (1 - present.get(run[0] + 1, 0))
    if may_skip:
        straight *= 1.7
    flush = fsum(at_least(length, count, size, seen) for count in suits)
    return (
        1.0,
        pair,
        pair - only_one,
        three,
        min(_NEVER_SURE, straight * _STRAIGHT_EFFORT),
        min(_NEVER_SURE, flush * 0.9),
        three * (pair - only_one) * 0.9,
        _any(of_each_rank(4)),
    )


def _any(chances: Sequence[float]) -> float:
    return 1 - prod([1 - chance for chance in chances])
