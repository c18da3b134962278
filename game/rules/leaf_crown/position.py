"""Scoring a play described in words, as the command line and tests do."""

from game.rules.cards import JOKER, read_card, split_cards
from game.rules.leaf_crown.combos import Score
from game.rules.leaf_crown.content import CARDS, Card
from game.rules.leaf_crown.model import Options, Play, View
from game.rules.leaf_crown.preview import preview_play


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


def score(cards: str, *, meter: int = 0) -> Score:
    """Score `cards` with the meter as it stood before them, or raise `ValueError` saying why not."""
    options = Options()
    ruleset = options.ruleset
    ids = card_ids(cards)
    if not 1 <= len(ids) <= ruleset.hand_size:
        raise ValueError(f"a play has from 1 to {ruleset.hand_size} cards, not {len(ids)}")
    value = sum(CARDS[card].rank for card in ids)
    if value > ruleset.max_value:
        raise ValueError(
            f"these cards have a value of {value}, and {ruleset.max_value} is the most for a play"
        )
    if not 0 <= meter <= ruleset.full_meter:
        raise ValueError(f"the meter should be from 0 to {ruleset.full_meter}, not {meter}")
    view = View(
        options,
        deck=0,
        hand=ids,
        discards=(),
        royal=0,
        fallen=(),
        royals_left=1,
        health=1,
        shield=0,
        meter=meter,
        score=0,
        owed=0,
    )
    play = preview_play(view, Play(ids))
    return Score(play.combo, play.value, play.multiplier, play.meter, play.damage, play.chips, play.points)
