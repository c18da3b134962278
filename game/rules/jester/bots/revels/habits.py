"""How often a condition holds in ordinary play, measured once on made-up hands of each plan."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from typing import Any, TypeAlias

from game.rules.jester.bots import shapes
from game.rules.jester.bots.revels.odds import PLANS
from game.rules.jester.cards import DECK, SeenCard
from game.rules.jester.classic import CLASSIC
from game.rules.jester.context import Context, Query
from game.rules.jester.effects import Trigger
from game.rules.jester.hands import MAX_PLAYED, Hand, classify
from game.rules.jester.interpreter import Interpreter
from game.rules.jester.luck import middling_luck
from game.rules.jester.model import Options, View
from game.rules.rng import Rng

ByPlan: TypeAlias = Sequence[float]

_SAMPLES = 40
_SETS = {
    Hand.HIGH_CARD: (1,),
    Hand.PAIR: (2,),
    Hand.TWO_PAIR: (2, 2),
    Hand.THREE_OF_A_KIND: (3,),
    Hand.FULL_HOUSE: (3, 2),
    Hand.FOUR_OF_A_KIND: (4,),
}
_HANDS_BEFORE = (0, 1, 0, 1, 2, 0, 1, 0, 2, 3)  # in ten typical plays
_DISCARDED = (5, 4, 5, 3, 4, 1, 5, 4, 3, 2)


@cache
def measured(asked: Query[Any], trigger: Trigger, length: int) -> ByPlan:
    """The mean answer under each plan. At a card's trigger, it is the mean for one card."""
    if trigger is Trigger.DISCARD:
        return [_mean(asked, _discards(), trigger)] * len(PLANS)
    return [_mean(asked, _plays(plan, length), trigger) for plan in PLANS]


def blank_context() -> Context:
    context = Interpreter(View(Options()), middling_luck).context
    context.roll = lambda sides: sides // 2
    return context


def _mean(asked: Query[Any], contexts: Sequence[Context], trigger: Trigger) -> float:
    answers = [asked.read(context) for context in _each_card(contexts, trigger)]
    return float(sum(answers) / len(answers))


def _each_card(contexts: Sequence[Context], trigger: Trigger) -> Iterator[Context]:
    for context in contexts:
        if trigger in (Trigger.CARD_SCORED, Trigger.REPEAT):
            cards = context.scoring
        else:
            cards = context.held if trigger is Trigger.CARD_HELD else context.cards[:1]
        for card in cards:
            context.card = card
            yield context


@lru_cache(maxsize=1)
def _discards() -> list[Context]:
    rng = Rng(1)
    contexts = []
    for number in range(_SAMPLES):
        dealt = shapes.sample(_deck(), CLASSIC.base.hand_size, rng)
        count = _DISCARDED[number % len(_DISCARDED)]
        contexts.append(_context(dealt[:count], dealt[count:], MAX_PLAYED))
    return contexts


@cache
def _plays(plan: Hand, length: int) -> list[Context]:
    rng = Rng(plan)
    contexts: list[Context] = []
    while len(contexts) < _SAMPLES:
        number = len(contexts)
        core = _core(plan, length, rng)
        rest = shapes.sample(shapes.without(_deck(), core), CLASSIC.base.hand_size - len(core), rng)
        extra = MAX_PLAYED - len(core) if number % 2 else 0
        context = _context(core + rest[:extra], rest[extra:], length)
        if context.poker_hand is plan:
            before = _HANDS_BEFORE[number // 2 % len(_HANDS_BEFORE)]
            context.made = [plan if rng.one_in(2) else rng.choice(PLANS) for _ in range(before)]
            context.hands = CLASSIC.base.hands - 1 - before
            context.percent_of_target = 100 if number % 5 < 2 else 50
            context.times_played = 1
            contexts.append(context)
    return contexts


def _core(plan: Hand, length: int, rng: Rng) -> list[SeenCard]:
    def some(count: int, fits: Callable[[SeenCard], bool]) -> list[SeenCard]:
        return shapes.sample([card for card in _deck() if fits(card)], count, rng)

    def of_height(count: int, height: int) -> list[SeenCard]:
        return some(count, lambda card: card.height == height)

    if plan is Hand.FLUSH:
        suits = rng.choice(_deck()).suits
        return some(length, lambda card: card.suits == suits)
    if plan is Hand.STRAIGHT:
        return [card for height in rng.choice(shapes.RUNS[length]) for card in of_height(1, height)]
    heights = rng.shuffled(sorted({card.height for card in _deck()}))
    return [
        card for count, height in zip(_SETS[plan], heights, strict=False) for card in of_height(count, height)
    ]


def _context(cards: list[SeenCard], held: list[SeenCard], length: int) -> Context:
    context = blank_context()
    context.cards = cards
    context.held = held
    context.poker_hand, context.scoring, context.contains = classify(cards, length)
    return context


@lru_cache(maxsize=1)
def _deck() -> list[SeenCard]:
    return [CLASSIC.see(card) for card in DECK]
