"""How much each effect of a troupe does, on average, under each plan."""

from collections import Counter
from functools import cache, lru_cache
from operator import mul
from typing import Any, NamedTuple

from game.rules.jester import conditions
from game.rules.jester.bots.revels import habits, odds
from game.rules.jester.bots.revels.habits import ByPlan
from game.rules.jester.bots.revels.odds import PLANS
from game.rules.jester.cards import Card
from game.rules.jester.context import Fact, Query
from game.rules.jester.effects import CARD_PLAY, Effect, Trigger
from game.rules.jester.interpreter import Interpreter
from game.rules.jester.parts import Part
from game.rules.jester.ruleset import Ruleset
from game.rules.portable import power

ALWAYS: ByPlan = (1.0,) * len(PLANS)

# A player steers towards what pays. Under each plan, it is as if they had this many tries at it.
_TRIES = (3.5, 2.0, 1.4, 1.6, 1.15, 1.7, 1.25, 1.1)


class Deck:
    """A deck as some jesters would see it."""

    def __init__(self, ruleset: Ruleset, cards: tuple[Card, ...], all_faces: bool, two_colours: bool) -> None:
        self._seen = [ruleset.see(card, None, all_faces, two_colours) for card in cards]
        self._means: dict[Query[Any], float] = {}
        self.steady_rates: dict[int, dict[Effect, ByPlan]] = {}  # by the length of a Straight
        self.shape = odds.shape_of(self._seen)
        self.chips = sum(card.chips for card in self._seen) / len(cards)
        marks = Counter(card.enhancement for card in cards if card.enhancement)
        self.enhanced = {enhancement: count / len(cards) for enhancement, count in marks.items()}
        self.seals = sum(card.seal is not None for card in cards)

    def mean(self, asked: Query[Any]) -> float:
        """Of a question about one card."""
        if asked not in self._means:
            context = _scratch()
            total = 0
            for card in self._seen:
                context.card = card
                total += asked.read(context)
            self._means[asked] = total / len(self._seen)
        return self._means[asked]


_scratch = lru_cache(maxsize=1)(habits.blank_context)


class Moment(NamedTuple):
    """What varies from one play to the next, and is no part of the cards."""

    discards: int
    money: int
    royal: bool
    is_wagering: bool


class Rates:
    def __init__(
        self, interpreter: Interpreter, deck: Deck, moments: tuple[Moment, ...], plays: ByPlan
    ) -> None:
        self._interpreter = interpreter
        self._deck = deck
        self._moments = moments
        self._plays = plays
        self._steady = deck.steady_rates.setdefault(interpreter.length, {})
        self.counters: dict[int, ByPlan] = {}  # by slot, of those who are expected to grow

    def of(self, part: Part) -> ByPlan:
        """How much of its operation an effect does at each of its triggers."""
        effect = part.effect
        if known := self._steady.get(effect):
            return known
        chances = self.chances(part)
        for count in (effect.per, effect.each):
            if count:
                chances = times(chances, self.count(count, part))
        if _is_steady(effect):
            self._steady[effect] = chances
        return chances

    def chances(self, part: Part) -> ByPlan:
        effect = part.effect
        chances = ALWAYS
        if effect.when:
            chances = self.count(effect.when, part)
            if _is_steered(effect):
                chances = steered(tuple(chances))
        return chances if effect.odds == 1 else [chance / effect.odds for chance in chances]

    def count(self, asked: Query[Any], part: Part) -> ByPlan:
        if asked is conditions.counter and part.owner_slot in self.counters:
            return self.counters[part.owner_slot]
        if asked is conditions.times_played:
            return self._plays
        if asked.needs is Fact.CARD:
            return (self._deck.mean(asked),) * len(PLANS)
        if asked.needs is Fact.NONE or asked.needs is Fact.JESTER:
            return (self._over_moments(asked, part),) * len(PLANS)
        return habits.measured(asked, part.effect.trigger, self._interpreter.length)

    def _over_moments(self, asked: Query[Any], part: Part) -> float:
        context = self._interpreter.context
        context.slot = part.owner_slot
        step = self._interpreter.ruleset.interest_step
        total = 0
        for moment in self._moments:
            context.discards, context.money, context.royal, context.is_wagering = moment
            context.interest = moment.money // step
            total += asked.read(context)
        return total / len(self._moments)


@lru_cache(maxsize=512)
def steered(chances: tuple[float, ...]) -> ByPlan:
    return [1 - power(1 - chance, tries) for chance, tries in zip(chances, _TRIES, strict=True)]


@cache
def _is_steered(effect: Effect) -> bool:
    """Whether the choice of cards decides its condition."""
    about_cards = Fact.CARD | Fact.CARDS | Fact.POKER_HAND
    is_chosen = effect.trigger in CARD_PLAY and effect.trigger is not Trigger.DISCARD
    return bool(is_chosen and effect.when and effect.when.needs & about_cards)


@cache
def _is_steady(effect: Effect) -> bool:
    """Whether its rate depends on the deck alone, and is the same in any troupe."""
    queries = [asked for asked in (effect.when, effect.per, effect.each) if asked]
    return not any(asked.needs in Fact.JESTER or asked is conditions.times_played for asked in queries)


def plus(base: ByPlan, more: ByPlan, factor: float) -> list[float]:
    return [a + b * factor for a, b in zip(base, more, strict=True)]


def times(one: ByPlan, other: ByPlan) -> ByPlan:
    if one is ALWAYS:
        return other
    return one if other is ALWAYS else list(map(mul, one, other))
