"""What the shared screens know of a game. Its folder has a light `home_tile` module and a `game` module."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from game.art.picture import Picture
from game.art.tableau import Tableau, poster
from game.rules.registry import GAMES
from game.runs import AnyRun, Settings
from game.screens.lessons import Guide, Lesson

if TYPE_CHECKING:  # Home imports this module, and starts sooner without these
    from game.runs.decks import Deck
    from game.screens.context import Context
    from game.screens.locks import Locks
    from game.screens.table import AnyTable
    from game.ui.flow import Flow
    from game.ui.panel import Panel

    SetUp = Callable[[Flow, Any, Callable[[Any], None], Locks], None]  # shows options, and reports changes

__all__ = ["GAME_ORDER", "Game", "Guide", "HomeTile", "Lesson", "tile_of"]

GAME_ORDER = tuple(sorted(GAMES, key=lambda game: game != "jester"))  # as they are shown: Jester leads


class HomeTile(NamedTuple):
    """How Home shows a game, without loading it."""

    title: str
    tagline: str
    fill: str  # of its panels
    tableau: Tableau
    option: str  # the one that chooses the mode
    modes: Mapping[str, str]  # the names of its values, but for Classic's. Home leads with the first.

    @property
    def lead(self) -> dict[str, str]:
        """What turns the default options, as they are stored, into those of the deep mode."""
        return {self.option: next(iter(self.modes))}

    def is_classic(self, stored_options: Mapping[str, object]) -> bool:
        return str(stored_options.get(self.option)) not in self.modes

    def mode_name(self, stored_options: Mapping[str, object]) -> str:
        return self.modes.get(str(stored_options.get(self.option)), "Classic")

    def poster(self, width: float, height: float) -> Picture:
        return poster(width, height, self.tableau)


@dataclass(frozen=True, kw_only=True)
class Game:
    table: "type[AnyTable]"
    rules_page: "Callable[[Flow, Settings], None]"
    gallery: "Callable[[Flow, Settings], None]"
    guide: Guide
    shortcuts: Mapping[str, str]  # the table's own keys, and what they do
    set_up: "SetUp | None" = None
    make_set_up: "Callable[[Context], SetUp] | None" = None  # for one with state or panels of its own
    deck_page: "Callable[[Context, Deck], Panel] | None" = None  # where a deck's link lands
    with_debug: Callable[[Any, bool], Any] = lambda options, _: options  # with its cheats on, or off
    log: Callable[[AnyRun], str] | None = None  # a run's moves as plain text, for the player to copy
    mode_guide: Callable[[Any], Guide | None] = lambda _: None  # for options whose mode has its own
    mode_rules: "Callable[[Flow, Settings, Any], None] | None" = None  # the rules of the run in play
    mode_galleries: "Mapping[str, Callable[[Flow, Settings], None]]" = field(default_factory=dict)  # by name

    def guide_for(self, options: Any) -> Guide:
        return (options and self.mode_guide(options)) or self.guide


def tile_of(game: str) -> HomeTile:
    tile: HomeTile = import_module(f"game.screens.{GAMES[game]}.home_tile").HOME_TILE
    return tile
