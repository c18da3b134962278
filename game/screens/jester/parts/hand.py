"""The playing cards: those in hand, those parked on the mat, and those being scored."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.art.palette import DAMAGE
from game.art.picture import Picture
from game.rules.jester.cards import Card
from game.rules.jester.hands import MAX_PLAYED
from game.rules.jester.model import Phase, View
from game.screens.jester import ids, wording
from game.screens.jester.arrangement import Arrangement, Cards, Spot, without
from game.screens.jester.art.common import CANDLE
from game.screens.jester.art.deck import back, playing_card
from game.screens.jester.layout import Layout, fan_row, mat_row
from game.screens.jester.marks import tag
from game.ui.cards import DEAL_GAP, card, card_key, empty_slot
from game.ui.controls import Control, Drag, Tip
from game.ui.geometry import CARD, TOUCH, Box, clamp
from game.ui.pieces import Layer, Pose
from game.ui.scene import Scene
from game.ui.scroll import Scroller

_DIGIT_KEYS = "1234567890"
_FAN_DEGREES = 5
_ARCH = 0.07  # of a card's height: how far the middle of the fan, and a scoring card, rise
_PARKED_Z, _ROW_Z, _PLAYED_Z = 2, 3, 4


class Setting(NamedTuple):
    """What every card on the table is drawn by."""

    places: Layout
    view: View
    four_colour: bool
    breaking: Cards = ()  # cards that will vanish where they lie


class HandCalls(NamedTuple):
    toggle: Callable[[int], object]
    put: Callable[[int, Spot], object]
    park: Callable[[], object]


class _Lie(NamedTuple):
    """Where and how one card lies."""

    slot: Box
    z: float
    angle: float = 0
    selected: bool = False
    lit: bool = False
    faint: bool = False
    delay: float = 0


def face_picture(setting: Setting, face: Card) -> Picture:
    """One size serves the hand and the mat, so that playing a card paints nothing new."""
    width = round(fan_row(setting.places, setting.view.hand_size).first.w)
    debuffed = setting.view.is_debuffed(face)
    return playing_card(
        width, width / CARD, face.rank, face.suit, face.enhancement, debuffed, setting.four_colour, face.seal
    )


def hand(
    scene: Scene, setting: Setting, cards: Arrangement, dealt: Cards, lit: int | None, calls: HandCalls
) -> None:
    places = setting.places
    with scene.scrolling("hand", across=True) as scroller:
        spot_at = partial(_spot_at, places, scroller, cards)
        control_of = partial(_control, setting.view, cards, spot_at, calls)
        shown = cards
        if scene.held and isinstance(key := scene.held.key, ids.CardKey) and key.card in setting.view.hand:
            shown = cards.moved(key.card, spot_at(key.card, scene.held.x, scene.held.y))
        fan = fan_row(places, len(shown.row))
        arriving = [each for each in shown.row if each in dealt]
        for index, each in enumerate(shown.row):
            bend = fan.bend(index) * min(1, len(shown.row) / 8)
            slot = fan.slot(index)
            slot = slot.moved(0, slot.h * _ARCH * (bend * bend - 1))
            angle = _FAN_DEGREES * bend * (slot.w / 130)
            delay = DEAL_GAP * arriving.index(each) if each in arriving else 0
            lifted = each in shown.lifted
            lie = _Lie(slot, _ROW_Z, angle, lifted, each == lit, delay=delay)
            control = control_of(each, scene.keep(_card, setting, each, lie), fan.strip(index, lifted))
            control.shortcut = _DIGIT_KEYS[index] if index < len(_DIGIT_KEYS) else ""
            scene.add(control)
    scroller.fit(places.hand, fan.right - places.hand.x)

    mat = mat_row(places, MAX_PLAYED)
    if shown.parked:
        for index in range(len(shown.parked), MAX_PLAYED):
            empty_slot(scene, mat.slot(index), 0.4)
    for index, each in enumerate(shown.parked):
        words = scene.keep(_card, setting, each, _Lie(mat.slot(index), _PARKED_Z))
        scene.add(control_of(each, words, mat.strip(index)))
    if cards.lifted and len(shown.parked) < MAX_PLAYED and not scene.held:
        free = mat.slot(len(shown.parked))
        box = free._replace(w=max(TOUCH, mat.right - free.x))
        scene.add(Control(ids.PARK, "Park Selected", box, calls.park, shortcut="p", hiding_cost=0))


def played(scene: Scene, setting: Setting, cards: Cards, scoring: Cards | None, lit: int | None) -> None:
    """Once the `scoring` cards are known they rise, and the others fade."""
    row = mat_row(setting.places, len(cards))
    for index, each in enumerate(cards):
        slot = row.slot(index)
        scores = each in (scoring or ())
        if scores:
            slot = slot.moved(0, -slot.h * _ARCH)
        is_kicker = scoring is not None and not scores
        scene.keep(_card, setting, each, _Lie(slot, _PLAYED_Z, lit=each == lit, faint=is_kicker))


def _card(scene: Scene, setting: Setting, id: int, lie: _Lie) -> Tip:
    """Returns its name and what is unusual about it, for its control."""
    places, slot = setting.places, lie.slot
    face = setting.view.cards[id]
    picture = face_picture(setting, face)
    width = picture.width
    pile = places.deck or Box.around(places.hand.right + width, places.hand.cy, width, 0)
    if id in setting.breaking:
        leave = Pose(slot.cx, slot.cy, slot.w * 1.3, 0, 0)
    else:
        leave = Pose(places.hand.right + width, places.mat.cy, slot.w, 30, 0)
    marks = []
    if setting.view.is_chipless(face):
        marks.append(Layer(tag("+0", DAMAGE), 18 - width / 2, picture.height / 2 - 14))
    card(
        scene,
        card_key(id),
        picture,
        slot,
        selected=lie.selected,
        glow=CANDLE if lie.lit else None,
        angle=lie.angle,
        alpha=0.5 if lie.faint else 1,
        over=marks,
        enter=Pose.of(pile),
        leave=leave,
        back=back(width, picture.height),
        delay=lie.delay,
        z=lie.z,
    )
    return Tip(face.name, wording.remarks(setting.view, face))


def _control(
    view: View,
    cards: Arrangement,
    spot_at: Callable[[int, float, float], Spot],
    calls: HandCalls,
    id: int,
    words: Tip,
    box: Box,
) -> Control:
    control = Control(card_key(id), words.title, box, partial(calls.toggle, id), card=True)
    control.tip = words if words.text else None
    control.key = ids.CardKey(id)
    control.pressed = id in cards.lifted or id in cards.parked
    if view.phase is Phase.OVER:
        control.refusal = "The run is over."
    else:
        control.drag = Drag(partial(spot_at, id), lambda x, y: calls.put(id, spot_at(id, x, y)))
        control.on_nudge = lambda way: calls.put(id, _next_spot(cards, id, way))
    return control


def _spot_at(places: Layout, scroller: Scroller, cards: Arrangement, id: int, x: float, y: float) -> Spot:
    """Where a card would land if it were dropped at this point. From the royal box, it goes back."""
    if places.royal_box and x < places.royal_box.right and y < places.hand.y:
        return _next_spot(cards, id, 0)
    fan = fan_row(places, len(without(cards.row, id)) + 1)
    mat = mat_row(places, MAX_PLAYED)
    has_room = id in cards.chosen or len(cards.chosen) < MAX_PLAYED
    if has_room and y < (fan.first.cy + mat.first.cy) / 2:
        return Spot(True, min(mat.index_at(x), len(without(cards.parked, id))))
    return Spot(False, fan.index_at(x + scroller.offset))


def _next_spot(cards: Arrangement, id: int, way: int) -> Spot:
    is_parked = id in cards.parked
    line = cards.parked if is_parked else cards.row
    return Spot(is_parked, int(clamp(line.index(id) + way, 0, len(line) - 1)))
