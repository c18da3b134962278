"""All that decides what a seed and its moves come to. `modes.py` declares the rulesets themselves."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property, lru_cache, reduce
from typing import NamedTuple

from game.rules.cards import Suit
from game.rules.leaf_crown.combos import Combo, Combos
from game.rules.leaf_crown.content import Card
from game.rules.leaf_crown.effect import Effect
from game.rules.leaf_crown.operations import Recruit
from game.rules.leaf_crown.vocabulary import Trigger
from game.rules.protocol import ImpossibleError

Effects = Mapping[Trigger, tuple[Effect, ...]]


class Intent(NamedTuple):
    """What a royal does in one turn. The player sees it before attacking."""

    id: str
    name: str
    text: str
    force: int  # of its blow, in hundredths of the royal's attack
    effects: tuple[Effect, ...] = ()


class Lines(NamedTuple):
    """What a royal says."""

    arrive: str = ""
    hurt: str = ""
    strike: str = ""
    fall: str = ""


class Enemy(NamedTuple):
    """A royal as a ruleset declares it. Its effects apply while it is on the table."""

    name: str
    rank: int
    suit: Suit
    health: int
    attack: int
    effects: tuple[Effect, ...] = ()
    id: str = ""  # only a royal with a name of its own has one
    intents: tuple[Intent, ...] = ()  # taken in turn, round and round
    gifts: tuple[Effect, ...] = ()  # they act when it is played as a recruit
    lines: Lines = Lines()

    @property
    def mention(self) -> str:
        """Its name within a sentence: "the Jack of hearts", "Pip the Page"."""
        return self.name if self.id else f"the {self.name}"

    @property
    def rule(self) -> str:
        return " ".join(effect.text for effect in self.effects)

    @property
    def gift(self) -> str:
        return " ".join(effect.text for effect in self.gifts)

    def intent(self, rounds: int) -> Intent | None:
        return self.intents[rounds % len(self.intents)] if self.intents else None


class Amendment(NamedTuple):
    """An heirloom, a twist or a difficulty's rule. It brings effects, or changes the ruleset's numbers."""

    id: str
    name: str
    text: str
    effects: tuple[Effect, ...] = ()
    change: "Callable[[Ruleset], Ruleset] | None" = None


class Wave(NamedTuple):
    """A part of the run, which meets `size` of these royals in a shuffled order."""

    royals: tuple[int, ...]
    size: int


class Goal(Enum):
    """What the best bot plays for."""

    SCORE = auto()
    SURVIVAL = auto()
    SUCCESSION = auto()  # survival, where combos do the damage and are worth holding cards for


@dataclass(frozen=True, kw_only=True, eq=False)
class Ruleset:
    title: str
    description: str
    goal: Goal
    par: int | None  # the score to beat until the player has a best

    cards: tuple[Card, ...]  # a card's id is its place here
    royals: tuple[Enemy, ...]  # and a royal's likewise
    waves: tuple[Wave, ...]

    hand_size: int
    max_value: int  # of an attack
    max_combo_value: int  # of an attack whose every card is part of its combo
    discard_refusal: str | None  # why cards may be discarded only in defence, if that is so

    combos: Combos
    chips_per_value: int
    points_per_damage: int
    bounty_per_health: int

    full_meter: int
    meter_step: int
    step_multiplier: int
    discard_cooling: int
    defeat_cooling: int

    powers: Mapping[Suit, Effect]  # in the order that they act
    effects: tuple[Effect, ...] = ()

    deck_size: int | None = None  # after the deal and after each rest; the other cards lie in the discards
    temper: int = 0  # added to a royal's attack for each turn that it survives
    bloom: Effect | None = None  # what a full meter buys
    rest_every: int = 0  # so many royals earn a rest, and an offer of heirlooms
    offer_size: int = 0
    graft_size: int = 0  # the copies of a card that may be had instead of an heirloom
    heirlooms: Mapping[str, Amendment] = field(default_factory=dict)
    difficulties: tuple[Amendment, ...] = ()
    twists: Mapping[str, Amendment] = field(default_factory=dict)  # each makes a short deal of the mode

    def __post_init__(self) -> None:
        for suit, power in self.powers.items():
            if power.trigger is not Trigger.POWER:
                raise ValueError(f"the power of {suit} needs the trigger POWER")

    @property
    def royal_count(self) -> int:
        return sum(wave.size for wave in self.waves)

    @property
    def full_strength(self) -> int:
        """How many cards the hand and the deck hold between them, after the deal or a rest."""
        return len(self.cards) if self.deck_size is None else self.hand_size + self.deck_size

    @cached_property
    def hardest_blow(self) -> int:
        return max(royal.attack for royal in self.royals)

    @cached_property
    def has_arrivals(self) -> bool:
        """Whether anything can happen as a royal arrives."""
        effects = self.effects + tuple(effect for royal in self.royals for effect in royal.effects)
        return any(effect.trigger is Trigger.ARRIVE for effect in effects)

    @property
    def bloom_text(self) -> str:
        return self.bloom.text if self.bloom else ""

    @property
    def rest_text(self) -> str:
        if not self.rest_every:
            return ""
        royals = "royal" if self.rest_every == 1 else f"{self.rest_every} royals"
        return f"After every {royals} you rest: discards refill your deck to {self.deck_size}."

    @property
    def graft_text(self) -> str:
        if not self.graft_size:
            return ""
        return f"Put {self.graft_size} copies of a card in your hand under your deck."

    @property
    def recruit_text(self) -> str:
        recruits = (each for each in self.effects if any(isinstance(op, Recruit) for op in each.operations))
        return " ".join(effect.text for effect in recruits)

    def at_difficulty(self, difficulty: int) -> "Ruleset":
        if not self.difficulties and difficulty != 1:
            raise ImpossibleError(f"{self.title} has no difficulties: leave the difficulty at 1")
        if not self.difficulties:
            return self
        if not 1 <= difficulty <= len(self.difficulties):
            raise ImpossibleError(
                f"the difficulty should be from 1 to {len(self.difficulties)}, not {difficulty}"
            )
        return _at_difficulty(self, difficulty)

    def with_twist(self, id: str) -> "Ruleset":
        if not id:
            return self
        if not self.twists:
            raise ImpossibleError(f"{self.title} has no twists: leave the twist empty")
        if id not in self.twists:
            raise ImpossibleError(f"there is no twist {id[:40]!r}: choose from {', '.join(self.twists)}")
        return _with_twist(self, id)

    def with_heirlooms(self, ids: tuple[str, ...]) -> "Ruleset":
        return _with_heirlooms(self, ids) if ids else self

    def effects_against(self, royal: int, rounds: int) -> Effects:
        """The effects in force, by trigger: the mode's, the heirlooms', the royal's and its intent's."""
        return _effects_against(self, royal, rounds)

    def blow(self, royal: int, rounds: int) -> int:
        """What the royal will strike for, unless the play itself changes that."""
        enemy = self.royals[royal]
        attack = enemy.attack + self.temper * rounds
        intent = enemy.intent(rounds)
        return attack * intent.force // 100 if intent else attack

    def rests_after(self, royals_left: int) -> bool:
        """Whether the fall that leaves this many royals earns a rest."""
        fallen = self.royal_count - royals_left
        return bool(self.rest_every and royals_left and fallen % self.rest_every == 0)

    def limit_for(self, combo: Combo) -> int:
        return self.max_combo_value if combo.is_whole else self.max_value

    def meter_multiplier(self, meter: int) -> int:
        """The "Combo x" that this much meter gives, in hundredths."""
        return 100 + meter // self.meter_step * self.step_multiplier

    def describe(self, effect: Effect) -> str:
        return effect.text.format(hand_size=self.hand_size)


def _amended(ruleset: Ruleset, amendment: Amendment) -> Ruleset:
    changed = amendment.change(ruleset) if amendment.change else ruleset
    return replace(changed, effects=changed.effects + amendment.effects)


# Rulesets are compared by identity, so these caches also let a table keep the parts that it built from one.
@lru_cache(maxsize=32)
def _at_difficulty(ruleset: Ruleset, difficulty: int) -> Ruleset:
    return reduce(_amended, ruleset.difficulties[:difficulty], ruleset)


@lru_cache(maxsize=16)
def _with_twist(ruleset: Ruleset, id: str) -> Ruleset:
    return _amended(ruleset, ruleset.twists[id])


@lru_cache(maxsize=64)
def _with_heirlooms(ruleset: Ruleset, ids: tuple[str, ...]) -> Ruleset:
    return reduce(_amended, [ruleset.heirlooms[id] for id in ids], ruleset)


@lru_cache(maxsize=128)
def _effects_against(ruleset: Ruleset, royal: int, rounds: int) -> Effects:
    enemy = ruleset.royals[royal]
    intent = enemy.intent(rounds)
    effects = ruleset.effects + enemy.effects + (intent.effects if intent else ())
    return {trigger: tuple(each for each in effects if each.trigger is trigger) for trigger in Trigger}
