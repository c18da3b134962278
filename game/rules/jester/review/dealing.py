"""One way that the draw pile and the dice could lie."""

from game.rules.jester.model import State, View
from game.rules.rng import Rng


def redeal(view: View, rng: Rng) -> State:
    pile = rng.shuffled([card.id for card in view.pile]) if view.is_dealt else ()
    return State(view, pile, rng.next())
