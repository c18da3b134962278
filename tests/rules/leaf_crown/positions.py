from dataclasses import replace

from game.rules.cards import notation, read_card
from game.rules.leaf_crown import CARDS, ROYALS, RULES, Discard, Mode, Options, Play
from game.rules.leaf_crown.position import card_ids


def position(hand, *, royal="JH", deck=None, discards="", mode=Mode.CLASSIC, fallen=0, **figures):
    """The cards not named lie in the deck; or, if that is given, at the bottom of the discard pile."""
    held, piled, ahead = card_ids(hand), card_ids(discards), card_ids(deck or "")
    rest = tuple(card for card in range(len(CARDS)) if card not in held + piled + ahead)
    facing = [each[:2] for each in ROYALS].index(read_card(royal))
    others = [each for each in range(len(ROYALS)) if each != facing]
    state = replace(
        RULES.start(Options(mode), "position")[0],
        hand=held,
        deck=rest if deck is None else ahead,
        discards=piled if deck is None else rest + piled,
        royals=(*others[:fallen], facing, *others[fallen:]),
        falls=(0,) * fallen,
        health=ROYALS[facing].health,
    )
    return replace(state, **figures)


def play(state, cards):
    return RULES.apply(state, Play(card_ids(cards)))


def discard(state, cards):
    return RULES.apply(state, Discard(card_ids(cards)))


def words(cards):
    return " ".join(notation(*CARDS[card]) for card in cards)


def kinds(events):
    return " ".join(type(event).__name__ for event in events)
