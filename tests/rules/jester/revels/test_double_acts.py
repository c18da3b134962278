"""A scenario for each double act, and how partners find each other."""

import pytest

from game.rules.jester import Buy, Hand, Move, NextAct
from game.rules.jester.events import DoubleActFormed
from game.rules.jester.wares import Shelf, Ware
from tests.rules.jester.revels.positions import (
    FLUSH,
    PAIR,
    REVELS,
    STRAIGHT,
    THREE,
    TWO_PAIR,
    do,
    faces,
    gains,
    move,
    played,
    shop,
    stage,
    steps_of,
    used,
    won,
)

# The cards and the position in which each gives its first step, how often, and cards for which it does not.
GIVES = {
    "courtship": (PAIR, {}, 1, THREE),
    "grand_entrance": (TWO_PAIR, {}, 1, PAIR),
    "masque": (THREE, {}, 1, TWO_PAIR),
    "torchlight_parade": (STRAIGHT, {}, 1, FLUSH),
    "dressed_to_kill": (FLUSH, {}, 1, STRAIGHT),
    "love_and_death": (PAIR, {}, 1, FLUSH),
    "inside_job": ("8D 8S", {}, 1, PAIR),
    "changing_of_the_guard": ("8S / 2C 3C 4H", {}, 2, "8C / 2S"),
    "heads_of_state": (FLUSH, {}, 2, PAIR),
    "odds_and_evens": (TWO_PAIR, {}, 1, "8S 8H 3C"),
    "rimshot": (THREE, {}, 4, None),
    "hamelin": (PAIR, {"gone": (51,)}, 1, PAIR),
    "change_of_heart": (PAIR, {}, 1, None),
    "royal_nursery": (PAIR, {"favour": 1}, 1, PAIR),
    "palace_plot": ("8S / QS JH KC", {}, 2, PAIR),
    "who_said_that": (THREE, {}, 2, None),
    "feast_and_fast": (PAIR, {"discards": 0}, 1, None),
    "pound_of_flesh": (PAIR, {"money": -3}, 1, None),
}

# Given the partners as a troupe: a figure, and what it should be.
DOES = {
    "torchlight_parade": lambda j: (played(STRAIGHT, j).discards, 4),
    "dressed_to_kill": lambda j: (faces(played(FLUSH, j), (5, 6)), "3S 4C:wild"),
    "old_flames": lambda j: (won("candle_snuffer=50 fire_eater").jesters[0].counter, 75),
    "china_shop": lambda j: (faces(used("banishment", "8S:glass / 2C", j), (52,)), "8S:glass"),
    "change_of_heart": lambda j: (played(PAIR, j, money=5).money, 4),
    "royal_nursery": lambda j: (won(j).favour, 1),
    "the_fix": lambda j: (won(j, whim="no_relations").levels[Hand.PAIR], 3),
    "paper_mill": lambda j: (won(j).items, (Ware(Shelf.DECREE, "duplicate"),)),
    "crosstalk": lambda j: (do(shop(j), NextAct()).view.hands, 5),
    "written_in_the_stars": lambda j: (
        3 < sum(bool(gains("written_in_the_stars", PAIR, j, seed=str(n))) for n in range(30)) < 18,
        True,
    ),
}


def test_every_double_act_has_a_scenario_and_partners_of_its_own():
    assert {*GIVES, *DOES} == REVELS.double_acts.keys()
    partners = [id for act in REVELS.double_acts.values() for id in act.partners]
    assert len(set(partners)) == len(partners) >= 40


@pytest.mark.parametrize("id", GIVES)
def test_it_performs_side_by_side_in_either_order(id):
    act = REVELS.double_acts[id]
    first, second = act.partners
    cards, position, times, miss = GIVES[id]
    for troupe in (f"{first} {second}", f"{second} {first}"):
        assert gains(id, cards, troupe, **position).count(steps_of(act)[0]) == times
    assert gains(id, cards, f"{first} almoner {second}", **position) == []
    assert miss is None or gains(id, miss, f"{first} {second}") == []


@pytest.mark.parametrize("id", DOES)
def test_it_does_what_its_text_says(id):
    found, expected = DOES[id](" ".join(REVELS.double_acts[id].partners))
    assert found == expected


def test_a_silenced_partner_stops_the_act():
    assert stage(jesters="wigmaker toady").view.double_acts
    assert not stage(jesters="wigmaker toady", boss="spymaster").view.double_acts


def test_it_is_announced_as_the_partners_come_together():
    state = shop("wigmaker sexton", offer="toady")
    assert [act.id for act in state.view.partners_of("toady")] == ["heads_of_state"]
    assert state.view.partners_of("wigmaker") == []
    state, told = move(state, Buy(0))
    assert DoubleActFormed("heads_of_state") not in told
    state, told = move(state, Move(2, 1))
    assert DoubleActFormed("heads_of_state") in told
    assert DoubleActFormed("heads_of_state") not in move(state, Move(0, 1))[1]


def test_the_shop_brings_partners():
    def shelves_with_toady(troupe):
        return sum(Ware(Shelf.JESTER, "toady") in won(troupe, seed=str(n)).offers for n in range(80))

    assert shelves_with_toady("wigmaker") > 10 > shelves_with_toady("almoner")
