from dataclasses import replace

import pytest

from game.rules.jester import RULES, Options, Play, score, worth
from game.rules.jester.classic import CLASSIC
from game.rules.jester.events import Played
from game.rules.jester.mult import Mult
from game.rules.jester.previews import play_of, status
from game.rules.jester.wares import Shelf, Ware
from game.rules.rulesets import revised
from tests.rules import conformance
from tests.rules.jester.positions import do, shop, table

WILD_FLUSH = "2H 6H 9H JH:bonus KS:wild"


@pytest.mark.parametrize(
    ("cards", "jesters", "position", "hand", "chips", "mults", "total"),
    [
        ("KS KD 9C 4H 2S", "", {}, "Pair", 30, "2", 60),
        ("AC 2D 3S 4H 5C", "", {"levels": {"straight": 3}}, "Straight", 115, "10", 1150),
        ("8S:mult 8H:glass", "", {}, "Pair", 26, "2 6 12", 312),
        ("8H:glass 8S:mult", "", {}, "Pair", 26, "2 4 8", 208),
        ("QS QH 7D 7C", "cap_and_bells changeling_twins", {}, "Two Pair", 54, "2 6 12", 648),
        ("QS QH 7D 7C", "changeling_twins cap_and_bells", {}, "Two Pair", 54, "2 4 8", 432),
        (WILD_FLUSH, "serenader sexton", {}, "Flush", 102, "4 7 10 13 16 19 22", 2244),
        (WILD_FLUSH, "serenader sexton", {"boss": "queen_of_hearts"}, "High Card", 5, "1", 5),
        (
            "7H:glass 7S 7D",
            "serenader three_graces",
            {"boss": "queen_of_hearts"},
            "Three of a Kind",
            44,
            "3 15",
            660,
        ),
        ("KC:bonus KD:mult", "wigmaker", {"boss": "bishop"}, "Pair", 70, "2 6", 420),
        ("10D", "pretender whipping_boy", {"held": "KS 3H KD"}, "High Card", 15, "1 1.5 7.5 11.25", 168),
        (
            "9S 9D",
            "understudy belle_of_the_ball=3 cap_and_bells ventriloquist",
            {},
            "Pair",
            28,
            "2 2.6 3.38 7.38 9.594",
            268,
        ),
        (
            "9S 9D",
            "cap_and_bells understudy troupe_leader ventriloquist",
            {"boss": "spymaster"},
            "Pair",
            28,
            "2 14 26",
            728,
        ),
        ("3S 4S 5S 6H JS", "abridger claqueur", {}, "Straight Flush", 140, "8", 1120),
        (
            "6S 6H 6D 6C 6S",
            "dancing_master pawnbroker impresario=2",
            {},
            "Five of a Kind",
            150,
            "12 18 27",
            4050,
        ),
    ],
)
def test_worked_examples(cards, jesters, position, hand, chips, mults, total):
    tally = score(cards, jesters=jesters.split(), **position)
    assert (tally.hand.title, tally.chips, tally.score) == (hand, chips, total)
    assert " ".join(dict.fromkeys(str(mult) for *_, mult in tally.rows())) == mults


@pytest.mark.parametrize(
    ("cards", "jesters", "position", "chips", "mult"),
    [
        ("9S", "cap_and_bells understudy", {}, 14, "5"),
        ("9S", "ventriloquist cap_and_bells", {}, 14, "5"),
        ("9S", "understudy ventriloquist cap_and_bells", {}, 14, "5"),
        ("9S", "understudy understudy cap_and_bells", {}, 14, "13"),
        ("9S", "understudy pawnbroker", {}, 14, "11"),
        ("9S", "understudy apprentice_tumbler=2", {}, 14, "7"),
        ("2S:glass", "claqueur ventriloquist", {}, 11, "8"),
        ("KS KH", "limner mask_maker", {}, 30, "4"),
        ("KH KS", "limner", {"boss": "queen_of_hearts"}, 20, "4"),
        ("2S", "limner mask_maker claqueur", {}, 9, "4"),
        ("2S:bonus", "mask_maker", {"boss": "bishop"}, 5, "1"),
        ("2S", "mask_maker toady", {"boss": "spymaster"}, 7, "1"),
        ("2S 5S 7S 9S", "abridger", {"boss": "spymaster"}, 14, "1"),
        ("9S", "whipping_boy", {"held": "2S 2H 5S", "boss": "queen_of_hearts"}, 14, "1"),
        ("9S", "whipping_boy", {"held": "2H 2S AS", "boss": "queen_of_hearts"}, 14, "5"),
        ("9S", "plague_doctor", {"held": "2C 3H:wild"}, 14, "3"),
        ("9S", "plague_doctor", {"held": "2C", "boss": "marshal"}, 14, "3"),
        ("9S", "plague_doctor", {"held": "3H:wild", "boss": "marshal"}, 14, "1"),
        ("9S", "penitent pantler", {"boss": "censor"}, 14, "16"),
        ("9S", "prima_donna", {"boss": "the executioner"}, 14, "3"),
        ("9S", "goldsmith", {"money": -5}, 14, "1"),
        ("9S", "", {"held": "2S:mult 3S:glass 4S:bonus"}, 14, "1"),
    ],
)
def test_copying_and_other_edges(cards, jesters, position, chips, mult):
    tally = score(cards, jesters=jesters.split(), **position)
    assert (tally.chips, str(tally.mult)) == (chips, mult)


@pytest.mark.parametrize(
    ("cards", "position", "cause"),
    [
        ("", {}, "cards played"),
        ("2S 3S 4S 5S 6S 7S", {}, "cards played"),
        ("1S", {}, "not a card"),
        ("JK", {}, "no Joker"),
        ("2S:gold", {}, "unknown enhancement"),
        ("2S", {"jesters": ["toad"]}, "try toady"),
        ("2S", {"jesters": ["toady=-1"]}, "counter"),
        ("2S", {"levels": {"pair": 0}}, "level"),
        ("2S", {"levels": {"royal": 2}}, "no hand 'royal'"),
        ("2S", {"boss": "cook"}, "no boss 'cook'"),
        ("2S", {"hands": -1}, "hands"),
    ],
)
def test_a_bad_position_names_its_fault(cards, position, cause):
    with pytest.raises(ValueError, match=cause):
        score(cards, **position)


def test_mult_keeps_every_digit():
    mult = score("2S", held="KS " * 12, jesters=["pretender"] * 3).mult
    assert mult == Mult(15**36, 36)
    assert (str(mult.cut(2)), float(Mult(5, 2))) == ("2184164.4", 0.05)


def test_a_preview_spans_the_worst_and_best_luck():
    preview = RULES.preview(table("KS", "dice_caster cutpurse goldsmith").view, Play((0,)))
    assert (preview.low.score, preview.high.score) == (15 * 1, (15 + 4) * 24)


def test_held_order_is_named_only_when_it_matters():
    assert play_of(table("2S KS 3S").view, (0,), (2, 1)) == Play((0,))
    state = table("2S KS 3S", "pretender whipping_boy")
    assert do(state, play_of(state.view, (0,), (2, 1))).view.score == 73  # 7 × (1 + 6) × 1.5
    assert do(state, Play((0,))).view.score == 52  # 7 × (1.5 + 6)


def test_live_values():
    view = table(jesters="belle_of_the_ball=3 understudy genealogist dice_caster abridger").view
    assert [status(view, slot) for slot in range(5)] == [
        "Now gives ×1.3 mult",
        "Copying Genealogist",
        "Now gives ×2.25 mult",
        "",
        "",
    ]
    view = table(jesters="toady ventriloquist understudy almoner", boss="spymaster").view
    assert [status(view, slot) for slot in range(3)] == [
        "Silenced by the Spymaster",
        "Has nobody to copy",
        "Cannot copy Almoner",
    ]
    assert status(shop("archivist").view, 0) == "Now gives +88 chips"


def test_worth_is_what_the_same_hands_lose_without_a_jester():
    options = Options(debug=True)  # Serenader, Understudy, Cap and Bells
    view = RULES.start(options, "worth")[0].view
    card = next(view.cards[each] for each in view.hand if view.cards[each].suit == "hearts")
    chips = 5 + card.chips
    assert [
        (each.jester, each.hands, each.score) for each in worth(options, "worth", [Play((card.id,))])
    ] == [
        ("cap_and_bells", 1, 8 * chips),
        ("understudy", 1, 4 * chips),
        ("serenader", 1, 3 * chips),
    ]


def test_worth_covers_everyone_who_saw_a_hand():
    steps = list(conformance.play(RULES, Options(), "ledger", "best", 70))
    plays = [step.before.view for step in steps if any(isinstance(e, Played) for e in step.events)]
    ledger = worth(Options(), "ledger", [step.action for step in steps])
    assert sum(each.hands for each in ledger) == sum(len(view.jesters) for view in plays) > 0


def test_a_later_ruleset_leaves_the_first_alone():
    cheap = CLASSIC.jesters["cap_and_bells"]
    later = replace(CLASSIC, jesters=revised(CLASSIC.jesters, replace(cheap, price=9)))
    ware = Ware(Shelf.JESTER, cheap.id)
    assert (CLASSIC.goods[ware].price, later.goods[ware].price) == (2, 9)
    assert later.catalogue == CLASSIC.catalogue
