"""Conditions, for an effect's `when`, and counts, for its `per` and `each`."""

from collections.abc import Sequence
from typing import TypeVar

from game.rules.cards import Suit
from game.rules.jester.cards import DECK, EVERY_SUIT, SUIT_BITS, Enhancement
from game.rules.jester.context import Condition, Context, Count, Fact, Query, query
from game.rules.jester.hands import Hand, most_played
from game.rules.jester.wares import Rarity

T = TypeVar("T")


def both(one: Condition, other: Condition) -> Condition:
    def read(context: Context) -> bool:
        return one.read(context) and other.read(context)

    return Query(f"{one.name} and {other.name}", read, one.needs | other.needs, one.rolls or other.rolls)


def unless(condition: Condition) -> Condition:
    name = f"not {condition.name}"
    return Query(name, lambda context: not condition.read(context), condition.needs, condition.rolls)


def how_many(selector: Query[Sequence[T]]) -> Count:
    return Query(selector.name, lambda context: len(selector.read(context)), selector.needs, selector.rolls)


def some(selector: Query[Sequence[T]]) -> Condition:
    return at_least(1, how_many(selector))


def at_least(least: int, count: Count) -> Condition:
    return Query(count.name, lambda context: count.read(context) >= least, count.needs, count.rolls)


def exactly(wanted: int, count: Count) -> Condition:
    return Query(count.name, lambda context: count.read(context) == wanted, count.needs, count.rolls)


def plus(more: int, count: Count) -> Count:
    return Query(count.name, lambda context: count.read(context) + more, count.needs, count.rolls)


def once_if(condition: Condition) -> Count:
    name = condition.name
    return Query(name, lambda context: int(condition.read(context)), condition.needs, condition.rolls)


def suit(*wanted: Suit) -> Condition:
    bits = sum(SUIT_BITS[each] for each in wanted)
    return Query("suit", lambda context: context.card.suits & bits != 0, Fact.CARD)


def enhanced(wanted: Enhancement | None) -> Condition:
    """With None, whether the card is plain."""
    return Query("enhanced", lambda context: context.card.card.enhancement is wanted, Fact.CARD)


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


@query(Fact.CARD | Fact.POKER_HAND)
def scores_first(context: Context) -> bool:
    return context.card is context.scoring[0]


@query(Fact.CARD | Fact.POKER_HAND)
def scores_last(context: Context) -> bool:
    return context.card is context.scoring[-1]


@query(Fact.CARD | Fact.HAND)
def rank_is_held(context: Context) -> bool:
    return context.card.height in [card.height for card in context.held]


@query(Fact.POKER_HAND)
def every_suit_scores(context: Context) -> bool:
    suits = 0
    for card in context.scoring:
        suits |= card.suits
    return suits == EVERY_SUIT


def hand_is(*hands: Hand) -> Condition:
    return Query("hand_is", lambda context: context.poker_hand in hands, Fact.POKER_HAND)


@query(Fact.POKER_HAND)
def favourite_hand(context: Context) -> bool:
    return context.poker_hand is most_played(context.plays)


@query(Fact.POKER_HAND)
def new_hand(context: Context) -> bool:
    """Not yet played in this act."""
    return context.poker_hand not in context.made


@query(Fact.POKER_HAND)
def same_hand_again(context: Context) -> bool:
    return bool(context.made) and context.made[-1] is context.poker_hand


@query(Fact.HAND)
def first_hand(context: Context) -> bool:
    return not context.made


@query(Fact.HAND)
def hands_left(context: Context) -> int:
    return context.hands


@query(Fact.HAND)
def hands_played(context: Context) -> int:
    return len(context.made)


@query(Fact.RESULT)
def percent_of_target(context: Context) -> int:
    return context.percent_of_target


wins_the_act = at_least(100, percent_of_target)
act_goes_on = unless(wins_the_act)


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


@query(Fact.JESTER)
def jesters_to_the_left(context: Context) -> int:
    return context.slot


@query(Fact.JESTER)
def neighbours(context: Context) -> int:
    return (context.slot > 0) + (context.slot < len(context.jesters) - 1)


@query()
def cards_short(context: Context) -> int:
    """Of a full deck."""
    return max(0, len(DECK) - context.deck_size)


@query()
def favour(context: Context) -> int:
    return context.favour


@query()
def wagering(context: Context) -> bool:
    return context.is_wagering


@query()
def scandals(context: Context) -> int:
    return context.scandals


@query()
def double_acts(context: Context) -> int:
    return context.double_acts
