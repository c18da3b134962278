"""A large hand, spread out so that all of it can be read at once. A tap on a card selects it."""

from collections.abc import Callable
from functools import partial

from game.rules.clash.model import View
from game.screens.clash.art.cards import card_face, shows_text
from game.screens.clash.art.looks import PANEL
from game.screens.clash.card_controls import card_control
from game.screens.clash.lights import CardState, Handlers
from game.screens.clash.wording import CardInfo, info_of
from game.ui.flow import Flow
from game.ui.panel import Panel

_GAP = 6
_LEAST_WIDTH = 124
_HEIGHTS = range(96, 200, 14)


class HandPanel(Panel):
    title = "Your Hand"
    fill = PANEL
    width = 760.0

    def __init__(self, view: View, on_pick: Callable[[int], object]) -> None:
        super().__init__()
        self._cards = tuple(info_of(view, id) for id in view.sides[view.seat].hand)
        self._on_pick = on_pick

    def content(self, flow: Flow) -> None:
        across = max(1, int((flow.width + _GAP) // (_LEAST_WIDTH + _GAP)))
        for first in range(0, len(self._cards), across):
            flow.keep(self._row, self._cards[first : first + across], across)

    def _row(self, flow: Flow, cards: tuple[CardInfo, ...], across: int) -> None:
        width = (flow.width + _GAP) // across - _GAP
        fitting = (each for each in _HEIGHTS if all(shows_text(info.face, width, each) for info in cards))
        height = next(fitting, _HEIGHTS[-1])
        for info, cell in zip(cards, flow.take(height, _GAP).columns(across, _GAP), strict=False):
            flow.scene.draw(card_face(width, height, info.look, info.face), cell)
            flow.scene.add(card_control(cell, info, info.face.name, CardState(), Handlers(self._pick)))

    def _pick(self, card: int) -> None:
        self.closing(partial(self._on_pick, card))()
