"""Home, learning, undo, hints, seeds, records and settings, on the real bundle."""

import re

import pytest

from game.rules import decide
from game.rules.registry import GAMES
from game.runs import export_run
from game.screens.game import tile_of
from tests.browser.test_keeping import position, under_way
from tests.browser.test_leaf_crown import ADDRESS, native, shows


def test_a_newcomer_is_playing_in_one_tap_and_learns_by_playing(open_game):
    game = open_game()
    for name in (
        *("Classic Leaf Crown", "Next", "4 of spades", "4 of leaves", "Play Hand", "Next"),
        *("2 of leaves", "Discard Selected", "10 of clubs", "Play Hand", "Start Game"),
    ):
        game.tap(name)
    assert {"Score 0", "Royal 12"} <= set(game.text().split("\n"))
    assert re.search(r"\?game=leaf-crown&seed=\w+-\w+$", game.page.url)


@pytest.mark.parametrize("name", GAMES)
def test_hint_undo_and_rules_at_every_table(open_game, name):
    run = under_way(name)
    game = open_game(f"?game={name}", storage={f"run/{name}": export_run(run)})
    game.tap("Hint")
    assert decide(run.think()).reason in game.spoken()[-1]
    game.tap("Undo")
    if game.has("Undo Anyway"):
        game.tap("Undo Anyway")
    run.undo()
    assert position(game.stored()[f"data/run/{name}"]) == position(export_run(run))
    game.press("?")
    assert game.has(f"{tile_of(name).title} Rules", "dialog")


def test_a_seed_is_typed_in_a_real_input_where_shortcuts_do_nothing(open_game):
    game = open_game(ADDRESS)
    game.tap("Menu")
    game.tap("New Game")
    game.tap(re.compile("^Seed"), "textbox")
    game.page.keyboard.type("  murder é ")
    game.press("Enter")
    assert game.page.url.endswith("seed=MURDER%20%C3%89")
    assert shows(game, native("Murder É"))


def test_settings_are_remembered_and_the_gallery_opens(open_game):
    game = open_game()
    game.tap("Settings")
    assert game.has("Reduced motion", "switch", checked=True)
    game.tap("Mute", "switch")
    game.tap("150%")
    game.reload().tap("Settings")
    assert game.has("Mute", "switch", checked=True)
    assert game.has("150%", pressed=True)
    game.press("Escape")
    game.tap("Collection")
    game.tap("Gallery")
    game.tap("Leaf Crown")
    assert game.has("King of hearts", "img")
