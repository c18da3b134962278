"""How well a troupe and its levels would score, judged on a fixed set of likely hands."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from game.rules.jester.bots import shapes
from game.rules.jester.bots.shapes import Cards
from game.rules.jester.cards import Card, standing
from game.rules.jester.effects import Changes, Owned, Timing
from game.rules.jester.hands import MOST_PLAYED, Found, classify
from game.rules.jester.model import BASE, Options, View
from game.rules.jester.scoring import Scorer
from game.rules.jester.troupe import middling_luck
from game.rules.rng import Rng

_HANDS = 12
_SEEN = (13, 11, 10, 9)  # the cards that each hand of an act is chosen from, once discards are counted
_SAVINGS = 20
# How many times each kind of growth is expected to happen before it matters.
_SOON = {Timing.BEFORE: 7, Timing.DISCARD: 3, Timing.AFTER: 5, Timing.MASK: 5, Timing.SALE: 1}


class Build(NamedTuple):
    """All that strength depends on."""

    options: Options
    deck: tuple[Card, ...]
    props: tuple[str, ...]
    plays: tuple[int, ...]
    levels: tuple[int, ...]
    jesters: tuple[Owned, ...]


def build_of(view: View) -> Build:
    return Build(view.options, tuple(view.deck), view.props, view.plays, view.levels, view.jesters)


@lru_cache(maxsize=64)
def strength(build: Build) -> float:
    """The mean score of a hand. The hands tried never vary, so advice never changes its mind."""
    view = View(build.options, props=build.props, plays=build.plays, levels=build.levels, money=_SAVINGS)
    view = replace(view, jesters=tuple(_grown(view, owned) for owned in build.jesters))
    scorer, total = Scorer(view, middling_luck), 0
    scorer.scene.pile = max(0, len(build.deck) - 2 * BASE.hand_size)
    for number, plays in enumerate(_likely_hands(build.deck, scorer.length, scorer.all_faces)):
        turn = number % len(_SEEN)
        scorer.scene.hands, scorer.scene.discards = len(_SEEN) - 1 - turn, max(0, 2 - turn)
        total += max(scorer.score(*play) for play in plays)
    return max(1.0, total / _HANDS)


def _grown(view: View, owned: Owned) -> Owned:
    changes = (each for each in view.content.jesters[owned.id].effects if isinstance(each, Changes))
    growth = sum(each.counter * _SOON.get(each.timing, 0) for each in changes)
    return Owned(owned.id, max(0, owned.counter + growth), owned.sell_bonus)


@lru_cache(maxsize=4)
def _likely_hands(
    deck: tuple[Card, ...], length: int, all_faces: bool
) -> list[list[tuple[Cards, Cards, Found]]]:
    """For each hand, the best play of each kind in it: the cards, those held, and what they make."""
    rng, hands = Rng(3), []
    standings = [standing(card, None, all_faces) for card in deck]
    for number in range(_HANDS if deck else 0):
        left = list(standings)
        size = min(len(left), _SEEN[number % len(_SEEN)])
        seen = [left.pop(rng.below(len(left))) for _ in range(size)]
        kinds = {}
        for shape in reversed(list(shapes.plays(shapes.by_promise(seen), length))):
            cards = shapes.in_scoring_order(shape)
            held = shapes.without(seen, cards)[: BASE.hand_size - MOST_PLAYED]
            found = classify(cards, length)
            kinds[found.hand] = (cards, held, found)
        hands.append([kinds[hand] for hand in sorted(kinds)[1:] or kinds])
    return hands
