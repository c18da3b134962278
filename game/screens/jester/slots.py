"""The jesters' tray and the tray of masks and decrees."""

from functools import lru_cache, partial
from typing import TYPE_CHECKING

from game.art.palette import MUTED
from game.art.plates import pill
from game.rules.jester import previews
from game.rules.jester.actions import Move
from game.rules.jester.model import View
from game.rules.jester.wares import Shelf, Ware
from game.screens.jester import narration
from game.screens.jester.art.common import CANDLE, SOOT
from game.screens.jester.art.jesters import jester_card
from game.screens.jester.art.wares import ware_card
from game.screens.jester.layout import Layout
from game.screens.jester.marks import COLOURS, tag
from game.screens.jester.shown import jester_key, ware_key
from game.ui.cards import Row, card, empty_slot, moved_to
from game.ui.controls import Control, Drag, Tip
from game.ui.geometry import CARD, STRIP, TOUCH, Box
from game.ui.pieces import Layer, Pose
from game.ui.scene import Scene
from game.ui.text import label

if TYPE_CHECKING:
    from game.screens.jester.screen import JesterTable


def jesters(scene: Scene, table: "JesterTable", places: Layout) -> None:
    view = table.shown.view
    row = _tray(scene, table, places.jesters, len(view.jesters), view.perks.jester_slots, "Jesters")
    order, badges = tuple(range(len(view.jesters))), _badges(view)

    def place_at(x: float, _y: float) -> int:
        return min(row.index_at(x), len(view.jesters) - 1)

    def move(slot: int, to: int) -> None:
        if to != slot:
            table.act(Move(slot, to))

    def drag(slot: int) -> Drag:
        return Drag(place_at, lambda x, y: move(slot, place_at(x, y)))

    for slot, owned in enumerate(view.jesters):
        if scene.held and scene.held.id == jester_key(owned.id):
            order = moved_to(order, slot, place_at(scene.held.x, scene.held.y))
    for place, slot in enumerate(order):
        jester, box = view.troupe[slot], row.slot(place)
        key, ware = jester_key(jester.id), Ware(Shelf.JESTER, jester.id)
        picture = jester_card(box.w, box.h, jester, view.boss.silences and place == 0)
        badge = badges[slot]
        over = [Layer(tag(*badge, round(max(12, box.w / 7.5))), 0, -box.h / 2 + 6)] if badge else []
        card(scene, key, picture, box, glow=_glow(table, key), over=over, leave=_gone(box), z=5)
        control = _control(table, key, ware, row.strip(place), slot)
        control.drag, control.on_nudge = drag(slot), partial(lambda slot, way: move(slot, slot + way), slot)
        scene.add(control)


def items(scene: Scene, table: "JesterTable", places: Layout) -> None:
    view = table.shown.view
    row = _tray(scene, table, places.items, len(view.items), view.perks.mask_slots, "Masks and decrees")
    for slot, item in enumerate(view.items):
        key, box = ware_key(item, view.items[:slot]), row.slot(slot)
        card(scene, key, ware_card(box.w, box.h, item), box, glow=_glow(table, key), leave=_gone(box), z=5)
        scene.add(_control(table, key, item, row.strip(slot), slot))


def _tray(scene: Scene, table: "JesterTable", box: Box, filled: int, slots: int, name: str) -> Row:
    pad = min(8, box.h * 0.04)
    width = max(STRIP, min((box.h - 2 * pad) * CARD, (box.w - pad) / slots - pad))
    row = Row.of(box.centred(box.w - 2 * pad, width / CARD), slots, width, width * 0.3)
    scene.draw(pill(box.w, box.h, SOOT), box, alpha=0.66)
    scene.say(f"{name}: {filled} of {slots}", box)
    for slot in map(row.slot, range(filled, slots)):
        empty_slot(scene, slot, 0.3 if filled else 0.14)
    if not filled and not table.coach:  # the guide's words lie here
        label(
            scene,
            name,
            box.inset(min(16, box.w * 0.08), 4),
            13 if box.h < 110 else 17,
            MUTED,
            "bold",
            role=None,
        )
    return row


def _control(table: "JesterTable", key: str, ware: Ware, box: Box, slot: int) -> Control:
    view = table.shown.view
    name = view.ruleset.goods[ware].name
    tip = Tip(name, narration.about(view, ware))
    return Control(key, name, box, partial(table.inspect, ware, slot), card=box.w < TOUCH, tip=tip)


def _glow(table: "JesterTable", key: str) -> str | None:
    return CANDLE if key in table.shown.acting or key in table.hinted else None


def _gone(box: Box) -> Pose:
    return Pose(box.cx, box.cy + box.h * 0.3, box.w * 1.25, 8, 0)


@lru_cache(maxsize=4)
def _badges(view: View) -> list[tuple[str, str] | None]:
    """The live value of each jester that has one, without its unit, and its colour."""
    gains = (previews.live_value(view, slot) for slot in range(len(view.jesters)))
    parts = (gain.parts() if gain else [] for gain in gains)
    return [(each[0][1].split()[0], COLOURS[each[0][0]]) if each else None for each in parts]
