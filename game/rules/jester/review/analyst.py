"""Jester's analyst: the bot finishes the act or the shop, and a curve values the troupe that is left."""

from game.rules.analyst import Analyst, Doubt, Measure, Steps
from game.rules.jester import actions as a
from game.rules.jester import bots, engine
from game.rules.jester.model import Options, Phase, Stage, State, View
from game.rules.jester.review import wording
from game.rules.jester.review.prospects import best_play, prospects
from game.rules.jester.wares import Shelf
from game.rules.protocol import Advice
from game.rules.rng import Rng

_MAX_PLAYED_OUT = 12  # moves
_MAX_PURCHASES = 3  # that a glance at a shelf takes in

_MOVE_WORK = 150
_CURVE_WORK = 600
_SHOP_WORK = 2300
_ACT_WORK = 1100
_WAGER_WORK = 4000

_IN_AN_ACT = Doubt(0.05, 0.004)
_IN_A_WAGER = Doubt(0.3, 0.04)  # a glance sees neither the prize nor the grudge
_IN_A_SHOP = Doubt(0.1, 0.04)


class JesterAnalyst(Analyst[State, View, a.Action]):
    measure = Measure("chance of beating the King")

    def __init__(self, options: Options, seat: int) -> None:
        super().__init__(seat)
        acts = options.ruleset.acts
        self.game_decisions = acts * (12 if options.ruleset.whims else 8)
        self.game_work = self.game_decisions * 1600
        self._shop_advice: dict[View, Advice[a.Action]] = {}

    def prospects(self, view: View) -> Steps[float]:
        return self._curve((yield from self.once_bought(view)))

    def once_bought(self, view: View) -> Steps[View]:
        """A shop is worth what can be bought from it, so that a good shelf shows as luck."""
        for _ in range(_MAX_PURCHASES):
            if view.phase is not Phase.SHOP:
                break
            action, _ = yield from self.advise(view, Rng(0))
            if not _is_sure_purchase(view, action):
                break
            view = self._after(State(view, (), 0), action).view
        return view

    def value(self, view: View, action: a.Action, deal: State, rng: Rng, *, play_out: bool) -> Steps[float]:
        if isinstance(action, a.NextAct):
            return self._curve(view)
        state = self._after(deal, action)
        if view.phase is Phase.SHOP and not play_out:
            return (yield from self.prospects(state.view))
        for _ in range(_MAX_PLAYED_OUT if play_out else 0):
            if state.view.phase is not view.phase:
                break
            move, _ = yield from self.advise(state.view, rng)
            if isinstance(move, a.NextAct):
                break
            state = self._after(state, move)
            yield
        return self._curve(state.view, has_shopped=view.phase is Phase.SHOP)

    def doubt(self, view: View) -> Doubt:
        if view.phase is Phase.SHOP:
            return _IN_A_SHOP
        return _IN_A_WAGER if view.wager and view.wager.stage is not Stage.BROKEN else _IN_AN_ACT

    def advise(self, view: View, rng: Rng) -> Steps[tuple[a.Action, str]]:
        if view.phase is not Phase.SHOP:
            self.work += _WAGER_WORK if view.wager and view.wager.stage is Stage.OFFERED else _ACT_WORK
            advice = yield from bots.best(view, rng)
        elif view in self._shop_advice:  # a shopper rolls no dice
            advice = self._shop_advice[view]
        else:
            self.work += _SHOP_WORK
            advice = self._shop_advice[view] = yield from bots.best(view, rng)
        return advice.action, advice.reason

    def obvious_move(self, view: View) -> Steps[a.Action | None]:
        yield from ()
        if view.phase is Phase.SHOP:
            return None if view.shop.pack else a.NextAct()
        _, cards = best_play(view)
        return a.Play(tuple(each.card.id for each in cards))

    def next_decision(self, deal: State, action: a.Action, rng: Rng) -> Steps[View]:
        yield from ()
        return self._after(deal, action).view

    def describe(self, view: View, action: a.Action) -> str:
        return wording.describe(view, action)

    def explain(self, view: View, better: a.Action, worse: a.Action, hint: str) -> str:
        return wording.explain(view, better, worse, hint)

    def place(self, view: View) -> str:
        return f"Shop before act {view.act + 1}" if view.phase is Phase.SHOP else f"Act {view.act + 1}"

    def is_judged(self, action: a.Action) -> bool:
        return not isinstance(action, a.Win | a.Take)

    def is_same_move(self, action: a.Action, other: a.Action) -> bool:
        if isinstance(action, a.Discard) and isinstance(other, a.Discard):
            return set(action.cards) == set(other.cards)
        return action == other

    def _after(self, state: State, action: a.Action) -> State:
        self.work += _MOVE_WORK
        return engine.apply(state, action)[0]

    def _curve(self, view: View, *, has_shopped: bool = True) -> float:
        self.work += _CURVE_WORK
        return prospects(view, has_shopped=has_shopped)


def _is_sure_purchase(view: View, action: a.Action) -> bool:
    """Whether it deals only with what is in sight."""
    if isinstance(action, a.Buy):
        ware = view.offers[action.offer]
        return ware is not None and ware.shelf is not Shelf.PACK
    return isinstance(action, a.BuyAndUse | a.Pick | a.SellJester | a.Use | a.Move)
