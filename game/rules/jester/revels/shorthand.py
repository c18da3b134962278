"""Short ways to write the decks and effects of the Revels."""

from collections.abc import Iterable
from dataclasses import replace

from game.rules.cards import Suit
from game.rules.jester import conditions as c
from game.rules.jester.cards import DECK, Card, Edit, Enhancement
from game.rules.jester.context import Condition, Count
from game.rules.jester.effects import Effect, Trigger
from game.rules.jester.operations import AddCounter, Again, Operation, Score


def deck_of(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(replace(card, id=id) for id, card in enumerate(cards))


def two_suited(one: Suit, other: Suit) -> tuple[Card, ...]:
    """A deck of 52."""
    return deck_of([card for card in DECK if card.suit in (one, other)] * 2)


def glazed(*ranks: int) -> tuple[Card, ...]:
    """The plain deck, with these ranks made of Glass."""
    glaze = Edit(enhancement=Enhancement.GLASS)
    return tuple(glaze(card) if card.rank in ranks else card for card in DECK)


def on_hand(operation: Operation, when: Condition | None = None, per: Count | None = None) -> Effect:
    return Effect(Trigger.HAND_SCORED, operation, when, per=per)


def on_card(operation: Operation, when: Condition | None = None) -> Effect:
    return Effect(Trigger.CARD_SCORED, operation, when)


def on_held(operation: Operation, when: Condition | None = None) -> Effect:
    return Effect(Trigger.CARD_HELD, operation, when)


def again(when: Condition | None = None, passes: int = 1) -> Effect:
    return Effect(Trigger.REPEAT, Again(passes), when)


def after_hand(operation: Operation, when: Condition | None = None) -> Effect:
    return Effect(Trigger.AFTER_SCORING, operation, when)


def after_act(operation: Operation, when: Condition | None = None) -> Effect:
    return Effect(Trigger.ACT_WON, operation, when)


def growing(
    step: Score, trigger: Trigger, when: Condition | None = None, per: Count | None = None
) -> tuple[Effect, Effect]:
    """Gives `step` for each time that this has happened."""
    return on_hand(step, per=c.counter), Effect(trigger, AddCounter(1), when, per=per)
