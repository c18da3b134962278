"""The conditions and counts that jesters' declarations share."""

from game.rules.cards import Suit
from game.rules.jester.cards import SUIT_BITS
from game.rules.jester.effects import Condition, Count, Rarity, Scene
from game.rules.jester.hands import Hand


def suit(wanted: Suit) -> Condition:
    bit = SUIT_BITS[wanted]
    return lambda scene: scene.card.suits & bit != 0


def ranks(*wanted: int) -> Condition:
    return lambda scene: scene.card.card.rank in wanted


def face(scene: Scene) -> bool:
    return scene.card.face


def first_face(scene: Scene) -> bool:
    return scene.card is next((card for card in scene.scoring if card.face), None)


def lowest_held(scene: Scene) -> bool:
    return scene.card is min(reversed(scene.held), key=lambda card: card.height)


def contains(hand: Hand) -> Condition:
    return lambda scene: hand in scene.contains


def at_most_cards(most: int) -> Condition:
    return lambda scene: len(scene.cards) <= most


def at_least_faces(least: int) -> Condition:
    return lambda scene: sum(card.face for card in scene.cards) >= least


def all_held(*wanted: Suit) -> Condition:
    bits = sum(SUIT_BITS[each] for each in wanted)
    return lambda scene: all(card.suits & bits for card in scene.held)


def last_hand(scene: Scene) -> bool:
    return scene.hands == 0


def no_discards(scene: Scene) -> bool:
    return scene.discards == 0


def royal_command(scene: Scene) -> bool:
    return scene.royal


def spent(scene: Scene) -> bool:
    return counter(scene) == 0


def counter(scene: Scene) -> int:
    return scene.jesters[scene.slot].counter


def die(highest: int) -> Count:
    return lambda scene: scene.roll(highest + 1)


def rank_chips(scene: Scene) -> int:
    return scene.card.card.chips


def discards_left(scene: Scene) -> int:
    return scene.discards


def cards_to_draw(scene: Scene) -> int:
    return scene.pile


def dollars(scene: Scene) -> int:
    return max(0, scene.money)


def interest(scene: Scene) -> int:
    return scene.interest


def times_played(scene: Scene) -> int:
    return scene.times_played


def jesters_owned(scene: Scene) -> int:
    return len(scene.jesters)


def jesters_of(rarity: Rarity) -> Count:
    return lambda scene: sum(jester.rarity is rarity for jester in scene.declared)


def empty_slots(scene: Scene) -> int:
    return max(0, scene.slots - len(scene.jesters))


def others_sell_values(scene: Scene) -> int:
    values = [jester.sell_value(owned) for jester, owned in zip(scene.declared, scene.jesters, strict=True)]
    return sum(values) - values[scene.slot]


# Counts that depend on the play itself, and so have no value to show between plays.
OF_THE_PLAY = (rank_chips, times_played)
