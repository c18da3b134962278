"""The short deals: each plays by the engine's contract, and does what its sentence says."""

from dataclasses import replace

import pytest

from game.rules.leaf_crown import RULES, Discard, Mode, Options, Play
from game.rules.leaf_crown.position import card_ids
from game.rules.protocol import ImpossibleError
from tests.rules.conformance import play as playthrough

DEALS = RULES.short_deals()


def dealt(twist, hand="", **changes):
    """The opening position, with these cards of the standard deck in hand."""
    state, _ = RULES.start(DEALS[twist].options, "any")
    return replace(state, hand=card_ids(hand) or state.hand, **changes)


def foreseen(state):
    return RULES.preview(RULES.view(state, 0), Play(state.hand))


@pytest.mark.parametrize("twist", DEALS)
def test_a_deal_is_four_royals_long_and_careless_play_loses_it(twist):
    steps = list(playthrough(RULES, DEALS[twist].options, "short", "random"))
    for step in steps:
        RULES.verify(step.after)
    assert len(steps[0].before.royals) == 4
    assert RULES.outcome(steps[-1].after).result == "lost"
    assert RULES.category_id(DEALS[twist].options) == "daily"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (Options(twist="midsummer"), "Classic has no twists"),
        (Options(Mode.SUCCESSION, twist="midwinter"), "there is no twist 'midwinter'"),
        (Options(Mode.SUCCESSION, difficulty=2, twist="midsummer"), "a twist has no difficulties"),
    ],
)
def test_a_twist_that_does_not_fit_is_refused(options, cause):
    with pytest.raises(ImpossibleError, match=cause):
        RULES.start(options, "any")


def test_cards_that_are_saved_score():
    state = dealt("glass_court", "9S", health=1)
    assert foreseen(state).total - foreseen(replace(state, deck=state.deck[2:])).total == 500


@pytest.mark.parametrize(
    ("twist", "ranks", "suits", "jokers"),
    [
        ("high_society", range(6, 11), 5, 2),
        ("small_change", range(1, 6), 5, 2),
        ("black_tie", range(1, 11), 2, 2),
        ("fools_parade", range(1, 11), 5, 10),
    ],
)
def test_the_cards_are_as_it_says(twist, ranks, suits, jokers):
    cards = DEALS[twist].options.ruleset.cards
    plain = [card for card in cards if card.rank]
    assert {card.rank for card in plain} == set(ranks)
    assert (len({card.suit for card in plain}), len(cards) - len(plain)) == (suits, jokers)


def test_no_limit_allows_a_long_run():
    state = dealt("no_limit", "6H 7S 8C 9D 10H")
    assert RULES.check(RULES.view(state, 0), Play(state.hand)) is None


def test_the_grand_staircase_doubles_a_run():
    damage = [
        foreseen(dealt(twist, "4H 5S 6H", rounds=1)).damage for twist in ("no_limit", "grand_staircase")
    ]
    assert damage == [30, 60]


def test_midsummer_feeds_the_meter():
    state = dealt("midsummer", "9S")
    assert RULES.apply(state, Play(state.hand))[0].meter == 35


def test_a_long_siege_spares_the_shield():
    state = dealt("long_siege", "9H", shield=50, rounds=1)
    after, _ = RULES.apply(state, Play(state.hand))
    assert (after.shield, after.owed) == (50, 0)


def test_nettles_wound_by_what_is_paid():
    state = dealt("bed_of_nettles", "9H", owed=5)
    assert RULES.apply(state, Discard(state.hand))[0].health == state.health - 27


def test_a_jumble_sale_follows_the_first_royal():
    state = dealt("jumble_sale", "9S", health=1)
    assert len(RULES.apply(state, Play(state.hand))[0].offer) == 3


@pytest.mark.soak
@pytest.mark.parametrize("twist", DEALS)
def test_the_bot_wins_most_deals_but_not_all(twist):
    games = [list(playthrough(RULES, DEALS[twist].options, f"short {n}", "best")) for n in range(500)]
    assert 0.55 <= sum(steps[-1].after.won for steps in games) / len(games) <= 0.9
