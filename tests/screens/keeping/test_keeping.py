"""Where the browser may erase the saves, the player is told once, and is shown the ways out."""

import pytest

from game.screens import routes
from tests.screens.keeping.scenes import home_at_risk, ways_out
from tests.screens.player import Bench, Player

WARNING = "This browser may erase your saved games."


def test_it_waits_for_something_to_lose_and_for_home_and_is_said_once(monkeypatch):
    monkeypatch.setattr(Bench, "risk", "idle_week")
    player = Player(speed=0)
    player.new_run("leaf-crown")
    player.rest()
    player.tap("Hint", "Play Hand")
    seed = player.run.seed
    assert (WARNING in player.host.spoken, player.host.asked_to_keep) == (False, 0)
    player.go(routes.Home())
    player.wait(2)
    assert (player.has(WARNING), player.host.asked_to_keep) == (True, 1)
    player.tap("Keep Them")
    assert player.dialog == "Keep Your Games"

    later = player.reload()
    later.wait(2)
    assert WARNING not in " ".join(later.host.spoken)
    later.tap("Settings", "Keep Your Games", "Export All")
    assert seed in later.find("Exported JSON").value


def test_where_saves_are_safe_nothing_is_said():
    player = home_at_risk(None)
    assert (player.has(WARNING), player.host.asked_to_keep) == (False, 1)
    player.tap("Settings")
    assert not player.has("Keep Your Games")


@pytest.mark.parametrize(
    ("risk", "can_install", "has_site"),
    [("idle_week", True, False), ("embed", False, False), ("embed_with_site", False, True)],
)
def test_only_the_ways_that_exist_are_offered(risk, can_install, has_site):
    player = ways_out(risk)
    assert ("Add to Home Screen" in player.text, player.has("Open Site")) == (can_install, has_site)
    assert player.has("Export All")
    if has_site:
        player.tap("Open Site", "Copy")
        assert player.host.sent == ["site", player.host.site_url]
