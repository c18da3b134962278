from dataclasses import replace

import pytest

from game.rules import ImpossibleError, Suit
from game.rules.jester import RULES, Options
from game.rules.jester.cards import DECK, Card
from game.rules.jester.model import Phase, Shop
from game.rules.jester.wares import Owned, Shelf, Ware
from tests.rules.jester.positions import WARES, changed, shop, table

SHELF = shop().view.shop.shelf
DECREES = (WARES["glass"], WARES["favour"], WARES["largesse"])


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"options": Options("duke")}, "no rank 'duke'"),
        ({"jesters": (Owned("nobody"),)}, "jester is unknown"),
        ({"jesters": (Owned("toady"),) * 2}, "owned twice"),
        ({"jesters": (Owned("toady", -1),)}, "counter"),
        ({"props": ("stilts", "stilts")}, "prop"),
        ({"items": (Ware(Shelf.MASK, "glass"),)}, "mask slot"),
        ({"items": DECREES}, "more masks"),
        ({"levels": (1,)}, "levels"),
        ({"money": -21}, "money"),
        ({"act": 10**9}, "no such act"),
        ({"bosses": ()}, "boss"),
        ({"bosses": ("king",)}, "cannot preside"),
        ({"act": 3, "bosses": ("censor",) * 2}, "met twice"),
        ({"score": 300}, "target is met"),
        ({"phase": Phase.TRIUMPH}, "acts won"),
        ({"phase": Phase.OVER}, "too soon"),
        ({"cards": DECK[1:]}, "52 cards"),
        ({"cards": (Card(0, 5, Suit.LEAVES), *DECK[1:])}, "face"),
        ({"gone": (0,)}, "two places"),
        ({"hand_size": 7}, "larger than"),
        ({"hand_size": 9}, "not refilled"),
        ({"hands": 0}, "no hands"),
        ({"discards": 9}, "discards"),
        ({"shop": Shop(SHELF)}, "during an act"),
        ({"prop": WARES["toady"]}, "prop on sale"),
    ],
)
def test_an_impossible_act(changes, cause):
    RULES.verify(table(act=0))
    with pytest.raises(ImpossibleError, match=cause):
        RULES.verify(changed(table(act=0), **changes))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"shelf": ()}, "number of places"),
        ({"shelf": SHELF[::-1]}, "misplaced"),
        ({"shelf": SHELF[1:2] + SHELF[1:]}, "repeated"),
        ({"paid_rerolls": -1}, "rerolls"),
        ({"pack": DECREES[:2]}, "wrong size"),
        ({"pack": DECREES}, "cannot be taken"),
    ],
)
def test_an_impossible_shop(changes, cause):
    state = shop(items="glass glass")
    RULES.verify(state)
    with pytest.raises(ImpossibleError, match=cause):
        RULES.verify(changed(state, shop=replace(state.view.shop, **changes)))
