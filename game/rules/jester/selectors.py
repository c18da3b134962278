"""Selectors, which choose the cards, jesters or items that an operation works on."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from game.rules.jester.cards import SeenCard
from game.rules.jester.context import CardSelector, Condition, Context, Fact, Query, query
from game.rules.jester.wares import Ware

T = TypeVar("T")


@query(Fact.CARD)
def this_card(context: Context) -> Sequence[SeenCard]:
    return (context.card,)


@query(Fact.CARDS)
def these_cards(context: Context) -> Sequence[SeenCard]:
    """The cards that were played, discarded, or chosen for a decree."""
    return context.cards


@query(Fact.POKER_HAND)
def scoring_cards(context: Context) -> Sequence[SeenCard]:
    return context.scoring


@query(Fact.POKER_HAND)
def idle_cards(context: Context) -> Sequence[SeenCard]:
    """The cards that were played and do not score."""
    return [card for card in context.cards if card not in context.scoring]


@query(Fact.HAND)
def held_cards(context: Context) -> Sequence[SeenCard]:
    return context.held


@query()
def whole_deck(context: Context) -> Sequence[SeenCard]:
    return context.deck()


@query(Fact.JESTER)
def this_jester(context: Context) -> Sequence[int]:
    return (context.slot,)


@query(Fact.JESTER)
def other_jesters(context: Context) -> Sequence[int]:
    return [slot for slot in range(len(context.jesters)) if slot != context.slot]


@query()
def every_jester(context: Context) -> Sequence[int]:
    return range(len(context.jesters))


@query()
def unfinished_jesters(context: Context) -> Sequence[int]:
    return [slot for slot, owned in enumerate(context.jesters) if owned.finish is None]


@query()
def every_item(context: Context) -> Sequence[Ware]:
    return context.items


def first(selector: Query[Sequence[T]], count: int = 1) -> Query[Sequence[T]]:
    return replace(selector, read=lambda context: selector.read(context)[:count])


def last(selector: Query[Sequence[T]]) -> Query[Sequence[T]]:
    return replace(selector, read=lambda context: selector.read(context)[-1:])


def lowest(selector: CardSelector, count: int = 1) -> CardSelector:
    return replace(selector, read=lambda context: sorted(selector.read(context), key=_height)[:count])


def highest(selector: CardSelector, count: int = 1) -> CardSelector:
    return replace(selector, read=lambda context: sorted(selector.read(context), key=_height)[-count:])


def at_random(selector: Query[Sequence[T]], count: int = 1) -> Query[Sequence[T]]:
    def read(context: Context) -> Sequence[T]:
        left = list(selector.read(context))
        return [left.pop(context.roll(len(left))) for _ in range(min(count, len(left)))]

    return replace(selector, read=read, rolls=True)


def where(selector: CardSelector, condition: Condition) -> CardSelector:
    """Those of the cards that meet a condition on one card."""

    def read(context: Context) -> Sequence[SeenCard]:
        looked_at = context.card
        chosen = []
        for card in selector.read(context):
            context.card = card
            if condition.read(context):
                chosen.append(card)
        context.card = looked_at
        return chosen

    needs = selector.needs | (condition.needs & ~Fact.CARD)
    return Query(f"{selector.name} where {condition.name}", read, needs, selector.rolls or condition.rolls)


def _height(card: SeenCard) -> int:
    return card.height
