from game.rules import rules_of
from game.runs import Rival
from game.runs.links import link_to
from tests.screens.career import DEEP, at_results, seasoned
from tests.screens.leaf_crown.scenes import after, dealt, play_on
from tests.screens.player import Player


def home(*names):
    player = Player()
    player.tap(*names)
    return player


def veteran(*names):
    """Home, with a run won, one set aside and one under way."""
    player = play_on(dealt(speed=0))
    player.tap("New Run")
    play_on(player, 3).tap("New Run")
    play_on(player, 2).tap("Menu", "Home", *names)
    return player


def daily_beside_own_run():
    player = play_on(dealt(speed=0), 2)
    player.tap("Menu", "Home")
    player.daily("leaf-crown")
    play_on(player, 1).tap("Menu", "Home")
    return player


def everything_under_way():
    """A medal and a streak, and in every game a run and a challenge."""
    player = Player(speed=0)
    player.daily("leaf-crown")
    play_on(player)
    for game, options in DEEP.items():
        run = player.vault.start(rules_of(game), options)
        player.vault.restart(run, Rival((), 10, own_slot=True))
    player.tap("Home")
    return player


def unfinished_rival():
    link = link_to(play_on(dealt(speed=0), 12).run)
    player = Player(fragment=link.removeprefix("#"), speed=0)
    player.tap("Play This Deal")
    return play_on(player)


def replay(*names):
    link = link_to(play_on(dealt(speed=0)).run)
    player = Player(fragment=link.removeprefix("#"))
    player.tap("Next Move", "Next Move", "Next Move", *names)
    return player


def refused_import():
    player = home("Settings", "Open Link")
    player.type("Paste a link or an export", '{"format":"velvet-court","version":1,"runs":[{"ga')
    player.tap("Open")
    return player


SCENES = {
    "court-home-full": everything_under_way,
    "court-collection": lambda: seasoned("leaf-crown", "Collection"),
    "court-collection-close-up": lambda: home("Collection", "Leaf Crown", "Not yet met"),
    "court-honours": lambda: seasoned("jester", "Collection", "Honours"),
    "court-records-charts": lambda: seasoned("jester", "Records"),
    "court-results-first-win": lambda: at_results("jester"),
    "court-results-first-loss": lambda: at_results("clash", seed="LOSS-0", bot="random"),
    "court-home": home,
    "court-home-veteran": veteran,
    "court-home-daily": daily_beside_own_run,
    "court-guide": lambda: home("Classic Leaf Crown", "Next"),
    "court-set-up": lambda: home().set_up("leaf-crown"),
    "court-settings": lambda: home("Settings"),
    "court-credits": lambda: home("Settings", "Credits and Licences"),
    "court-gallery": lambda: home("Collection", "Gallery"),
    "court-records": lambda: veteran("Records", "Discard", "Discard Run"),
    "court-discard": lambda: veteran("Records", "Discard"),
    "court-set-aside": lambda: veteran("Records"),
    "court-keys": lambda: after("Menu", "Keys"),
    "court-rival-unfinished": unfinished_rival,
    "court-import": refused_import,
    "court-export": lambda: after("Menu", "Export"),
    "court-menu": lambda: after("Menu"),
    "court-share": lambda: after("Menu", "Share"),
    "court-undo": lambda: after("10 of clubs", "Play Hand", "Undo"),
    "court-replay": replay,
    "court-rival": lambda: play_on(replay("Play This Deal")),
}
