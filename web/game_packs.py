"""Which code and drawings every visit needs, and which belong to one game and can come later."""

from pathlib import Path
from typing import NamedTuple

from game.rules.registry import GAMES
from web.modules import Module, loaded_by, modules_under

# Home's posters draw these, so they cannot wait for their games. A test keeps the list true.
POSTER_EMBLEMS = {"giant-squid", "spiked-dragon-head", "stag-head"}
_OWN_DRAWINGS = {"jester": ("cutouts/*.txt", "jesters/*.txt"), "clash": ("cutouts/*.txt", "clash/*.txt")}


class Pack(NamedTuple):
    modules: list[Module]
    assets: list[Path]


def split(stage: Path) -> tuple[Pack, dict[str, Pack]]:
    """What all the games share, and each game's own pack by the game's id."""
    known = {module.name: module for module in modules_under(stage) if module.name != "main"}
    tiles = loaded_by([f"game.screens.{folder}.home_tile" for folder in GAMES.values()], known)
    games = {game: _pack_of(folder, known, tiles, stage / "assets") for game, folder in GAMES.items()}
    later_modules = {module for pack in games.values() for module in pack.modules}
    later_assets = {path for pack in games.values() for path in pack.assets}
    modules = [module for module in known.values() if module not in later_modules]
    assets = [path for path in sorted(stage.glob("assets/**/*.*")) if path not in later_assets]
    return Pack(modules, assets), games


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
