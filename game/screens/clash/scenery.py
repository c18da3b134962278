"""The parts of the table that only inform: the ground, the round and phase, the piles and the prompt."""

from math import ceil
from typing import get_args

from game.art.cards import card_back
from game.art.ornament import gold_title
from game.art.palette import GOLD, INK, MUTED
from game.art.plates import pill, slab
from game.art.type import text_width
from game.rules.clash.model import Phase
from game.screens.clash.art.cards import card_face
from game.screens.clash.art.looks import AMBER, SLATE, Look
from game.screens.clash.art.table import front_line, ground, seal
from game.screens.clash.layout import Layout
from game.screens.clash.wording import CardInfo
from game.ui.ambient import dust
from game.ui.cards import empty_slot
from game.ui.geometry import CARD, Box
from game.ui.motion import SNAP
from game.ui.pieces import Pose
from game.ui.scene import Scene
from game.ui.text import RIGHT, SMALLEST, label, line

_PHASES: tuple[Phase, ...] = get_args(Phase)
_CARDS_TO_A_LAYER = 6


def draw_ground(scene: Scene, places: Layout, look: Look) -> None:
    field = places.field
    scene.draw(ground(scene.box.w, scene.box.h, look), scene.box, z=-9)
    scene.draw(seal(min(field.w, field.h) * 0.94, look.crest), field, z=-8, alpha=0.11)
    dust(scene, look.accent, 12, z=-8)
    if places.title:
        scene.draw(gold_title(places.title.w, places.title.h, "CARD CLASH", 32), places.title)
    scene.say("Card Clash", places.title or places.round, "heading")


def draw_piles(
    scene: Scene, piles: tuple[Box, Box], look: Look, deck_size: int, top_discards: tuple[CardInfo, ...]
) -> None:
    deck, discards = piles
    for name, box in (("Deck", deck), ("Discards", discards)):
        empty_slot(scene, box, 0.35)
        label(scene, name, Box.around(box.cx, box.bottom + 16, box.w + 20, 18), 13, MUTED, "bold", role=None)
    for layer in range(min(4, ceil(deck_size / _CARDS_TO_A_LAYER))):
        scene.draw(card_back(deck.w, deck.h, look.frame), deck.moved(-1.5 * layer, -1.5 * layer))
    for info in top_discards:
        tilt = info.id % 5 * 2 - 4
        scene.draw(card_face(discards.w, discards.h, look, info.face), discards, angle=tilt)


def draw_round(
    scene: Scene, box: Box, round: int, phase: Phase, goals: tuple[str, ...], urgent: bool
) -> None:
    """`goals` are ways to say one thing, longest first."""
    upper, lower = box.inset(2, 1).rows((1.1, 1))
    title, size = f"Round {round}", int(min(26, upper.h * 0.86))
    left, right = upper.cut_left(text_width(title, "display", size) + 4, 4)
    scene.draw(line(title, "display", size, GOLD), left)
    size = int(max(SMALLEST, min(15, lower.w / 15)))
    phases = _PHASES if lower.w >= 140 else (phase,)
    if len(phases) == 1:  # its pill is short, and leaves more room beside it than the round does
        lower, right = lower.cut_left(text_width(phase.title(), "bold", size) + 10, 2)
    if fitting := [text for text in goals if text_width(text, "bold", SMALLEST) <= right.w]:
        label(scene, fitting[0], right, 13, AMBER if urgent else MUTED, "bold", RIGHT, role=None)
    for each, cell in zip(phases, lower.columns([len(each) + 1.4 for each in phases]), strict=True):
        if each == phase:
            scene.piece(
                "phase", slab(cell.w, min(cell.h, 24), (AMBER,), 12), Pose.of(cell), motion=SNAP, z=-1
            )
        scene.draw(line(each.title(), "bold", size, INK if each == phase else MUTED), cell)
    scene.say(f"Round {round}, {phase.title()} phase. {goals[0]}.", box)


def draw_backs(scene: Scene, box: Box, deck: Box, look: Look, count: int) -> None:
    """The other hand, fanned at the far edge."""
    width = box.h * CARD * 0.98
    back = card_back(width, width / CARD, look.frame)
    step = min(width * 0.7, box.w * 0.6 / max(1, count))
    for place in range(count):
        offset = place - (count - 1) / 2
        bend = offset / max(3, count)
        pose = Pose(box.cx + offset * step, box.cy + 3 - bend * bend * 22, width, -bend * 26)
        scene.piece(("back", place), back, pose, enter=Pose.of(deck, alpha=0))


def draw_prompt(scene: Scene, places: Layout, text: str, colour: str) -> None:
    box = places.prompt
    if not places.beside:
        label(scene, text, box.inset(2, 0), 16 if box.w > 220 else 14, colour, "bold")
        return
    scene.draw(front_line(box.w, 12), box, alpha=0.25 if text else 0.8)
    if text:
        width = text_width(text, "bold", min(box.h - 2, 16 * scene.text_scale)) + 36
        box = box.centred(min(box.w, width), box.h - 2)
        scene.draw(pill(box.w, box.h, SLATE, radius=box.h), box)
        label(scene, text, box.inset(2, 1), 16, colour, "bold")
