"""What goes in the first download, and what in the later packs."""

import subprocess
import sys

import pygame
import pytest

from game.art import icons
from game.rules.registry import GAMES
from game.screens import routes
from game.screens.game import tile_of
from web.bundle import PROJECT, stage_game
from web.game_packs import PANELS, POSTER_EMBLEMS, split


@pytest.fixture(scope="module")
def packs(tmp_path_factory):
    stage = tmp_path_factory.mktemp("stage")
    stage_game(stage, PROJECT / "main.py")
    return split(stage)


def test_home_needs_no_rules_and_no_table(packs):
    shared = {module.name for module in packs[0].modules}
    for folder in GAMES.values():
        assert not shared & {f"game.rules.{folder}", f"game.screens.{folder}.game"}


def test_the_panels_come_later_and_nothing_that_comes_first_imports_them(packs):
    first, later = packs
    panels = {module.name for module in later[PANELS].modules}
    assert {"game.screens.court.settings", "game.screens.table.menu"} <= panels
    assert PANELS == routes.PANELS
    for module in [*first.modules, *(module for game in GAMES for module in later[game].modules)]:
        waits_for_them = module.name == "game.screens.navigator"
        assert not panels.intersection(module.imports(in_functions=not waits_for_them)), module.name


def test_each_module_of_a_pack_comes_after_the_others_that_it_imports(packs):
    for pack in packs[1].values():
        names = [module.name for module in pack.modules]
        for place, module in enumerate(pack.modules):
            if not module.is_package:
                # A package loads its own modules, so they are listed before it.
                later = {name for name in names[place + 1 :] if not module.name.startswith(f"{name}.")}
                assert not later.intersection(module.imports(in_functions=False)), module.name


def test_the_first_download_holds_just_the_emblems_that_the_posters_draw(packs, monkeypatch):
    pygame.font.init()
    drawn, read = set(), icons._read
    monkeypatch.setattr(icons, "_read", lambda folder, name: drawn.add((folder, name)) or read(folder, name))
    for game in GAMES:
        for size in ((90, 70), (300, 200), (360, 500)):
            tile_of(game).poster(*size).paint(1)
    shared = {(path.parent.name, path.stem) for path in packs[0].assets}
    assert {name for folder, name in drawn if folder == "emblems"} == POSTER_EMBLEMS
    assert {name for folder, name in shared if folder == "emblems"} == POSTER_EMBLEMS
    assert drawn - {(".", "crest")} <= shared


def test_a_pack_is_imported_a_module_at_a_time_and_its_game_is_then_whole(packs):
    script = """
import sys
from game.screens.catalogue import _import_alone, game_of, rules_of
from game.screens.game import tile_of

games, names = sys.argv[1].split(), set(sys.argv[2:])
tiles = list(map(tile_of, games))
most = 0
for name in sys.argv[2:]:
    before = len(names & sys.modules.keys())
    _import_alone(name)
    most = max(most, len(names & sys.modules.keys()) - before)
assert all(game_of(game).table and rules_of(game).bots() for game in games)
print(most)
"""
    names = [module.name for pack in (*GAMES, PANELS) for module in packs[1][pack].modules]
    said = subprocess.check_output([sys.executable, "-c", script, " ".join(GAMES), *names], cwd=PROJECT)
    assert int(said.split()[-1]) == 1
