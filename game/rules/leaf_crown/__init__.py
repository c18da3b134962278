"""Leaf Crown: fell twelve royals before your cards run out. What this package exports is public."""

from game.rules.leaf_crown.combos import Score
from game.rules.leaf_crown.content import CARDS, ROYALS, Mode
from game.rules.leaf_crown.model import Bloom, Discard, Graft, Options, Play, State, Take, View
from game.rules.leaf_crown.position import score
from game.rules.leaf_crown.rules import RULES

__all__ = [
    "CARDS",
    "ROYALS",
    "RULES",
    "Bloom",
    "Discard",
    "Graft",
    "Mode",
    "Options",
    "Play",
    "Score",
    "State",
    "Take",
    "View",
    "score",
]
