"""The ledge where the troupe stands, and the one for masks and decrees."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.art.palette import MUTED, PINK
from game.art.picture import Picture
from game.art.plates import key_cap
from game.rules.jester.actions import Action, Move
from game.rules.jester.declarations import DoubleAct
from game.rules.jester.model import View
from game.screens.jester import ids, wording
from game.screens.jester.art.common import CANDLE, NAMED
from game.screens.jester.art.jesters import double_act_badge, jester_card
from game.screens.jester.art.wares import ware_card
from game.screens.jester.marks import COLOURS, tag
from game.screens.jester.scenery import rail
from game.ui import placement
from game.ui.cards import Row, card, empty_slot, moved_to
from game.ui.controls import Control, Drag, Tip
from game.ui.geometry import CARD, STRIP, Box
from game.ui.pieces import Layer, Pose
from game.ui.scene import Scene
from game.ui.text import label


class TrayCalls(NamedTuple):
    inspect_jester: Callable[[int], object]
    inspect_item: Callable[[int], object]
    make_move: Callable[[Action], object]


class _Resident(NamedTuple):
    """One card of a tray, all but whether it is lit."""

    id: str
    picture: Picture
    box: Box
    control: Control
    badge: Picture | None = None
    glow: str | None = None  # when it is not lit


def jesters(
    scene: Scene, box: Box, view: View, lit: tuple[str, ...], calls: TrayCalls, *, cropped: bool
) -> None:
    """`lit` are the ids of those that glow. A `cropped` tray leaves its empty slots to the guide."""
    _cards(scene, scene.keep(_jester_slots, box, view, cropped, calls), lit)
    if not (scene.held and isinstance(scene.held.key, ids.JesterKey)):
        row = row_of(box, max(1, len(view.jesters), view.perks.jester_slots))
        for pair in view.double_acts:
            scene.keep(_link, row.slot(pair.first), row.slot(pair.second), pair.act)


def items(
    scene: Scene, box: Box, view: View, lit: tuple[str, ...], calls: TrayCalls, four_colour: bool
) -> None:
    _cards(scene, scene.keep(_item_slots, box, view, calls, four_colour), lit)


def row_of(box: Box, slots: int) -> Row:
    pad = min(8, box.h * 0.04)
    width = max(STRIP, min((box.h - 2 * pad) * CARD, (box.w - pad) / slots - pad))
    return Row.of(box.centred(box.w - 2 * pad, width / CARD).moved(0, -1), slots, width, width * 0.3)


def filled_part(box: Box, filled: int, slots: int) -> Box:
    """Of a tray: from its left to just past its last card."""
    return box._replace(w=row_of(box, slots).slot(filled - 1).right + 6 - box.x if filled else 0)


def _jester_slots(scene: Scene, box: Box, view: View, cropped: bool, calls: TrayCalls) -> list[_Resident]:
    count = len(view.jesters)
    row = scene.keep(_tray, box, count, view.perks.jester_slots, "Jesters", cropped)
    order = tuple(range(count))
    if scene.held and isinstance(key := scene.held.key, ids.JesterKey) and key.slot < count:
        order = moved_to(order, key.slot, _place_at(row, count, scene.held.x, scene.held.y))
    return [scene.keep(_jester, view, slot, row, place, calls) for place, slot in enumerate(order)]


def _place_at(row: Row, count: int, x: float, _y: float) -> int:
    return min(row.index_at(x), count - 1)


def _jester(_scene: Scene, view: View, slot: int, row: Row, place: int, calls: TrayCalls) -> _Resident:
    """A part of its own, since working out how a jester stands takes a while."""
    place_at = partial(_place_at, row, len(view.jesters))

    def drop(x: float, y: float) -> None:
        if place_at(x, y) != slot:
            calls.make_move(Move(slot, place_at(x, y)))

    owned, face = view.jesters[slot], row.slot(place)
    jester, id = view.ruleset.jesters[owned.id], ids.of_jester(owned)
    standing = wording.standing(view, slot)
    is_silenced = view.is_silenced(place)
    badge = None
    if standing.badge and not is_silenced:
        kind, amount = standing.badge
        badge = tag(amount, COLOURS[kind], round(max(12, face.w / 7.5)))
    tip = Tip(jester.name, wording.joined(jester.text, standing.words))
    control = _control(id, row.strip(place), tip, partial(calls.inspect_jester, slot))
    control.key = ids.JesterKey(slot)
    control.drag = Drag(place_at, drop)
    control.on_nudge = lambda way: calls.make_move(Move(slot, slot + way))
    control.hiding_cost = placement.FIGURE + placement.MIDDLE if badge else None
    picture = jester_card(face.w, face.h, jester, is_silenced, owned.finish)
    return _Resident(id, picture, face, control, badge, PINK if wording.apart(view, owned.id) else None)


def _item_slots(scene: Scene, box: Box, view: View, calls: TrayCalls, four_colour: bool) -> list[_Resident]:
    row = scene.keep(_tray, box, len(view.items), view.perks.mask_slots, "Masks and decrees")
    residents = []
    for slot, id in enumerate(ids.of_items(view.items)):
        item, face = view.items[slot], row.slot(slot)
        goods = view.ruleset.goods[item]
        tip = Tip(goods.name, wording.about(view, item))
        control = _control(id, row.strip(slot), tip, partial(calls.inspect_item, slot))
        residents.append(_Resident(id, ware_card(face.w, face.h, goods, four_colour), face, control))
    return residents


def _tray(scene: Scene, box: Box, filled: int, slots: int, name: str, cropped: bool = False) -> Row:
    row = row_of(box, max(1, filled, slots))  # an effect may leave more cards than slots
    if cropped and not filled:
        return row
    ground = filled_part(box, filled, slots) if cropped else box
    first, last = row.first, row.slot((filled if cropped else row.cards) - 1)
    ledge = Box(first.x - 5, first.bottom, last.right - first.x + 10, max(4, first.w / 14))
    scene.draw(rail(ledge.w, ledge.h), ledge)
    scene.say(f"{name}: {filled} of {slots}", ground)
    scene.controls[-1].is_prose = True  # it is only read out, so a notice over it hides no figure
    for slot in () if cropped else range(filled, slots):
        empty_slot(scene, row.slot(slot), 0.5 if filled else 0.25)
    if not filled:
        words = box.inset(min(16, box.w * 0.08), 4)
        label(scene, name, words, 13 if box.h < 110 else 17, MUTED, "bold", role=None, outlined=True)
    return row


def _link(scene: Scene, one: Box, other: Box, act: DoubleAct) -> None:
    """A ribbon that ties two partners together, with their badge as its knot."""
    both = one.joined(other)
    side = one.w * 0.5
    knot = Box.around(both.cx, both.cy + one.h * 0.12, side, side)
    ribbon = Layer(key_cap(both.w - one.w * 1.3, side * 0.28, PINK, PINK, side))
    untied = Pose.of(knot, alpha=0)
    badge = double_act_badge(side, side, act.partners)
    scene.piece(
        ids.of_double_act(act.id), badge, Pose.of(knot), under=[ribbon], enter=untied, leave=untied, z=5.5
    )


def _control(id: str, box: Box, tip: Tip, on_tap: Callable[[], object]) -> Control:
    return Control(id, tip.title, box, on_tap, narrow=True, tip=tip)


def _cards(scene: Scene, residents: list[_Resident], lit: tuple[str, ...]) -> None:
    for resident in residents:
        scene.keep(_card, resident, resident.id in lit)


def _card(scene: Scene, resident: _Resident, is_lit: bool) -> None:
    id, picture, box, control, badge, glow = resident
    # A hint's words must not cover what they point at.
    scene.add(replace(control, hiding_cost=placement.FORBIDDEN) if is_lit else control)
    # On a small card a badge at the top would hide the face, and there is no name at the foot.
    drop = box.h / 2 - 5 if box.w < NAMED else 6 - box.h / 2
    over = [Layer(badge, 0, drop)] if badge else []
    gone = Pose(box.cx, box.cy + box.h * 0.3, box.w * 1.25, 8, 0)
    card(scene, id, picture, box, glow=CANDLE if is_lit else glow, over=over, leave=gone, z=5)
