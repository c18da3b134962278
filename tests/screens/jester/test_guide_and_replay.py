from game.rules.jester import RULES
from game.runs.links import link_to
from tests.rules import conformance
from tests.screens.jester.scenes import dealt
from tests.screens.player import Player


def test_a_replay_lets_jesters_be_read_and_asks_for_nothing():
    run = dealt().run
    for step in conformance.play(RULES, run.options, run.seed, "best", 14):
        run.act(step.action)
    player = Player(fragment=link_to(run).removeprefix("#"), speed=0)
    while not player.run.view().jesters:
        assert not any(map(player.has, ["Play Hand", "Sort by Rank", "Next Act"]))
        player.tap("Next Move")
    jester = player.run.view().troupe[0]
    player.tap(jester.name)
    assert jester.text in player.find(jester.name).description
    assert player.director.inspected == player.find(jester.name).id
    player.tap("Hand Rankings")
    assert player.dialog == "Hand Rankings"
