"""How well a troupe and its levels would score, judged on a fixed set of likely hands."""

from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from game.rules.jester.bots import shapes
from game.rules.jester.bots.shapes import Cards
from game.rules.jester.cards import Card
from game.rules.jester.effects import Trigger
from game.rules.jester.hands import MAX_PLAYED, Found, Hand, classify
from game.rules.jester.luck import middling_luck
from game.rules.jester.model import Options, View
from game.rules.jester.operations import AddCounter
from game.rules.jester.scoring import Scorer
from game.rules.jester.wares import Owned
from game.rules.rng import Rng

_HANDS = 12
_SEEN = (13, 11, 10, 9)  # the cards that each hand of an act is chosen from, once discards are counted
_SAVINGS = 20
# How many times each kind of growth is expected to happen before it matters.
_SOON = {
    Trigger.BEFORE_SCORING: 7,
    Trigger.DISCARD: 3,
    Trigger.AFTER_SCORING: 5,
    Trigger.MASK_USED: 5,
    Trigger.JESTER_SOLD: 1,
}


# One way to play one of the likely hands: which of them, the cards, those held, and what they make.
_Trial: TypeAlias = tuple[int, Cards, Cards, Found]


class Bench:
    """One deck's likely hands. Scores are kept by poker hand, since a new level changes only one of those."""

    def __init__(self, options: Options, deck: tuple[Card, ...], props: tuple[str, ...]) -> None:
        self._view = replace(View.opening(options), props=props, money=_SAVINGS)
        self._deck = deck
        self.trials = cache(self._trials)
        self.scorer = lru_cache(maxsize=64)(self._scorer)
        self.scores = lru_cache(maxsize=512)(self._scores)

    def _scorer(self, jesters: tuple[Owned, ...]) -> Scorer:
        grown = tuple(_grown(self._view, owned) for owned in jesters)
        scorer = Scorer(replace(self._view, jesters=grown), middling_luck)
        scorer.context.pile = max(0, len(self._deck) - 2 * self._view.hand_size)
        return scorer

    def _scores(
        self, jesters: tuple[Owned, ...], hand: Hand, level: int, plays: int
    ) -> list[tuple[int, int]]:
        scorer, scores = self.scorer(jesters), []
        scorer.view = replace(scorer.view, levels=(level,) * len(Hand), plays=(plays,) * len(Hand))
        scorer.levels = scorer.view.levels
        for number, cards, held, found in self.trials(scorer.length, scorer.all_faces)[hand]:
            turn = number % len(_SEEN)
            scorer.context.hands = len(_SEEN) - 1 - turn
            scorer.context.discards = max(0, 2 - turn)
            scores.append((number, scorer.score(cards, held, found)))
        return scores

    def _trials(self, length: int, all_faces: bool) -> dict[Hand, list[_Trial]]:
        """The best play of each kind in each likely hand; a High Card only when there is nothing else."""
        rng = Rng(3)
        deck = [self._view.ruleset.see(card, None, all_faces) for card in self._deck]
        trials: dict[Hand, list[_Trial]] = {}
        for number in range(_HANDS if deck else 0):
            seen = shapes.sample(deck, _SEEN[number % len(_SEEN)], rng)
            kinds = {}
            for shape in reversed(list(shapes.plays(shapes.by_promise(seen), length))):
                cards = shapes.in_scoring_order(shape)
                held = shapes.without(seen, cards)[: self._view.hand_size - MAX_PLAYED]
                found = classify(cards, length)
                kinds[found.hand] = (number, cards, held, found)
            for hand in sorted(kinds)[1:] or kinds:
                trials.setdefault(hand, []).append(kinds[hand])
        return trials


_bench = lru_cache(maxsize=2)(Bench)


class Build(NamedTuple):
    """All that strength depends on."""

    bench: Bench
    plays: tuple[int, ...]
    levels: tuple[int, ...]
    jesters: tuple[Owned, ...]


def build_of(view: View) -> Build:
    return Build(_bench(view.options, tuple(view.deck), view.props), view.plays, view.levels, view.jesters)


def strength(build: Build) -> float:
    """The mean score of a hand. The hands tried never vary, so advice never changes its mind."""
    bench, plays, levels, jesters = build
    scorer, best = bench.scorer(jesters), [1] * _HANDS
    for hand in bench.trials(scorer.length, scorer.all_faces):
        for number, score in bench.scores(jesters, hand, levels[hand], plays[hand]):
            if score > best[number]:
                best[number] = score
    return sum(best) / _HANDS


def _grown(view: View, owned: Owned) -> Owned:
    growth = sum(
        effect.operation.amount * _SOON.get(effect.trigger, 0)
        for effect in view.ruleset.jesters[owned.id].effects
        if isinstance(effect.operation, AddCounter)
    )
    return replace(owned, counter=max(0, owned.counter + growth)) if growth else owned
