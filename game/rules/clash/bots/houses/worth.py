"""What a card is worth by its declaration alone, in tenths of a point of attack. No card is known by name."""

from functools import cache
from typing import NamedTuple

from game.rules.clash import effects as fx
from game.rules.clash.cards import Card, Keyword

CARD = 22  # in a hand
RESOURCE = 20  # what one buys, at the usual rate
BODY, ATTACK, HEALTH = 2, 9, 12

_KEYWORDS: dict[Keyword, int] = {"guard": 11, "haste": 0, "shield": 0, "drain": 12, "deadly": 24}
# How often an ability of a creature in play can be expected to run, in percent.
_CHANCES: dict[fx.Trigger, int] = {
    "death": 70,
    "attack": 90,
    "wound": 60,
    "ally_arrival": 90,
    "ally_death": 80,
    "spell": 80,
    "turn_start": 80,
    "turn_end": 110,
    "any_discard": 70,
    "upgrade": 45,
}
_EACH: dict[type[fx.Operation], int] = {
    fx.Heal: 4,
    fx.Block: 3,
    fx.Draw: CARD,
    fx.Plunder: CARD,
    fx.ForceDiscard: CARD,
    fx.Jettison: -CARD // 2,
    fx.AddToHand: 9,
    fx.Gain: 9,
    fx.Refund: 12,
    fx.Charge: 8,
    fx.Boost: ATTACK + HEALTH,
    fx.Refit: 28,
    fx.GiveShield: 18,
    fx.Destroy: 80,
}
_ANSWER = 2  # for each resource that removal costs
_AURA = 8  # beyond what it does for the creatures that are already there
_USUAL_COUNT = 3  # of whatever a card counts


class Profile(NamedTuple):
    in_hand: int
    in_play: int  # besides its attack, health and shield
    is_guard: bool
    lends_attack: bool


@cache
def profile(card: Card) -> Profile:
    lends_attack = any(isinstance(aura, fx.AttackBonus) for aura in card.auras)
    return Profile(_in_hand(card), _in_play(card), "guard" in card.keywords, lends_attack)


def quality(card: Card) -> int:
    """How much more it gives than a card of its cost usually does."""
    total = _creature(card) if card.kind == "creature" else 0
    total += sum(_ability(card, ability) for ability in card.by_trigger.get("play", ()))
    total += sum(_ability(card, ability) for ability in card.by_trigger.get("discard", ())) // 3
    total += 3 * card.stats[0] * ("haste" in card.keywords)
    return total - CARD - RESOURCE * card.cost - _EACH[fx.Charge] * card.energy


def shield(attack: int) -> int:
    return 8 + 4 * attack


def _in_hand(card: Card) -> int:
    operations = card.operations.get("play", ())
    if card.kind != "creature" and all(isinstance(each, fx.Gain) for each in operations):
        return _EACH[fx.Gain]
    # Removal is worth more than another card, so that it waits for a real threat.
    is_answer = card.kind != "creature" and any(each.to.enemies for each in operations)
    return CARD + (_ANSWER * card.cost if is_answer else 0) - (4 if card.cost < 2 else 0)


def _in_play(card: Card) -> int:
    total = BODY + _AURA * len(card.auras) + sum(_KEYWORDS[keyword] for keyword in card.keywords)
    return total + sum(_ability(card, each) * _CHANCES.get(each.trigger, 0) for each in card.abilities) // 100


def _creature(card: Card) -> int:
    attack, health = card.stats
    return _in_play(card) + ATTACK * attack + HEALTH * health + shield(attack) * ("shield" in card.keywords)


def _ability(card: Card, ability: fx.Ability) -> int:
    total = sum(_operation(card, operation) for operation in ability.operations)
    return total // 2 if ability.condition else total


def _operation(card: Card, operation: fx.Operation) -> int:
    to = operation.to
    is_crowd = to.has_creatures and not (to.chosen or to.itself or to.only or to.tribe)
    reached = 2 if is_crowd else 1
    match operation:
        case fx.Damage() | fx.DamageForEach():
            each = 14 if to.enemies else 6 if to.opponent else -6
            return each * reached * getattr(operation, "amount", _USUAL_COUNT)
        case fx.Summon(Card() as made):
            return _creature(made)
        case fx.Transform(Card() as made):
            return _creature(made) - BODY - ATTACK * card.stats[0] - HEALTH * card.stats[1]
    return _EACH.get(type(operation), 0) * reached * int(getattr(operation, "amount", 1))
