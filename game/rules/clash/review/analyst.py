"""Card Clash's analyst: Hard plays on for a few turns, and a curve values what is left."""

from game.rules.analyst import Analyst, Doubt, Measure, Steps
from game.rules.clash import engine, lineup
from game.rules.clash.bots import CHOOSERS, hard
from game.rules.clash.bots.houses import hard as houses_hard
from game.rules.clash.bots.houses.appraisal import Appraiser
from game.rules.clash.bots.houses.lethal import lethal as houses_lethal
from game.rules.clash.bots.houses.sorting import sort_cards
from game.rules.clash.bots.search import Mind
from game.rules.clash.model import Action, Options, SetMode, SetResources, State, View
from game.rules.clash.review import wording
from game.rules.clash.review.dealing import redeal
from game.rules.clash.review.prospects import prospects
from game.rules.clash.turn import after
from game.rules.protocol import finish
from game.rules.rng import Rng

_OPENING_DEALS = 3  # a hand that is yet to be swapped says little on one deal
_TURNS_PLAYED_OUT = 3

_TRY_WORK = 28
_MOVE_WORK = 60
_CURVE_WORK = 90
_MASTER_WORK = {"classic": 6500, "houses": 1100, "gauntlet": 1100}
_GAME_WORK = {"classic": 170_000, "houses": 36_000, "gauntlet": 180_000}
_GAME_DECISIONS = {"classic": 26, "houses": 30, "gauntlet": 160}

_DOUBT = Doubt(0.35, 0.08)  # a glance ends before the opponent has replied


class ClashAnalyst(Analyst[State, View, Action]):
    def __init__(self, options: Options, seat: int) -> None:
        super().__init__(seat)
        self._format = options.format
        self._is_houses = bool(options.ruleset.houses)
        self.game_work = _GAME_WORK[options.format]
        self.game_decisions = _GAME_DECISIONS[options.format]
        duel = "this duel" if options.format == "gauntlet" else "the duel"
        self.measure = Measure(f"chance of winning {duel}")

    def prospects(self, view: View) -> Steps[float]:
        if view.ending:
            return prospects(view)
        rng = Rng(0)
        deals = _OPENING_DEALS if view.phase == "mulligan" else 1
        total = 0.0
        for _ in range(deals):
            total += prospects((yield from self.after_turns(redeal(view, rng), 1, rng)))
        return total / deals

    def value(self, view: View, action: Action, deal: State, rng: Rng, *, play_out: bool) -> Steps[float]:
        self.work += _MOVE_WORK
        state = after(deal, action)
        turns = (_TURNS_PLAYED_OUT if play_out else 1) - self._has_passed(deal, state)
        return prospects((yield from self.after_turns(state, turns, rng)), counts_deck=view.phase == "reward")

    def after_turns(self, state: State, turns: int, rng: Rng) -> Steps[View]:
        """Once the seat has ended so many more turns."""
        while turns and not state.ending:
            before = state
            state = after(state, (yield from self._quick_move(state, rng)))
            turns -= self._has_passed(before, state)
        self.work += _CURVE_WORK
        return engine.view(state, self.seat)

    def doubt(self, view: View) -> Doubt:
        return _DOUBT

    def advise(self, view: View, rng: Rng) -> Steps[tuple[Action, str]]:
        self.work += _MASTER_WORK[self._format]
        return (yield from CHOOSERS["best"](view, rng)), ""

    def obvious_move(self, view: View) -> Steps[Action | None]:
        self.work += 4 * _MOVE_WORK
        return (yield from CHOOSERS["normal"](view, Rng(0)))

    def next_decision(self, deal: State, action: Action, rng: Rng) -> Steps[View]:
        state = after(deal, action)
        while state.active != self.seat and not state.ending:
            state = after(state, (yield from self._quick_move(state, rng)))
        return engine.view(state, self.seat)

    def describe(self, view: View, action: Action) -> str:
        return wording.describe(view, action)

    def explain(self, view: View, better: Action, worse: Action, hint: str) -> str:
        lethal = houses_lethal if self._is_houses else hard.lethal
        is_fighting = view.phase in ("play", "attack")
        wins = is_fighting and finish(lethal(Mind(), view)) == better and not after(view, better).ending
        return wording.explain(view, better, worse, starts_a_win=wins)

    def place(self, view: View) -> str:
        courtier = lineup.courtier_of(view) if view.gauntlet else None
        if courtier and view.phase == "reward":
            return f"After the {courtier.name}"
        where = f"round {view.round}" if view.round else "opening hand"
        return f"{courtier.name}, {where}" if courtier else where.capitalize()

    def is_judged(self, action: Action) -> bool:
        return not isinstance(action, SetMode | SetResources)

    def _has_passed(self, before: State, state: State) -> bool:
        """Whether that move ended one of the seat's turns."""
        is_turn = before.phase not in ("mulligan", "reward")
        return is_turn and before.active == self.seat and state.active != self.seat

    def _quick_move(self, state: State, rng: Rng) -> Steps[Action]:
        """Hard stands in for the player, and for any opponent who is no weaker."""
        self.work += _MOVE_WORK
        opponent = engine.opponent(state)
        if opponent in ("easy", "normal"):
            self.work += _MOVE_WORK
            return (yield from CHOOSERS[opponent](engine.view(state, state.active), rng))
        mind = Mind()
        if self._is_houses:
            judge = Appraiser(state, state.active)
            move = sort_cards(state) or (yield from houses_hard.choose(mind, state, judge))
        else:
            move = (yield from hard.lethal(mind, state)) or (yield from hard.sound_move(mind, state))
        self.work += _TRY_WORK * mind.tried
        return move
