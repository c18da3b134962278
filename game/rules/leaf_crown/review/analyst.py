"""Leaf Crown's analyst: the bot plays on for a few moves, and a curve values what is left."""

from typing import NamedTuple

from game.rules.analyst import Analyst, Doubt, Measure, Steps
from game.rules.leaf_crown import appraisal, bots, engine, preview
from game.rules.leaf_crown.model import Action, Graft, Options, Play, State, Take, View
from game.rules.leaf_crown.review import wording
from game.rules.leaf_crown.review.prospects import prospects
from game.rules.leaf_crown.ruleset import Goal
from game.rules.leaf_crown.tactics import DECK_CARD
from game.rules.rng import Rng

_CHANCE = Measure("chance of felling the court")
_POINTS = Measure("expected final score", points_per_step=600)

_MOVE_WORK = 45
_CURVE_WORK = 25
_DEFENCE_WORK = 130
_TRIAL_WORK = 3000  # of an offer, on one imagined hand
_OFFER_WORK = 30_000


class _Mode(NamedTuple):
    measure: Measure
    game_work: int
    game_decisions: int
    attack_work: int
    horizon: int  # the attacks that are played out
    doubt: Doubt


_MODES = {
    Goal.SCORE: _Mode(_POINTS, 28_000, 73, 400, 2, Doubt(0.1, 0.04)),
    Goal.SURVIVAL: _Mode(_CHANCE, 16_000, 50, 380, 2, Doubt(0.1, 0.05)),
    Goal.SUCCESSION: _Mode(_CHANCE, 110_000, 50, 2000, 3, Doubt(0.04, 0.02)),
}
_OFFER_DOUBT = Doubt(0.1, 0.05)


class LeafCrownAnalyst(Analyst[State, View, Action]):
    def __init__(self, options: Options, seat: int) -> None:
        super().__init__(seat)
        self._mode = _MODES[options.ruleset.goal]
        self.measure = self._mode.measure
        self.game_work = self._mode.game_work
        self.game_decisions = self._mode.game_decisions

    def prospects(self, view: View) -> Steps[float]:
        yield from ()
        self.work += _CURVE_WORK
        return prospects(view)

    def value(self, view: View, action: Action, deal: State, rng: Rng, *, play_out: bool) -> Steps[float]:
        if isinstance(action, Take | Graft):
            return (yield from self._value_of_choice(view, action, rng))
        state = self._after(deal, action)
        attacks = self._mode.horizon if play_out else 0
        # A blow is always paid, since only the hand can show how many cards that takes.
        while not (view := preview.view(state)).over and not view.offer and (attacks or view.owed):
            attacks -= not view.owed
            move, _ = yield from self.advise(view, rng)
            state = self._after(state, move)
        return (yield from self.prospects(view))

    def doubt(self, view: View) -> Doubt:
        return _OFFER_DOUBT if view.offer else self._mode.doubt

    def advise(self, view: View, rng: Rng) -> Steps[tuple[Action, str]]:
        self.work += _OFFER_WORK if view.offer else _DEFENCE_WORK if view.owed else self._mode.attack_work
        advice = yield from bots.best(view, rng)
        return advice.action, advice.reason

    def obvious_move(self, view: View) -> Steps[Action | None]:
        yield from ()
        if view.owed or view.offer:
            return None
        allowed = [card for card in view.hand if not preview.check(view, Play((card,)))]
        return Play((max(allowed, key=lambda card: view.faces[card].rank),)) if allowed else None

    def next_decision(self, deal: State, action: Action, rng: Rng) -> Steps[View]:
        yield from ()
        return preview.view(self._after(deal, action))

    def describe(self, view: View, action: Action) -> str:
        return wording.describe(view, action)

    def explain(self, view: View, better: Action, worse: Action, hint: str) -> str:
        return wording.explain(view, better, worse, hint)

    def place(self, view: View) -> str:
        return "An offer" if view.offer else view.enemy.name

    def is_same_move(self, action: Action, other: Action) -> bool:
        if isinstance(action, Take | Graft) or isinstance(other, Take | Graft):
            return action == other
        return type(action) is type(other) and set(action.cards) == set(other.cards)

    def _after(self, state: State, action: Action) -> State:
        self.work += _MOVE_WORK
        return engine.apply(state, action)[0]

    def _value_of_choice(self, view: View, choice: Take | Graft, rng: Rng) -> Steps[float]:
        """An heirloom acts too slowly to be played out, so it is tried on an imagined hand."""
        self.work += _TRIAL_WORK
        attacks = view.ruleset.rest_every * appraisal.ATTACKS_PER_ROYAL
        if isinstance(choice, Graft):
            # The copies last only until the next rest, and an heirloom for all the rests to come.
            worth = appraisal.graft_worth(view) * min(1.0, view.ruleset.rest_every / view.royals_left)
        else:
            gains = {choice.heirloom: 0}
            yield from appraisal.try_offer(appraisal.imagined_turn(view, rng.below(8), rng), gains)
            worth = gains[choice.heirloom] * attacks
        return prospects(view, worth / DECK_CARD - appraisal.graft_worth(view) / DECK_CARD)
