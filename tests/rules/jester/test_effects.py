"""The effect vocabulary, on rulesets of the tests' own."""

import json
from dataclasses import dataclass, replace
from functools import reduce

import pytest

from game.rules import ImpossibleError, Suit
from game.rules.codec import added, decode, encode
from game.rules.jester import (
    RULES,
    Discard,
    NextAct,
    Options,
    Play,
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
    Perks,
    Prop,
    common,
)
from game.rules.jester.effects import Effect, Trigger
from game.rules.jester.wares import Owned, Shelf, Ware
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
