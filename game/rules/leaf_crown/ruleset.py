"""All that decides what a seed and its moves come to. `modes.py` declares the rulesets themselves."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from game.rules.cards import Suit
from game.rules.leaf_crown.combos import Combo, Combos
from game.rules.leaf_crown.content import Card
from game.rules.leaf_crown.vocabulary import Effect, Trigger


class Enemy(NamedTuple):
    """A royal as a ruleset declares it. Its effects apply while it is on the table."""

    name: str
    rank: int
    suit: Suit
    health: int
    attack: int
    effects: tuple[Effect, ...] = ()


class Wave(NamedTuple):
    """A part of the run, which meets `size` of these royals in a shuffled order."""

    royals: tuple[int, ...]
    size: int


class Goal(Enum):
    """What the best bot plays for."""

    SCORE = auto()
    SURVIVAL = auto()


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
    max_combo_value: int  # of an attack that is a named combo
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

    def __post_init__(self) -> None:
        for suit, power in self.powers.items():
            if power.trigger is not Trigger.POWER:
                raise ValueError(f"the power of {suit} needs the trigger POWER")

    @property
    def royal_count(self) -> int:
        return sum(wave.size for wave in self.waves)

    @cached_property
    def hardest_blow(self) -> int:
        return max(royal.attack for royal in self.royals)

    @cached_property
    def effects_against(self) -> tuple[Mapping[Trigger, tuple[Effect, ...]], ...]:
        """For each royal, the effects in force by their triggers: the mode's, and then its own."""
        return tuple(_by_trigger(self.effects + royal.effects) for royal in self.royals)

    def limit_for(self, combo: Combo) -> int:
        return self.max_combo_value if combo.is_named else self.max_value

    def meter_multiplier(self, meter: int) -> int:
        """The "Combo x" that this much meter gives, in hundredths."""
        return 100 + meter // self.meter_step * self.step_multiplier

    def describe(self, effect: Effect) -> str:
        return effect.text.format(hand_size=self.hand_size)


def _by_trigger(effects: tuple[Effect, ...]) -> dict[Trigger, tuple[Effect, ...]]:
    return {trigger: tuple(each for each in effects if each.trigger is trigger) for trigger in Trigger}
