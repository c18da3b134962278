"""Scoring a play described in words, as the command line and tests do."""

from game.rules.cards import JOKER, read_card, split_cards
from game.rules.leaf_crown import combos
from game.rules.leaf_crown.content import CARDS, FULL_METER, HAND_SIZE, MAX_VALUE, Card
from game.rules.leaf_crown.sight import value_of


def card_ids(text: str) -> tuple[int, ...]:
    """The ids of cards written as "AH 3S JK", or `ValueError` if the deck does not hold them."""
    ids: list[int] = []
    for word in split_cards(text):
        card = Card(*read_card(word))
        if card not in CARDS:
            raise ValueError(f"the deck has no {card.name}: it holds aces to tens, and two jokers")
        unused = [place for place, each in enumerate(CARDS) if each == card and place not in ids]
        if not unused:
            raise ValueError(
                f"the deck has only {'two jokers' if card.rank == JOKER else f'one {card.name}'}"
            )
        ids.append(unused[0])
    return tuple(ids)


def score(cards: str, *, meter: int = 0) -> combos.Score:
    """Score `cards` with the meter as it stood before them, or raise `ValueError` saying why not."""
    ids = card_ids(cards)
    if not 1 <= len(ids) <= HAND_SIZE:
        raise ValueError(f"a play has from 1 to {HAND_SIZE} cards, not {len(ids)}")
    if value_of(ids) > MAX_VALUE:
        raise ValueError(
            f"these cards have a value of {value_of(ids)}, and {MAX_VALUE} is the most for a play"
        )
    if not 0 <= meter <= FULL_METER:
        raise ValueError(f"the meter should be from 0 to {FULL_METER}, not {meter}")
    return combos.score([CARDS[card] for card in ids], meter)
