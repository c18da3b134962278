"""The vocabulary that cards are declared in. A card's text is made from it, so the two cannot differ."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, get_args

Kind = Literal["creature", "spell", "resource", "combo", "ultimate", "location"]
Sigil = Literal["sun", "moon", "star", "tide"]
Keyword = Literal["guard", "haste", "shield", "drain", "deadly"]
Verb = Literal["damage", "destroy", "boost", "heal", "block", "draw", "ramp", "refund"]
Aim = Literal["you", "opponent", "enemy", "enemy_creature", "ally", "enemy_creatures", "allies", "everyone"]
Need = Literal["creature", "two_creatures", "discard"]

SIGILS: tuple[Sigil, ...] = get_args(Sigil)
CHOSEN: tuple[Aim, ...] = ("enemy", "enemy_creature", "ally")  # the aims for which the player picks a target

_AIMS: dict[Aim, str] = {
    "you": "you",
    "opponent": "the opponent",
    "enemy": "any enemy",
    "enemy_creature": "an enemy creature",
    "ally": "an ally",
    "enemy_creatures": "all enemy creatures",
    "allies": "your creatures",
    "everyone": "both players and all creatures",
}
_VERBS: dict[Verb, str] = {
    "damage": "{amount} damage to {aim}",
    "destroy": "destroy {aim}",
    "boost": "+{amount}/+{amount} to {aim}",
    "heal": "heal {amount}",
    "block": "block {amount}",
    "draw": "draw {amount}",
    "ramp": "+{amount} capacity",
    "refund": "refund {amount}",
}
NEEDS: dict[Need, str] = {
    "creature": "a creature of yours in play",
    "two_creatures": "two creatures of yours in play",
    "discard": "a card discarded this turn",
}


class Effect(NamedTuple):
    verb: Verb
    amount: int
    aim: Aim = "you"

    @property
    def text(self) -> str:
        return _VERBS[self.verb].format(amount=self.amount, aim=_AIMS[self.aim])


def damage(amount: int, aim: Aim) -> Effect:
    return Effect("damage", amount, aim)


def destroy(aim: Aim) -> Effect:
    return Effect("destroy", 0, aim)


def boost(amount: int, aim: Aim) -> Effect:
    return Effect("boost", amount, aim)


def heal(amount: int) -> Effect:
    return Effect("heal", amount)


def block(amount: int) -> Effect:
    return Effect("block", amount)


def draw(amount: int) -> Effect:
    return Effect("draw", amount)


def refund(amount: int) -> Effect:
    return Effect("refund", amount)


RAMP = Effect("ramp", 1)


class Overpay(NamedTuple):
    """For `extra` resources more, the bonus follows the card's own effects."""

    extra: int
    bonus: Effect


class Law(NamedTuple):
    """What a location changes, for both sides."""

    attack: int = 0
    discount: int = 0
    each_turn: tuple[Effect, ...] = ()


@dataclass(frozen=True)
class Card:
    id: str
    kind: Kind
    cost: int
    sigil: Sigil
    on_play: tuple[Effect, ...] = ()
    stats: tuple[int, int] = (0, 0)  # attack and defence
    keywords: tuple[Keyword, ...] = ()
    on_death: tuple[Effect, ...] = ()
    needs: Need | None = None
    overpay: Overpay | None = None
    energy: int = 0
    law: Law | None = None

    @cached_property
    def aim(self) -> Aim | None:
        """What the player must choose as a target, if anything."""
        return next((effect.aim for effect in self.on_play if effect.aim in CHOSEN), None)

    @cached_property
    def text(self) -> str:
        sentences: list[str] = [*self.keywords]
        if self.needs:
            sentences.append(f"needs {NEEDS[self.needs]}")
        if self.on_play:
            sentences.append(("on play: " if self.kind == "creature" else "") + _listed(self.on_play))
        if self.on_death:
            sentences.append(f"on death: {_listed(self.on_death)}")
        if self.law and self.law.attack:
            sentences.append(f"all creatures have +{self.law.attack} attack")
        if self.law and self.law.discount:
            sentences.append(f"all cards cost {self.law.discount} less")
        if self.law and self.law.each_turn:
            sentences.append(f"each player, each turn: {_listed(self.law.each_turn)}")
        if self.overpay:
            sentences.append(f"overpay {self.overpay.extra}: {self.overpay.bonus.text}")
        return " ".join(f"{sentence[0].upper()}{sentence[1:]}." for sentence in sentences)


def _listed(effects: tuple[Effect, ...]) -> str:
    return ", ".join(effect.text for effect in effects)
