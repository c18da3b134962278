"""Pure rules: no pygame, I/O, clock or global random. What this package exports is public."""

from game.rules.cards import Suit
from game.rules.protocol import Advice, ImpossibleError, Outcome, RefusedError, Rules, decide
from game.rules.registry import rules_of
from game.rules.rng import Rng

__all__ = [
    "Advice",
    "ImpossibleError",
    "Outcome",
    "RefusedError",
    "Rng",
    "Rules",
    "Suit",
    "decide",
    "rules_of",
]
