import pytest

from game.rules import Rng, decide
from game.rules.jester import RULES, Buy, Discard, Move, Options, Play, SellJester, Use
from tests.rules import conformance
from tests.rules.jester.positions import changed, do, shop, table


def advice(state):
    return decide(RULES.bots()["best"](state.view, Rng(1)))


def win_rate(bot, rank, games):
    lasts = [list(conformance.play(RULES, Options(rank), f"rate {n}", bot))[-1].after for n in range(games)]
    rate = sum(RULES.outcome(state).result == "won" for state in lasts) / games
    print(f"jester: {bot} wins {rate:.1%} of {games} at {rank}; {RULES.figures(lasts)}")
    return rate


def test_it_takes_a_win():
    told = advice(table("2S 5S 7S 9S KS 3H 3D 8C", act=0, score=100))
    assert told.action == Play((3, 2, 1, 0, 4))
    assert told.reason == "Flush scores about 272, enough to win the act."


def test_it_draws_to_a_flush():
    told = advice(table("2S 5S 7S KS 3H 9D JC QH", "wardrobe_mistress"))
    assert isinstance(told.action, Discard)
    assert (set(told.action.cards), "Flush" in told.reason) == ({4, 5, 6, 7}, True)


def test_it_uses_a_decree_that_helps():
    assert advice(table("KS KH 2C 3C 7D", items="favour")).action == Use(0, (0, 1))
    assert advice(table("KS KH 2C 3C 7D", items="banishment")).action == Use(0, (2, 3))


def test_it_puts_multipliers_last_and_a_copier_beside_the_best():
    assert advice(shop("changeling_twins cap_and_bells")).action == Move(0, 1)
    assert advice(shop("almoner fire_eater understudy")).action in (Move(2, 1), Move(1, 2))


def test_it_sells_a_weak_jester_for_a_strong_one():
    state = changed(shop("moneylender matchmaker chaperone toady wigmaker", "changeling_twins"), prop=None)
    assert advice(state).action == SellJester(0)
    assert advice(do(state, SellJester(0))).action == Buy(0)


def test_best_beats_the_king_as_a_fool():
    assert win_rate("best", "fool", 1) == 1


@pytest.mark.soak
@pytest.mark.parametrize(
    ("bot", "rank", "least", "most"),
    [
        ("random", "fool", 0, 0.009),
        ("best", "fool", 0.9, 1),
        ("best", "courtier", 0.2, 0.45),
        ("best", "favourite", 0.03, 0.15),
    ],
)
def test_win_rates(bot, rank, least, most):
    assert least <= win_rate(bot, rank, 500) <= most
