"""What is kept can be found again, and a table says which deal it is."""

import pytest

from game.host.signals import Happened
from game.rules import jester
from game.rules.leaf_crown import Mode
from game.runs import Place, address_of, link_to, pasted_place
from game.screens.game import tile_of
from game.ui.geometry import Box
from tests.screens.player import Player
from tests.screens.test_court import each_game, seated
from tests.screens.test_navigation import SEED_FIELD

SITE = "https://example.org/court/"


def paste(player, text):
    player.tap("Settings", "Open Link")
    player.type("Paste a link or an export", text)
    player.tap("Open")


@each_game
def test_home_points_to_runs_set_aside_for_as_long_as_there_are_any(game):
    pointer = f"1 run of {tile_of(game).title} set aside."
    player = seated(game, 2, speed=0)
    player.tap("Menu", "New Game", "Start", "Menu", "Home")
    assert player.find("Records").description == pointer
    player.tap("Records")
    assert player.find("Set aside").box[1] < player.find("Wins: 0 of 0").box[1]
    player.tap("Discard", "Discard Run", "Close")
    assert not player.find("Records").description


@pytest.mark.parametrize("detour", [(), ("How to Play",)])
def test_set_up_keeps_its_choices_until_they_start_a_run(detour):
    player = Player(speed=0)
    player.set_up("leaf-crown").tap("Usurper")
    player.type(SEED_FIELD, "mine")
    player.tap(*detour)
    player.send(Happened("back"))
    player.set_up("leaf-crown").tap("Start")
    assert (player.run.options.mode, player.run.seed) == (Mode.USURPER, "MINE")
    player.tap("Menu", "New Game", "Start")
    assert player.run.seed != "MINE"


@pytest.mark.parametrize(
    "text",
    [
        "{}?game=jester&seed=LOSE",
        "Try {}?game=jester&seed=LOSE.",
        "[this one]({}?seed=lose&amp;game=jester), then?",
        "Who wins? <{}?game=jester&seed=LOSE>!",
        "“{}?from=chat&game=jester&seed=LOSE”",
    ],
)
def test_a_deals_address_is_found_in_a_chats_words(text):
    assert pasted_place(text.format(SITE)) == Place("jester", "LOSE")


@pytest.mark.parametrize("seed", ["END.", "A_B_", "WHY?", "(A) & B", "50%", "ШУТ"])
def test_a_seed_keeps_its_own_punctuation_before_a_full_stop(seed):
    assert pasted_place(f"{SITE}?{address_of('clash', seed).query}.").seed == seed


def test_open_link_opens_a_deals_address_and_sets_the_saved_run_aside():
    player = seated("jester", 1, speed=0)
    player.tap("Menu", "Home")
    paste(player, f"{SITE}?game=jester&seed=LOSE.")
    assert (player.dialog, player.run.seed) == (None, "LOSE")
    assert [aside.seed for aside in player.vault.asides("jester")] == ["COURT"]


def test_open_link_explains_a_bad_address_and_never_takes_a_broken_replay_for_a_deal():
    broken = link_to(seated("clash", 2, speed=0).run)[:30]
    for query, fault in (("game=whist", "does not have"), (f"game=clash&seed=A{broken}", "cut short")):
        player = Player()
        paste(player, f"{SITE}?{query}")
        assert player.table is None
        assert fault in player.text


@each_game
def test_a_daily_says_so_as_it_opens_and_in_the_menu(game):
    player = Player(speed=0)
    player.daily(game)
    assert "Today’s daily deal" in player.text
    assert "Today’s daily deal" in player.reload().text
    player.tap("Menu")
    assert "Daily deal" in player.text
    player.tap("New Game", "Start", "Menu")
    assert "daily deal" not in player.text.lower()


def test_a_long_title_keeps_clear_of_close():
    player = seated("leaf-crown", 2, speed=0, size=(390, 664))
    player.tap("Menu", "New Game", "Start", "Menu", "Records", "Discard")
    title = next(Box(*node.box) for node in player.host.nodes if node.role == "heading")
    assert Box(*player.find("Close").box).x - title.right >= 12


def test_a_first_defeat_is_not_hailed_as_a_best():
    player = seated("jester", speed=0)
    while not player.run.outcome:
        moves = jester.RULES.actions(player.run.view())
        player.table.act(next(move for move in moves if isinstance(move, jester.Play)))
        player.rest()
    assert player.has("A score to beat next time.")
    assert not player.has("A new best!")
