"""The games. Each is imported only when it is opened, since every import costs start-up time."""

from importlib import import_module

from game.rules.protocol import AnyRules

# A game's id, and the name of its two folders: one under `rules`, one under `screens`.
GAMES = {
    "leaf-crown": "leaf_crown",
    "jester": "jester",
    "clash": "clash",
}


def rules_of(game: str) -> AnyRules:
    """The rules of the game with this id."""
    if game not in GAMES:
        raise ValueError(f"there is no game called {game[:40]!r}: choose from {', '.join(GAMES)}")
    rules: AnyRules = import_module(f"game.rules.{GAMES[game]}").RULES
    return rules
