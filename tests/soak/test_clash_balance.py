"""Card Clash's balance targets. The figures in docs/clash.md are what these print."""

from collections import defaultdict
from functools import cache

import pytest

from game.rules import Rng, decide
from game.rules.clash import RULES, Options
from game.rules.rng import stream

pytestmark = pytest.mark.soak

FIXED_CARDS = {"scout", "guardian", "strike", "gem", "combo"}  # their numbers are part of the game's design


@cache
def duels(bot, games, options):
    """The first and last state of each game."""
    bots, played = RULES.bots(), []
    for number in range(games):
        opening, _ = RULES.start(options, f"balance {number}")
        state, rng = opening, Rng(stream(f"balance {number}", "bots"))
        while not state.ending:
            thought = bots[RULES.opponent(state) or bot](RULES.view(state, state.active), rng)
            state, _ = RULES.apply(state, decide(thought).action)
        played.append((opening, state))
    return played


def test_an_even_duel_is_fair_and_of_a_good_length():
    figures = RULES.figures([last for _, last in duels("hard", 5000, Options(opponent="hard"))])
    print(figures)
    assert 0.45 <= figures["first_player_win_rate"] <= 0.55
    assert 7 <= figures["median_rounds"] <= 12
    assert figures["ended_before_round_5"] < 0.02


def test_no_card_in_an_opening_hand_decides_the_duel():
    options, wins = Options(opponent="hard"), defaultdict(list)
    names = {card.id for card in options.cards.values()}
    for first, last in duels("hard", 5000, options):
        for seat, side in enumerate(first.sides):
            held = {options.cards[id].id for id in side.hand}
            for name in names:
                wins[name, name in held].append(last.ending.winner == seat)
    rates = {key: 100 * sum(results) / len(results) for key, results in wins.items()}
    swings = {name: round(rates[name, True] - rates[name, False], 1) for name in sorted(names)}
    print(swings)
    assert {name for name, swing in swings.items() if abs(swing) > 8} <= FIXED_CARDS


@pytest.mark.parametrize("mode", ["collection", "sudden_death"])
def test_each_mode_often_ends_its_own_way(mode):
    figures = RULES.figures([last for _, last in duels("hard", 1000, Options(mode=mode, opponent="hard"))])
    print(mode, figures)
    assert figures[f"ended_by_{mode}"] >= 0.25


@pytest.mark.parametrize(("bot", "below"), [("normal", "easy"), ("hard", "normal"), ("master", "hard")])
def test_each_difficulty_beats_the_one_below(bot, below):
    rate = sum(last.ending.winner == 0 for _, last in duels(bot, 300, Options(opponent=below))) / 300
    print(bot, below, rate)
    assert rate >= 0.58
