"""H and then Enter make the hint's move or open its panel, whichever button is the main one."""

import pytest

from game.runs import INSTANT
from tests.advice import bot_move
from tests.review.games import deal
from tests.screens.player import DESKTOP, Player


@pytest.mark.parametrize("mode", ["leaf-crown", "succession", "jester", "revels", "clash", "houses"])
def test_enter_follows_the_hint(mode):
    run, player = deal(mode, "keys"), Player(size=DESKTOP, speed=INSTANT)
    player.new_run(run.rules.id, run.options, run.seed)
    player.rest()
    for _ in range(14):
        if player.run.outcome:
            break
        hinted, made = bot_move(player.run), len(player.run.actions)
        player.press("h", "Enter")
        if len(player.run.actions) == made and player.dialog:  # such as a ware's, with its two ways to buy
            player.press("Escape")
            player.table.act(hinted)
            player.rest()
        assert player.run.actions[made:], f"{hinted} was not made:\n{player.text}"
        assert player.table.is_same_move(player.run.actions[made], hinted)


def test_once_the_player_has_chosen_otherwise_enter_is_the_main_action_again():
    player = Player("game=jester&seed=keys", DESKTOP, speed=INSTANT)
    while type(bot_move(player.run)).__name__ != "Discard":
        player.table.act(bot_move(player.run))
        player.rest()
    player.press("h")
    player.tap(next(node.id for node in player.host.nodes if node.pressed and " of " in node.name))
    player.press("Enter")
    assert type(player.run.actions[-1]).__name__ == "Play"
