"""Choosing a new run's options and seed. The defaults start one in a tap."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from game.art.palette import DAMAGE
from game.rules.registry import rules_of
from game.runs.limits import MAX_SEED
from game.runs.seeds import clean_seed
from game.screens.game import game_of, tile_of
from game.ui.flow import Button, Flow
from game.ui.panel import Panel
from game.ui.widgets import MAIN

if TYPE_CHECKING:
    from game.screens.court import Court


class SetUpPanel(Panel):
    def __init__(self, court: "Court", game: str) -> None:
        super().__init__()
        self._court, self._game = court, game
        self.title, self.fill = tile_of(game).title, tile_of(game).fill
        self._options = court.vault.last_options(rules_of(game))
        self._seed = ""

    def content(self, flow: Flow) -> None:
        game_of(self._game).set_up(flow, self._options, self._choose)
        flow.field("Seed (leave it blank for a new deal)", self._seed, self._type, 4 * MAX_SEED)
        if fault := self._fault():
            flow.text(fault, DAMAGE)

    def actions(self) -> Sequence[Button]:
        return (
            Button("How to Play", lambda: self._court.learn(self._game), icon="graduation-cap"),
            Button("Start", self._start, MAIN, "play", self._fault(), "Enter"),
        )

    def _choose(self, options: Any) -> None:
        self._options = options

    def _type(self, seed: str) -> None:
        self._seed = seed

    def _fault(self) -> str | None:
        try:
            rules_of(self._game).start(self._options, clean_seed(self._seed.strip() or "ANY"))
        except ValueError as error:
            return f"{str(error)[:1].upper()}{str(error)[1:].rstrip('.')}."
        return None

    def _start(self) -> None:
        self._court.new_run(self._game, self._options, self._seed)
