import pytest

from game.rules import Suit, rules_of
from game.rules.cards import JOKER, card_name, notation, read_card, split_cards


def test_every_card_reads_back_from_its_notation():
    cards = [(rank, suit) for rank in range(1, 14) for suit in Suit] + [(JOKER, Suit.LEAVES)]
    assert [read_card(notation(*card)) for card in cards] == cards


@pytest.mark.parametrize("word", ["10H", "th", "T♥", "10♡", "10♥\ufe0f"])
def test_a_card_may_be_written_in_many_ways(word):
    assert read_card(word) == (10, Suit.HEARTS)


@pytest.mark.parametrize("word", ["", "H", "7", "1H", "11S", "7X", "H7"])
def test_other_words_are_not_cards(word):
    with pytest.raises(ValueError, match="is not a card"):
        read_card(word)


def test_spaces_or_commas_divide_cards():
    assert split_cards(" AH,3S ,  JK\n") == ["AH", "3S", "JK"]


def test_names():
    assert card_name(7, Suit.HEARTS) == "7 of hearts"
    assert card_name(JOKER, Suit.LEAVES) == "Joker of leaves"


def test_an_unknown_game_is_refused_with_the_choices():
    with pytest.raises(ValueError, match="leaf-crown, jester, clash"):
        rules_of("snap")
