"""What a troupe is worth to a run, by reckoning averages in place of playing hands.

Worth is a logarithm of score, so 0.1 is about a tenth more. Money, growth and a better deck are
counted by what they should come to over the next few acts.
"""

from functools import lru_cache
from math import fsum
from typing import NamedTuple

from game.rules.jester.bots.revels import odds
from game.rules.jester.bots.revels.averages import mean_scores
from game.rules.jester.bots.revels.future import DOLLAR, Future
from game.rules.jester.bots.revels.habits import ByPlan
from game.rules.jester.bots.revels.odds import PLANS
from game.rules.jester.bots.revels.rates import Deck, Moment, Rates, plus
from game.rules.jester.cards import Card
from game.rules.jester.declarations import Perks
from game.rules.jester.hands import MAX_PLAYED, Hand
from game.rules.jester.interpreter import Interpreter
from game.rules.jester.luck import middling_luck
from game.rules.jester.model import Phase, Shop, View
from game.rules.jester.wares import Owned
from game.rules.portable import log


class Estimate(NamedTuple):
    worth: float
    score: float  # of an average hand
    plan: Hand


class Appraiser:
    """Appraises troupes for one run as it stands, looking `horizon` acts ahead."""

    def __init__(self, view: View, horizon: float) -> None:
        self.view = view
        self.horizon = horizon
        self._acts_left = max(0, view.ruleset.acts - 1 - view.act)
        self._burden = len(view.grudges) * 0.06 + fsum(log(1 + rise / 100) for rise in view.lasting_rises)
        self._cards = tuple(view.deck)
        self._decks: dict[tuple[bool, bool], Deck] = {}
        self._known: dict[tuple[Owned, ...], Estimate] = {}

    def __call__(self, jesters: tuple[Owned, ...]) -> Estimate:
        estimate = self._known.get(jesters)
        if estimate is None:
            estimate = self._known[jesters] = self._estimate(jesters)
        return estimate

    def _estimate(self, jesters: tuple[Owned, ...]) -> Estimate:
        view = self.view
        interpreter = Interpreter(view.but(jesters=jesters), middling_luck)
        perks = interpreter.perks
        context = interpreter.context
        context.pile = max(0, len(self._cards) - 2 * perks.hand_size)
        context.favour = min(view.ruleset.max_favour, view.favour + int(self.horizon * 0.7))
        deck = self._deck(perks)
        plays = [view.plays[plan] + 1 + self.horizon * 1.5 for plan in PLANS]
        rates = Rates(interpreter, deck, _moments(view.act, self.horizon, max(0, perks.discards)), plays)
        likely = _plan_odds(deck, perks, interpreter.length, 1 + 1.4 * max(0, perks.discards))
        scoring = _scoring_cards(perks, interpreter.length)

        future = Future(interpreter, rates, likely, scoring, self.horizon)
        levels = [max(view.levels) if perks.shared_levels else view.levels[plan] for plan in PLANS]
        scores = mean_scores(interpreter, rates, deck, scoring, plus(levels, future.levels, self.horizon))
        # When the plan fails, there is whatever the hand holds with no discards.
        by_luck = _plan_odds(deck, perks, interpreter.length, 1)
        fallback = max([chance * score for chance, score in zip(by_luck, scores, strict=True)])
        means = [p * score + (1 - p) * fallback for p, score in zip(likely, scores, strict=True)]
        lasting = self._acts_left * 0.6
        worths = plus([log(max(1, mean)) for mean in means], future.gains, lasting)
        best = worths.index(max(worths))
        worth = (
            worths[best] + _perks_worth(perks, lasting) + deck.seals * 0.05 + view.favour * 0.002 * lasting
        )
        return Estimate(worth - self._burden, means[best], PLANS[best])

    def _deck(self, perks: Perks) -> Deck:
        sight = (perks.all_faces > 0, perks.two_colours > 0)
        if sight not in self._decks:
            self._decks[sight] = _deck_of(self.view.ruleset, self._cards, *sight)
        return self._decks[sight]


_deck_of = lru_cache(maxsize=16)(Deck)


def appraiser_of(view: View, horizon: float) -> Appraiser:
    """The same one for as long as nothing changes but the troupe, the money and the shop."""
    bare = view.but(phase=Phase.SHOP, jesters=(), items=(), money=0, shop=Shop(), prop=None, wager=None)
    return _appraiser(bare, view.cards, horizon)


@lru_cache(maxsize=16)
def _appraiser(view: View, _cards: tuple[Card, ...], horizon: float) -> Appraiser:
    return Appraiser(view, horizon)


def _perks_worth(perks: Perks, lasting: float) -> float:
    """Of what the odds and the scores do not show."""
    dollars = perks.fee + perks.max_interest * 0.5 + perks.free_rerolls * 2 + perks.reroll_discount * 1.2
    dollars += perks.hands * 0.8 - perks.markup * 2.2 + perks.credit * 0.03 + perks.partner_percent * 0.03
    room = perks.jester_slots * 0.3 + perks.mask_slots * 0.02
    choice = perks.hand_size * 0.05 + max(0, perks.discards) * 0.04 + 0.75 * log(max(1, perks.hands))
    return dollars * DOLLAR * lasting + room + choice


def _plan_odds(deck: Deck, perks: Perks, length: int, drawn: float) -> ByPlan:
    seen = max(1, perks.hand_size) + round(drawn)
    return odds.plan_odds(*deck.shape, seen, length, perks.skipping_straights > 0)


def _scoring_cards(perks: Perks, length: int) -> ByPlan:
    return (MAX_PLAYED,) * len(PLANS) if perks.all_score else (1, 2, 4, 3, length, length, 5, 4)


@lru_cache(maxsize=32)
def _moments(act: int, horizon: float, discards: int) -> tuple[Moment, ...]:
    """Four plays of the acts ahead, by a player who saves up to earn interest."""
    left = (max(0, discards - 1), discards // 2, 0, discards if discards > 1 else 0)
    money = [min(27, int(3 * (act - 1 + horizon * step / 2))) for step in range(len(left))]
    return tuple(Moment(left[at], max(0, money[at]), at % 2 == 0, at > 1) for at in range(len(left)))
