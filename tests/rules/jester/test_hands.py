from collections import Counter
from itertools import combinations, combinations_with_replacement
from math import comb, prod

import pytest

from game.rules.cards import FRENCH_SUITS
from game.rules.jester import Hand, score
from game.rules.jester.cards import DECK, Card
from game.rules.jester.classic import CLASSIC
from game.rules.jester.hands import classify

KNOWN_TOTALS = {
    Hand.STRAIGHT_FLUSH: 40,
    Hand.FOUR_OF_A_KIND: 624,
    Hand.FULL_HOUSE: 3_744,
    Hand.FLUSH: 5_108,
    Hand.STRAIGHT: 10_200,
    Hand.THREE_OF_A_KIND: 54_912,
    Hand.TWO_PAIR: 123_552,
    Hand.PAIR: 1_098_240,
    Hand.HIGH_CARD: 1_302_540,
}


@pytest.mark.soak
def test_every_five_card_hand():
    assert Counter(classify(five).hand for five in combinations(map(CLASSIC.see, DECK), 5)) == KNOWN_TOTALS


def test_one_hand_of_every_class_weighted_by_its_ways():
    def hand(ranks, suits):
        return classify(
            [CLASSIC.see(Card(0, rank, suit)) for rank, suit in zip(ranks, suits, strict=True)]
        ).hand

    totals = Counter()
    for ranks in combinations_with_replacement(range(1, 14), 5):
        ways = prod(comb(4, count) for count in Counter(ranks).values())
        if len(set(ranks)) == 5:
            totals[hand(ranks, FRENCH_SUITS[:1] * 5)] += 4
            ways -= 4
        totals[hand(ranks, (FRENCH_SUITS * 2)[:5])] += ways
    assert +totals == KNOWN_TOTALS


@pytest.mark.parametrize(
    ("cards", "jesters", "hand", "scoring"),
    [
        ("2S AH KD", "", Hand.HIGH_CARD, (1,)),
        ("QS KH AD 2C 3C", "", Hand.HIGH_CARD, (2,)),
        ("10S JH QD KC AC", "", Hand.STRAIGHT, (0, 1, 2, 3, 4)),
        ("7S 7H 2D 7C 7D", "", Hand.FOUR_OF_A_KIND, (0, 1, 3, 4)),
        ("7S 7S 2S 7S 7S", "", Hand.FOUR_OF_A_KIND, (0, 1, 3, 4)),
        ("7S 7S 2S 2S 9S", "", Hand.FLUSH, (0, 1, 2, 3, 4)),
        ("7S 7S 2S 2S 7H:wild", "", Hand.FLUSH_HOUSE, (0, 1, 2, 3, 4)),
        ("7S 7S 7S 7S 7S", "", Hand.FLUSH_FIVE, (0, 1, 2, 3, 4)),
        ("2S 5S 7S 9S", "", Hand.HIGH_CARD, (3,)),
        ("2S 5S KH 7S 9S", "abridger", Hand.FLUSH, (0, 1, 3, 4)),
        ("AS 2H KH 3D 4C", "abridger", Hand.STRAIGHT, (0, 1, 3, 4)),
        ("JS QH KH AD 2C", "abridger", Hand.STRAIGHT, (0, 1, 2, 3)),
        ("5S 6H 6D 7D 8C", "abridger", Hand.STRAIGHT, (0, 1, 2, 3, 4)),
        ("4S 5H 6D 7D 8C", "abridger", Hand.STRAIGHT, (0, 1, 2, 3, 4)),
        ("KS AH 2D 3D", "abridger", Hand.HIGH_CARD, (1,)),
        ("7S 7S 2S 2S 7H", "abridger", Hand.FLUSH_HOUSE, (0, 1, 2, 3, 4)),
        ("2D 5C:wild 7C:wild 9C:wild KH", "abridger", Hand.FLUSH, (1, 2, 3, 4)),
    ],
)
def test_what_cards_make_and_which_of_them_score(cards, jesters, hand, scoring):
    tally = score(cards, jesters=jesters.split())
    assert (tally.hand, tally.scoring) == (hand, scoring)


def test_every_hands_base_at_levels_one_and_three():
    assert [(*hand.base(1), *hand.base(3)) for hand in Hand] == [
        (5, 1, 25, 3),
        (10, 2, 40, 4),
        (20, 2, 60, 4),
        (30, 3, 70, 7),
        (30, 4, 90, 10),
        (35, 4, 65, 8),
        (40, 4, 90, 8),
        (60, 7, 120, 13),
        (100, 8, 180, 16),
        (120, 12, 190, 18),
        (140, 14, 220, 22),
        (160, 16, 260, 22),
    ]
