from game.rules.clash import Options, decks
from game.rules.clash.deck_codes import write_deck
from game.runs.deck_links import link_to_deck
from game.screens import routes
from game.screens.clash.game import GAME
from tests.screens.player import Player

FRIENDS_DECK = decks.starter("forest")
FRIENDS_LINK = link_to_deck("Warm Mammoth Woodwork II", write_deck("forest", FRIENDS_DECK))


def session_of(player):
    return player.app.navigator.context.session


def kept(player):
    return session_of(player).decks()


def at_set_up(*taps):
    """A player who has seen the guides."""
    player = Player(speed=0)
    for format in ("classic", "houses", "gauntlet"):
        session_of(player).remember(GAME.guide_for(Options(format=format)).flag("clash"))
    player.set_up("clash")
    player.tap(*taps)
    return player


def building(*taps):
    return at_set_up("Duel", "Your Decks", "New Deck", *taps)


def poster():
    player = at_set_up("Close")
    player.go(routes.Read(FRIENDS_LINK))
    player.rest()
    return player


DECK_SCENES = {
    "clash-set-up-gauntlet": lambda: at_set_up("Gauntlet", "difficulty:4"),
    "clash-set-up-duel": lambda: at_set_up("Duel"),
    "clash-decks": lambda: building("Add Wyvern", "Close"),
    "clash-builder": lambda: building("Add Hatchling", "Add Hatchling", "Add Page"),
    "clash-deck-link": lambda: building("Fill the Rest", "Share"),
    "clash-deck-poster": poster,
}
