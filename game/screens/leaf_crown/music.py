"""Which voices of the music answer the state of a run."""

from game.rules.leaf_crown.model import View
from game.screens.table.moods import Mood, tension

_KING = 13
_THIN_HAND = 3
_THIN_DECK = 4


def mood_of(view: View) -> Mood:
    if view.offer:
        return "rest"
    is_short_of_cards = len(view.hand) <= _THIN_HAND or view.deck <= _THIN_DECK
    in_danger = is_short_of_cards and view.blow > view.shield
    return tension(is_boss=view.enemy.rank == _KING, in_danger=in_danger)
