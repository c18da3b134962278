"""The vocabulary that cards are declared in: triggers, selectors, conditions, operations and auras.

These are plain values that know their own words, and `interpreter` carries them out. A card's text is
made from them, so the two cannot differ.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, Literal, NamedTuple, Protocol, get_args

# A power and a rule are never in a hand: they belong to a player for the whole duel.
Kind = Literal["creature", "spell", "resource", "combo", "ultimate", "location", "power", "rule"]
KINDS: tuple[Kind, ...] = get_args(Kind)
HELD_KINDS = tuple(kind for kind in KINDS if kind not in ("power", "rule"))

Trigger = Literal[
    "play",
    "overpay",
    "discard",
    "death",
    "attack",
    "wound",
    "ally_arrival",
    "ally_death",
    "spell",
    "turn_start",
    "turn_end",
    "any_discard",
    "upgrade",
]


class TriggerRule(NamedTuple):
    words: dict[Kind, str]  # the kinds of card that can have it, and how each prints it
    offers_choice: bool = False  # whether the player picks a target at that moment
    on_board: bool = True  # whether a creature is still there to be changed by its own ability


def _lasting(words: str) -> dict[Kind, str]:
    return {"creature": words, "rule": words}


TRIGGERS: dict[Trigger, TriggerRule] = {
    "play": TriggerRule(dict.fromkeys(KINDS, "") | {"creature": "on play: "}, offers_choice=True),
    "overpay": TriggerRule(dict.fromkeys(HELD_KINDS, "overpay {extra}: "), offers_choice=True),
    "discard": TriggerRule(dict.fromkeys(HELD_KINDS, "when you discard it on your turn: "), on_board=False),
    "death": TriggerRule({"creature": "on death: "}, on_board=False),
    "attack": TriggerRule({"creature": "after it attacks: "}),
    "wound": TriggerRule({"creature": "when it survives damage: "}),
    "ally_arrival": TriggerRule(_lasting("when an ally arrives: ")),
    "ally_death": TriggerRule(_lasting("when an ally dies: ")),
    "spell": TriggerRule(_lasting("when you play a spell: ")),
    "turn_start": TriggerRule(_lasting("as your turn starts: ") | {"location": "each player, each turn: "}),
    "turn_end": TriggerRule(_lasting("as your turn ends: ") | {"location": "each player, ending a turn: "}),
    "any_discard": TriggerRule(_lasting("when you discard a card: ")),
    "upgrade": TriggerRule({"creature": "when upgraded: "}),
}


@dataclass(frozen=True)
class Selector:
    """Whom an effect reaches. It passes by the creature that has it, unless that is `itself`."""

    words: str
    you: bool = False
    opponent: bool = False
    allies: bool = False
    enemies: bool = False
    itself: bool = False
    chosen: bool = False  # the player picks one of those that it reaches
    tribe: str = ""
    only: Literal["", "weakest", "strongest"] = ""  # by attack, then health; the oldest of equals

    @property
    def has_players(self) -> bool:
        return self.you or self.opponent

    @cached_property
    def has_creatures(self) -> bool:
        return self.allies or self.enemies or self.itself

    def of_tribe(self, tribe: str, words: str) -> "Selector":
        return replace(self, tribe=tribe, words=words)


YOU = Selector("you", you=True)
OPPONENT = Selector("the opponent", opponent=True)
ITSELF = Selector("itself", itself=True)
ALLIES = Selector("your creatures", allies=True)
ENEMY_CREATURES = Selector("all enemy creatures", enemies=True)
ALL_CREATURES = Selector("all creatures", allies=True, enemies=True)
EVERYONE = Selector("both players and all creatures", you=True, opponent=True, allies=True, enemies=True)
AN_ALLY = Selector("an ally", allies=True, chosen=True)
AN_ENEMY_CREATURE = Selector("an enemy creature", enemies=True, chosen=True)
ANY_ENEMY = Selector("any enemy", opponent=True, enemies=True, chosen=True)
WEAKEST_ALLY = Selector("your weakest creature", allies=True, only="weakest")
WEAKEST_ENEMY = Selector("the weakest enemy creature", enemies=True, only="weakest")
STRONGEST_ENEMY = Selector("the strongest enemy creature", enemies=True, only="strongest")


@dataclass(frozen=True)
class Controls:
    """At least `count` creatures are in play, not counting the one that asks."""

    count: int
    words: str
    among: Selector = ALLIES


@dataclass(frozen=True)
class HasDiscarded:
    words: ClassVar[str] = "a card discarded this turn"


@dataclass(frozen=True)
class HealthAtMost:
    health: int

    @property
    def words(self) -> str:
        return f"{self.health} health or less"


@dataclass(frozen=True)
class Unspent:
    resources: int

    @property
    def words(self) -> str:
        return f"{self.resources} or more resources left"


Condition = Controls | HasDiscarded | HealthAtMost | Unspent
A_CREATURE = Controls(1, "a creature of yours in play")
TWO_CREATURES = Controls(2, "two creatures of yours in play")


class NamedCard(Protocol):
    """What an operation needs to know of a card that it makes or looks for."""

    @property
    def id(self) -> str: ...
    @property
    def kind(self) -> Kind: ...
    @property
    def title(self) -> str: ...


class Operation:
    """One thing that an ability does. To add one, subclass this and give it a step in `interpreter`."""

    words: ClassVar[str]  # with a place for each field
    reaches: ClassVar[Literal["players", "creatures", "both"]] = "players"
    term: ClassVar[str] = ""  # its entry in the glossary, if it has one
    to: Selector = YOU

    @property
    def text(self) -> str:
        return self.words.format(**vars(self))

    @property
    def named_cards(self) -> tuple[NamedCard, ...]:
        return ()


@dataclass(frozen=True)
class Damage(Operation):
    amount: int
    to: Selector = OPPONENT
    words = "{amount} damage to {to.words}"
    reaches = "both"


Measure = Literal["creatures", "resources", "charge"]
_MEASURES = {
    "creatures": "creature you have",
    "resources": "resource you have left",
    "charge": "charge you have",
}


@dataclass(frozen=True)
class DamageForEach(Operation):
    measure: Measure
    to: Selector = OPPONENT
    reaches = "both"

    @property
    def text(self) -> str:
        return f"1 damage to {self.to.words} for each {_MEASURES[self.measure]}"


@dataclass(frozen=True)
class Heal(Operation):
    amount: int
    to: Selector = YOU
    reaches = "both"

    @property
    def text(self) -> str:
        return f"heal {self.amount}" if self.to == YOU else f"heal {self.to.words} by {self.amount}"


@dataclass(frozen=True)
class Boost(Operation):
    amount: int
    to: Selector = ITSELF
    words = "give {to.words} +{amount} attack and health"
    reaches = "creatures"


@dataclass(frozen=True)
class Refit(Operation):
    """A boost of 1 that also sets off the creature's `upgrade` abilities. Players know it as an upgrade."""

    to: Selector = AN_ALLY
    words = "upgrade {to.words}"
    reaches = "creatures"
    term = "upgrade"


@dataclass(frozen=True)
class GiveShield(Operation):
    to: Selector = ITSELF
    words = "give {to.words} a Shield"
    reaches = "creatures"
    term = "shield"


@dataclass(frozen=True)
class Destroy(Operation):
    to: Selector = AN_ENEMY_CREATURE
    words = "destroy {to.words}"
    reaches = "creatures"


@dataclass(frozen=True)
class Block(Operation):
    amount: int
    words = "block {amount}"
    term = "block"


@dataclass(frozen=True)
class Draw(Operation):
    amount: int
    words = "draw {amount}"


@dataclass(frozen=True)
class Refund(Operation):
    amount: int
    words = "refund {amount}"
    term = "refund"


@dataclass(frozen=True)
class Gain(Operation):
    """Resources to spend at once."""

    amount: int
    words = "gain {amount} to spend"


@dataclass(frozen=True)
class Charge(Operation):
    """Charge is what Houses calls energy."""

    amount: int
    words = "gain {amount} charge"
    term = "charge"


@dataclass(frozen=True)
class Plunder(Operation):
    """The top card of the other deck is shown and discarded, and a copy of it joins your hand."""

    words = "plunder a card"
    term = "plunder"


@dataclass(frozen=True)
class Jettison(Operation):
    """Of the cards held before this move, the oldest of the cheapest goes."""

    words = "discard your cheapest card"


@dataclass(frozen=True)
class Ramp(Operation):
    """The resource card stays in play, where it is counted. So only playing one can do this."""

    words = "+1 capacity"
    term = "capacity"


@dataclass(frozen=True)
class ForceDiscard(Operation):
    """The card that has been held longest goes, so that no dice are needed."""

    to: Selector = OPPONENT
    words = "discard the oldest card held by {to.words}"


@dataclass(frozen=True)
class MakesCard(Operation):
    card: NamedCard

    @property
    def named_cards(self) -> tuple[NamedCard, ...]:
        return (self.card,)


@dataclass(frozen=True)
class Summon(MakesCard):
    """A new creature, if there is room. It was not played, so its play abilities stay silent."""

    words = "summon {card.title}"


@dataclass(frozen=True)
class AddToHand(MakesCard):
    words = "add {card.title} to your hand"


@dataclass(frozen=True)
class Transform(MakesCard):
    to: Selector = ITSELF
    words = "turn {to.words} into {card.title}"
    reaches = "creatures"


@dataclass(frozen=True)
class Upgrade(MakesCard):
    replacing: NamedCard
    words = "turn each {replacing.title} in your hand into {card.title}"

    @property
    def named_cards(self) -> tuple[NamedCard, ...]:
        return self.card, self.replacing


@dataclass(frozen=True)
class AttackBonus:
    amount: int
    to: Selector = ALL_CREATURES

    @property
    def text(self) -> str:
        return f"{self.to.words} have +{self.amount} attack"


@dataclass(frozen=True)
class Discount:
    amount: int
    for_both: bool = True
    tribe: str = ""

    @property
    def text(self) -> str:
        return f"{'all' if self.for_both else 'your'} {self.tribe or 'card'}s cost {self.amount} less"


@dataclass(frozen=True)
class Hoard:
    amount: int

    @property
    def text(self) -> str:
        return f"you keep up to {self.amount} unspent resources from turn to turn"


Aura = AttackBonus | Discount | Hoard  # holds for as long as its creature, location or rule is in play


class Ability(NamedTuple):
    trigger: Trigger
    operations: tuple[Operation, ...]
    condition: Condition | None = None
    extra: int = 0  # the price of overpaying

    @property
    def text(self) -> str:
        """Without its trigger."""
        operations = ", ".join(operation.text for operation in self.operations)
        return f"with {self.condition.words}, {operations}" if self.condition else operations


def on(trigger: Trigger, *operations: Operation, when: Condition | None = None) -> Ability:
    return Ability(trigger, operations, when)


def overpay(extra: int, *operations: Operation) -> Ability:
    """For `extra` resources more, these follow the card's own effects."""
    return Ability("overpay", operations, extra=extra)
