"""Leaf Crown: fell twelve royals with plays worth ten or less. What this package exports is public."""

from game.rules.leaf_crown.combos import Score, score
from game.rules.leaf_crown.content import CARDS, ROYALS, Card, Mode
from game.rules.leaf_crown.model import Discard, Options, Play, State, View
from game.rules.leaf_crown.rules import RULES

__all__ = [
    "CARDS",
    "ROYALS",
    "RULES",
    "Card",
    "Discard",
    "Mode",
    "Options",
    "Play",
    "Score",
    "State",
    "View",
    "score",
]
