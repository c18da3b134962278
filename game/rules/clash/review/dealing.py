"""One way that both decks and the other hand could lie. Both deck lists are public."""

from game.rules.clash import lineup
from game.rules.clash.model import HIDDEN, State, View, altered
from game.rules.rng import Rng


def redeal(view: View, rng: Rng) -> State:
    sides = []
    for seat, side in enumerate(view.sides):
        seen = {*side.hand, *side.offer, *side.ramp, *side.discards, view.location}
        seen.update(creature.card for creature in side.board)
        # A card that was made goes to a hand, so those come first.
        unseen = [id for id in side.made if id not in seen]
        unseen += rng.shuffled([id for id in lineup.dealt_ids(view, seat) if id not in seen])
        cards = iter(unseen)
        hand = tuple([next(cards) if id == HIDDEN else id for id in side.hand])
        offer = tuple([next(cards) if id == HIDDEN else id for id in side.offer])
        sides.append(altered(side, hand=hand, offer=offer, deck=tuple(cards)))
    known = {name: value for name, value in vars(view).items() if name != "seat"}
    return altered(State(**known), sides=(sides[0], sides[1]), luck=rng.next() if view.gauntlet else 0)
