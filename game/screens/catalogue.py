"""The one way to a game's rules and table. Only the navigator uses it."""

from collections.abc import Callable, Collection
from importlib import import_module

from game.rules.registry import GAMES, rules_of
from game.screens.game import Game

__all__ = ["game_of", "rules_of", "when_available"]


def when_available(games: Collection[str], then: Callable[[], object]) -> None:
    """Call `then` once these games can be imported. They all come in one download, so that is at once."""
    then()


def game_of(game: str) -> Game:
    found: Game = import_module(f"game.screens.{GAMES[game]}.game").GAME
    return found
