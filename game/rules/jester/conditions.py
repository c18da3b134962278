"""Conditions, for an effect's `when`, and counts, for its `per` and `each`."""

from game.rules.cards import Suit
from game.rules.jester.cards import SUIT_BITS
from game.rules.jester.context import Condition, Context, Count, Fact, Query, query
from game.rules.jester.hands import Hand
from game.rules.jester.wares import Rarity


def suit(wanted: Suit) -> Condition:
    bit = SUIT_BITS[wanted]
    return Query("suit", lambda context: context.card.suits & bit != 0, Fact.CARD)


def ranks(*wanted: int) -> Condition:
    return Query("ranks", lambda context: context.card.card.rank in wanted, Fact.CARD)


@query(Fact.CARD)
def face(context: Context) -> bool:
    return context.card.face


@query(Fact.CARD | Fact.POKER_HAND)
def first_face(context: Context) -> bool:
    return context.card is next((card for card in context.scoring if card.face), None)


@query(Fact.HELD_CARD)
def lowest_held(context: Context) -> bool:
    """Of equally low cards, the rightmost counts."""
    return context.card is min(reversed(context.held), key=lambda card: card.height)


def contains(hand: Hand) -> Condition:
    return Query("contains", lambda context: hand in context.contains, Fact.POKER_HAND)


def at_most_cards(most: int) -> Condition:
    return Query("at_most_cards", lambda context: len(context.cards) <= most, Fact.CARDS)


def at_least_faces(least: int) -> Condition:
    def read(context: Context) -> bool:
        return sum(card.face for card in context.cards) >= least

    return Query("at_least_faces", read, Fact.CARDS)


def all_held(*wanted: Suit) -> Condition:
    bits = sum(SUIT_BITS[each] for each in wanted)
    return Query("all_held", lambda context: all(card.suits & bits for card in context.held), Fact.HAND)


@query(Fact.HAND)
def last_hand(context: Context) -> bool:
    return context.hands == 0


@query()
def no_discards(context: Context) -> bool:
    return context.discards == 0


@query()
def royal_command(context: Context) -> bool:
    return context.royal


@query(Fact.JESTER)
def spent(context: Context) -> bool:
    return context.jesters[context.slot].counter == 0


@query(Fact.JESTER)
def counter(context: Context) -> int:
    return context.jesters[context.slot].counter


def die(highest: int) -> Count:
    """From 0 to `highest`."""
    return Query("die", lambda context: context.roll(highest + 1), rolls=True)


@query(Fact.CARD)
def rank_chips(context: Context) -> int:
    return context.card.chips


@query()
def discards_left(context: Context) -> int:
    return context.discards


@query()
def cards_to_draw(context: Context) -> int:
    return context.pile


@query()
def dollars(context: Context) -> int:
    return max(0, context.money)


@query()
def interest(context: Context) -> int:
    return context.interest


@query(Fact.POKER_HAND)
def times_played(context: Context) -> int:
    return context.times_played


@query()
def jesters_owned(context: Context) -> int:
    return len(context.jesters)


def jesters_of(rarity: Rarity) -> Count:
    return Query("jesters_of", lambda context: context.rarities.count(rarity))


@query()
def empty_slots(context: Context) -> int:
    return max(0, context.jester_slots - len(context.jesters))


@query(Fact.JESTER)
def others_sell_values(context: Context) -> int:
    values = [context.sale_prices[slot] + owned.sell_bonus for slot, owned in enumerate(context.jesters)]
    return sum(values) - values[context.slot]
