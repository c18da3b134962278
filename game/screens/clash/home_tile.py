"""Card Clash as Home shows it."""

from game.screens.clash.art.looks import PANEL
from game.screens.clash.art.table import poster
from game.screens.game import HomeTile

HOME_TILE = HomeTile("Card Clash", "Duel the computer or a friend.", PANEL, poster)
