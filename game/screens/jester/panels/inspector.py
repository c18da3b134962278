"""A closer look at one jester or ware, with what can be done with it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.art.palette import DAMAGE, GOLD, MUTED, PINK
from game.art.picture import Picture
from game.rules.jester import previews
from game.rules.jester.actions import Action, Buy, BuyAndUse, Move, Pick, SellItem, SellJester, Use
from game.rules.jester.declarations import Decree, Jester
from game.rules.jester.model import View
from game.rules.jester.wares import Shelf, Ware
from game.rules.phrases import listed
from game.screens.jester import glossary, wording
from game.screens.jester.art.jesters import jester_card
from game.screens.jester.art.wares import ware_card
from game.screens.jester.home_tile import PANEL
from game.screens.jester.marks import RED
from game.screens.jester.prose import prose
from game.screens.table import point_at
from game.ui.flow import Button, Flow
from game.ui.geometry import CARD
from game.ui.panel import Panel
from game.ui.scene import Scene
from game.ui.text import CENTRE, LEFT, height_of, label
from game.ui.widgets import MAIN, Tone


class Inspection(NamedTuple):
    """What every inspector is given."""

    view: View
    make_move: Callable[[Action], object]
    refusal: Callable[[Action], str | None]
    four_colour: bool
    is_guided: bool


class Inspector(Panel):
    width = 440
    fill = PANEL

    def __init__(self, inspection: Inspection, ware: Ware, notes: Sequence[str], main: Action | None) -> None:
        """`notes` say how the ware stands in this run. Enter makes the `main` move."""
        super().__init__()
        self.inspection = inspection
        self.view = inspection.view
        self.ware = ware
        self.title = self.view.ruleset.goods[ware].name
        self._notes = notes
        self._main = main

    @property
    def cue(self) -> str:
        """The button that the guide points at: the main one, if this is what it asked for."""
        return next((each.id for each in self.actions() if each.shortcut and not each.refusal), "close")

    def compose(self, scene: Scene) -> None:
        super().compose(scene)
        if self.inspection.is_guided:
            point_at(scene, [self.cue])

    def face(self, width: float) -> Picture:
        return ware_card(width, width / CARD, self.view.ruleset.goods[self.ware], self.inspection.four_colour)

    def content(self, flow: Flow) -> None:
        scene, view, ware = flow.scene, self.view, self.ware
        goods = view.ruleset.goods[ware]
        width = 120 if flow.width > 300 and scene.safe.h > 480 else 90
        room = flow.width - width - 16
        kind, rule, notes = wording.kind_of(view, ware), wording.rule(goods), "\n".join(self._notes)
        sizes = (kind, 14), (rule, 17), (notes, 15)
        heights = [height_of(scene, text, room, size) + 10 if text else 0 for text, size in sizes]
        face, words = flow.take(max(sum(heights), width / CARD), 12).cut_left(width, 16)
        scene.draw(self.face(width), face)
        head, body, foot = words.centred(room, sum(heights)).rows(heights)
        label(scene, kind, head, 14, MUTED, align=LEFT)
        prose(scene, rule, body, 17)
        scene.say(rule, body)
        label(scene, notes, foot, 15, MUTED, align=LEFT)
        if self._main and (reason := self.inspection.refusal(self._main)):
            flow.text(reason, DAMAGE, 15)
        if isinstance(goods, Jester):
            if timing := wording.timing(goods):
                flow.text(timing, MUTED, 14)
            for sentence in wording.double_acts(view, ware.id):
                flow.text(sentence, PINK, 15)
            if goods.flavour:
                flow.text(f"“{goods.flavour}”", GOLD, 15, CENTRE)
        for sentence in glossary.explanations(
            view.ruleset, rule if isinstance(goods, Jester) else f"{kind.lower()} {rule}"
        ):
            flow.text(sentence, MUTED, 14)

    def button(self, id: str, text: str, action: Action, tone: Tone = MAIN) -> Button:
        on_tap = self.closing(partial(self.inspection.make_move, action))
        shortcut = "Enter" if action == self._main else ""
        return Button(text, on_tap, tone, refusal=self.inspection.refusal(action), shortcut=shortcut, id=id)


class Offered(Inspector):
    """On the shelf."""

    def __init__(self, inspection: Inspection, ware: Ware, place: int) -> None:
        self._place = place
        main: Action = Buy(place)
        if ware.shelf is Shelf.MASK and inspection.refusal(main):
            main = BuyAndUse(place)  # it needs no slot
        super().__init__(inspection, ware, wording.prospect(inspection.view, ware), main)

    def actions(self) -> Sequence[Button]:
        buy = self.button("buy", f"Buy for ${self.view.price(self.ware)}", Buy(self._place))
        if self.ware.shelf is Shelf.MASK:
            return buy, self.button("buy-and-use", "Buy and Use", BuyAndUse(self._place))
        return (buy,)


class InPack(Inspector):
    def __init__(self, inspection: Inspection, ware: Ware, place: int) -> None:
        self._pick = Pick(place)
        super().__init__(inspection, ware, wording.prospect(inspection.view, ware), self._pick)

    def actions(self) -> Sequence[Button]:
        if self.ware.shelf is Shelf.MASK:
            return (self.button("use", "Use", self._pick),)
        return (self.button("take", "Take", self._pick),)


class OwnedItem(Inspector):
    def __init__(self, inspection: Inspection, slot: int, chosen: tuple[int, ...]) -> None:
        view = inspection.view
        item = view.items[slot]
        goods = view.ruleset.goods[item]
        self._use = Use(slot, chosen if isinstance(goods, Decree) and goods.most else ())
        super().__init__(inspection, item, wording.prospect(view, item), self._use)

    def content(self, flow: Flow) -> None:
        super().content(flow)
        view = self.view
        if changes := previews.card_changes(view, self._use):
            flow.text(wording.joined(*(wording.card_change(view, change) for change in changes)), size=15)
        elif self._use.cards:
            names = [wording.full_name(view, view.cards[each]) for each in self._use.cards]
            flow.text(f"Selected: {listed(names)}.", size=15)

    def actions(self) -> Sequence[Button]:
        sell = self.button(
            "sell", f"Sell for ${self.view.ruleset.item_sell_value}", SellItem(self._use.slot), RED
        )
        return sell, self.button("use", "Use", self._use)


class OwnedJester(Inspector):
    def __init__(self, inspection: Inspection, slot: int) -> None:
        view = inspection.view
        ware = Ware(Shelf.JESTER, view.jesters[slot].id)
        super().__init__(inspection, ware, [wording.standing(view, slot).words], None)
        self._slot = slot

    def face(self, width: float) -> Picture:
        return jester_card(
            width, width / CARD, self.view.troupe[self._slot], False, self.view.jesters[self._slot].finish
        )

    def content(self, flow: Flow) -> None:
        super().content(flow)
        if len(self.view.jesters) > 1:
            slots = {slot: str(slot + 1) for slot in range(len(self.view.jesters))}
            flow.choice("Slot (jesters act from left to right)", slots, self._slot, self._move, id="slot")

    def actions(self) -> Sequence[Button]:
        price = self.view.jester_value(self._slot)
        return (self.button("sell", f"Sell for ${price}", SellJester(self._slot), RED),)

    def _move(self, to: int) -> None:
        self.close()
        if to != self._slot:
            self.inspection.make_move(Move(self._slot, to))


def of_offer(inspection: Inspection, place: int) -> Inspector | None:
    """For that place of the open pack, or else of the shelves."""
    view = inspection.view
    if view.shop.pack:
        return InPack(inspection, view.shop.pack[place], place)
    ware = view.offers[place]
    return Offered(inspection, ware, place) if ware else None
