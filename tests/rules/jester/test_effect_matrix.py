"""Every operation at every trigger: it works there, or its declaration is refused."""

from dataclasses import replace
from typing import get_args

import pytest

from game.rules import Suit
from game.rules.jester import (
    Accept,
    Discard,
    Hand,
    NextAct,
    Play,
    Reroll,
    SellJester,
    Use,
)
from game.rules.jester import operations as op
from game.rules.jester import selectors as s
from game.rules.jester.actions import Win
from game.rules.jester.cards import Edit, Enhancement
from game.rules.jester.classic import CLASSIC
from game.rules.jester.declarations import (
    DeclarationError,
    Decree,
    FinishRule,
    Prize,
    Whim,
)
from game.rules.jester.effects import Effect, Trigger
from game.rules.jester.wares import Finish, Owned, Shelf, Ware
from game.rules.rulesets import by_id, revised
from tests.rules.jester.positions import changed
from tests.rules.jester.test_effects import install, jester, ruleset_with, step, take

__all__ = ["install"]  # a fixture

THROW = op.ThrowCards(s.first(s.held_cards))
SAMPLES = [
    op.Score(chips=1000),
    op.Again(),
    op.Earn(3),
    op.Charge(1),
    op.LevelUp(),
    op.LevelUp(Hand.FLUSH),
    op.MakeCard(),
    op.MakeCard(to_hand=True),
    op.CopyCards(s.at_random(s.whole_deck)),
    op.ChangeCards(s.first(s.whole_deck), Edit(Suit.HEARTS, Enhancement.WILD)),
    op.DestroyCards(s.first(s.whole_deck)),
    op.MakeJester(),
    op.CopyJesters(),
    op.AddCounter(1),
    op.ResetCounter(),
    op.AddSellValue(1),
    op.DestroyJesters(),
    op.MakeItem(Shelf.DECREE),
    op.ChangeItems(s.every_item, Shelf.DECREE, "disguise"),
    op.DestroyItems(s.first(s.every_item)),
    THROW,
    op.ReturnCards(s.these_cards),
    op.FinishJesters(Finish.GILT),
    op.RaiseFavourite(),
    op.Grant(hands=1),
    op.HeadStart(50),
    op.Please(favour=2),
    op.OpenPack("mask_pack"),
]

SCORING = {
    Trigger.BEFORE_SCORING,
    Trigger.CARD_SCORED,
    Trigger.REPEAT,
    Trigger.CARD_HELD,
    Trigger.HAND_SCORED,
}
WITH_POKER_HAND = SCORING | {Trigger.AFTER_SCORING, Trigger.DISCARD}

# Where an operation has something to work on. Those that are not listed work at every trigger.
ONLY_AT = {
    op.Score(chips=1000): SCORING,
    op.Again(): {Trigger.REPEAT},
    op.LevelUp(): WITH_POKER_HAND,
    op.MakeCard(to_hand=True): WITH_POKER_HAND | {Trigger.ACT_BEGAN},
    THROW: WITH_POKER_HAND | {Trigger.ACT_BEGAN},
    op.ReturnCards(s.these_cards): {Trigger.AFTER_SCORING},
    op.Grant(hands=1): WITH_POKER_HAND | {Trigger.ACT_BEGAN},
    op.HeadStart(50): {Trigger.ACT_BEGAN},
    op.OpenPack("mask_pack"): {Trigger.REROLL},
}

# What shows that an operation was carried out: a comparison of the views without it and with it.
PROOFS = {
    op.Score: lambda plain, view: view.total >= plain.total + 1000,
    op.Again: lambda plain, view: view.total > plain.total,
    op.Earn: lambda plain, view: view.money >= plain.money + 3,
    op.Charge: lambda plain, view: view.money < plain.money,
    op.LevelUp: lambda plain, view: sum(view.levels) > sum(plain.levels),
    op.MakeCard: lambda plain, view: len(view.cards) > len(plain.cards),
    op.CopyCards: lambda plain, view: len(view.cards) > len(plain.cards),
    op.ChangeCards: lambda plain, view: view.cards[0].enhancement is Enhancement.WILD,
    op.DestroyCards: lambda plain, view: len(view.gone) > len(plain.gone),
    op.MakeJester: lambda plain, view: len(view.jesters) > len(plain.jesters),
    op.CopyJesters: lambda plain, view: Owned("subject", 5, copy=1) in view.jesters,
    op.AddCounter: lambda plain, view: view.jesters[0].counter > 5,
    op.ResetCounter: lambda plain, view: view.jesters[0].counter == 0,
    op.AddSellValue: lambda plain, view: view.jester_value(0) > plain.jester_value(0),
    op.DestroyJesters: lambda plain, view: "subject" not in [owned.id for owned in view.jesters],
    op.MakeItem: lambda plain, view: len(view.items) > len(plain.items),
    op.ChangeItems: lambda plain, view: view.items == (Ware(Shelf.DECREE, "disguise"),),
    op.DestroyItems: lambda plain, view: view.items == (),
    op.ThrowCards: lambda plain, view: len(view.discarded) > len(plain.discarded),
    op.ReturnCards: lambda plain, view: plain.played and not view.played,
    op.FinishJesters: lambda plain, view: view.jesters[0].finish is Finish.GILT,
    op.RaiseFavourite: lambda plain, view: sum(view.levels) > sum(plain.levels),
    op.Grant: lambda plain, view: view.hands > plain.hands,
    op.HeadStart: lambda plain, view: view.score > plain.score,
    op.Please: lambda plain, view: view.favour >= plain.favour + 2,
    op.OpenPack: lambda plain, view: view.shop.pack and not plain.shop.pack,
}

# The least of the Revels that the triggers and operations need.
KINGLY = {
    "whims": by_id(Whim("thrift", "Thrift", "", "", forbids_discards=True)),
    "prizes": by_id(Prize("nod", "A Nod", "", stakes=1)),
    "finishes": by_id(FinishRule(Finish.GILT, "Gilt", "")),
    "max_favour": 10,
}


def provoke(install, trigger, *effects):
    """The view after moves that set off a trigger, with a jester that has these effects."""
    maker = Decree("maker", "Maker", "", "", 0, 3, effects=(Effect(Trigger.USE, op.MakeCard()),))
    troupe = (jester("subject", *effects, counter=5), jester("bystander"))
    state = install(ruleset_with(*troupe, decrees=revised(CLASSIC.decrees, maker), **KINGLY))
    kept = Ware(Shelf.DECREE, "glass")
    state = changed(state, items=(kept,), jesters=(Owned("subject", 5), Owned("bystander")))
    card = state.view.hand[:1]
    used, moves = {
        Trigger.ACT_BEGAN: (None, [Win(), NextAct()]),
        Trigger.DISCARD: (None, [Discard(card)]),
        Trigger.ACT_WON: (None, [Win()]),
        Trigger.MASK_USED: (Ware(Shelf.MASK, "pedrolino"), [Use(1)]),
        Trigger.JESTER_SOLD: (None, [SellJester(1)]),
        Trigger.REROLL: (None, [Win(), Reroll()]),
        Trigger.CARD_MADE: (Ware(Shelf.DECREE, "maker"), [Use(1)]),
        Trigger.CARD_DESTROYED: (Ware(Shelf.DECREE, "banishment"), [Use(1, card)]),
        Trigger.DECREE_USED: (Ware(Shelf.DECREE, "largesse"), [Use(1, state.view.hand[1:2])]),
        Trigger.WHIM_KEPT: (None, [Accept(), Win()]),
        Trigger.WHIM_BROKEN: (None, [Accept(), Discard(card)]),
    }.get(trigger, (None, [Play(card)]))
    if used:
        state = changed(state, items=(kept, used))
    for move in moves:
        state, _ = step(state, move)
    return state.view


def test_the_matrix_has_every_operation():
    assert {type(each) for each in SAMPLES} == set(get_args(op.Operation)) == PROOFS.keys()


@pytest.mark.parametrize("operation", SAMPLES, ids=lambda each: type(each).__name__)
@pytest.mark.parametrize("trigger", [each for each in Trigger if each is not Trigger.USE])
def test_an_operation_works_at_a_trigger_or_is_refused(install, trigger, operation):
    effect = Effect(trigger, operation)
    if trigger in ONLY_AT.get(operation, Trigger):
        assert PROOFS[type(operation)](provoke(install, trigger), provoke(install, trigger, effect))
    else:
        with pytest.raises(
            DeclarationError, match=f"subject: {type(operation).__name__} needs .*{trigger.name}"
        ):
            jester("subject", effect)


@pytest.mark.parametrize("operation", SAMPLES, ids=lambda each: type(each).__name__)
def test_an_operation_works_in_a_decree_or_is_refused(install, operation):
    if isinstance(operation, op.OnJesters):
        with pytest.raises(DeclarationError, match="a jester as its owner"):
            Decree("writ", "Writ", "", "", 0, 3, effects=(Effect(Trigger.USE, operation),))
        operation = replace(operation, jesters=s.first(s.every_jester))
    effects = (Effect(Trigger.USE, operation),)
    if operation in ONLY_AT:
        with pytest.raises(DeclarationError, match=r"writ: .* needs"):
            Decree("writ", "Writ", "", "", 0, 3, effects=effects)
        return
    decrees = revised(CLASSIC.decrees, Decree("writ", "Writ", "", "", 0, 3, effects=effects))
    state = take(
        install(ruleset_with(jester("subject", counter=5), decrees=decrees, **KINGLY)), Shelf.DECREE, "glass"
    )
    after, _ = step(take(state, Shelf.DECREE, "writ"), Use(1))
    assert PROOFS[type(operation)](state.view, after.view)
