"""Short ways to declare the mode's content. They mark each effect with whose it is."""

from collections.abc import Callable
from dataclasses import replace

from game.rules.cards import Suit, read_card
from game.rules.leaf_crown.effect import Effect, Source, SourceKind
from game.rules.leaf_crown.operations import Operation
from game.rules.leaf_crown.ruleset import Amendment, Enemy, Intent, Lines, Ruleset
from game.rules.leaf_crown.vocabulary import (
    AtLeast,
    Chosen,
    Condition,
    Equal,
    Figure,
    ForEach,
    OfSuit,
    OneOf,
    Trigger,
)

FIRST_ATTACK = Equal(Figure.ROUNDS, 0)
ODD_VALUE = OneOf(Figure.VALUE, range(1, 100, 2))
THREE_OR_MORE = AtLeast(ForEach(Chosen()), 3)
LEAVES_PLAYED = OfSuit(Chosen(), Suit.LEAVES)


def on(trigger: Trigger, text: str, *operations: Operation, when: Condition | None = None) -> Effect:
    return Effect(trigger, operations, text, when)


def royal(
    id: str,
    name: str,
    card: str,
    *,
    health: int,
    attack: int,
    intents: tuple[Intent, ...],
    rule: Effect,
    gift: Effect,
    lines: Lines,
) -> Enemy:
    rank, suit = read_card(card)
    rules = (replace(rule, source=Source("royal", id, name)),)
    gifts = (replace(gift, source=Source("recruit", id, name)),)
    return Enemy(name, rank, suit, health, attack, rules, id, intents, gifts, lines)


def intent(id: str, name: str, force: int, effect: Effect) -> Intent:
    return Intent(id, name, effect.text, force, (replace(effect, source=Source("intent", id, name)),))


def heirloom(
    id: str, name: str, effect: Effect, change: Callable[[Ruleset], Ruleset] | None = None
) -> Amendment:
    return _amendment("heirloom", id, name, effect)._replace(change=change)


def hardship(id: str, name: str, *effects: Effect) -> Amendment:
    return _amendment("difficulty", id, name, *effects)


def changing(id: str, name: str, text: str, change: Callable[[Ruleset], Ruleset]) -> Amendment:
    """An heirloom or a difficulty that changes the ruleset's own numbers."""
    return Amendment(id, name, text, change=change)


def with_royals(ruleset: Ruleset, *, health: int, attack: int) -> Ruleset:
    """Scale every royal, by so many hundredths. Health stays a multiple of 5."""
    royals = tuple(
        each._replace(health=each.health * health // 500 * 5, attack=each.attack * attack // 100)
        for each in ruleset.royals
    )
    return replace(ruleset, royals=royals)


def _amendment(kind: SourceKind, id: str, name: str, *effects: Effect) -> Amendment:
    marked = tuple(replace(effect, source=Source(kind, id, name)) for effect in effects)
    return Amendment(id, name, effects[0].text, marked)
