"""Jester as Home shows it."""

from game.screens.game import Billing
from game.screens.jester.art.poster import poster

PANEL = "#2A1420"

BILLING = Billing("Jester", "Play poker hands to amuse the King.", PANEL, poster)
