from collections import Counter
from dataclasses import replace

import pytest

from game.rules.jester import Buy, Hand, Move, NextAct, Pick, Reroll, SellItem, SellJester, Skip, Use
from game.rules.jester.classic import CLASSIC
from game.rules.jester.wares import Shelf
from tests.rules.jester.positions import WARES, changed, do, play, refusal, seeds, shop, table, win

MASK, DECREE, MASK_PACK, DECREE_PACK, PROP = 3, 5, 7, 8, 9
FIVE = "toady sexton limner almoner pantler"

DECREES = {
    "largesse": "KS:bonus AH:bonus",
    "favour": "KS:mult AH:mult",
    "disguise": "KS:wild",
    "glass": "KS:glass",
    "livery_spades": "KS:glass AS 5S",
    "livery_hearts": "KH:glass AH 5H",
    "livery_clubs": "KC:glass AC 5C",
    "livery_diamonds": "KD:glass AD 5D",
    "preferment": "AS:glass 2H",
}
PROPS = {
    "encore_bell": (lambda state: do(state, NextAct()).view.hands, 4, 5),
    "trapdoor": (lambda state: do(state, NextAct()).view.discards, 3, 4),
    "deep_sleeves": (lambda state: len(do(state, NextAct()).view.hand), 8, 9),
    "clipped_coin": (lambda state: state.view.money - do(state, Reroll()).view.money, 2, 1),
    "stilts": (lambda state: refusal(state, Buy(0)) is None, False, True),
    "costume_trunk": (lambda state: refusal(state, Buy(MASK)) is None, False, True),
}


@pytest.mark.parametrize(("decree", "result"), DECREES.items())
def test_a_decree_edits_up_to_its_limit_for_good(decree, result):
    state, most = table("KS:glass AH 5C 9D".replace(f":{decree}", ""), items=decree), len(result.split())
    assert refusal(state, Use(0, ()))
    assert refusal(state, Use(0, tuple(range(most + 1))))
    used = do(state, Use(0, tuple(range(most))))
    assert (used.view.items, used.view.hands, used.view.discards) == ((), 4, 3)
    assert " ".join(map(str, do(win(used), NextAct()).view.cards[:most])) == result


def test_banishment_destroys_and_refills_but_leaves_five_cards():
    view = do(table(items="banishment", jesters="apprentice_tumbler=1"), Use(0, (0, 1))).view
    assert (len(view.deck), view.hand, view.jesters[0].counter) == (50, tuple(range(2, 10)), 1)
    thin = table("2S 3S 4S 5S 6S 7S", items="banishment", gone=tuple(range(6, 52)))
    assert (refusal(thin, Use(0, (0,))), refusal(thin, Use(0, (0, 1)))) == (
        None,
        "Your deck must keep 5 cards.",
    )


@pytest.mark.parametrize("prop", PROPS)
def test_a_prop(prop):
    measure, before, after = PROPS[prop]
    state = shop(FIVE, "cap_and_bells", items="glass favour", prop=WARES[prop])
    bought = do(state, Buy(PROP))
    assert (measure(state), measure(bought), bought.view.money, bought.view.prop) == (before, after, 12, None)


def test_every_decree_and_prop_has_a_scenario():
    assert ({*DECREES, "banishment"}, PROPS.keys()) == (CLASSIC.decrees.keys(), CLASSIC.props.keys())


@pytest.mark.parametrize("mask", CLASSIC.masks.values(), ids=lambda mask: mask.id)
def test_a_mask_raises_its_hand_alone(mask):
    assert do(table(items=mask.id), Use(0)).view.levels == tuple(1 + (hand is mask.hand) for hand in Hand)


def test_a_secret_hands_mask_is_sold_once_it_has_been_played():
    state = table("6S 6H 6D 6C 6S")
    assert len(state.view.stock_of(Shelf.MASK)) == 9
    assert play(state, 5).view.stock_of(Shelf.MASK)[9:] == [WARES["mezzetino"]]


def test_a_prop_stays_for_its_venues_three_shops():
    state, offered = shop(), []
    for _ in range(3):
        offered.append(state.view.prop)
        state = win(do(state, NextAct()))
    assert offered == [offered[0]] * 3 != [None] * 3
    assert win(table(act=3, props=tuple(PROPS))).view.prop is None
    assert win(table(act=3, props=tuple(PROPS)[1:])).view.prop == WARES["encore_bell"]


def test_offers_follow_the_odds_and_leave_out_what_is_owned():
    rarities = Counter()
    for seed in seeds(200):
        offers = [ware.id for ware in win(table(jesters=FIVE, seed=seed)).view.offers[:7]]
        assert len({*offers, *FIVE.split()}) == 12
        rarities.update(CLASSIC.jesters[each].rarity for each in offers[:3])
    assert rarities == pytest.approx({"common": 450, "uncommon": 120, "rare": 30}, abs=25)


def test_rerolls_climb_in_price_and_restock_all_but_packs_and_the_prop():
    state = do(shop(), Buy(MASK), Buy(MASK_PACK), Skip())
    assert refusal(state, Buy(MASK)) == "That is sold out."
    after = do(state, Reroll(), Reroll())
    assert (after.view.money, after.view.reroll_price) == (20 - 3 - 4 - 2 - 3, 4)
    assert all(after.view.offers[:7])
    assert after.view.offers[7:] == (None, WARES["decree_pack"], state.view.prop)
    assert win(do(after, NextAct())).view.reroll_price == 2


def test_buying_moving_and_selling():
    state = do(shop("toady moneylender", "candle_snuffer", items="glass"), Buy(0), Move(2, 0))
    assert [(owned.id, owned.counter) for owned in state.view.jesters] == [
        ("candle_snuffer", 100),
        ("toady", 0),
        ("moneylender", 0),
    ]
    assert do(state, SellJester(2), SellJester(0), SellItem(0)).view.money == 15 + 1 + 2 + 1
    assert refusal(state, Move(2, 3))
    assert "during an act" in refusal(state, Use(0, (0,)))


def test_a_mask_pack_needs_no_slot_and_blocks_all_else():
    state = do(shop("toady", items="glass favour"), Buy(MASK_PACK))
    assert all(refusal(state, action) for action in (NextAct(), SellJester(0), Reroll(), Pick(3)))
    assert sum(do(state, Pick(2)).view.levels) == len(Hand) + 1
    assert do(state, Skip()).view == replace(state.view, shop=replace(state.view.shop, pack=()))


def test_a_decree_pack_needs_a_slot_and_fills_it():
    assert "slots are full" in refusal(shop(items="glass favour"), Buy(DECREE_PACK))
    state = do(shop(), Buy(DECREE_PACK))
    assert do(state, Pick(1)).view.items == state.view.shop.pack[1:2]
    assert "slots are full" in refusal(changed(shop(), items=(WARES["glass"],) * 2), Buy(DECREE))
