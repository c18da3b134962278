"""What a daily says before its first move."""

import pytest

from game.screens import routes
from game.screens.jester import ids
from tests.screens.player import WITH_BARS, Player

GUIDE = "A short guided deal comes first"


def test_the_card_says_when_a_guide_comes_first():
    newcomer, taught = Player(), Player().daily("leaf-crown")
    taught.new_run("jester")
    for player, day in (newcomer, None), (taught, taught.vault.today() - 1):
        player.go(routes.Daily("leaf-crown", day))
        player.rest()
    assert (GUIDE in newcomer.text, GUIDE in taught.text) == (True, False)


def test_one_notice_lies_over_the_first_decision_and_none_over_a_replay():
    player = Player().daily("jester")
    (twist,) = player.director.feedback.notices
    player.director.feedback.dismiss(twist)
    player.go(routes.Watch(player.run))
    player.rest()
    assert not player.director.feedback.notices


@pytest.mark.parametrize("size", WITH_BARS)
def test_the_notice_leaves_the_kings_offer_to_be_read(size):
    player = Player(size=size).daily("jester")
    scene = player.director.scene
    (spot,) = scene.bubbles.values()
    hidden = spot.box.overlap(scene.find(ids.WHIM).place.inset(0, 12))
    assert hidden.w * hidden.h == 0
