from dataclasses import replace

import pytest

from game.rules import ImpossibleError, RefusedError
from game.rules.leaf_crown import RULES, Discard, Mode, Options, Play
from game.rules.leaf_crown.position import card_ids
from game.rules.leaf_crown.preview import subsets
from tests.rules.leaf_crown.positions import discard, kinds, play, position, words

HAND = "AH 2D 3C 4S 5L 6H 9D 10S"


def test_the_deal():
    state, events = RULES.start(Options(), "deal")
    assert (len(state.hand), len(state.deck), RULES.view(state, 0).royals_left) == (8, 44, 12)
    assert kinds(events) == "RoyalArrived Drew"
    assert RULES.summary(state) == "Royal 1 of 12, score 0"


def test_a_club_doubles_the_whole_play():
    assert play(position(HAND), "3C 5L")[0].health == 20 - 16


def test_a_spade_adds_the_whole_value_to_the_shield_in_time_for_the_blow():
    state, _ = play(position(HAND, shield=1), "4S AH")
    assert (state.shield, state.owed) == (6, 4)


@pytest.mark.parametrize(
    ("hand", "deck", "cards", "drawn"),
    [(HAND, "7C 8C 9C", "2D 5L", "7C 8C"), ("2D 9H", "7C 8C 9C", "2D", "7C 8C"), (HAND, "7C", "2D 5L", "7C")],
)
def test_a_diamond_draws_its_value_within_the_hand_and_the_deck(hand, deck, cards, drawn):
    _, events = play(position(hand, deck=deck), cards)
    assert (words(events[1].cards), events[1].by_effect) == (drawn, True)


def test_a_heart_puts_the_latest_discards_under_the_deck_but_never_its_own_play():
    state, _ = play(position(HAND, discards="7C 8C 9C 10C"), "AH 2D")
    assert set(state.deck[-3:]) == set(card_ids("8C 9C 10C"))
    assert words(state.discards) == "7C AH 2D"
    assert "Recovered" not in kinds(play(position(HAND), "6H")[1])


def test_a_diamond_cannot_draw_what_its_own_play_recovers():
    assert len(play(position(HAND, deck=""), "AH 2D")[0].hand) == 6


def test_every_power_has_its_event_in_order():
    _, events = play(position(HAND, discards="7C", royal="KH"), "AH 2D 3C 4S")
    assert kinds(events) == "Played Boosted Shielded Drew Recovered Struck Scored StruckBack"


def test_the_order_of_a_play_does_not_matter():
    assert play(position(HAND), "AH 2D 4S")[0] == play(position(HAND), "4S AH 2D")[0]


def test_chips_use_the_meter_from_before_the_play_and_the_meter_is_capped():
    state, _ = play(position("2L 3L 5L", meter=74), "2L 3L 5L")
    assert (state.score, state.meter) == (378 + 50, 100)


def test_a_fallen_royal_pays_cools_the_meter_and_does_not_strike_back():
    state, events = play(position(HAND, health=1, meter=20, shield=3), "9D")
    assert (state.score, state.meter, state.owed, state.shield) == (90 + 27 + 300, 2, 0, 3)  # overkill scores
    assert kinds(events).endswith("RoyalFell RoyalArrived")
    assert [(stage.name, stage.score) for stage in RULES.stages(state)] == [("Jack of hearts", 417)]


def test_the_twelfth_royal_wins_even_with_the_last_card():
    state, events = play(position("9C", deck="", health=18, fallen=11), "9C")
    assert (events[-1].outcome.result, events[-1].outcome.score) == ("won", 72 + 90 + 300)
    assert RULES.summary(state) == "Crown taken, score 462"


def test_the_classic_shield_is_never_spent():
    state, _ = play(position(HAND, shield=10), "5L")
    assert (state.shield, state.owed, len(state.hand)) == (10, 0, 8)


def test_a_defence_may_be_paid_in_parts_and_overpayment_is_lost():
    state, _ = discard(position(HAND, owed=10, meter=30), "4S")
    assert (state.owed, len(state.hand)) == (6, 7)
    state, _ = discard(state, "9D 10S")
    assert (state.owed, len(state.hand), state.meter, state.shield) == (0, 8, 30, 0)


@pytest.mark.parametrize(("meter", "left"), [(30, 24), (4, 0)])
def test_a_free_discard_refills_and_cools_the_meter(meter, left):
    state, events = discard(position(HAND, meter=meter), "9D 10S")
    assert (state.meter, len(state.hand), kinds(events)) == (left, 8, "Discarded Drew")


def test_an_empty_hand_draws_and_goes_on_defending():
    state, _ = discard(position("2H", owed=10), "2H")
    assert (state.owed, len(state.hand)) == (8, 8)
    state, _ = play(position("2H"), "2H")
    assert (state.owed, len(state.hand)) == (10, 8)


@pytest.mark.parametrize(
    ("owed", "reason"), [(3, "last defence"), (2, "no cards left"), (0, "no cards left")]
)
def test_with_hand_and_deck_empty_the_run_is_lost(owed, reason):
    outcome = RULES.outcome(discard(position("2H", deck="", owed=owed), "2H")[0])
    assert outcome.result == "lost"
    assert reason in outcome.reason


@pytest.mark.parametrize(
    ("figures", "action", "reason"),
    [
        ({}, Play(()), "at least one"),
        ({}, Play(card_ids("5L 6H")), "worth 11"),
        ({}, Play(card_ids("AH") * 2), "not all in your hand"),
        ({}, Discard((-1,)), "not all in your hand"),
        ({"owed": 4}, Play(card_ids("AH")), "Defend first"),
        ({"mode": Mode.USURPER}, Discard(card_ids("AH")), "only in defence"),
    ],
)
def test_refusals(figures, action, reason):
    with pytest.raises(RefusedError, match=reason):
        RULES.apply(position(HAND, **figures), action)


def test_the_listed_actions_are_all_that_check_allows():
    view = RULES.view(position("AH AD 2C 2S 3L 7H JK JK"), 0)
    allowed = {
        kind(c) for kind in (Play, Discard) for c in subsets(view.hand) if not RULES.check(view, kind(c))
    }
    assert set(RULES.actions(view)) == allowed


def test_a_usurper_spends_the_shield():
    state, _ = play(position(HAND, mode=Mode.USURPER, shield=4), "10S")
    assert (state.shield, state.owed) == (4, 0)
    state, _ = play(state, "5L")
    assert (state.shield, state.owed) == (0, 6)


@pytest.mark.parametrize(
    ("royal", "power"), [("KC", "Boosted"), ("KS", "Shielded"), ("KD", "Drew"), ("KH", "Recovered")]
)
def test_a_royal_cancels_only_its_own_suit_against_a_usurper(royal, power):
    _, events = play(position(HAND, mode=Mode.USURPER, royal=royal, discards="7C"), "AH 2D 3C 4S")
    powers = "Boosted Shielded Drew Recovered".replace(power, "").split()
    assert kinds(events).split()[1:5] == ["Cancelled", *powers]


def test_a_usurper_recovers_three_cards_at_most():
    state, _ = play(position(HAND, mode=Mode.USURPER, royal="JS", discards="7C 8C 9C 10C"), "6H")
    assert words(state.discards) == "7C 6H"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"discards": card_ids("AH")}, "Ace of hearts appears twice"),
        ({"discards": (52,)}, "no card with the id 52"),
        ({"hand": card_ids(HAND)[1:]}, "Ace of hearts is missing"),
        ({"royals": (0,) * 12}, "not the 12"),
        ({"health": 0}, "health"),
        ({"owed": 11}, "defence"),
        ({"meter": 101}, "meter"),
        ({"shield": -1}, "shield"),
        ({"score": -1}, "score"),
        ({"options": Options("nonsense")}, "no mode"),
    ],
)
def test_impossible_states(change, cause):
    with pytest.raises(ImpossibleError, match=cause):
        RULES.verify(replace(position(HAND), **change))
