"""The balance targets of Houses and the Gauntlet, on the seeds that docs/houses.md reports."""

import json
from collections import Counter
from contextlib import redirect_stdout
from functools import cache
from io import StringIO
from itertools import combinations, permutations

import pytest

from game.cli import main
from tests.rules.clash.houses.tables import HOUSES

pytestmark = pytest.mark.soak

PAIRINGS = list(combinations(HOUSES, 2))


@cache
def simulated(bot, games, **options):
    arguments = ["simulate", "clash", "--seed", "proof", "--json", "--bot", bot, "--games", str(games)]
    with redirect_stdout(StringIO()) as printed:
        main([*arguments, *(f"--option={name}={value}" for name, value in options.items())])
    return json.loads(printed.getvalue())


def duels(house, rival, bot="hard", games=4000):
    return simulated(bot, games, format="houses", opponent="hard", house=house, rival_house=rival)


def clear_rate(house, difficulty):
    return simulated("best", 300, format="gauntlet", house=house, difficulty=difficulty)["win_rate"]


@pytest.mark.parametrize(("house", "rival"), PAIRINGS)
def test_each_pairing_is_even_and_of_a_good_length(house, rival):
    assert 0.42 <= duels(house, rival)["win_rate"] <= 0.58
    assert 6 <= duels(house, rival)["median_rounds"] <= 10


def test_playing_first_is_fair():
    rates = [duels(*pairing)["first_player_win_rate"] for pairing in PAIRINGS]
    assert 0.46 <= sum(rates) / len(rates) <= 0.54


@pytest.mark.parametrize("house", HOUSES)
def test_no_card_in_an_opening_hand_decides_the_duel(house):
    opened, won, games, wins = Counter(), Counter(), 0, 0
    for pairing in [each for each in PAIRINGS if house in each]:
        figures, is_first = duels(*pairing), pairing[0] == house
        games += figures["games"]
        wins += figures["games"] * (figures["win_rate"] if is_first else 1 - figures["win_rate"])
        for id, card in figures["cards" if is_first else "rival_cards"].items():
            opened[id] += card["opened"]
            won[id] += card["won"]
    swings = {id: won[id] / opened[id] - (wins - won[id]) / (games - opened[id]) for id in opened}
    assert not {id: swing for id, swing in swings.items() if abs(swing) > 0.08}


@pytest.mark.parametrize(("house", "rival"), list(permutations(HOUSES, 2)))
def test_rushing_at_the_hero_seldom_beats_hard(house, rival):
    assert duels(house, rival, "rush", 200)["win_rate"] < 0.2


@pytest.mark.parametrize("house", HOUSES)
def test_each_house_can_clear_the_gauntlet(house):
    assert 0.35 <= clear_rate(house, 1) <= 0.65
    assert 0.02 <= clear_rate(house, 8) <= 0.15
