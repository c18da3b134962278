from dataclasses import replace

import pytest

from game.rules import RefusedError
from game.rules.jester import RULES, Discard, Encore, Hand, NextAct, Options, Play, Reroll, Retire, Use
from game.rules.jester.actions import Take, Win
from game.rules.jester.classic import CLASSIC
from game.rules.jester.model import Phase
from game.rules.jester.mood import mood_of
from tests.rules.jester.positions import changed, discard, do, play, refusal, seeds, shop, table, tally, win

FOOL = CLASSIC.ranks["fool"]


def debug_run(seed, acts):
    state, _ = RULES.start(Options(debug=True), seed)
    while len(state.view.scores) < acts:
        state = do(
            state, {Phase.ACT: Win(), Phase.SHOP: NextAct(), Phase.TRIUMPH: Encore()}[state.view.phase]
        )
    return state


def test_the_opening():
    view = RULES.start(Options(), "opening")[0].view
    assert (view.money, len(view.hand), view.hands, view.discards, view.target) == (4, 8, 4, 3, 300)


def test_a_fools_targets():
    assert [CLASSIC.target(FOOL, act) for act in range(24)] == [
        *(300, 410, 510, 450, 610, 770, 680, 910, 1150, 1010, 1370, 1720),
        *(1520, 2050, 2580, 2280, 3080, 3870, 3420, 4610, 5810, 5130, 6920, 8710),
    ]


def test_playing_and_discarding_refill_from_the_top():
    view = discard(play(table(), 2), 3).view
    assert (view.hand, view.played, view.discarded) == (tuple(range(5, 13)), (0, 1), (2, 3, 4))
    assert (view.hands, view.discards) == (3, 2)


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (Play(()), "Select 1 to 5"),
        (Play((0, 1, 2, 3, 4, 5)), "Select 1 to 5"),
        (Play((0, 0)), "not all in your hand"),
        (Discard((40,)), "not all in your hand"),
        (Play((0,), (1, 2)), "make up your hand"),
        (Use(-1), "slot is empty"),
        (Reroll(), "shop opens"),
        (Encore(), "Beat the King"),
        (Win(), "debug"),
        (Take(0), "debug"),
    ],
)
def test_refusals(action, reason):
    with pytest.raises(RefusedError, match=reason):
        do(table(), action)


def test_the_last_hand_can_win_or_lose():
    assert win(table(hands=1)).view.phase is Phase.SHOP
    outcome = RULES.outcome(play(table(hands=1)))
    assert (outcome.result, outcome.reason) == ("lost", "Out of hands in the Throne Room, Small Audience.")


def test_a_short_pile_deals_what_it_has_and_an_empty_hand_loses():
    state = play(replace(table("2S 3S"), draw=(9,)), 2)
    assert state.view.hand == (9,)
    assert "Out of cards" in RULES.outcome(discard(state)).reason


@pytest.mark.parametrize(("money", "after"), [(17, 26), (4, 10), (100, 111), (-7, -1)])
def test_the_payout(money, after):
    assert win(table(act=0, money=money, hands=3, discards=1, options=Options())).view.money == after


def test_glass_shatters_one_time_in_four_even_as_a_kicker():
    gone = [play(table("KS 2H:glass", seed=seed), 2).view.gone for seed in seeds(200)]
    assert set(gone) == {(), (1,)}
    assert 35 <= gone.count((1,)) <= 65
    assert not any(play(table("2C:glass", boss="marshal", seed=seed)).view.gone for seed in seeds(20))


@pytest.mark.parametrize(
    ("score", "hands", "mood"),
    [(100, 0, "delighted"), (59, 1, "displeased"), (60, 1, "amused"), (50, 2, "amused"), (49, 2, "bored")],
)
def test_the_kings_mood(score, hands, mood):
    assert mood_of(score, 100, hands) == mood


class TestBosses:
    def test_seneschal(self):
        assert table(boss="seneschal", act=5, options=Options()).view.target == 1160
        assert table(boss="seneschal", act=20, options=Options()).view.target == 8720

    def test_executioner(self):
        view = changed(
            table(boss="executioner", act=5, options=Options()), props=("encore_bell",)
        ).view.set_up()
        assert (view.hands, view.target) == (1, 450)

    def test_censor(self):
        assert "Censor" in refusal(table(jesters="chambermaid", boss="censor"), Discard((0,)))

    def test_gaoler(self):
        assert (
            table(boss="gaoler").view.hand_size,
            table(jesters="conjurer", boss="gaoler").view.hand_size,
        ) == (7, 8)

    def test_marshal(self):
        assert tally(table("9C 9H", boss="marshal"), 2).chips == 19
        state = do(table("9C", boss="marshal", items="livery_hearts"), Use(0, (0,)))
        assert tally(state).chips == 14

    def test_queen_of_hearts(self):
        assert tally(table("9C 9H 9S:wild", boss="queen_of_hearts"), 3).chips == 39

    def test_tax_collector(self):
        assert [play(table(boss="tax_collector", money=money)).view.money for money in (1, 0, -3)] == [
            0,
            0,
            -3,
        ]
        assert win(table(boss="tax_collector", money=5)).view.money == 4 + 2 + 3 + 3

    def test_poet_laureate(self):
        state = play(table("2S 9H 4C 4D", "apprentice_tumbler", boss="poet_laureate"))
        assert RULES.preview(state.view, Play((1,))).low.void
        view = play(state).view
        assert (view.score, view.hands, view.plays[Hand.HIGH_CARD], view.jesters[0].counter) == (14, 2, 1, 1)
        assert tally(play(state), 2).score == 18 * 4

    def test_bishop(self):
        assert tally(table("KS KH 9S 9H", boss="bishop"), 4).chips == 38

    def test_spymaster(self):
        state = table("9S", "candle_snuffer cap_and_bells", boss="spymaster")
        assert (tally(state).score, play(state).view.jesters[0].counter) == (70, 100)

    def test_king(self):
        view = table(act=23, options=Options()).view
        assert (view.target, view.hands, replace(view, props=("encore_bell",)).set_up().hands) == (
            10890,
            3,
            4,
        )

    def test_every_boss_has_a_scenario(self):
        assert [boss for boss in CLASSIC.bosses if not hasattr(self, f"test_{boss}")] == []

    def test_a_rule_waits_for_the_royal_command(self):
        assert table(boss="censor", act=19).view.discards == 3

    def test_courtiers_are_not_met_twice_until_all_have_been(self):
        for seed in seeds(6):
            bosses = debug_run(seed, 36).view.bosses
            assert bosses[0] not in ("seneschal", "executioner")
            assert (bosses[7], len(set(bosses[:11])), len(bosses)) == ("king", 11, 13)


def test_beating_the_king_banks_the_win_and_offers_an_encore():
    state = debug_run("king", 24)
    assert (RULES.outcome(state), RULES.banked(state).result) == (None, "won")
    assert list(RULES.actions(state.view)) == [Encore(), Retire()]
    assert RULES.outcome(do(state, Retire())) == RULES.banked(state)
    assert RULES.stages(state)[-1].score == RULES.banked(state).score

    encore = do(state, Encore())
    assert (encore.view.phase, encore.view.money) == (Phase.SHOP, state.view.money + 5 + 3 + 3 + 3)
    lost = play(changed(do(encore, NextAct(), Win(), NextAct()), hands=1))
    assert RULES.outcome(lost).reason == "The King is beaten, and 1 encore act won."


def test_the_encore_steepens_without_end_and_bounds_a_debug_run():
    growth = [CLASSIC.target(FOOL, act + 3) // CLASSIC.target(FOOL, act) for act in range(21, 60, 3)]
    assert growth == sorted(set(growth))
    state = do(debug_run("far", CLASSIC.last_act), NextAct())
    RULES.verify(state)
    assert refusal(state, Win())


def test_shopping_never_changes_the_next_deal():
    assert do(shop(), Reroll(), NextAct()).draw == do(shop(), NextAct()).draw


def test_a_debug_run_is_practice_and_takes_what_it_likes():
    state, _ = RULES.start(Options(debug=True), "debug")
    assert RULES.is_practice(state)
    assert refusal(state, Take(0)) == "You already own that."
    taken = do(state, Take(1)).view
    assert (taken.jesters[-1].id, taken.money) == ("kettledrummer", 4)
