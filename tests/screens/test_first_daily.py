"""What a daily says before its first move."""

from game.screens import routes
from tests.screens.player import Player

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
