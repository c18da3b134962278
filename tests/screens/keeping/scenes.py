from game.screens import routes
from tests.screens.leaf_crown.scenes import dealt, play_on
from tests.screens.player import Player


def home_at_risk(risk):
    player = play_on(dealt(speed=0), 1)
    player.host.risk = risk
    player.go(routes.Home())
    player.rest()
    player.rest()  # the warning waits for this quiet
    return player


def ways_out(risk):
    player = Player()
    player.host.risk = risk
    player.go(routes.KeepSaves())
    player.rest()
    return player


SCENES = {
    "keeping-install": lambda: ways_out("idle_week"),
    "keeping-embed": lambda: ways_out("embed_with_site"),
}
