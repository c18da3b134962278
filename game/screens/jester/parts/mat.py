"""The pool of light that cards are played in, and the piles beside it."""

from collections.abc import Callable
from math import ceil

from game.art.palette import DAMAGE, GOLD, GOLD_LIGHT, LEAF, PAPER, SHADOW
from game.art.plates import halo
from game.rules.jester.declarations import Prop
from game.rules.jester.hands import MAX_PLAYED
from game.rules.jester.model import View
from game.rules.jester.tally import Preview
from game.screens.jester import ids, wording
from game.screens.jester.art.common import CANDLE
from game.screens.jester.art.deck import back
from game.screens.jester.art.wares import ware_card
from game.screens.jester.layout import Layout
from game.screens.jester.marks import tag
from game.screens.jester.scenery import limelight
from game.ui.controls import Control
from game.ui.geometry import Box, clamp
from game.ui.scene import Scene
from game.ui.text import counted, figure, label

_LIFTED = 8  # how far above the hand a selected card and its glow reach
_CARDS_TO_A_LAYER = 11  # of the draw pile


def light(scene: Scene, places: Layout) -> None:
    box = places.mat.joined(places.hand).moved(0, places.hand.h * 0.2)
    scene.draw(limelight(box.w * 1.2, box.h, CANDLE, 0.22), box, z=-3)


def prompt(
    scene: Scene,
    box: Box,
    hand_top: float,
    view: View,
    preview: Preview | None,
    *,
    with_score: bool,
    watching: bool,
) -> None:
    """On the bare stage: what to do, or what would happen, and what is still needed."""
    size = clamp(min(box.h * 0.2, box.w / 23), 15, 24)
    need = view.target - view.score
    words = box.inset(8, 0).at_most(box.w, size * 3.4 * scene.text_scale)
    shade = words.at_most(size * 20).inset(20, 8)
    scene.draw(halo(shade.w, max(8, shade.h), SHADOW, 26), shade, z=-1, alpha=0.72)
    head, foot = words.rows((3, 2))
    has_two_lines = words.h >= 40 and foot.bottom <= hand_top - (_LIFTED if preview else 0)
    if not has_two_lines:
        head = foot = words
    if preview and (with_score or preview.low.void):
        colour = LEAF if preview.low.score >= need else GOLD_LIGHT
        forecast = wording.forecast(view, preview, with_score=with_score)
        label(scene, forecast, head, size * 1.2, DAMAGE if preview.low.void else colour, "display")
        if not has_two_lines:
            return
    elif has_two_lines and not (preview or watching or view.act or view.made):
        label(scene, f"Select up to {MAX_PLAYED} cards, or drag them here.", head, size, PAPER, role=None)
    else:
        foot, size = words, size * 1.25
    scene.keep(_need, foot, size * 0.9, need, view.hands == 1)


def _need(scene: Scene, box: Box, size: float, need: int, is_last_hand: bool) -> None:
    if is_last_hand:
        label(scene, f"Last hand! You need {figure(need)}", box, size, DAMAGE, "bold", role=None)
    else:
        label(scene, f"You need {figure(need)}", box, size, GOLD, "bold", role=None)


def draw_pile(scene: Scene, box: Box, cards: int, deck: int, on_tap: Callable[[], object]) -> None:
    scene.draw(halo(box.w, box.h, SHADOW, 10), box.moved(2, 5))
    for layer in range(min(4, ceil(cards / _CARDS_TO_A_LAYER))):
        scene.draw(back(box.w, box.h), box.moved(-2 * layer, -2 * layer))
    _caption(scene, box, f"{cards} / {deck}")
    scene.add(Control(ids.PILE, f"Draw pile: {counted(cards, 'card')}", box, on_tap))


def prop_pile(scene: Scene, box: Box, props: list[Prop], on_tap: Callable[[], object]) -> None:
    for place, prop in enumerate(props):
        lean = (place - (len(props) - 1) / 2) * min(1, 5 / len(props))
        scene.draw(ware_card(box.w, box.h, prop), box.moved(7 * lean, 0), angle=5 * lean)
    _caption(scene, box, counted(len(props), "prop"))
    scene.add(Control(ids.PROPS, "Your Props", box, on_tap))


def _caption(scene: Scene, pile: Box, text: str) -> None:
    scene.draw(tag(text, PAPER, 14), Box(pile.cx, pile.bottom + 4, 0, 0))
