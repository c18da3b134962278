"""The effect vocabulary, on rulesets of the tests' own."""

import json
from dataclasses import dataclass, replace
from functools import reduce
from typing import get_args

import pytest

from game.rules import ImpossibleError, Suit
from game.rules.codec import added, decode, encode
from game.rules.jester import (
    RULES,
    Accept,
    Discard,
    Hand,
    NextAct,
    Options,
    Play,
    Reroll,
    SellJester,
    State,
    Use,
    events,
    modes,
)
from game.rules.jester import conditions as c
from game.rules.jester import operations as op
from game.rules.jester import selectors as s
from game.rules.jester.actions import Take, Win
from game.rules.jester.cards import Card, Edit, Enhancement
from game.rules.jester.classic import CLASSIC
from game.rules.jester.declarations import (
    Boss,
    DeclarationError,
    Decree,
    FinishRule,
    Perks,
    Prize,
    Prop,
    Whim,
    common,
)
from game.rules.jester.effects import Effect, Trigger
from game.rules.jester.wares import Finish, Owned, Shelf, Ware
from game.rules.rulesets import Rulesets, by_id, revised
from game.runs import export_run
from tests.rules.conformance import Conformance
from tests.rules.jester import test_conformance
from tests.rules.jester.positions import changed
from tests.runs.helpers import FakeStorage, imported

OPTIONS = Options("favourite", debug=True, edition=2)

FORGER = common(
    "forger",
    "Forger",
    6,
    "When you discard, a Glass copy of the first card joins your hand.",
    Effect(Trigger.DISCARD, op.CopyCards(s.first(s.these_cards), Edit(enhancement=Enhancement.GLASS), True)),
)


def jester(id, *effects, **more):
    return common(id, id.title(), 4, "For a test.", *effects, **more)


def ruleset_with(*jesters, **changes):
    """Classic with these jesters, which a debug run starts with."""
    changes = {"debug_troupe": tuple(each.id for each in jesters), **changes}
    return replace(CLASSIC, jesters=revised(CLASSIC.jesters, *jesters), **changes)


@pytest.fixture
def install(monkeypatch):
    """Makes a ruleset edition 2, and starts a debug run of it."""

    def install(ruleset):
        monkeypatch.setattr(modes, "RULESETS", Rulesets({"classic": {1: CLASSIC, 2: ruleset}}))
        return RULES.start(OPTIONS, "effects")[0]

    return install


def step(state, action):
    """Make a move, and hold it to its preview, its events, `verify` and the codec."""
    preview = RULES.preview(state.view, action)
    after, told = RULES.apply(state, action)
    for event in told:
        if isinstance(event, events.Played):
            assert preview.low.score <= event.tally.score <= preview.high.score
    assert reduce(RULES.follow, told, state.view) == after.view
    RULES.verify(after)
    assert decode(State, json.loads(json.dumps(encode(State, after)))) == after
    return after, told


def take(state, shelf, id):
    return step(state, Take(state.view.ruleset.catalogue.index(Ware(shelf, id))))[0]


def test_a_jester_that_makes_a_card_on_discard(install):
    state = install(ruleset_with(FORGER))
    thrown = state.view.cards[state.view.hand[0]]
    state, told = step(state, Discard((thrown.id,)))
    made = replace(thrown, id=52, enhancement=Enhancement.GLASS)
    assert told[1] == events.CardMade(made, True, Owned("forger").source)
    assert (state.view.hand[-1], len(state.view.hand), len(state.view.deck)) == (52, 8, 53)
    assert RULES.preview(state.view, Play((52,))).low.score == (5 + thrown.chips) * 2
    state, _ = step(state, Play((52,)))
    assert state.view.score == (5 + thrown.chips) * 2


def test_a_run_with_made_cards_is_saved_and_exported(install, monkeypatch):
    install(ruleset_with(FORGER))
    rules = replace(RULES, latest_edition=2)
    monkeypatch.setattr("game.rules.jester.RULES", rules)
    storage = FakeStorage()
    vault = storage.vault()
    run = vault.start(rules, OPTIONS, "effects")
    run.act(Discard(run.view().hand[:2]))
    run.act(Play((52,)))
    vault.save(run)
    assert storage.vault().load(rules).state == run.state
    assert [each.state for each in imported(export_run(run)).runs] == [run.state]


def test_a_new_card_field_is_one_line():
    @dataclass(frozen=True, slots=True)
    class Sealed(Card):
        seal: str | None = added(2, None)

    stored = encode(Card, Card(0, 5, Suit.CLUBS))
    assert encode(Sealed, decode(Sealed, stored)) == stored
    assert Edit(ranks_up=1)(Sealed(0, 5, Suit.CLUBS, seal="wax")) == Sealed(0, 6, Suit.CLUBS, seal="wax")


# The matrix of triggers and operations.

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


@pytest.mark.parametrize(
    ("declare", "cause"),
    [
        (lambda: jester("odd", Effect(Trigger.USE, op.Earn(1))), "odd cannot act at USE"),
        (lambda: jester("odd", Effect(Trigger.HAND_SCORED, op.Earn(1), c.face)), "face needs one card"),
        (lambda: jester("odd", Effect(Trigger.REROLL, op.DestroyCards(s.held_cards))), "needs a dealt hand"),
        (lambda: jester("odd", Effect(Trigger.HAND_SCORED, op.Score())), "amount above 0"),
        (lambda: jester("odd", Effect(Trigger.REROLL, op.Earn(1), odds=0)), "odds"),
        (lambda: Boss("odd", "", "", effects=(Effect(Trigger.REROLL, op.Earn(1)),)), "cannot act at REROLL"),
        (lambda: ruleset_with(jester("odd", Effect(Trigger.REROLL, op.MakeJester("who")))), "jester 'who'"),
        (lambda: ruleset_with(jester("odd", Effect(Trigger.REROLL, op.MakeItem(Shelf.PROP)))), "not an item"),
    ],
)
def test_a_declaration_that_could_not_work_says_why(declare, cause):
    with pytest.raises(DeclarationError, match=cause):
        declare()


def test_a_chain_of_effects_ends(install):
    seed = Effect(Trigger.DISCARD, op.MakeCard())
    echo = Effect(Trigger.CARD_MADE, op.CopyCards(s.this_card), per=c.jesters_owned)
    state = install(ruleset_with(jester("echo", seed, echo), jester("other"), max_cards=200))
    state, _ = step(state, Discard(state.view.hand[:1]))
    assert len(state.view.cards) == 52 + 1 + 2 * CLASSIC.max_chain
    state, _ = step(state, Discard(state.view.hand[:1]))
    assert len(state.view.cards) == 200


def test_repeats_and_money_are_bounded(install):
    greed = Effect(Trigger.CARD_SCORED, op.Earn(9), per=c.dollars)
    state = install(ruleset_with(jester("more", Effect(Trigger.REPEAT, op.Again(10**9)), greed)))
    state, told = step(state, Play(state.view.hand[:1]))
    assert sum(each.by is None for each in told[0].tally.steps) == 1 + CLASSIC.max_repeats
    assert state.view.money == CLASSIC.max_count


def test_two_of_a_kind_keep_their_own_counters(install):
    grows = Effect(Trigger.DISCARD, op.AddCounter(1))
    state = install(ruleset_with(jester("twin", grows, Effect(Trigger.MASK_USED, op.MakeJester("twin")))))
    state, _ = step(state, Discard(state.view.hand[:1]))
    state, _ = step(take(state, Shelf.MASK, "pedrolino"), Use(0))
    state, _ = step(state, Discard(state.view.hand[:1]))
    assert state.view.jesters == (Owned("twin", 2), Owned("twin", 1, copy=1))
    state, _ = step(state, SellJester(0))
    assert state.view.jesters == (Owned("twin", 1, copy=1),)


def test_selectors_combine(install):
    faces = s.where(s.whole_deck, c.face)
    state = install(ruleset_with(jester("leveller", Effect(Trigger.ACT_BEGAN, op.DestroyCards(faces)))))
    RULES.verify(state)
    assert sorted(state.view.cards[card].rank for card in state.view.gone) == sorted([11, 12, 13] * 4)
    assert len(state.view.hand) == 8


def test_dice_that_are_rolled_end_free_undo(install):
    state = install(ruleset_with(jester("lucky", Effect(Trigger.JESTER_SOLD, op.Earn(1), odds=2)), FORGER))
    assert any(map(RULES.reveals, step(state, SellJester(1))[1]))
    assert not any(map(RULES.reveals, step(state, SellJester(0))[1]))


@pytest.mark.parametrize("perk", Perks._fields)
@pytest.mark.parametrize("amount", [-9, -1, 2])
def test_any_perk_verifies_before_it_is_owned_and_after_it_is_sold(install, perk, amount):
    state = install(ruleset_with(jester("odd", perks=Perks(**{perk: amount})), debug_troupe=()))
    RULES.verify(state)
    state = take(take(state, Shelf.MASK, "pedrolino"), Shelf.JESTER, "odd")
    for move in (Win(), NextAct(), SellJester(0)):
        state, _ = step(state, move)


def test_classic_refuses_what_none_of_its_effects_could_make():
    state, _ = RULES.start(Options(), "effects")
    extra = replace(state.view.cards[0], id=52)
    with pytest.raises(ImpossibleError, match="52 cards"):
        RULES.verify(replace(changed(state, cards=(*state.view.cards, extra)), draw=(*state.draw, 52)))
    with pytest.raises(ImpossibleError, match="copy a jester"):
        RULES.verify(changed(state, jesters=(Owned("toady", copy=1),)))


def test_the_figures_and_the_shop_follow_the_ruleset(install):
    ruleset = ruleset_with(
        venues=("Attic", "Cellar"),
        audiences=("Matinee", "Gala"),
        audience_percent=(100, 200),
        first_target=1000,
        starting_money=50,
        hand_pay=10,
        shelf=(Shelf.MASK, Shelf.JESTER, Shelf.JESTER),
        base=CLASSIC.base._replace(hand_size=6),
    )
    state = install(replace(ruleset, jesters=by_id(FORGER)))
    assert (state.view.target, state.view.money, len(state.view.hand)) == (1000, 50, 6)
    state, _ = step(state, Win())
    assert state.view.money == 50 + 5 + 2 + 40 + 3
    assert state.view.offers[1:3] == (Ware(Shelf.JESTER, "forger"), None)
    for move in (NextAct(), Win()) * 3:
        state, _ = step(state, move)
    assert (state.view.bosses[-1], RULES.banked(state).result) == ("king", "won")


WORKSHOP = ruleset_with(
    FORGER,
    jester(
        "tinker",
        Effect(Trigger.CARD_DESTROYED, op.MakeItem(Shelf.DECREE)),
        Effect(Trigger.ACT_WON, op.CopyJesters(jesters=s.at_random(s.every_jester))),
        Effect(Trigger.AFTER_SCORING, op.DestroyCards(s.at_random(s.whole_deck)), odds=2),
    ),
    props=revised(
        CLASSIC.props,
        Prop("press", "Press", "", Perks(), 8, effects=(Effect(Trigger.REROLL, op.MakeCard()),)),
    ),
)


class TestConformance(Conformance):
    game = replace(test_conformance.GAME, options=(OPTIONS,), games=3)

    @pytest.fixture(autouse=True)
    def workshop(self, install):
        install(WORKSHOP)
