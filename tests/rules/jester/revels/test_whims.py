"""A scenario for each whim and prize, and what the King makes of them."""

from dataclasses import replace

import pytest

from game.rules import Rng
from game.rules.jester import RULES, Accept, Decline, Discard, Hand, NextAct, Pick, Play, SellJester, Use
from game.rules.jester.actions import Win
from game.rules.jester.model import Phase, Stage, Wager
from game.rules.jester.previews import status
from game.rules.jester.wares import Finish, Rarity, Shelf
from game.rules.jester.whims import progress_text, would_break
from tests.rules.jester.positions import changed
from tests.rules.jester.revels.positions import (
    FLUSH,
    HIGH,
    OPTIONS,
    PAIR,
    REVELS,
    STRAIGHT,
    THREE,
    TWO_PAIR,
    chosen,
    discarded,
    do,
    gains,
    nearly_won,
    played,
    stage,
    won,
)

AFTER_PAIR = {"made": (Hand.PAIR,), "hands": 3}

# A play that does not win and leaves the whim standing, and one that breaks it.
FORBIDS = {
    "no_relations": (PAIR, "8S 8H KC"),
    "no_hearts": (HIGH, PAIR),
    "no_spades": (FLUSH, PAIR),
    "light_supper": (THREE, TWO_PAIR),
    "full_table": (TWO_PAIR, "9S 9H 9C 2S 4D"),
    "not_that_again": (PAIR, HIGH),
    "humble_start": (HIGH, PAIR),
}
# A move, its position, and the progress that it makes.
COUNTS = {
    "surprise_us": [(played, THREE, AFTER_PAIR, 1), (played, PAIR, AFTER_PAIR, 0)],
    "again_again": [(played, PAIR, AFTER_PAIR, 1), (played, THREE, AFTER_PAIR, 0)],
    "all_one_colour": [(played, FLUSH, {}, 1), (played, STRAIGHT, {}, 0)],
    "procession": [(played, STRAIGHT, {}, 1), (discarded, STRAIGHT, {}, 0)],
    "crowd": [(played, THREE, {}, 1), (played, TWO_PAIR, {}, 0)],
    "family_portrait": [(played, "KS KH QC", {}, 2)],
    "lucky_sevens": [(played, STRAIGHT, {}, 1), (played, "7S 7H 7C", {}, 2)],
    "spring_cleaning": [(discarded, TWO_PAIR, {}, 4), (played, TWO_PAIR, {}, 0)],
    "let_us_choose": [(discarded, TWO_PAIR, {}, 1)],
}
OTHERS = {
    "waste_not": lambda w: (discarded(whim=w).grudges, played(whim=w).grudges) == ((w,), ()),
    "be_brief": lambda w: (played(whim=w).grudges, won(whim=w).grudges) == ((w,), ()),
    "suspense": lambda w: (won(whim=w).grudges, won(whim=w, hands=1).grudges) == ((w,), ()),
    "bring_the_house_down": lambda w: won(whim=w).grudges and not won("", FLUSH, whim=w, act=0).grudges,
    "raise_the_stakes": lambda w: stage(whim=w).view.target == stage().view.target * 3 // 2,
    "hush": lambda w: (
        not gains("cap_and_bells", whim=w) and "whim" in status(stage(PAIR, "toady", whim=w).view, 0)
    ),
    "let_us_choose": lambda w: len(discarded(whim=w).discarded) == 4,
}


def test_every_whim_has_a_scenario():
    assert {*FORBIDS, *COUNTS, *OTHERS} == REVELS.whims.keys()


@pytest.mark.parametrize("id", FORBIDS)
def test_it_forbids_what_its_text_says(id):
    good, bad = FORBIDS[id]
    assert progress_text(played(good, whim=id)) == "Kept so far"
    assert progress_text(played(bad, whim=id)) == "Broken"
    assert won("", good, whim=id).favour == REVELS.whims[id].favour


@pytest.mark.parametrize("id", COUNTS)
def test_it_counts_what_its_text_says(id):
    for make_move, cards, position, progress in COUNTS[id]:
        assert make_move(cards, whim=id, **position).wager == Wager(id, "purse", Stage.ACCEPTED, progress)
    assert won("", "2S / 3S", whim=id).grudges == (id,)


@pytest.mark.parametrize("id", OTHERS)
def test_it_asks_what_its_text_says(id):
    assert OTHERS[id](id)


def offered(whim="no_relations", prize="purse", **changes):
    return stage(wager=Wager(whim, prize), **changes)


def test_a_whim_is_answered_with_the_cards_in_sight_and_a_move_declines_it():
    in_shop = do(nearly_won(stage()), Play((0,)))
    assert in_shop.view.wager.stage is Stage.OFFERED
    assert RULES.check(in_shop.view, Accept()) == "Answer the King once you have seen your cards."
    assert do(in_shop, NextAct(), Accept()).view.is_wagering
    for action in (Decline(), Play((0,)), Discard((0,)), Use(0, (0,))):
        view = do(offered(items="glass"), action).view
        assert (view.wager, view.grudges, RULES.check(view, Accept())) == (
            None,
            (),
            "The King has no wager waiting.",
        )


def test_he_remembers_until_a_whim_is_kept():
    broken = played(whim="no_hearts", boss="bishop", favour=5)
    plain = stage(boss="bishop").view.target
    assert (broken.favour, broken.grudges, broken.target) == (3, ("no_hearts",), plain)
    assert stage(boss="bishop", grudges=("no_hearts",) * 2).view.target == plain * 144 // 100
    assert stage(grudges=("no_hearts",)).view.target == stage().view.target
    assert won(whim="no_relations", grudges=("hush", "crowd")).grudges == ("crowd",)
    again = sum(won(act=11, grudges=("crowd",), seed=str(n)).wager.whim == "crowd" for n in range(45))
    assert 12 < again < 32


def test_no_whim_comes_twice_running_though_every_one_is_broken():
    for seed in range(12):
        state, _ = RULES.start(replace(OPTIONS, costume="royal_livery", debug=True), str(seed))
        for _ in range(14):
            whim = state.view.wager.whim
            grudges = state.view.grudges if seed % 2 else ()
            state = do(changed(state, grudges=(*grudges, whim)), Win(), NextAct())
            assert state.view.wager.whim != whim


@pytest.mark.parametrize("costume", ["motley", "domino"])
@pytest.mark.parametrize(
    ("change", "percent", "words"),
    [
        ({"boss": "seneschal"}, 150, "50% higher"),
        ({"boss": "king"}, 125, "25% higher"),
        ({"boss": "king_in_cups"}, 125, "25% higher"),
        ({"grudges": ("crowd", "hush")}, 120, "20% higher"),
        ({"whim": "raise_the_stakes"}, 150, "50% higher"),
        ({"props": ("applause_sign",)}, 85, "15% lower"),
        ({"scandals": ("bribed_judge",)}, 65, "35% lower"),
        ({"scandals": ("secret_heir",)}, 125, "25% higher"),
    ],
)
def test_a_percentage_is_of_the_target_that_was_showing(costume, change, percent, words):
    usual = {"act": 15, "boss": "bishop", "grudges": ("crowd",), "options": replace(OPTIONS, costume=costume)}
    assert stage(**usual | change).view.target == pytest.approx(
        stage(**usual).view.target * percent / 100, abs=10
    )
    ((kind, ids),) = change.items()
    causes = {
        "boss": REVELS.bosses.get(ids),
        "whim": REVELS.whims.get(ids),
        "props": REVELS.props.get(ids[0]),
        "scandals": REVELS.scandals.get(ids[0]),
        "grudges": REVELS.difficulties[0],
    }
    assert words in causes[kind].text + getattr(causes[kind], "cost", "")


def test_favour_is_tipped_and_has_a_top():
    assert won(favour=7).money - won().money == 2
    assert won(whim="no_relations", favour=10).favour == 10


def test_a_pardon_that_brings_the_target_down_wins_the_act():
    state = nearly_won(stage(boss="bishop", grudges=("crowd",), items="pardon"))
    assert do(state, Use(0)).view.phase is Phase.SHOP


def test_whims_begin_at_the_third_act_and_do_not_repeat():
    state, _ = RULES.start(replace(OPTIONS, debug=True), "whims")
    offers = [state.view.wager]
    for _ in range(15):
        state = do(state, Win(), NextAct())
        offers.append(state.view.wager)
    assert [offers[0], offers[1], offers[15]] == [None] * 3
    assert len({wager.whim for wager in offers[2:15]}) == 13


def test_a_warning_is_the_result():
    breaks = 0
    for number, whim in enumerate(list(REVELS.whims) * 8):
        rng = Rng(number)
        state = stage(
            "7S 7H 7C KS QS JS 10S 9S", whim=whim, act=rng.choice((0, 2, 12)), hands=2 + rng.below(3)
        )
        action = rng.choice((Play, Discard))(rng.shuffled(state.view.hand)[: 1 + rng.below(5)])
        is_broken = bool(do(state, action).view.grudges)
        assert would_break(state.view, action) == is_broken
        breaks += is_broken
    assert breaks > 15


PRIZES = {
    "purse": lambda view, plain: view.money == plain.money + 5,
    "chest": lambda view, plain: view.money == plain.money + 10,
    "kind_word": lambda view, _: view.levels[Hand.PAIR] == 2,
    "ovation": lambda view, _: view.levels[Hand.PAIR] == 3,
    "masks": lambda view, _: [ware.shelf for ware in view.shop.pack] == [Shelf.MASK] * 3,
    "hamper": lambda view, _: [ware.shelf for ware in view.shop.pack] == [Shelf.PROP] * 2,
    "summons": lambda view, _: (
        [REVELS.goods[ware].rarity for ware in view.shop.pack] == [Rarity.LEGENDARY] * 2
    ),
    "furs": lambda view, _: sum(card.enhancement == "ermine" for card in view.deck) == 2,
    "sequins": lambda view, _: view.jesters[1].finish is Finish.SPANGLED,
    "gold_leaf": lambda view, _: view.jesters[1].finish is Finish.GILT,
    "limelight": lambda view, _: view.jesters[1].finish is Finish.SPOTLIT,
    "halo": lambda view, _: view.jesters[1].finish is Finish.HALOED,
}


@pytest.mark.parametrize("id", REVELS.prizes)
def test_the_prize_that_was_shown_is_given(id):
    troupe = "sexton:spotlit toady herald"
    view = do(nearly_won(offered(prize=id, jesters=troupe)), Accept(), Play(chosen(PAIR))).view
    assert PRIZES[id](view, won(troupe))


def test_a_jester_can_be_sold_to_make_room_for_a_legend():
    full = offered(prize="summons", jesters="sexton toady herald limner cupid")
    state = do(nearly_won(changed(full, favour=5)), Accept(), Play((0,)))
    assert "slots are full" in RULES.check(state.view, Pick(0))
    assert do(state, SellJester(0), Pick(0)).view.troupe[-1].rarity is Rarity.LEGENDARY
