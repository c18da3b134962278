"""Leaf Crown as Home shows it."""

from game.screens.game import HomeTile
from game.screens.leaf_crown.art.poster import poster

PANEL = "#131C3A"
VELVET = "#16307A"

HOME_TILE = HomeTile("Leaf Crown", "Beat twelve royals with combos.", "#221738", poster)
