"""The one way to a game's rules and table. In a release, each game and the panels are downloads apart."""

import sys
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from importlib import import_module
from pathlib import Path
from types import ModuleType

from game.host.jobs import Priority, Steps
from game.host.protocol import DownloadError
from game.rules.registry import GAMES, rules_of
from game.screens.game import Game, tile_of
from game.screens.routes import PANELS, Route
from game.ui.director import Director

__all__ = ["Catalogue", "game_of", "rules_of"]

_LOAD = "load"  # the name of the job that a route waits for


class Catalogue:
    """Importing a game takes many frames' time, so it is done a module at a time."""

    def __init__(self, director: Director) -> None:
        self._director = director
        self._playable: set[str] = set()  # games that can open, though some of their modules may be left
        self._fetched: dict[str, Sequence[str]] = {}  # each pack's modules

    def when_available(self, route: Route, then: Callable[[], object]) -> None:
        """Call `then` once the route's code is here, unless the player has asked for another since."""
        screens = self._director.screens
        if not screens:
            # The page has fetched the address's game, and there are no frames yet to keep smooth.
            self._playable.update(route.games)
        for screen in screens:
            screen.cancel_jobs(_LOAD)
        games = [game for game in route.games if game not in self._playable]
        loading = self._load_all(games, route)
        try:
            next(loading)
        except StopIteration as finished:
            self._go_on(then, finished.value)
        else:
            self._director.top.work(loading, partial(self._go_on, then), _LOAD)

    def load_ahead(self, games: Iterable[str], then: Callable[[], object] = lambda: None) -> None:
        """Spend the base screen's spare time on these games and the panels, so that each opens at once."""
        jobs = self._director.screens[0].jobs
        loading = self._load_all([*games, PANELS])
        jobs.start("load ahead", loading, lambda problem: problem or then(), Priority.BACKGROUND)

    def _load_all(self, packs: Iterable[str], route: Route | None = None) -> Steps[str | None]:
        """Returns what went wrong, if anything did."""
        try:
            if route and route.needs_panels:
                yield from self._fetch(PANELS)  # a panel imports the few modules that it uses
            for pack, part in route.slow_imports if route else ():
                yield from self._load(pack, only=part)
            for pack in packs:
                yield from self._load(pack)
                self._playable.add(pack)
        except DownloadError as error:
            (pack,) = error.args
            what = "That page" if pack == PANELS else tile_of(pack).title
            return f"{what} could not be downloaded. Check your connection, and try again."
        return None

    def _fetch(self, pack: str) -> Steps[None]:
        while pack not in self._fetched:
            if (modules := self._director.host.fetch_pack(pack)) is None:
                yield None
            else:
                self._fetched[pack] = modules

    def _load(self, pack: str, only: str = "") -> Steps[None]:
        """Import a pack's modules, or `only` those that have this in their names."""
        yield from self._fetch(pack)
        for module in self._fetched[pack]:
            if only in module and module not in sys.modules:
                yield None
                _import_alone(module)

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
