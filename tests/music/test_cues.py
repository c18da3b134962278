"""What the screens ask to be played."""

from dataclasses import replace

import pytest

from game.host.desktop.clips import table
from game.rules import clash, jester, leaf_crown
from game.rules.jester.model import Phase
from game.screens.clash import music as clash_music
from game.screens.jester import music as jester_music
from game.screens.leaf_crown import music as leaf_crown_music
from tests.rules.clash.houses.tables import HOUSES, kept
from tests.rules.clash.houses.tables import table as duel_table
from tests.rules.clash.houses.test_gauntlet import between, duel
from tests.screens.leaf_crown.scenes import won
from tests.screens.player import Player
from tests.screens.test_court import each_game, seated


def opening(package, **options):
    return package.RULES.view(package.RULES.start(package.Options(**options), "tune")[0], 0)


@each_game
def test_home_and_each_table_have_their_own_piece(game):
    player = seated(game, speed=0)
    assert player.host.music[0] == game
    player.tap("Menu")
    assert player.host.music[0] == game
    player.tap("Home")
    assert player.host.music[:2] == ("home", "play")


def test_a_win_is_given_its_cadence():
    assert won().host.music[:2] == ("leaf-crown", "victory")


def test_music_has_its_own_volume_and_obeys_mute():
    player = Player(volume=40, music=70)
    assert player.host.music[2] == 0.7
    player.tap("Settings", "Mute")
    assert player.host.music[2] == 0


def test_whoever_had_turned_the_sound_off_hears_no_music():
    assert Player(volume=0).host.music[2] == 0


@pytest.mark.parametrize(
    ("changes", "mood"),
    [
        ({}, "play"),
        ({"hands": 1}, "danger"),
        ({"act": 1}, "boss"),
        ({"act": 1, "hands": 1}, "climax"),
        ({"phase": Phase.SHOP, "hands": 0}, "rest"),
    ],
)
def test_jesters_voices_answer_the_play(changes, mood):
    assert jester_music.mood_of(opening(jester, mode="revels").but(**changes)) == mood


def test_leaf_crowns_voices_answer_the_play():
    view = opening(leaf_crown, mode="succession")
    king = next(number for number, royal in enumerate(view.ruleset.royals) if royal.rank == 13)
    views = view, replace(view, hand=view.hand[:2]), replace(view, royal=king), replace(view, offer=("any",))
    assert [leaf_crown_music.mood_of(each) for each in views] == ["play", "danger", "boss", "rest"]


def test_card_clashs_voices_answer_the_play():
    states = duel_table(), duel_table(enemy="elder_wyrm", us={"health": 8}), kept(duel(7)), between()
    moods = [clash_music.mood_of(clash.RULES.view(state, 0)) for state in states]
    assert moods == ["play", "danger", "boss", "rest"]


@pytest.mark.parametrize("house", HOUSES)
def test_each_house_has_its_own_sound(house):
    assert clash_music.power_sound(duel_table(house=house), 0) == f"house-{house}"
    assert f"house-{house}" in table("index")["effects"]
