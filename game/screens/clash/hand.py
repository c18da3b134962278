"""The cards in the hand, those on offer in a draft, and the one being played."""

from collections.abc import Iterable
from typing import NamedTuple

from game.art.cards import card_back
from game.art.palette import INK, MUTED, SHADOW
from game.art.picture import Picture
from game.art.plates import outline, slab
from game.rules.clash.model import View
from game.screens.clash.art.cards import card_face
from game.screens.clash.art.looks import AMBER, READY
from game.screens.clash.card_controls import card_control
from game.screens.clash.holding import Holding, holding, seats_in, strip_of
from game.screens.clash.layout import Layout
from game.screens.clash.lights import CardState, Handlers, Lights
from game.screens.clash.wording import CardInfo, info_of
from game.ui.cards import DEAL_GAP, LIFT, Row, card, card_key
from game.ui.geometry import Box
from game.ui.pieces import Layer, Pose
from game.ui.scene import Scene
from game.ui.text import counted, label

DIGITS = "1234567890"
_RISE = LIFT + 0.025  # of a selected card's top edge, as the card also grows a little


class HandCard(NamedTuple):
    info: CardInfo
    state: CardState
    dim: bool


def hand_cards(view: View, cards: tuple[int, ...], lights: Lights) -> tuple[HandCard, ...]:
    dims = lights.choices is not None and view.phase != "draw"
    states = [lights.of(id) for id in cards]
    return tuple(
        HandCard(info_of(view, id), state, dims and not state.usable)
        for id, state in zip(cards, states, strict=True)
    )


def face_in_row(row: Row, place: int, info: CardInfo, whole: bool = False) -> Picture:
    """A card that the next one overlaps is printed within the strip that shows."""
    return card_face(row.first.w, row.first.h, info.look, info.face, 0 if whole else strip_of(row, place))


def holding_of(places: Layout, cards: Iterable[CardInfo]) -> Holding:
    return holding(places, tuple(info.face for info in cards))


def cast_face(places: Layout, info: CardInfo) -> Picture:
    return card_face(places.cast.w, places.cast.h, info.look, info.face)


def draw_hand(
    scene: Scene,
    places: Layout,
    laid: Holding,
    hand: tuple[HandCard, ...],
    dealing: bool,
    handlers: Handlers,
) -> None:
    with scene.scrolling("hand", across=True) as scroller:
        for index, (held, (row, place)) in enumerate(zip(hand, seats_in(laid.rows), strict=True)):
            delay = 2 * DEAL_GAP * index if dealing else 0
            if index < len(DIGITS):
                held = held._replace(state=held.state._replace(shortcut=DIGITS[index]))
            scene.keep(_hand_card, places, row, place, held, delay, handlers)
    scroller.fit(laid.box, laid.rows[0].right + 6 - laid.box.x)
    if not hand:
        label(scene, "Your hand is empty.", places.hand, 16, MUTED)


def draw_lowered_hand(scene: Scene, places: Layout, hand: tuple[HandCard, ...]) -> None:
    """It waits below the screen while a draft takes its place."""
    rows = holding_of(places, (held.info for held in hand)).rows
    for held, (row, place) in zip(hand, seats_in(rows), strict=True):
        slot = row.slot(place)._replace(y=scene.box.bottom + 16)
        scene.piece(card_key(held.info.id), face_in_row(row, place, held.info), Pose.of(slot), z=4)


def draw_forgoing(scene: Scene, hand: Box, cards: int) -> None:
    """Over the cards that the attack being dragged would leave unplayed."""
    box = hand.inset(12, 0).at_most(330 * scene.text_scale, 56 * scene.text_scale)
    scene.draw(slab(box.w, box.h, (AMBER,), 12), box, z=7)
    words = f"Attacking ends your Play phase.\n{counted(cards, 'playable card')} would have to wait."
    label(scene, words, box.inset(8, 2), 17, INK, "bold", z=7)


def draw_offer(
    scene: Scene, places: Layout, row: Row, offer: tuple[HandCard, ...], handlers: Handlers
) -> None:
    """The cards to draft from lie where the hand does, so that the board stays in view."""
    tray = row.first.joined(row.slot(len(offer) - 1)).inset(-5, -3)
    scene.draw(outline(tray.w, tray.h, AMBER, 10, 2, dashed=True).coarse(1), tray, z=3)
    for place, (info, state, _) in enumerate(offer):
        slot = row.slot(place)
        card(
            scene,
            card_key(info.id),
            face_in_row(row, place, info),
            _with_room_to_lift(places, slot) if state.selected else slot,
            selected=state.selected,
            enter=Pose.of(places.deck),
            leave=Pose.of(places.deck, alpha=0),
            back=_back(info, slot),
            delay=2 * DEAL_GAP * place,
            z=6,
        )
        state = state._replace(shortcut=str(place + 1))
        scene.add(card_control(slot, info, f"Offer: {info.face.name}", state, handlers))


def draw_cast(scene: Scene, places: Layout, info: CardInfo) -> None:
    """The card being played."""
    slot, source = places.cast, places.plates[1].backs
    card(
        scene,
        card_key(info.id),
        cast_face(places, info),
        slot,
        enter=Pose(source.cx, source.cy, 36),
        leave=Pose(slot.cx, slot.cy, slot.w * 1.25, 0, 0),
        back=_back(info, slot),
        z=8,
    )


def _hand_card(
    scene: Scene,
    places: Layout,
    row: Row,
    place: int,
    held: HandCard,
    delay: float,
    handlers: Handlers,
) -> None:
    info, state, dim = held
    slot = row.slot(place)
    is_dragged = scene.held is not None and scene.held.key == info.id
    shade = [Layer(slab(slot.w, slot.h, (SHADOW,), slot.w * 0.07).coarse(1), alpha=0.32)] if dim else []
    card(
        scene,
        card_key(info.id),
        face_in_row(row, place, info, whole=is_dragged),
        _with_room_to_lift(places, slot) if state.selected else slot,
        over=shade,
        selected=state.selected,
        glow=READY if state.usable and not state.selected else None,
        enter=Pose.of(places.deck),
        leave=Pose.of(places.discards, 12, 0),
        back=_back(info, slot),
        delay=delay,
        z=4,
    )
    scene.add(card_control(row.strip(place), info, info.face.name, state, handlers))


def _with_room_to_lift(places: Layout, slot: Box) -> Box:
    """On a short screen a card rises less, or it would cover the figures above the hand."""
    is_tile = slot.h < places.hand.h / 2  # it would cover the row above
    overshoot = (slot.y - 6 if is_tile else places.hand.y) - (slot.y - slot.h * _RISE)
    return slot.moved(0, max(0, overshoot))


def _back(info: CardInfo, slot: Box) -> Picture:
    return card_back(slot.w, slot.h, info.look.frame).coarse(1)  # it is only seen in flight
