"""The opening hand of a Houses duel: the rival is introduced, and any cards may be swapped once."""

from collections.abc import Callable
from functools import partial

from game.art.cards import card_back
from game.art.palette import DAMAGE, GOLD_LIGHT, SHADOW
from game.art.plates import pill, slab
from game.rules.clash.lineup import house_of
from game.rules.clash.model import Action, Mulligan, View
from game.screens.clash import reading
from game.screens.clash.art import marks, props
from game.screens.clash.art.cards import card_face
from game.screens.clash.art.heroes import portrait
from game.screens.clash.art.looks import SLATE
from game.screens.clash.art.tokens import TOKEN
from game.screens.clash.buttons import CONFIRM_ID
from game.screens.clash.card_controls import card_control
from game.screens.clash.cast import field_look, sitter_at
from game.screens.clash.hand import DIGITS
from game.screens.clash.interlude import Places, card_grid, draw_setting
from game.screens.clash.lights import CardState, Handlers
from game.screens.clash.shown import OPPONENT_ID
from game.screens.clash.wording import CardInfo, info_of
from game.ui.cards import DEAL_GAP, card, card_key
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.pieces import Layer, Pose
from game.ui.placement import WORDS
from game.ui.scene import Scene
from game.ui.text import LEFT, counted, first_to_fit, label
from game.ui.widgets import button


def draw_mulligan(
    scene: Scene,
    places: Places,
    view: View,
    marked: tuple[int, ...],
    refusal: str | None,
    handlers: Handlers,
    show_rival: Callable[[], object],
) -> None:
    scene.keep(draw_setting, places, field_look(view), "Opening Hand")
    scene.keep(_rival, places.banner, view, show_rival)
    order = "You go first." if view.first == view.seat else "You go second."
    words = f"{order} Tap any cards to swap them.\nCheap ones are best early."
    scene.keep(_lead, places.lead, words)
    side = view.sides[view.seat]
    # The places stay as they are while the new cards are on their way.
    slots = card_grid(places.cards, max(len(side.hand), view.options.ruleset.opening_hand))
    for place, (id, slot) in enumerate(zip(side.hand, slots, strict=False)):
        state = CardState(selected=id in marked, shortcut=DIGITS[place], refusal=refusal)
        scene.keep(_card, slot, place, info_of(view, id), state, handlers)


def draw_advice(
    scene: Scene, box: Box, view: View, marked: tuple[int, ...], explain: Callable[[int], object]
) -> None:
    """The card that was tapped last, or else how the player's house means to win, and its trait."""
    house = house_of(view, view.seat)
    if marked:
        reading.draw_note(scene, box, info_of(view, marked[-1]), explain)
    elif house:
        scene.draw(props.band(box.w, box.h).coarse(1), box)
        words, plan = box.inset(12, 4), f"House {house.name}: {house.plan}"
        trait = f"{house.trait.title}: {house.trait.text}"
        label(scene, first_to_fit(words, f"{plan}\n{trait}", plan), words, 15)


def draw_mulligan_button(
    scene: Scene, box: Box, marked: tuple[int, ...], refusal: str | None, make: Callable[[Action], object]
) -> None:
    text = f"Swap {counted(len(marked), 'Card')}" if marked else "Keep Hand"
    keep = partial(make, Mulligan(marked))
    button(scene, text, box.at_most(300), keep, refusal=refusal, shortcut="Enter", id=CONFIRM_ID, size=18)


def _lead(scene: Scene, box: Box, words: str) -> None:
    label(scene, words, box, 16, outlined=True)


def _rival(scene: Scene, box: Box, view: View, on_tap: Callable[[], object]) -> None:
    seat = 1 - view.seat
    sitter, side = sitter_at(view, seat), view.sides[seat]
    assert side.power is not None
    power = view.options.cards[side.power]
    scene.draw(pill(box.w, box.h, SLATE), box, alpha=0.85)
    face, words = box.inset(4, 2).cut_left(min(box.h, 96) * TOKEN, 10)
    scene.draw(portrait(face.w, face.w / TOKEN, sitter.face), face)
    heart = Box.around(face.right - 6, face.cy + face.w * 0.36, 30, 30)
    scene.draw(marks.badge(heart.w, heart.h, marks.HEALTH, side.health), heart)
    name, text = words.at_most(words.w, 96).rows((1, 1.9))
    label(scene, sitter.name, name, 18, GOLD_LIGHT, "display", LEFT, role=None)
    about = f"Their power, {power.title}: {power.text}"
    label(scene, first_to_fit(text, about, f"Power: {power.title}."), text, 14, align=LEFT, role=None)
    description = f"{sitter.name}. Health {side.health}. {about}"
    scene.add(
        Control(
            OPPONENT_ID, "Opponent", box, on_tap, description=description, shortcut="o", hiding_cost=WORDS
        )
    )


def _card(scene: Scene, slot: Box, place: int, info: CardInfo, state: CardState, handlers: Handlers) -> None:
    over = []
    if state.selected:
        shade = slab(slot.w, slot.h, (SHADOW,), slot.w * 0.07).coarse(1)
        over = [Layer(shade, alpha=0.5), Layer(props.tag("Swap", DAMAGE, slot.w * 0.18), 0, -slot.h * 0.15)]
    away = Pose(scene.box.right + slot.w, slot.cy, slot.w * 0.6, 20)
    card(
        scene,
        card_key(info.id),
        card_face(slot.w, slot.h, info.look, info.face),
        slot,
        over=over,
        glow=DAMAGE if state.selected else None,
        enter=away,
        leave=away,
        back=card_back(slot.w, slot.h, info.look.frame).coarse(1),
        delay=2 * DEAL_GAP * place,
        z=4,
    )
    scene.add(card_control(slot, info, info.face.name, state, handlers))
