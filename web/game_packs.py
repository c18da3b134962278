"""Which code and drawings every visit needs, and which can come later: each game's, and the panels'."""

from pathlib import Path
from typing import NamedTuple

from game.rules.registry import GAMES
from web.modules import Module, loaded_by, modules_under, reached_by

PANELS = "panels"
PACKS = [PANELS, *GAMES]  # in the order in which a page fetches them, since any screen may open a panel

_NAVIGATOR = "game.screens.navigator"
# What the navigator imports for the routes that do not wait for the panels: see `Route.needs_panels`.
_FIRST_SCREENS = {"game.screens.home.screen", "game.screens.table", "game.screens.table.coach"}
# Home's posters draw these, so they cannot wait for their games. A test keeps the list true.
POSTER_EMBLEMS = {"giant-squid", "spiked-dragon-head", "stag-head"}
_OWN_DRAWINGS = {"jester": ("cutouts/*.txt", "jesters/*.txt"), "clash": ("cutouts/*.txt", "clash/*.txt")}


class Pack(NamedTuple):
    modules: list[Module]
    assets: list[Path]


def split(stage: Path) -> tuple[Pack, dict[str, Pack]]:
    """What every visit needs first, and the later packs by name."""
    known = {module.name: module for module in modules_under(stage) if module.name != "main"}
    tiles = loaded_by([f"game.screens.{folder}.home_tile" for folder in GAMES.values()], known)
    games = {game: _pack_of(folder, known, tiles, stage / "assets") for game, folder in GAMES.items()}
    later = {PANELS: Pack(_panel_modules(known, games), []), **games}
    later_modules = {module for pack in later.values() for module in pack.modules}
    later_assets = {path for pack in later.values() for path in pack.assets}
    modules = [module for module in known.values() if module not in later_modules]
    assets = [path for path in sorted(stage.glob("assets/**/*.*")) if path not in later_assets]
    return Pack(modules, assets), later


def _panel_modules(known: dict[str, Module], games: dict[str, Pack]) -> list[Module]:
    """The shared code that is reached only through the navigator's later imports."""
    navigator = known[_NAVIGATOR]
    at_once = {*navigator.imports(in_functions=False), *_FIRST_SCREENS}
    others = {name: module for name, module in known.items() if module != navigator}
    behind = reached_by(set(navigator.imports(in_functions=True)) - at_once, others)
    in_games = {module.name for pack in games.values() for module in pack.modules}
    first = reached_by(at_once | in_games | (others.keys() - behind), others)
    return [module for module in loaded_by(sorted(behind), known) if module.name in behind - first]


def _pack_of(folder: str, known: dict[str, Module], tiles: list[Module], assets: Path) -> Pack:
    packages = f"game.rules.{folder}.", f"game.screens.{folder}."
    own = [name for name in known if f"{name}.".startswith(packages)]
    # In this order each import loads one module, so the page can spread them over its frames.
    modules = [module for module in loaded_by(own, known) if module.name in own and module not in tiles]
    # An emblem goes with every game whose code names it.
    named = set().union(*(known[name].words() for name in own)) - POSTER_EMBLEMS
    drawings = [path for path in assets.glob("emblems/*.svg") if path.stem in named]
    for pattern in _OWN_DRAWINGS.get(folder, ()):
        drawings += assets.glob(pattern)
    return Pack(modules, sorted(drawings))
