import pytest

from game.rules.leaf_crown import CARDS, ROYALS, score
from game.rules.leaf_crown.combos import multiplier_text
from game.rules.leaf_crown.modes import CLASSIC


@pytest.mark.parametrize(
    ("cards", "meter", "expected"),
    [
        ("10C", 0, ("High Card", 100, 0, 20, 80, 180)),
        ("3H 3L", 25, ("Pair + Leaf", 170, 20, 6, 102, 132)),
        ("2H 3H 4H", 50, ("Royal Run", 320, 24, 9, 346, 391)),
        ("AH 3S JK", 0, ("Joker Run + Leaf", 315, 48, 4, 101, 121)),
        ("AH AD AC 2S 2H", 0, ("Full House", 300, 22, 14, 168, 238)),
        ("2L 3L 5L", 0, ("Leaf Flush", 315, 58, 10, 252, 302)),
        ("AH AD AC AS AL", 75, ("Five-Suit Bloom", 505, 65, 10, 354, 404)),
        ("JK", 0, ("Joker High Card + Leaf", 215, 34, 0, 17, 17)),  # no value counts as 1 for chips
        ("AL", 25, ("High Card + Leaf", 125, 12, 1, 13, 18)),  # 12.5 rounds up
        ("JK JK 9S", 100, ("Double Joker Leaf Royal Run", 590, 102, 9, 850, 895)),
    ],
)
def test_worked_examples(cards, meter, expected):
    worth = score(cards, meter=meter)
    assert (worth.combo, worth.multiplier, worth.meter, worth.damage, worth.chips, worth.points) == expected


@pytest.mark.parametrize(
    ("cards", "combo"),
    [
        ("2H 2D 2C 2S", "Four Kind"),
        ("3H 3D 3C", "Triple"),
        ("AH AD 2C 2S", "Pair"),
        ("AH 2D 3C 4S", "Run"),
        ("AH 2H 5H", "Flush"),
        ("AH 2H", "High Card"),
        ("AH 2D 4C", "High Card"),
        ("AH 2D 2C 3S", "Pair"),  # a run's ranks all differ
        ("AH 2L 5H", "Flush + Leaf"),  # a leaf never spoils a flush
        ("2H 2L 5H", "Flush + Leaf"),  # which beats a pair
        ("4H JK", "Joker High Card + Leaf"),  # a joker never pairs
        ("4H 4S JK", "Joker Pair + Leaf"),
        ("AH 4S JK", "Joker High Card + Leaf"),  # one joker fills one gap
        ("AH 4S JK JK", "Double Joker Leaf Run"),
        ("4H 5S JK", "Joker Run + Leaf"),
        ("JK JK", "Double Joker Leaf High Card"),
        ("AH 2D 3C 4S JK", "Five-Suit Bloom"),  # a joker is a leaf
    ],
)
def test_names(cards, combo):
    assert score(cards).combo == combo


@pytest.mark.parametrize(
    ("cards", "meter", "cause"),
    [
        ("6H 5H", 0, "value of 11"),
        ("", 0, "from 1 to 8 cards"),
        ("AH AD AC AS AL 2H 2D JK JK", 0, "from 1 to 8 cards"),
        ("KH", 0, "no King of hearts"),
        ("2H 2H", 0, "only one 2 of hearts"),
        ("JK JK JK", 0, "only two jokers"),
        ("AH", 101, "meter should be from 0 to 100"),
    ],
)
def test_what_cannot_be_played_cannot_be_scored(cards, meter, cause):
    with pytest.raises(ValueError, match=cause):
        score(cards, meter=meter)


def test_the_multiplier_follows_the_meter():
    shown = [multiplier_text(CLASSIC.meter_multiplier(meter)) for meter in (0, 24, 25, 50, 99, 100)]
    assert shown == ["1", "1", "1.25", "1.5", "1.75", "2"]


def test_the_deck_and_the_royals():
    assert (len(CARDS), len(set(CARDS)), sum(card.rank for card in CARDS)) == (52, 51, 275)
    assert [(royal.health, royal.attack) for royal in ROYALS] == [(20, 10)] * 4 + [(30, 15)] * 4 + [
        (40, 20)
    ] * 4
