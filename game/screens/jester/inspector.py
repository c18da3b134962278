"""A closer look at one jester or ware, with what can be done with it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.art.palette import DAMAGE, GOLD_LIGHT, MUTED
from game.rules.jester.actions import Action, Buy, Move, Pick, SellItem, SellJester, Use
from game.rules.jester.classic import CLASSIC
from game.rules.jester.wares import Shelf, Ware
from game.screens.jester import narration
from game.screens.jester.art.wares import ware_card
from game.screens.jester.marks import RED
from game.screens.table import point_at
from game.ui.flow import Button, Flow
from game.ui.geometry import CARD
from game.ui.panel import Panel
from game.ui.scene import Scene
from game.ui.text import LEFT, height_of, label, listed
from game.ui.widgets import MAIN

if TYPE_CHECKING:
    from game.screens.jester.screen import JesterTable


class Inspector(Panel):
    width = 440

    def __init__(self, table: "JesterTable", ware: Ware, main: Action | None) -> None:
        super().__init__()
        self.table, self.ware, self.main, self.view = table, ware, main, table.run.view()
        self.title, self.fill = self.view.ruleset.goods[ware].name, table.fill

    def compose(self, scene: Scene) -> None:
        super().compose(scene)
        if self.table.coach:
            point_at(scene, [self.cue])

    @property
    def cue(self) -> str:
        """The button that the guide points at: the main one, if this is what it asked for."""
        return next((each.id for each in self.actions() if each.shortcut and not each.refusal), "Close")

    def content(self, flow: Flow) -> None:
        scene, view, ware = flow.scene, self.view, self.ware
        width = 120 if flow.width > 300 and scene.safe.h > 480 else 90
        room = flow.width - width - 16
        paragraphs = [
            (text, size, colour, height_of(scene, text, room, size) + 10)
            for text, size, colour in (
                (narration.sort_of(view, ware), 14, MUTED),
                (view.ruleset.goods[ware].text, 17, GOLD_LIGHT),
                (narration.live(view, ware), 15, MUTED),
            )
            if text
        ]
        tall = sum(height for *_, height in paragraphs)
        face, words = flow.take(max(tall, width / CARD), 12).cut_left(width, 16)
        scene.draw(ware_card(width, width / CARD, ware), face)
        words = words.centred(room, tall)
        for text, size, colour, height in paragraphs:
            box, words = words.cut_top(height)
            label(scene, text, box, size, colour, align=LEFT)
        if self.main and (reason := self.table.refusal(self.main)):
            flow.text(reason, DAMAGE, 15)

    def doing(self, text: str, action: Action) -> Button:
        act: Callable[[], object] = self.closing(partial(self.table.act, action))
        is_main, refusal = action == self.main, self.table.refusal(action)
        id = text.split()[0]
        return Button(text, act, MAIN if is_main else RED, refusal=refusal, shortcut="Enter" * is_main, id=id)


class Offered(Inspector):
    """On the shelf, or in the open pack."""

    def __init__(self, table: "JesterTable", ware: Ware, place: int) -> None:
        self._take = Pick(place) if table.run.view().shop.pack else Buy(place)
        super().__init__(table, ware, self._take)

    def actions(self) -> Sequence[Button]:
        is_mask = self.ware.shelf is Shelf.MASK
        if isinstance(self._take, Pick):
            return [self.doing("Use" if is_mask else "Take", self._take)]
        buy = self.doing(f"Buy for ${self.view.price(self.ware)}", self._take)
        wear = Button("Buy and Use", self.closing(self._wear), MAIN, refusal=buy.refusal)
        return [buy, wear] if is_mask else [buy]

    def _wear(self) -> None:
        if self.table.act(self._take):
            self.table.act(Use(len(self.view.items)))


class OwnedItem(Inspector):
    def __init__(self, table: "JesterTable", ware: Ware, slot: int) -> None:
        self._use = Use(slot, table.hand.chosen if ware.shelf is Shelf.DECREE else ())
        super().__init__(table, ware, self._use)

    def content(self, flow: Flow) -> None:
        super().content(flow)
        if self._use.cards:
            names = [narration.full_name(self.view.cards[each]) for each in self._use.cards]
            flow.text(f"Selected: {listed(names)}.", size=15)

    def actions(self) -> Sequence[Button]:
        return self.doing(f"Sell for ${CLASSIC.item_sell_value}", SellItem(self._use.slot)), self.doing(
            "Use", self._use
        )


class OwnedJester(Inspector):
    def __init__(self, table: "JesterTable", ware: Ware, slot: int) -> None:
        super().__init__(table, ware, None)
        self._slot = slot

    def content(self, flow: Flow) -> None:
        super().content(flow)
        if len(self.view.jesters) > 1:
            slots = {slot: str(slot + 1) for slot in range(len(self.view.jesters))}
            flow.choice("Slot (jesters act from left to right)", slots, self._slot, self._move)

    def actions(self) -> Sequence[Button]:
        return [self.doing(f"Sell for ${self.view.jester_value(self._slot)}", SellJester(self._slot))]

    def _move(self, to: int) -> None:
        self.close()
        if to != self._slot:
            self.table.act(Move(self._slot, to))
