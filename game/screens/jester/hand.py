"""The cards in hand: their order, which are lifted or parked on the mat, and dragging between the two."""

from collections.abc import Callable
from enum import Enum
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.art.palette import DAMAGE
from game.rules.cards import FRENCH_SUITS
from game.rules.jester.hands import MAX_PLAYED
from game.rules.jester.model import Phase
from game.screens.jester import narration
from game.screens.jester.art.common import CANDLE
from game.screens.jester.art.deck import back, playing_card
from game.screens.jester.layout import Layout
from game.screens.jester.marks import tag
from game.ui.cards import DEAL_GAP, Row, card, card_key, empty_slot, moved_to
from game.ui.controls import Control, Drag, Tip
from game.ui.geometry import CARD, STRIP, TOUCH, Box, clamp
from game.ui.pieces import Layer, Pose
from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.screens.jester.screen import JesterTable

_NARROWEST = 50
_FAN_DEGREES = 5
_FULL = f"You can select at most {MAX_PLAYED} cards."


class Sort(Enum):
    """As saved in `run.order`. Any other order there is the player's own, card by card."""

    RANK = ()
    SUIT = (-1,)


class Spot(NamedTuple):
    parked: bool
    place: int


class Hand:
    def __init__(self, table: "JesterTable") -> None:
        self._table = table
        self.lifted: tuple[int, ...] = ()
        self.parked: tuple[int, ...] = ()

    @property
    def row(self) -> tuple[int, ...]:
        """The cards that are not parked, from left to right."""
        return tuple(each for each in self._ordered() if each not in self.parked)

    @property
    def chosen(self) -> tuple[int, ...]:
        """In the order they would score."""
        return self.parked + tuple(each for each in self.row if each in self.lifted)

    @property
    def held(self) -> tuple[int, ...]:
        return tuple(each for each in self.row if each not in self.lifted)

    def choose(self, lifted: tuple[int, ...] = (), parked: tuple[int, ...] = ()) -> None:
        self.lifted, self.parked = lifted, parked

    def sort(self, order: tuple[int, ...]) -> None:
        self._table.run.order = order
        self._table.save()

    def park(self) -> None:
        self.choose(parked=self.chosen)

    def compose(self, scene: Scene, places: Layout) -> None:
        shown, (row, parked) = self._table.shown, (self.row, self.parked)
        for each in shown.view.hand:
            if scene.held and scene.held.id == card_key(each):
                row, parked = self._with(each, self._spot(each, scene.held.x, scene.held.y))
        fan, mat = _fan(places, len(row)), mat_row(places, MAX_PLAYED)
        with scene.scrolling("hand", across=True) as scroller:
            for index, each in enumerate(row):
                slot, bend = fan.slot(index), fan.bend(index) * min(1, len(row) / 8)
                slot = slot.moved(0, slot.h * 0.07 * (bend * bend - 1))
                self._lay(scene, places, each, slot, _FAN_DEGREES * bend * (slot.w / 130), 3, row)
                self._control(
                    scene, each, fan.strip(index, each in self.lifted), str(index + 1)[-1:] * (index < 10)
                )
        scroller.fit(places.hand, fan.right - places.hand.x)
        for index in range(len(parked), MAX_PLAYED) if parked else ():
            slot = mat.slot(index)
            empty_slot(scene, slot, 0.4)
        for index, each in enumerate(parked):
            self._lay(scene, places, each, mat.slot(index), 0, 2, row)
            self._control(scene, each, mat.strip(index), "")
        if self.lifted and len(parked) < MAX_PLAYED and not scene.held:
            free = mat.slot(len(parked))
            box = free._replace(w=max(TOUCH, mat.right - free.x))
            scene.add(Control("park", "Park Selected", box, self.park, shortcut="p"))
        played = mat_row(places, len(shown.played))
        for index, each in enumerate(shown.played):
            rise = played.first.h * 0.07 * (each in (shown.scoring or ()))
            self._lay(scene, places, each, played.slot(index).moved(0, -rise), 0, 4, row)

    def _ordered(self) -> list[int]:
        view, order = self._table.shown.view, self._table.run.order
        cards = [view.cards[each] for each in view.hand]
        if order == Sort.RANK.value:
            cards.sort(key=lambda each: (-each.height, FRENCH_SUITS.index(each.suit)))
        elif order == Sort.SUIT.value:
            cards.sort(key=lambda each: (FRENCH_SUITS.index(each.suit), -each.height))
        else:
            cards.sort(key=lambda each: order.index(each.id) if each.id in order else len(order))
        return [each.id for each in cards]

    def _lay(
        self, scene: Scene, places: Layout, id: int, slot: Box, angle: float, z: float, row: tuple[int, ...]
    ) -> None:
        shown, key = self._table.shown, card_key(id)
        view, face = shown.view, shown.view.cards[id]
        # One size of picture serves the hand and the mat, so that playing a card paints nothing new.
        width = round(_fan(places, view.hand_size).first.w)
        debuffed, four_colour = view.is_debuffed(face), self._table.settings.four_colour
        picture = playing_card(
            width, width / CARD, face.rank, face.suit, face.enhancement, debuffed, four_colour
        )
        is_kicker = shown.scoring is not None and id in shown.played and id not in shown.scoring
        source = places.deck or Box.around(places.hand.right + width, places.hand.cy, width, 0)
        swept = Pose(places.hand.right + width, places.mat.cy, slot.w, 30, 0)
        dealt = [each for each in row if each in shown.dealt]
        marks = [Layer(tag("+0", DAMAGE), 18 - width / 2, picture.height / 2 - 14)]
        card(
            scene,
            key,
            picture,
            slot,
            selected=id in self.lifted and id in row,
            glow=CANDLE if key in shown.acting else None,
            angle=angle,
            alpha=0.5 if is_kicker else 1,
            over=marks if narration.is_chipless(face, view) else (),
            enter=Pose.of(source),
            leave=Pose(slot.cx, slot.cy, slot.w * 1.3, 0, 0) if id in shown.breaking else swept,
            back=back(picture.width, picture.height),
            delay=DEAL_GAP * dealt.index(id) if id in dealt else 0,
            z=z,
        )

    def _control(self, scene: Scene, id: int, box: Box, shortcut: str) -> None:
        view = self._table.shown.view
        face = view.cards[id]
        control = Control(
            card_key(id), face.name, box, partial(self._toggle, id), card=True, shortcut=shortcut
        )
        control.pressed = id in self.lifted or id in self.parked
        if remarks := narration.remarks(face, view):
            control.tip = Tip(face.name, remarks)
        if view.phase is Phase.OVER:
            control.refusal = "The run is over."
        else:
            spot: Callable[[float, float], Spot] = partial(self._spot, id)
            control.drag = Drag(spot, lambda x, y: self._put(id, spot(x, y)))
            control.on_nudge = partial(self._nudge, id)
        scene.add(control)

    def _toggle(self, id: int) -> None:
        if id in self.chosen:
            self.choose(_but(self.lifted, id), _but(self.parked, id))
        elif len(self.chosen) < MAX_PLAYED:
            self.lifted += (id,)
        else:
            self._table.feedback.refuse(_FULL)
            return
        self._table.feedback.speak(self._table.forecast())

    def _spot(self, id: int, x: float, y: float) -> Spot:
        places = self._table.places
        fan, mat = _fan(places, len(_but(self.row, id)) + 1), mat_row(places, MAX_PLAYED)
        has_room = id in self.chosen or len(self.chosen) < MAX_PLAYED
        if y < (fan.first.cy + mat.first.cy) / 2 and has_room:
            return Spot(True, min(mat.index_at(x), len(_but(self.parked, id))))
        return Spot(False, fan.index_at(x + self._table.stage.scene.scrollers["hand"].offset))

    def _with(self, id: int, spot: Spot) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """The row and the parked cards, were this card put there."""
        if spot.parked:
            return _but(self.row, id), moved_to(self.parked, id, spot.place)
        return moved_to(self.row, id, spot.place), _but(self.parked, id)

    def _put(self, id: int, spot: Spot) -> None:
        row, self.parked = self._with(id, spot)
        if spot.parked:
            self.lifted = _but(self.lifted, id)
        elif row != self.row:
            self.sort(row)
        where = "on the mat" if spot.parked else "in your hand"
        self._table.feedback.sound("select")
        self._table.feedback.speak(f"Place {spot.place + 1} {where}. {self._table.forecast()}".strip())

    def _nudge(self, id: int, way: int) -> None:
        cards = self.parked if id in self.parked else self.row
        self._put(id, Spot(id in self.parked, int(clamp(cards.index(id) + way, 0, len(cards) - 1))))


def _but(cards: tuple[int, ...], id: int) -> tuple[int, ...]:
    return tuple(each for each in cards if each != id)


def _fan(places: Layout, count: int) -> Row:
    """Cards narrow to keep a strip of each in reach; past that the row scrolls."""
    box = places.hand.inset(0, places.card_width * 0.03)
    width = min(box.w - STRIP * (count - 1), places.card_width)
    if width < min(_NARROWEST, places.card_width):  # it scrolls whatever their size
        width = places.card_width
    return Row.of(
        box.inset(max(0, min(width * 0.08, (box.w - width - STRIP * (count - 1)) / 2)), 0),
        count,
        width,
        -width * 0.1,
    )


def mat_row(places: Layout, count: int) -> Row:
    mat = places.mat
    width = min(places.card_width, (mat.h - 10) * CARD * 0.94, (mat.w - 16) / MAX_PLAYED - 6)
    return Row.of(mat.centred(mat.w, width / CARD), count, width, width * 0.1, least=0)
