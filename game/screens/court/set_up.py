"""Choosing a new run's options and seed. The defaults start one in a tap."""

from collections.abc import Sequence
from typing import Any

from game.art.palette import DAMAGE
from game.rules.protocol import AnyRules
from game.runs import MAX_SEED, clean_seed
from game.screens import routes
from game.screens.context import Context
from game.screens.game import Game, tile_of
from game.screens.locks import Locks
from game.screens.progress.study import catch_up, standing_in
from game.screens.session import Draft
from game.ui.flow import Button, Flow
from game.ui.panel import Panel
from game.ui.widgets import MAIN

_LONGEST_TYPED = 4 * MAX_SEED  # more than a seed may have, so that a long paste is explained and not cut


class SetUpPanel(Panel):
    def __init__(self, context: Context, rules: AnyRules, game: Game, draft: Draft) -> None:
        super().__init__()
        tile = tile_of(rules.id)
        self.title = tile.title
        self.fill = tile.fill
        self._context = context
        self._rules = rules
        self._game = game
        self._own_set_up = game.make_set_up(context) if game.make_set_up else None
        self._options = draft.options
        self._seed = draft.seed
        self._locks = Locks()
        if not context.session.settings.open_all:
            self._find_locks()
            catch_up(self, context.session, rules.id, self._find_locks)
        self._fault = self._find_fault() if rules.id in context.session.drafts else None

    def content(self, flow: Flow) -> None:
        if self._own_set_up:
            self._own_set_up(flow, self._options, self._choose, self._locks)
        elif self._game.set_up:
            flow.keep(self._game.set_up, self._options, self._choose, self._locks)
        flow.field("Seed (leave it blank for a new deal)", self._seed, self._type, _LONGEST_TYPED, id="seed")
        if self._fault:
            flow.text(self._fault, DAMAGE)

    def actions(self) -> Sequence[Button]:
        start: routes.Route = routes.NewRun(self._rules.id, self._options, self._seed)
        learn = routes.Learn(self._rules.id, then=start, options=self._options)
        if self._has_unseen_guide():
            start = learn
        going = self._context.going
        return (
            Button("How to Play", going(learn), icon="graduation-cap", refusal=self._fault, id="how-to-play"),
            Button("Start", going(start), MAIN, "play", self._fault, "Enter", id="start"),
        )

    def _find_locks(self) -> None:
        self._locks = standing_in(self._context.session, self._rules.id).locks()
        self.refresh()

    def _has_unseen_guide(self) -> bool:
        guide = self._game.mode_guide(self._options)
        return guide is not None and guide.flag(self._rules.id) not in self._context.session.settings.flags

    def _choose(self, options: Any) -> None:
        self._options = options
        self.refresh()  # the choice may have been made in a panel over this one
        self._note_change()

    def _type(self, seed: str) -> None:
        self._seed = seed
        self._note_change()

    def _note_change(self) -> None:
        self._context.session.drafts[self._rules.id] = Draft(self._options, self._seed)
        self._fault = self._find_fault()

    def _find_fault(self) -> str | None:
        try:
            self._rules.start(self._options, clean_seed(self._seed.strip() or "ANY"))
        except ValueError as error:
            return _as_sentence(str(error))
        return None


def _as_sentence(message: str) -> str:
    """The rules word their errors as Python does, with no capital or full stop."""
    return f"{message[:1].upper()}{message[1:].rstrip('.')}."
