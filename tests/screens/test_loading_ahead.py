"""Spare time goes to importing what a screen may soon need, so that no tap has to."""

import sys

import pytest

from game.host.signals import Happened
from game.rules.registry import GAMES
from game.screens import routes
from game.screens.routes import PANELS
from tests.screens.player import Player
from tests.screens.review.scenes import careless_run


@pytest.mark.parametrize(("query", "packs"), [("", [*GAMES, PANELS]), ("game=jester", ["jester", PANELS])])
def test_home_imports_every_pack_and_a_table_its_own_and_the_panels(query, packs, tmp_path, monkeypatch):
    modules = {pack: f"ahead_{number}" for number, pack in enumerate([*GAMES, PANELS])}
    for module in modules.values():
        (tmp_path / f"{module}.py").touch()
        sys.modules.pop(module, None)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr("game.screens.daily.ahead.find_ahead", lambda *_: None)
    player = Player(query, speed=0)
    player.host.fetch_pack = lambda pack: [modules[pack]]
    player.send(Happened("packs_fetched"))
    player.wait(1)
    assert [pack for pack, module in modules.items() if module in sys.modules] == packs


def test_a_review_imports_its_own_modules_before_it_opens_and_no_others(monkeypatch):
    imported = []
    monkeypatch.setattr("game.screens.catalogue._import_alone", imported.append)
    player = Player(speed=0)
    player.host.fetch_pack = lambda pack: [f"{pack}.review.part", f"{pack}.other"]
    player.go(routes.Review(careless_run("revels")))
    assert player.table is None
    player.rest()
    assert (imported, player.dialog) == (["panels.review.part", "jester.review.part"], "Review")
