"""Jester as Home shows it."""

from game.screens.game import HomeTile
from game.screens.jester.art.poster import poster

PANEL = "#2A1420"

HOME_TILE = HomeTile("Jester", "Play poker hands to amuse the King.", PANEL, poster)
