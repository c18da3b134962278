"""The order in which to play cards, and to hold the rest."""

from collections.abc import Callable
from itertools import permutations

from game.rules.jester.bots.shapes import Cards, without
from game.rules.jester.effects import Trigger
from game.rules.jester.mult import ONCE
from game.rules.jester.scoring import Scorer


def held_for(scorer: Scorer, hand: Cards, played: Cards) -> Cards:
    """The rest of the hand in a likely order: low cards tend to add, and high ones to multiply."""
    held = without(hand, played)
    return sorted(held, key=lambda each: each.height) if scorer.reads_held else held


def arranged(scorer: Scorer, hand: Cards, played: Cards) -> tuple[Cards, Cards]:
    """The played and the held cards, each in an order that moving one card cannot improve."""
    held = held_for(scorer, hand, played)
    steps = (part.effect.step for part in scorer.parts[Trigger.CARD_SCORED])
    multiplies = any(step and step.times != ONCE for step in steps) or any(c.multiplies for c in played)
    if multiplies:
        played = _improved(played, lambda order: scorer.score(order, held))
    if scorer.reads_held:
        held = _improved(held, lambda order: scorer.score(played, order))
    return played, held


def _improved(cards: Cards, score: Callable[[Cards], int]) -> Cards:
    best = score(cards)
    is_settled = False
    while not is_settled:
        is_settled = True
        for start, end in permutations(range(len(cards)), 2):
            tried = list(cards)
            tried.insert(end, tried.pop(start))
            if (tried_score := score(tried)) > best:
                best = tried_score
                cards = tried
                is_settled = False
    return cards
