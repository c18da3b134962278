"""Every word works at every trigger, or is refused as it is declared."""

import json
from dataclasses import replace
from functools import reduce
from typing import get_args

import pytest

from game.rules import Rng, decide
from game.rules.cards import Suit
from game.rules.codec import decode, encode
from game.rules.leaf_crown import RULES, Bloom, Discard, Mode, Options, Play, State, model, operations
from game.rules.leaf_crown import vocabulary as words
from game.rules.leaf_crown.effect import Effect
from game.rules.leaf_crown.modes import CLASSIC
from game.rules.leaf_crown.operations import Pile
from game.rules.leaf_crown.position import card_ids
from game.rules.leaf_crown.ruleset import Wave
from game.rules.leaf_crown.vocabulary import Figure, Trigger
from game.rules.rulesets import Rulesets
from tests.rules.conformance import play as playthrough
from tests.rules.leaf_crown.positions import play, position

HAND = "AL 2L 3S 4S 5L 6H 9D 10S"
CARDS = card_ids("2L 3S 4S")

OFTEN_ZERO = (Figure.HEALTH, Figure.ROUNDS)
OPERATIONS = [
    operations.CancelSuit(Suit.SPADES),
    operations.MultiplyDamage(150),
    operations.GrantSuit(Suit.CLUBS),
    operations.Pierce(),
    operations.Wound(2),
    operations.Recruit(),
    operations.Forfeit(words.Lowest(words.Held())),
    operations.AddPoints(words.ForEach(words.OfRanks(words.Held(), 5, 9), 3)),
    operations.AddDamage(1),
    operations.AddAttack(30),
    operations.HealRoyal(2),
    operations.AddShield(2),
    operations.SpendShield(2),
    operations.AddMeter(-7),
    operations.AddPoints(9),
    operations.Draw(1),
    operations.Recover(2),
    *(operations.MakeCard(7, pile=pile) for pile in Pile),
    operations.ChangeCards(words.Chosen(), rank=8),
    operations.ChangeCards(words.OfSuit(words.Held(), Suit.HEARTS), suit=Suit.LEAVES),
    operations.DestroyCards(words.Chosen()),
    operations.DestroyCards(words.Highest(words.Held())),
    operations.DestroyCards(words.LatestDiscards(1)),
    *(operations.AddPoints(figure) for figure in Figure if figure not in OFTEN_ZERO),
    *(operations.AddMeter(words.AtMost(figure, -1)) for figure in OFTEN_ZERO),
    operations.AddPoints(words.AtMost(words.Scaled(Figure.METER, 50), 4)),
]
TRUE_CONDITIONS = [
    words.AtLeast(Figure.HEALTH, 0),
    words.Equal(Figure.VALUE, 9),
    words.OneOf(Figure.VALUE, range(1, 10, 2)),
    words.IsCombo(("run", "royal_run")),
    words.HasSuit(Suit.SPADES),
    words.IsCombo(),
    words.IsCombo("royal_run"),
    words.Not(words.HasSuit(Suit.CLUBS)),
]


@pytest.fixture
def declare(monkeypatch):
    """Classic, with these changes."""

    def declare(**changes):
        ruleset = replace(CLASSIC, bloom=Effect(Trigger.BLOOM, (operations.AddMeter(40),), ""), **changes)
        monkeypatch.setattr(model, "RULESETS", Rulesets({Mode.CLASSIC: {1: ruleset}}))

    return declare


def move_that_fires(trigger):
    state = position(HAND, discards="7C 8C", shield=3, meter=50, health=15)
    if trigger in (Trigger.FELL, Trigger.ARRIVE):
        return replace(state, health=1), Play(CARDS)
    if trigger is Trigger.BLOOM:
        return replace(state, meter=100), Bloom(CARDS)
    if trigger in (Trigger.DEFEND, Trigger.DISCARD):
        return replace(state, owed=10 if trigger is Trigger.DEFEND else 0), Discard(CARDS)
    return state, Play(CARDS)


def assert_sound(before, action, after, events):
    RULES.verify(after)
    assert reduce(RULES.follow, events, RULES.view(before, 0)) == RULES.view(after, 0)
    assert decode(State, json.loads(json.dumps(encode(State, after)))) == after


def test_the_matrix_has_every_operation_and_condition():
    assert {type(each) for each in OPERATIONS} == set(get_args(operations.Operation))
    assert {type(each) for each in TRUE_CONDITIONS} == set(get_args(words.Condition))


@pytest.mark.parametrize("operation", OPERATIONS, ids=repr)
def test_an_operation_works_at_a_trigger_or_is_refused(operation, declare):
    worked = []
    for trigger in Trigger:
        try:
            effect = Effect(trigger, (operation,), "")
        except ValueError as error:
            assert trigger.name in str(error)
            continue
        declare()
        before, action = move_that_fires(trigger)
        plain = RULES.apply(before, action)
        declare(effects=(effect,))
        after, events = RULES.apply(before, action)
        assert events != plain[1], trigger
        assert_sound(before, action, after, events)
        preview = RULES.preview(RULES.view(before, 0), action)
        assert preview.owed == after.owed
        if isinstance(action, Play) and trigger is not Trigger.ARRIVE:  # the next royal is hidden
            assert preview.total == after.score - before.score
        worked.append(trigger)
    assert worked


@pytest.mark.parametrize("condition", TRUE_CONDITIONS, ids=repr)
def test_a_condition_decides_at_a_trigger_or_is_refused(condition, declare):
    for trigger in Trigger:
        try:
            met = Effect(trigger, (operations.AddPoints(1),), "", when=condition)
        except ValueError as error:
            assert trigger.name in str(error)
            continue
        before, action = move_that_fires(trigger)
        declare(effects=(met,))
        score = RULES.apply(before, action)[0].score
        declare(effects=(replace(met, when=words.Not(condition)),))
        assert score == RULES.apply(before, action)[0].score + 1


@pytest.mark.parametrize(
    "declaration",
    [
        lambda: Effect(Trigger.DISCARD, (operations.AddDamage(1),), ""),
        lambda: Effect(Trigger.PLAY, (operations.Draw(words.AtMost(Figure.OVERKILL, 3)),), ""),
        lambda: Effect(Trigger.PLAY, (), ""),
        lambda: operations.ChangeCards(words.Held()),
        lambda: operations.MakeCard(14),
        lambda: replace(CLASSIC, powers={Suit.CLUBS: Effect(Trigger.FELL, (operations.Draw(1),), "")}),
    ],
)
def test_what_would_do_nothing_is_refused(declaration):
    with pytest.raises(ValueError, match=r"no meaning|needs|no rank"):
        declaration()


def test_a_royal_felled_exactly_can_join_the_deck(declare):
    recruit = Effect(Trigger.FELL, (operations.MakeCard(10),), "", when=words.Equal(Figure.OVERKILL, 0))
    declare(effects=(recruit,))
    exact = play(position(HAND, health=5), "5L")[0]
    assert RULES.view(exact, 0).faces[exact.deck[-1]].name == "10 of hearts"
    assert not play(position(HAND, health=4), "5L")[0].edits


def test_a_named_combo_can_pass_the_limit_and_multiply_the_damage(declare):
    hurts = Effect(Trigger.POWER, (operations.MultiplyDamage(Figure.MULTIPLIER),), "", when=words.IsCombo())
    declare(max_combo_value=14, effects=(hurts,))
    state = position("6H 6D 5S", royal="KH")
    attacks = {action.cards for action in RULES.actions(RULES.view(state, 0)) if isinstance(action, Play)}
    assert card_ids("6H 6D") in attacks
    assert card_ids("6H 5S") not in attacks
    assert play(state, "6H 6D")[0].health == 40 - 17


def test_a_preview_cannot_depend_on_the_cards_that_the_move_draws(declare):
    greedy = (operations.Draw(3), operations.DestroyCards(words.Highest(words.Held())))
    declare(effects=(Effect(Trigger.PLAY, greedy, ""),))
    after = play(position("2L 3L", deck="10C 9C"), "2L")[0]
    assert after.destroyed == card_ids("3L")


@pytest.mark.parametrize("seed", range(6))
def test_whole_runs_are_sound_with_waves_of_royals_that_have_rules(seed, declare):
    rng = Rng(seed)

    def any_effect():
        while True:
            try:
                return Effect(rng.choice(list(Trigger)), (rng.choice(OPERATIONS),), "")
            except ValueError:
                continue

    royals = tuple(royal._replace(effects=(any_effect(), any_effect())) for royal in CLASSIC.royals)
    declare(royals=royals, waves=(Wave((0, 1, 2, 3), 2), Wave((4, 5, 6, 7), 2)), hand_size=7)
    for step in playthrough(RULES, Options(), f"rules {seed}", "best", most_moves=60):
        assert_sound(*step)
    assert [royal // 4 for royal in step.after.royals] == [0, 0, 1, 1]


def test_the_bot_does_not_throw_a_run_away():
    view = RULES.view(position("3L 6S", mode=Mode.USURPER, deck="", shield=10), 0)
    action = decide(RULES.bots()["best"](view, Rng(0))).action
    assert not RULES.preview(view, action).doomed
