"""A card: its declaration, its text, and the checks that refuse one that could not work."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, get_args

from game.rules.clash.effects import (
    TRIGGERS,
    Ability,
    AttackBonus,
    Aura,
    Condition,
    Controls,
    Hoard,
    Jettison,
    Kind,
    NamedCard,
    Operation,
    Ramp,
    Selector,
    Summon,
    Transform,
    Trigger,
)

Sigil = Literal["sun", "moon", "star", "tide"]
Keyword = Literal["guard", "haste", "shield", "drain", "deadly"]

SIGILS: tuple[Sigil, ...] = get_args(Sigil)
SPELL_KINDS: tuple[Kind, ...] = ("spell", "combo", "ultimate")  # these are discarded once they resolve
IMPROVED = "+"  # ends the id and the name of a card that the Gauntlet has improved


class DeclarationError(ValueError):
    """Content that could not work. It is raised as the content is imported."""


@dataclass(frozen=True)
class Card:
    id: str
    kind: Kind
    cost: int
    sigil: Sigil
    abilities: tuple[Ability, ...] = ()
    stats: tuple[int, int] = (0, 0)  # attack and defence
    keywords: tuple[Keyword, ...] = ()
    needs: Condition | None = None  # without it, the card cannot be played
    energy: int = 0
    auras: tuple[Aura, ...] = ()
    tribe: str = ""
    name: str = ""  # unless its id spells it
    house: str = ""  # none for a card that any house may hold

    def __post_init__(self) -> None:
        if not __debug__:  # a page imports only what the tests have checked
            return
        for problem in _problems(self):
            raise DeclarationError(f"{self.id}: {problem}")

    def __hash__(self) -> int:
        return hash(self.id)  # caches look cards up often, and hashing every ability is slow

    @property
    def title(self) -> str:
        """What it is called where a theme has no name for it."""
        return self.name or self.id.replace("_", " ").title()

    @property
    def base(self) -> str:
        """Its id before any improvement."""
        return self.id.removesuffix(IMPROVED)

    @property
    def is_improved(self) -> bool:
        return self.id.endswith(IMPROVED)

    @property
    def named_cards(self) -> tuple[NamedCard, ...]:
        """The cards that its text names."""
        operations = [each for ability in self.abilities for each in ability.operations]
        return tuple(dict.fromkeys(named for each in operations for named in each.named_cards))

    @cached_property
    def by_trigger(self) -> dict[Trigger, tuple[Ability, ...]]:
        triggers = dict.fromkeys(ability.trigger for ability in self.abilities)
        return {
            trigger: tuple(ability for ability in self.abilities if ability.trigger == trigger)
            for trigger in triggers
        }

    @cached_property
    def operations(self) -> dict[Trigger, tuple[Operation, ...]]:
        """All that it can do at each of its triggers."""
        return {
            trigger: tuple(operation for ability in abilities for operation in ability.operations)
            for trigger, abilities in self.by_trigger.items()
        }

    @cached_property
    def overpay(self) -> Ability | None:
        return next(iter(self.by_trigger.get("overpay", ())), None)

    @cached_property
    def aim(self) -> Selector | None:
        """What the player must choose as a target, if anything."""
        return next((each.to for each in self.operations.get("play", ()) if each.to.chosen), None)

    @cached_property
    def effect_sentences(self) -> tuple[str, ...]:
        """Its text, but for the keywords."""
        clauses = [f"needs {self.needs.words}"] if self.needs else []
        clauses += [self._clause(ability) for ability in self.abilities if ability.trigger == "play"]
        second_price = [_sentence(self._clause(self.overpay))] if self.overpay else []
        return (*map(_sentence, clauses), *self.lasting_sentences, *second_price)

    @property
    def lasting_sentences(self) -> tuple[str, ...]:
        """What it does while it is in play."""
        clauses = [aura.text for aura in self.auras]
        clauses += [self._clause(each) for each in self.abilities if not TRIGGERS[each.trigger].offers_choice]
        return tuple(map(_sentence, clauses))

    @cached_property
    def sentences(self) -> tuple[str, ...]:
        return (*map(_sentence, self.keywords), *self.effect_sentences)

    @cached_property
    def text(self) -> str:
        return " ".join(self.sentences)

    @cached_property
    def terms(self) -> frozenset[str]:
        """The words in its text that the glossary explains."""
        terms = {each.term for operations in self.operations.values() for each in operations if each.term}
        if self.overpay:
            terms.add("overpay")
        return frozenset({*self.keywords, *terms})

    def _clause(self, ability: Ability) -> str:
        return TRIGGERS[ability.trigger].words[self.kind].format(extra=ability.extra) + ability.text


def _sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}."


def _problems(card: Card) -> Iterator[str]:
    if card.kind == "creature" and card.stats[1] < 1:
        yield "a creature needs at least 1 defence"
    if card.kind != "creature" and (card.keywords or any(card.stats)):
        yield "only a creature has stats and keywords"
    if card.auras and card.kind not in ("creature", "location", "rule"):
        yield "only a creature or a location stays in play to give an aura"
    for aura in card.auras:
        if isinstance(aura, Hoard) and card.kind != "rule":
            yield "only a rule lets a player hoard"
        if isinstance(aura, AttackBonus) and not _is_group(aura.to):
            yield "an attack bonus is for a group of creatures"
    for condition in (card.needs, *(ability.condition for ability in card.abilities)):
        if isinstance(condition, Controls) and not _is_group(condition.among):
            yield "a condition counts a group of creatures"
    for ability in card.abilities:
        yield from _ability_problems(card, ability)
    if len(card.by_trigger.get("overpay", ())) > 1:
        yield "a card has only one second price"
    ramps = [each for each in card.operations.get("play", ()) if isinstance(each, Ramp)]
    if card.kind == "resource" and len(ramps) != 1:
        yield "a resource card ramps once"


def _is_group(selector: Selector) -> bool:
    return selector.has_creatures and not (
        selector.has_players or selector.chosen or selector.itself or selector.only
    )


def _ability_problems(card: Card, ability: Ability) -> Iterator[str]:
    if ability.trigger not in TRIGGERS:
        yield f"there is no trigger {ability.trigger!r}"
    elif card.kind not in TRIGGERS[ability.trigger].words:
        yield f"a {card.kind} never meets the trigger {ability.trigger!r}"
    elif not ability.operations:
        yield "an ability does nothing"
    elif (ability.trigger == "overpay") != (ability.extra > 0):
        yield "overpaying, and only that, costs extra"
    else:
        for operation in ability.operations:
            if problem := _operation_problem(card, ability, operation):
                yield f"{operation.text!r} {problem}"


def _operation_problem(card: Card, ability: Ability, operation: Operation) -> str | None:
    rule, to = TRIGGERS[ability.trigger], operation.to
    is_plain_play = ability.trigger == "play" and not ability.condition
    if getattr(operation, "amount", 1) < 1:
        return "needs an amount of at least 1"
    if to.has_players and operation.reaches == "creatures":
        return "cannot reach a player"
    if to.has_creatures and operation.reaches == "players":
        return "cannot reach a creature"
    if isinstance(operation, Jettison) and not rule.offers_choice:
        return "looks at a hand, which only the player who is moving can see"
    if to.chosen and (not rule.offers_choice or card.kind == "rule"):
        return "needs a target, which is chosen only as a card is played"
    if to.chosen and to != card.aim:
        return "needs a target other than the card's own"
    if to.chosen and to.you:
        return "lets players choose themselves, which a move cannot say"
    if to.itself and not (card.kind == "creature" and rule.on_board):
        return "finds no creature of its own in play"
    if isinstance(operation, Ramp) and not (card.kind == "resource" and is_plain_play):
        return "comes only from playing a resource card"
    if isinstance(operation, Summon | Transform) and operation.card.kind != "creature":
        return "names a card that is not a creature"
    return None
