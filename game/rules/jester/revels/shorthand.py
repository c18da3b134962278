"""Short ways to declare the Revels' content.

In a text, `{0}` stands for what the first effect gives, `{1}` for the second, and so on. A number is
therefore written once, and a text cannot fall behind its effect.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Unpack

from game.rules.cards import Suit
from game.rules.jester import conditions as c
from game.rules.jester.cards import DECK, Card, Edit, Enhancement
from game.rules.jester.context import Condition, Count
from game.rules.jester.declarations import Jester, Traits
from game.rules.jester.effects import Effect, Trigger
from game.rules.jester.mult import ONCE, Mult
from game.rules.jester.operations import AddCounter, Again, Operation, Score
from game.rules.jester.wares import Rarity


def filled(text: str, effects: Sequence[Effect]) -> str:
    return text.format(*map(_amount, effects))


def _amount(effect: Effect) -> str:
    """A factor that is scaled is told by its excess: "×0.2" more for each."""
    gain = effect.operation.gain
    if effect.per and gain.times > ONCE:
        return f"×{Mult.of(gain.times - ONCE, 2)}"
    return " and ".join(words for _, words in gain.parts())


def _jester(
    rarity: Rarity,
    id: str,
    name: str,
    price: int,
    text: str,
    flavour: str,
    *effects: Effect,
    **traits: Unpack[Traits],
) -> Jester:
    return Jester(id, name, filled(text, effects), rarity, price, flavour=flavour, effects=effects, **traits)


common = partial(_jester, Rarity.COMMON)
uncommon = partial(_jester, Rarity.UNCOMMON)
rare = partial(_jester, Rarity.RARE)
legendary = partial(_jester, Rarity.LEGENDARY)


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
