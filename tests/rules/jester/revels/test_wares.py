"""A scenario for each boss, mark, decree, prop, pack and scandal."""

from dataclasses import replace

import pytest

from game.rules.jester import RULES, Buy, Discard, Hand, NextAct, Pick, Play, Use
from game.rules.jester.previews import card_changes
from game.rules.jester.wares import Finish, Rarity, Shelf
from tests.rules.jester.positions import changed
from tests.rules.jester.revels.positions import (
    FLUSH,
    HIGH,
    PAIR,
    REVELS,
    STRAIGHT,
    THREE,
    TWO_PAIR,
    WARES,
    discarded,
    do,
    earned,
    faces,
    gains,
    played,
    shop,
    stage,
    tally,
    used,
    won,
)

SECOND = {"made": (Hand.PAIR,), "hands": 2}
ROYAL_TARGET = stage(boss="bishop").view.target


def said(id, cards=PAIR, jesters="", **changes):
    return [str(gain) for gain in gains(id, cards, jesters, **changes)]


def debuffs(boss, suit):
    return tally(f"8{suit}", boss=boss).chips == 5 == tally("8S:wild", boss=boss).chips


BOSSES = {
    "seneschal": lambda b: stage(boss=b).view.target == ROYAL_TARGET * 3 // 2,
    "executioner": lambda b: stage(boss=b).view.hands == 1 and stage(boss=b).view.target < ROYAL_TARGET / 2,
    "censor": lambda b: played(STRAIGHT, "pageant_leader lamplighter", boss=b).discards == 0,
    "gaoler": lambda b: len(played(boss=b).hand) == 7,
    "marshal": lambda b: debuffs(b, "C"),
    "queen_of_hearts": lambda b: debuffs(b, "H"),
    "master_of_hounds": lambda b: debuffs(b, "S"),
    "treasurer": lambda b: debuffs(b, "D"),
    "tax_collector": lambda b: played(boss=b, money=3).money == 2,
    "poet_laureate": lambda b: tally(boss=b, **SECOND).void,
    "bishop": lambda b: tally(HIGH, boss=b).chips == 5,
    "spymaster": lambda b: stage(PAIR, "toady sexton", boss=b).view.silenced == (0,),
    "abbess": lambda b: not said("cap_and_bells", PAIR, "toady cap_and_bells", boss=b),
    "duenna": lambda b: (said(b, THREE, boss=b), said(b, FLUSH, boss=b)) == (["×0.67 mult"], []),
    "royal_taster": lambda b: played("8S / 2C KH AD", boss=b).discarded == (2, 3),
    "critic": lambda b: (said(b, HIGH, boss=b), said(b, PAIR, boss=b)) == (["×0.5 mult"], []),
    "ambassador": lambda b: (said(b, boss=b), said(b, boss=b, **SECOND)) == (["×0.5 mult"], []),
    "dowager": lambda b: (said(b, THREE, boss=b), said(b, TWO_PAIR, boss=b)) == (["×0.5 mult"], []),
    "infanta": lambda b: discarded(boss=b, money=3).money == 1,
    "physician": lambda b: played(boss=b).discards == 2,
    "inquisitor": lambda b: played("3S 3H 8C 8D KS", boss=b).gone == (3,),
    "king": lambda b: stage(boss=b).view.hands == 3,
    "king_in_cups": lambda b: played(boss=b).discarded == (2, 3, 4),
    "king_abed": lambda b: said(b, boss=b, made=(Hand.PAIR,) * 2, hands=2) == ["×0.75 mult"] * 2,
}


@pytest.mark.parametrize("id", REVELS.bosses)
def test_a_boss_rules_as_its_text_says(id):
    assert BOSSES[id](id)


def shatterings():
    return sum(bool(played("8S:glass / 2C", seed=str(n)).gone) for n in range(60))


MARKS = {
    "bonus": lambda m: said(m, "8S:bonus") == ["+40 chips"],
    "mult": lambda m: said(m, "8S:mult") == ["+5 mult"],
    "wild": lambda _: tally("2H 5H 7H JH KS:wild").hand is Hand.FLUSH,
    "glass": lambda m: said(m, "8S:glass") == ["×2 mult"] and 6 < shatterings() < 25,
    "gilded": lambda _: played("8S:gilded 2C:gilded").money == 1,
    "velvet": lambda m: said(m, "8S:velvet / 2C:velvet") == ["×1.5 mult"],
    "ermine": lambda m: said(m, "8S:ermine", favour=6) == ["+6 mult"],
    "rogue": lambda _: tally("8S 2C:rogue 8H 3D").scoring == (0, 1, 2),
    "ribbon": lambda _: played("8S:ribbon 8H").played == (1,),
    "crown": lambda _: do(shop("", "8S:crown 8H"), NextAct()).view.hand[0] == 0,
    "laurel": lambda _: (won("", "8S:laurel").levels[0], played("8S:laurel").levels[0]) == (2, 1),
    "feather": lambda _: discarded("8S:feather 2C").discards == 3,
    "spangled": lambda m: said(m, PAIR, "toady limner:spangled cupid") == ["+30 chips, +4 mult"],
    "gilt": lambda _: earned("toady:gilt") == 1,
    "spotlit": lambda m: said(m, PAIR, "toady:spotlit") and not said(m, PAIR, "toady:spotlit", **SECOND),
    "haloed": lambda m: said(m, PAIR, "toady:haloed", favour=10) == ["×1.3 mult"],
}


@pytest.mark.parametrize("id", [*REVELS.enhancements, *REVELS.seals, *REVELS.finishes])
def test_a_mark_does_what_its_text_says(id):
    assert MARKS[id](id)


# What each makes of an 8 of spades, or of clubs.
EDITS = {
    "largesse": "8S:bonus", "favour": "8S:mult", "disguise": "8S:wild", "glass": "8S:glass",
    "gilding": "8S:gilded", "upholstery": "8S:velvet", "peerage": "8S:ermine", "marque": "8S:rogue",
    "livery_spades": "8S", "livery_hearts": "8H", "livery_clubs": "8C", "livery_diamonds": "8D",
    "seal_ribbon": "8S:ribbon", "seal_crown": "8S:crown", "seal_laurel": "8S:laurel",
    "seal_feather": "8S:feather", "preferment": "9S",
}  # fmt: skip
DECREES = {
    "banishment": lambda d: used(d).gone == (0, 1),
    "duplicate": lambda d: (
        faces(view := used(d, "8S:glass:ribbon"), view.hand[:3]) == " ".join(["8S:glass:ribbon"] * 3)
    ),
    "levy": lambda d: (
        [(c.rank, c.enhancement) for c in used(d, "/ 2S").cards[52:]] == [(13, "mult"), (12, "bonus")]
    ),
    "knighthood": lambda d: used(d, "/ 2S", "toady").jesters[0].finish is Finish.SPANGLED,
    "pardon": lambda d: ((view := used(d, "/ 2S", grudges=("hush",))).favour, view.grudges) == (2, ()),
}


@pytest.mark.parametrize("id", REVELS.decrees)
def test_a_decree_does_what_its_text_says(id):
    if id in DECREES:
        assert DECREES[id](id)
        return
    state = stage("8C / 2H" if id == "livery_spades" else "8S / 2H", items=id)
    (foretold,) = card_changes(state.view, Use(0, (0,)))
    assert str(do(state, Use(0, (0,))).view.cards[0]) == str(foretold.after) == EDITS[id]


# A figure that each changes, and by how much.
PROPS = {
    "encore_bell": (lambda **p: stage(**p).view.hands, 1),
    "trapdoor": (lambda **p: stage(**p).view.discards, 1),
    "deep_sleeves": (lambda **p: len(played(**p).hand), 1),
    "clipped_coin": (lambda **p: won(**p).reroll_price, -1),
    "stilts": (lambda **p: won(**p).perks.jester_slots, 1),
    "costume_trunk": (lambda **p: won(**p).perks.mask_slots, 1),
    "strongbox": (lambda **p: won(money=60, **p).money, 3),
    "playbill": (lambda **p: won(**p).perks.partner_percent, REVELS.base.partner_percent),
    "royal_box": (lambda **p: won(boss="bishop", **p).favour, 1),
    "false_scales": (lambda **p: won(**p).price(WARES["toady"]), -1),
    "prompt_book": (lambda **p: won(boss="bishop", **p).levels[Hand.PAIR], 1),
    "collection_hat": (lambda **p: won(**p).money, 2),
    "thunder_sheet": (lambda **p: tally("5S", boss="bishop", **p).score, 3),
    "applause_sign": (lambda **p: stage(act=0, **p).view.target, -40),
    "greasepaint": (lambda **p: used("pedrolino", "/ 2S", **p).money, 2),
    "revolving_stage": (lambda **p: won(**p).reroll_price, -2),
}


@pytest.mark.parametrize("id", REVELS.props)
def test_a_prop_does_what_its_text_says(id):
    figure, change = PROPS[id]
    assert figure(props=(id,)) - figure() == change


@pytest.mark.parametrize("id", REVELS.packs)
def test_a_pack_holds_what_its_text_says(id):
    pack = REVELS.packs[id]
    state = shop(offer=id)
    state = do(state, Buy(state.view.offers.index(WARES[id])))
    choices = state.view.shop.pack
    assert [ware.shelf for ware in choices] == [pack.holds] * pack.size
    assert all(REVELS.goods[ware].rarity in pack.rarities for ware in choices if pack.rarities)
    view = do(state, Pick(0)).view
    kept = [*view.props, *view.scandals, *(each.id for each in (*view.jesters, *view.items))]
    assert kept == [choices[0].id] or (pack.holds is Shelf.MASK and sum(view.levels) == len(Hand) + 1)


def count(view, enhancement):
    return sum(card.enhancement == enhancement for card in view.deck)


def then(state, *actions):
    return do(state, NextAct(), *actions).view


def next_payout(state):
    state = do(changed(state, money=10), NextAct())
    return do(changed(state, score=state.view.target), Play(state.view.hand[:1])).view


# From the shop in which it broke, and the same shop without it: what it gave, and what it goes on costing.
SCANDALS = {
    "embezzlement": lambda s, p: (
        (s.view.money - p.view.money, next_payout(s).money - next_payout(p).money) == (30, -2)
    ),
    "elopement": lambda s, p: ([each.id for each in s.view.jesters], len(then(s).hand)) == (["toady"] * 2, 6),
    "duel_at_dawn": lambda s, p: (len(s.view.deck), then(s).discards) == (42, 2),
    "forged_pedigree": lambda s, p: count(s.view, "mult") == 8 and s.view.target > p.view.target,
    "masked_affair": lambda s, p: (s.view.levels[Hand.PAIR], s.view.price(WARES["glass"])) == (5, 4),
    "poisoned_chalice": lambda s, p: (
        (count(s.view, "glass"), then(s, Discard(then(s).hand[:1])).money) == (8, s.view.money - 1)
    ),
    "secret_heir": lambda s, p: (
        REVELS.goods[s.view.shop.pack[0]].rarity is Rarity.LEGENDARY and s.view.target > p.view.target
    ),
    "bribed_judge": lambda s, p: (
        s.view.target < p.view.target and next_payout(s).money == next_payout(p).money - 3
    ),
    "stolen_jewels": lambda s, p: (
        (s.view.jesters[0].finish, next_payout(changed(s, favour=5)).favour) == ("spangled", 3)
    ),
    "lampoon": lambda s, p: (
        then(s).hands == 3 and tally("8S", scandals=("lampoon",)).score > tally("8S").score
    ),
}


@pytest.mark.parametrize("id", REVELS.scandals)
def test_a_scandal_gives_and_costs_what_its_text_says(id):
    plain = shop("toady")
    opened = changed(plain, shop=replace(plain.view.shop, pack=(WARES[id],)))
    assert SCANDALS[id](do(opened, Pick(0)), plain)


def test_the_shop_brings_in_one_thing_at_a_time():
    kinds = [{ware.shelf for ware in won(act=act).offers if ware} for act in range(5)]
    assert kinds[0] == kinds[1] == {Shelf.JESTER, Shelf.MASK}
    assert [kinds[act] - kinds[act - 1] for act in (2, 3, 4)] == [{Shelf.DECREE}, {Shelf.PACK}, {Shelf.PROP}]
    assert len(won().offers) == 7


def test_no_effect_thins_a_small_deck():
    assert len(played(PAIR, "knife_thrower", gone=tuple(range(12, 52))).deck) == 12
    view = stage(items="banishment", gone=tuple(range(13, 52))).view
    assert RULES.check(view, Use(0, (0, 1))) == "Your deck must keep 12 cards."
