"""The one way to a game's rules and table. In a release, each game's code is a download of its own."""

import sys
from collections.abc import Callable, Iterable
from functools import partial
from importlib import import_module
from pathlib import Path
from types import ModuleType

from game.host.jobs import Priority, Steps
from game.host.protocol import DownloadError
from game.rules.registry import GAMES, rules_of
from game.screens.game import Game, tile_of
from game.ui.director import Director

__all__ = ["Catalogue", "game_of", "rules_of"]

_LOAD = "load"  # the name of the job that a route waits for


class Catalogue:
    """Importing a game takes many frames' time, so it is done a module at a time."""

    def __init__(self, director: Director) -> None:
        self._director = director
        self._loaded: set[str] = set()

    def when_available(self, games: Iterable[str], then: Callable[[], object]) -> None:
        """Call `then` once these games are loaded, unless the player has asked for something else since."""
        screens = self._director.screens
        if not screens:
            # The page has fetched the address's game, and there are no frames yet to keep smooth.
            self._loaded.update(games)
        for screen in screens:
            screen.cancel_jobs(_LOAD)
        loading = self._load_all(games)
        try:
            next(loading)
        except StopIteration as finished:
            self._go_on(then, finished.value)
        else:
            self._director.top.work(loading, partial(self._go_on, then), _LOAD)

    def load_ahead(self, then: Callable[[], object]) -> None:
        """Spend the base screen's spare time on every game, so that each opens at once."""
        jobs = self._director.screens[0].jobs
        jobs.start(
            "load ahead", self._load_all(GAMES), lambda problem: problem or then(), Priority.BACKGROUND
        )

    def _load_all(self, games: Iterable[str]) -> Steps[str | None]:
        """Returns what went wrong, if anything did."""
        for game in games:
            try:
                yield from self._load(game)
            except DownloadError:
                return f"{tile_of(game).title} could not be downloaded. Check your connection, and try again."
        return None

    def _load(self, game: str) -> Steps[None]:
        if game in self._loaded:
            return
        while (modules := self._director.host.fetch_game(game)) is None:
            yield None
        for module in modules:
            yield None
            _import_alone(module)
        self._loaded.add(game)

    def _go_on(self, then: Callable[[], object], problem: str | None) -> None:
        if problem:
            self._director.feedback.refuse(problem)
        else:
            then()


def _import_alone(name: str) -> None:
    """Import a module ahead of its packages, whose `__init__` may import all their modules in one go."""
    folders = name.split(".")[:-1]
    root = Path(__file__).parent.parent.parent
    stand_ins = {}
    for depth in range(1, len(folders) + 1):
        if (package := ".".join(folders[:depth])) not in sys.modules:
            stand_ins[package] = ModuleType(package)
            stand_ins[package].__path__ = [str(Path(root, *folders[:depth]))]
    sys.modules.update(stand_ins)
    try:
        import_module(name)
    finally:
        for package in stand_ins:
            del sys.modules[package]


def game_of(game: str) -> Game:
    found: Game = import_module(f"game.screens.{GAMES[game]}.game").GAME
    return found
