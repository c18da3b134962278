"""Ranks and suits, their names, and the notation that tests and the command line share."""

from enum import StrEnum

JOKER, ACE, JACK, QUEEN, KING = 0, 1, 11, 12, 13


class Suit(StrEnum):
    SPADES = "spades"
    HEARTS = "hearts"
    CLUBS = "clubs"
    DIAMONDS = "diamonds"
    LEAVES = "leaves"


FRENCH_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)

_INDICES = {JOKER: "JK", ACE: "A", JACK: "J", QUEEN: "Q", KING: "K"}
_NAMES = {JOKER: "Joker", ACE: "Ace", JACK: "Jack", QUEEN: "Queen", KING: "King"}
_SIGNS = dict(zip(Suit, ("S♠♤", "H♥♡", "C♣♧", "D♦♢", "L🍃🍂🌿"), strict=True))
_SUITS = {sign: suit for suit, signs in _SIGNS.items() for sign in signs}


def rank_index(rank: int) -> str:
    """As printed in a card's corner."""
    return _INDICES.get(rank, str(rank))


_RANKS = {rank_index(rank): rank for rank in range(ACE, KING + 1)} | {"T": 10}


def rank_name(rank: int) -> str:
    return _NAMES.get(rank, str(rank))


def card_name(rank: int, suit: Suit) -> str:
    """As spoken: "7 of hearts", "Joker of leaves"."""
    return f"{rank_name(rank)} of {suit}"


def notation(rank: int, suit: Suit) -> str:
    """As typed: "7H", "JK"."""
    return "JK" if rank == JOKER else rank_index(rank) + _SIGNS[suit][0]


def split_cards(text: str) -> list[str]:
    """The words of a list of cards, which spaces or commas divide."""
    return text.replace(",", " ").split()


def read_card(word: str) -> tuple[int, Suit]:
    """The rank and suit of one word, in any letter case, with a suit's letter or its symbol."""
    text = word.upper().rstrip("\ufe0e\ufe0f")  # phones add these after a suit's symbol
    if text == "JK":
        return JOKER, Suit.LEAVES
    if text[:-1] not in _RANKS or text[-1:] not in _SUITS:
        raise ValueError(f"{word!r} is not a card: write a rank and a suit, such as 7H, 10S or AD")
    return _RANKS[text[:-1]], _SUITS[text[-1]]
