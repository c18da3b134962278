"""Enter presses what a guide points at, so a newcomer needs to know no other key."""

import pytest

from game.screens import routes
from game.screens.table.coach import KEYS
from tests.review.games import MODES, deal
from tests.screens.player import DESKTOP, Player


@pytest.mark.parametrize("mode", MODES)
def test_enter_alone_finishes_the_guide(mode):
    run, player = deal(mode, "keys"), Player(size=DESKTOP, speed=0)
    player.go(routes.Learn(run.rules.id, routes.Home(), run.options))
    player.rest()
    assert player.table.coach
    for _ in range(80):
        if player.table:
            player.press("Enter")
    assert player.table is None, player.text


def test_the_first_key_in_a_guide_names_the_keys_and_later_ones_do_not():
    player = Player(size=DESKTOP, speed=0)
    player.go(routes.Learn("jester", routes.Home()))
    player.rest()
    player.tap("Next")
    assert KEYS not in player.text
    player.press("Tab")
    assert KEYS in player.text
    player.wait(20)
    player.press("Tab")
    assert KEYS not in player.text
