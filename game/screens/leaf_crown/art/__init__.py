"""Leaf Crown's pictures."""

from game.screens.leaf_crown.art.cards import hand_card, royal_card
from game.screens.leaf_crown.art.table import poster, velvet_table

__all__ = ["hand_card", "poster", "royal_card", "velvet_table"]
