"""What the court needs to know of a game. Each folder has a light `home_tile` module and a `game` module."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from game.art.picture import Picture
from game.rules.registry import GAMES
from game.ui.flow import Flow

if TYPE_CHECKING:
    from game.screens.table import AnyTable


class HomeTile(NamedTuple):
    """How Home shows a game, without loading it."""

    title: str
    tagline: str
    fill: str  # of its panels
    poster: Callable[[float, float], Picture]


class Lesson(NamedTuple):
    """One step of a guided deal: words, and then either a move to make or a Next button."""

    text: str
    move: Any = None
    points_at: tuple[str, ...] = ()  # control ids or piece keys; for a move, the table's `cue` supplies them


class Guide(NamedTuple):
    options: Any
    seed: str
    lessons: Sequence[Lesson]


@dataclass(frozen=True, kw_only=True)
class Game:
    table: "type[AnyTable]"
    rules_page: Callable[[Flow], None]
    set_up: Callable[[Flow, Any, Callable[[Any], None]], None]  # shows options, and reports changed ones
    gallery: Callable[[Flow], None]
    guide: Guide
    shortcuts: Mapping[str, str]  # the table's own keys, and what they do
    for_debug: Callable[[Any], Any] = lambda options: options


def tile_of(game: str) -> HomeTile:
    tile: HomeTile = import_module(f"game.screens.{GAMES[game]}.home_tile").HOME_TILE
    return tile


def game_of(game: str) -> Game:
    found: Game = import_module(f"game.screens.{GAMES[game]}.game").GAME
    return found
