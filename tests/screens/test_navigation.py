"""Where routes lead, what they load, and what carries over from one screen to the next."""

import subprocess
import sys
from dataclasses import replace

import pytest

from game.host.protocol import Address
from game.rules import jester
from game.rules.leaf_crown import Mode
from game.rules.registry import GAMES
from game.runs import Run, link_to
from game.screens import routes
from game.screens.table import Question
from tests.screens.leaf_crown.scenes import dealt, play_on
from tests.screens.player import Player
from tests.screens.test_court import advance

SEED_FIELD = "Seed (leave it blank for a new deal)"


def modules_loaded_by(query):
    script = f"from tests.screens.player import *; Player({query!r}); import sys; print(*sys.modules)"
    return subprocess.run(
        [sys.executable, "-c", script], capture_output=True, check=True, text=True
    ).stdout.split()


def test_home_loads_no_rules_table_or_panel():
    loaded = modules_loaded_by("")
    assert [name for name in loaded if name.startswith("game.screens.court.")] == []
    unwanted = {"game.screens.table", *(f"game.rules.{folder}" for folder in GAMES.values())}
    assert not unwanted.intersection(loaded)


@pytest.mark.parametrize("game", GAMES)
def test_a_table_loads_no_other_game_and_no_shared_panel(game):
    others = [folder for other, folder in GAMES.items() if other != game]
    unwanted = {f"game.{layer}.{folder}" for layer in ("rules", "screens") for folder in others}
    assert not {"game.screens.court", *unwanted}.intersection(modules_loaded_by(f"game={game}"))


def test_routes_are_equal_only_if_they_lead_to_the_same_place():
    assert routes.Play("clash") == routes.Play("clash")
    assert routes.Play("clash") != routes.Daily("clash")
    assert routes.Home() != routes.Settings()


@pytest.mark.parametrize("detour", [(), ("Menu", "How to Play")])
def test_how_to_play_keeps_the_options_and_seed_just_chosen(detour):
    player = Player(speed=0)
    player.set_up("leaf-crown").tap("Usurper")
    player.type(SEED_FIELD, "mine")
    player.tap("How to Play", *detour, "Skip Guide")
    assert (player.run.options.mode, player.run.seed) == (Mode.USURPER, "MINE")


def test_how_to_play_comes_back_to_the_daily_that_it_was_opened_from():
    player = advance(dealt(speed=0), 1)
    player.tap("Menu", "Home")
    player.daily("leaf-crown")
    daily = advance(player, 2).run
    player.tap("Menu", "How to Play", "Skip Guide")
    assert (player.run.state, player.run.practice) == (daily.state, False)


@pytest.mark.parametrize("way_in", ["Take Over", "Play This Deal"])
def test_a_debug_runs_link_does_not_make_later_runs_debug_runs(way_in):
    cheat = Run(jester.RULES, jester.Options(rank="courtier", debug=True), "CHEAT")
    player = Player(fragment=link_to(cheat).removeprefix("#"), speed=0)
    player.tap(way_in)
    assert player.run.practice
    player.table.new_run()
    player.rest()
    assert (player.run.options, player.run.practice) == (replace(cheat.options, debug=False), False)
    player.tap("Menu", "New Game", "Start")
    assert not player.run.practice


def test_a_debug_address_ends_with_its_table():
    player = Player("game=jester&debug", speed=0)
    player.tap("Menu", "New Game", "Start")
    assert player.run.options.debug
    player.tap("Menu", "Home")
    assert player.host.shown == Address()
    player.set_up("jester").tap("Start")
    assert not player.run.practice


def test_debug_asked_for_on_home_reaches_the_table():
    player = Player("debug", speed=0)
    player.set_up("jester").tap("Start")
    assert player.run.options.debug


def test_a_move_with_a_warning_is_made_only_once_it_is_accepted(monkeypatch):
    player = dealt(speed=0)
    table, move = player.table, next(player.run.rules.actions(player.run.view()))
    monkeypatch.setattr(table, "warning", lambda action: Question.losing("It leaves you no cards."))
    for answer, how in ((player.tap, "Think Again"), (player.press, "Enter"), (player.press, "Escape")):
        table.try_move(move)
        player.rest()
        assert player.has("It leaves you no cards.")
        answer(how)
        assert (player.dialog, len(player.run.actions)) == (None, 0)
    table.try_move(move)
    player.rest()
    player.tap("Do It Anyway")
    assert list(player.run.actions) == [move]


def test_a_finished_runs_link_can_be_copied_from_records_and_from_its_replay():
    player = play_on(dealt(speed=0))
    link = link_to(player.run, player.host.site_url)
    player.tap("Home", "Records", "Leaf Crown", "share:0", "More", "Copy Link")
    assert player.host.sent == [link]
    player.tap("Close", "Close", "Watch", "Share", "More", "Copy Link")
    assert player.host.sent == [link, link]


@pytest.mark.parametrize("panel", [(), ("Records", "Leaf Crown")])
def test_yesterdays_daily_is_not_shown_as_todays_after_midnight(panel):
    player = Player(speed=0)
    player.daily("leaf-crown")
    play_on(player).tap("Home", *panel)
    player.wait(30, 0.1)
    before = player.host.nodes
    player.host.date += 2 * 86_400
    player.rest()
    fresh = Player(storage=player.host.storage)
    fresh.host.date = player.host.date
    fresh.go(routes.Home())
    fresh.rest()
    fresh.tap(*panel)
    assert before != player.host.nodes == fresh.host.nodes


@pytest.mark.parametrize("route", [routes.Gallery("leaf-crown"), routes.Rules("leaf-crown")])
def test_pages_that_show_suits_obey_four_colour_suits(route):
    player = Player()
    player.go(route)
    pictures = []
    for four_colour in (False, True):
        player.change(four_colour=four_colour)
        player.rest()
        pictures.append({getattr(item, "picture", None) for item in player.director.scene.items})
    assert pictures[0] != pictures[1]
