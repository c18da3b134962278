"""Nothing that happens while the opponent thinks may stop its turn."""

import pytest

from game.host.signals import Happened, Key, Opened, StoredElsewhere
from game.rules.clash import EndTurn, Options
from game.runs import export_run
from tests.screens.player import LANDSCAPE, Player
from tests.screens.test_court import seated

_ESCAPE = Key("Escape")
INTERRUPTIONS = {
    "a bad file": lambda player: player.send(Opened(b"not a save")),
    "an empty file": lambda player: player.send(Opened(b"")),
    "two bad files": lambda player: player.host.signals.extend([Opened(b"{"), Opened(b"#r=1.AAAA")]),
    "the menu": lambda player: player.send(Key("m"), _ESCAPE),
    "the rules": lambda player: player.send(Key("?"), _ESCAPE),
    "a hint": lambda player: player.send(Key("h")),
    "an undo declined": lambda player: player.send(Key("u"), _ESCAPE),
    "a rotation": lambda player: player.resize(LANDSCAPE),
    "lost textures": lambda player: player.send(Happened("textures_lost")),
    "another tab's settings": lambda player: player.send(StoredElsewhere("settings")),
}


def thinking():
    player = Player(speed=0)
    player.new_run("clash", Options(opponent="master"), "THINK")
    player.rest()
    player.table.act(EndTurn())
    player.director.catch_up()
    assert player.table.has_job("opponent")
    return player


@pytest.mark.parametrize("name", INTERRUPTIONS)
def test_the_opponent_plays_the_same_turn_to_its_end(name):
    undisturbed, player = thinking(), thinking()
    undisturbed.rest()
    INTERRUPTIONS[name](player)
    player.rest()
    assert player.dialog is None
    assert not player.run.opponent
    assert player.run.actions == undisturbed.run.actions


def test_a_good_file_dropped_in_the_opponents_turn_is_opened():
    sent = seated("leaf-crown", 2).run
    player = thinking()
    player.send(Opened(export_run(sent).encode()))
    assert player.run.state == sent.state
