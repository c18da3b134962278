from game.rules import decide
from game.rules.leaf_crown import Play
from tests.screens.player import Player


def make(player, action):
    """Make a move by touch."""
    player.tap(*(f"card:{card}" for card in action.cards))
    player.tap("Play Hand" if isinstance(action, Play) else "Discard Selected")


def play_on(player, moves=1000):
    for _ in range(moves):
        if not player.run.outcome:
            make(player, decide(player.run.think()).action)
    return player


def dealt(**settings):
    return Player("game=leaf-crown&seed=LEARN-6", **settings)


def selected():
    player = play_on(dealt(speed=0), 9)
    player.tap("Hint")
    player.wait(10)
    return player


def defending():
    player = dealt()
    player.tap("7 of diamonds", "Play Hand", "2 of leaves")
    return player


def after(*names):
    player = dealt()
    player.tap(*names)
    return player


SCENES = {
    "leaf-crown-deal": dealt,
    "leaf-crown-selected": selected,
    "leaf-crown-defence": defending,
    "leaf-crown-rules": lambda: after("Rules"),
    "leaf-crown-results": lambda: play_on(dealt(speed=0)),
}
