"""Leaf Crown as Home shows it."""

from game.screens.game import Billing
from game.screens.leaf_crown.art import poster

PANEL, VELVET = "#131C3A", "#16307A"

BILLING = Billing("Leaf Crown", "Beat twelve royals with combos.", "#221738", poster)
