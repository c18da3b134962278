"""The table acts out whatever the vocabulary of effects can do, at any trigger."""

import pytest

from game.rules.jester import RULES, Move, SellJester
from game.rules.jester import operations as op
from game.rules.jester import selectors as s
from game.rules.jester.cards import Edit, Enhancement
from game.rules.jester.effects import Effect, Trigger
from game.rules.jester.hands import Hand
from game.rules.jester.wares import Owned, Shelf
from game.ui.pieces import Piece
from tests.rules.jester.positions import WARES, changed, table
from tests.rules.jester.test_effects import install, jester, ruleset_with  # noqa: F401 (a fixture)
from tests.screens.jester.scenes import seated

OPERATIONS = (
    op.MakeCard(),
    op.MakeJester("toady"),
    op.CopyJesters(jesters=s.first(s.other_jesters)),
    op.ChangeCards(s.first(s.whole_deck, 30), Edit(enhancement=Enhancement.BONUS)),
    op.DestroyCards(s.at_random(s.whole_deck, 6)),
    op.ChangeItems(s.first(s.every_item), Shelf.MASK),
    op.MakeItem(Shelf.DECREE),
    op.DestroyItems(s.first(s.every_item)),
    op.DestroyJesters(jesters=s.first(s.other_jesters)),
    op.LevelUp(Hand.FLUSH),
    op.Charge(1),
    op.Earn(2),
)
TAPS = {
    Trigger.DISCARD: ["1", "d"],
    Trigger.HAND_SCORED: ["1", "Enter"],
    Trigger.ACT_WON: ["w"],
    Trigger.REROLL: ["w", "r"],
    Trigger.ACT_BEGAN: ["w", "n"],
}


@pytest.mark.parametrize("trigger", TAPS)
def test_every_beat_of_every_operation_is_shown_and_ends_where_the_run_is(install, trigger):  # noqa: F811
    wizard = jester("wizard", *(Effect(trigger, operation) for operation in OPERATIONS))
    state = install(ruleset_with(jester("extra"), wizard))
    player = seated(changed(state, items=(WARES["glass"],), money=20))
    *first, last = TAPS[trigger]
    player.press(*first)
    before, settle, arrived = player.run.view(), player.table.settle, []
    player.table.settle = lambda: (arrived.append(player.table.shown.view), settle())
    player.press(last, wait=False)
    while player.host.busy:
        pieces = [item.key for item in player.director.scene.items if isinstance(item, Piece)]
        assert len(set(pieces)) == len(pieces)
        player.wait(0.1)
    assert arrived == [player.run.view()]
    assert len(player.run.view().cards) > len(before.cards)
    assert "Wizard adds the" in " ".join(player.host.spoken)
    player.look()


def test_two_jesters_of_one_kind_are_told_apart():
    twins = Owned("belle_of_the_ball", 2), Owned("belle_of_the_ball", 7, copy=1)
    player = seated(changed(table(), jesters=twins))
    first, second = "jester:belle_of_the_ball", "jester:belle_of_the_ball:1"
    assert "×1.2 mult" in player.find(first).description
    assert "×1.7 mult" in player.find(second).description
    player.drag(second, first)
    assert player.find(second).box[0] < player.find(first).box[0]
    player.tap(first, "sell")
    assert list(player.run.actions) == [Move(1, 0), SellJester(1)]
    assert (player.has(first), player.has(second)) == (False, True)
    assert RULES.view(player.run.state, 0).jesters == twins[1:]
