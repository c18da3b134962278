"""The few plays and draws in a hand that are worth weighing, out of the hundreds that are legal."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import TypeAlias

from game.rules.jester.cards import HIGH_ACE, SUIT_BITS, SeenCard
from game.rules.jester.hands import MAX_PLAYED
from game.rules.rng import Rng

Cards: TypeAlias = list[SeenCard]

RUNS = {
    length: [
        [h if h > 1 else HIGH_ACE for h in range(top, top - length, -1)]
        for top in range(HIGH_ACE, length - 1, -1)
    ]
    for length in (MAX_PLAYED - 1, MAX_PLAYED)
}


def by_promise(cards: Sequence[SeenCard]) -> Cards:
    """The most promising first. The other functions here expect this order."""
    return sorted(cards, key=lambda each: (each.debuffed, not each.card.enhancement, -each.height))


def in_scoring_order(cards: Sequence[SeenCard]) -> Cards:
    """Whatever multiplies goes after whatever adds."""
    return sorted(cards, key=lambda each: (each.multiplies, each.face))


def without(cards: Sequence[SeenCard], taken: Sequence[SeenCard]) -> Cards:
    ids = {each.card.id for each in taken}
    return [each for each in cards if each.card.id not in ids]


def sample(cards: Cards, count: int, rng: Rng) -> Cards:
    left = list(cards)
    return [left.pop(rng.below(len(left))) for _ in range(min(count, len(cards)))]


def plays(hand: Cards, length: int) -> Iterator[Cards]:
    """The best lone card, each set of a rank, their pairings, and the best Flushes and Straight."""
    ranks = by_rank(hand)
    sets = sorted((group for group in ranks.values() if len(group) > 1), key=len, reverse=True)[:3]
    yield hand[:1]
    for group in sets:
        yield group[:MAX_PLAYED]
    for larger, smaller in combinations(sets, 2):
        yield larger[:3] + smaller[:2]
    for suited in by_suit(hand):
        if len(suited) >= length:
            yield suited[:MAX_PLAYED]
            yield from _straight(by_rank(suited), length)
    yield from _straight(ranks, length)


def skipping_straights(hand: Cards, length: int) -> Iterator[Cards]:
    """The highest Straight that leaves out one rank."""
    ranks = by_rank(hand)
    for top in range(HIGH_ACE, length, -1):
        run = [height if height > 1 else HIGH_ACE for height in range(top, top - length - 1, -1)]
        cards = [ranks[height][0] for height in run if height in ranks]
        if len(cards) == length:
            yield cards
            return


def draws(hand: Cards, length: int) -> Iterator[tuple[str, Cards]]:
    """What might be drawn to, and the cards to keep for it."""
    ranks = by_rank(hand)
    sets = sorted((group for group in ranks.values() if len(group) > 1), key=len, reverse=True)[:2]
    if sets:
        yield "more of the same ranks", [each for group in sets for each in group]
    else:
        yield "a match for your best cards", hand[:3]
    suited = max(by_suit(hand), key=lambda cards: sum(3 - each.debuffed for each in cards))
    if length - 2 <= len(suited) < length:
        yield "a Flush", suited
    run = max(RUNS[length], key=lambda heights: len(ranks.keys() & heights))
    if len(ranks.keys() & run) == length - 1:
        yield "a Straight", [ranks[height][0] for height in run if height in ranks]


def by_rank(hand: Cards) -> dict[int, Cards]:
    ranks: dict[int, Cards] = {}
    for each in hand:
        ranks.setdefault(each.height, []).append(each)
    return ranks


def by_suit(hand: Cards) -> list[Cards]:
    return [[each for each in hand if each.suits & bit] for bit in SUIT_BITS.values()]


def _straight(ranks: dict[int, Cards], length: int) -> Iterator[Cards]:
    if len(ranks) >= length:
        present = set(ranks)
        for run in RUNS[length]:
            if present.issuperset(run):
                yield [ranks[height][0] for height in run]
                return
