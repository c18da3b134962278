"""All of the table that only informs: the ground, the round and phase, the log and a card's text."""

from collections.abc import Sequence
from typing import get_args

from game.art.cards import card_back
from game.art.ornament import gold_title
from game.art.palette import CHIPS, DAMAGE, GOLD, GOLD_LIGHT, INK, MUTED, PAPER
from game.art.plates import outline, pill, slab
from game.art.type import text_width
from game.rules.clash.model import MODE_NAMES, Phase, View
from game.screens.clash.art.cards import card_face
from game.screens.clash.art.looks import AMBER, SLATE, look_of
from game.screens.clash.art.table import front_line, ground, seal
from game.screens.clash.layout import Layout
from game.screens.clash.narration import Entry
from game.screens.clash.wording import face_of, glossary, particulars, without_keywords
from game.ui.ambient import dust
from game.ui.cards import empty_slot
from game.ui.geometry import CARD, Box
from game.ui.motion import SNAP
from game.ui.pieces import Pose
from game.ui.scene import Scene
from game.ui.text import LEFT, RIGHT, SMALLEST, counted, fit, height_of, label, line

RECENT = 3
_PHASES: tuple[Phase, ...] = get_args(Phase)


def set_scene(scene: Scene, places: Layout, view: View) -> None:
    look, field = look_of(view.options.theme), places.field
    scene.draw(ground(scene.box.w, scene.box.h, look), scene.box, z=-9)
    scene.draw(seal(min(field.w, field.h) * 0.94, look.crest), field, z=-8, alpha=0.11)
    dust(scene, look.accent, 12, z=-8)
    if places.title:
        scene.draw(gold_title(places.title.w, places.title.h, "CARD CLASH", 32), places.title)
    scene.say("Card Clash", places.title or places.round, "heading")
    _round(scene, places.round, view)
    if places.backs:
        _backs(scene, places, view)
    if places.piles:
        _piles(scene, *places.piles, view)


def _piles(scene: Scene, deck: Box, discards: Box, view: View) -> None:
    side, look = view.sides[view.seat], look_of(view.options.theme)
    for name, box in (("Deck", deck), ("Discards", discards)):
        empty_slot(scene, box, 0.35)
        label(scene, name, Box.around(box.cx, box.bottom + 16, box.w + 20, 18), 13, MUTED, "bold", role=None)
    for layer in range(min(4, -(-len(side.deck) // 6))):
        scene.draw(card_back(deck.w, deck.h, look.frame), deck.moved(-1.5 * layer, -1.5 * layer))
    for id in side.discards[-2:]:
        face = card_face(discards.w, discards.h, look, face_of(view, id))
        scene.draw(face, discards, angle=id % 5 * 2 - 4)


def _round(scene: Scene, box: Box, view: View) -> None:
    upper, lower = box.inset(2, 1).rows((1.1, 1))
    title, size = f"Round {view.round}", int(min(26, upper.h * 0.86))
    left, right = upper.cut_left(text_width(title, "display", size) + 4, 4)
    scene.draw(line(title, "display", size, GOLD), left)
    goal = MODE_NAMES[view.mode] + " mode" * (view.mode == "health")
    if view.last_turn is not None:
        goal = f"{counted(view.last_turn - view.turn + 1, 'turn')} left"
    size = int(max(SMALLEST, min(15, lower.w / 15)))
    phases = _PHASES if lower.w >= 140 else (view.phase,)
    if len(phases) == 1:  # its pill is short, and leaves more room beside it than the round does
        lower, right = lower.cut_left(text_width(view.phase.title(), "bold", size) + 10, 2)
    wordings = goal, goal.removesuffix(" mode").replace(" turns", "").replace(" turn", ""), goal.split()[0]
    if fitting := [text for text in wordings if text_width(text, "bold", SMALLEST) <= right.w]:
        label(scene, fitting[0], right, 13, AMBER if view.last_turn else MUTED, "bold", RIGHT, role=None)
    cells = lower.columns([len(phase) + 1.4 for phase in phases])
    for phase, cell in zip(phases, cells, strict=True):
        now = phase == view.phase
        if now:
            scene.piece(
                "phase", slab(cell.w, min(cell.h, 24), (AMBER,), 12), Pose.of(cell), motion=SNAP, z=-1
            )
        scene.draw(line(phase.title(), "bold", size, INK if now else MUTED), cell)
    scene.say(f"Round {view.round}, {view.phase.title()} phase. {goal}.", box)


def _backs(scene: Scene, places: Layout, view: View) -> None:
    """The other hand, fanned at the far edge."""
    box, count = places.backs or places.field, len(view.sides[1 - view.seat].hand)
    width = box.h * CARD * 0.98
    back, deck = card_back(width, width / CARD, look_of(view.options.theme).frame), places.plates[1].deck
    step = min(width * 0.7, box.w * 0.6 / max(1, count))
    for place in range(count):
        offset = place - (count - 1) / 2
        bend = offset / max(3, count)
        pose = Pose(box.cx + offset * step, box.cy + 3 - bend * bend * 22, width, -bend * 26)
        scene.piece(("back", place), back, pose, enter=Pose.of(deck, alpha=0))


def prompt(scene: Scene, places: Layout, text: str, colour: str) -> None:
    box = places.prompt
    if places.beside:
        scene.draw(front_line(box.w, 12), box, alpha=0.25 if text else 0.8)
        wide = min(box.w, text_width(text, "bold", min(box.h - 2, 16 * scene.text_scale)) + 36)
        box = box.centred(wide, box.h - 2)
        if text:
            scene.draw(pill(box.w, box.h, SLATE, radius=box.h), box)
    label(
        scene,
        text,
        box.inset(2, 1 if places.beside else 0),
        16 if box.w > 220 or places.beside else 14,
        colour,
        "bold",
    )


def recent_actions(scene: Scene, box: Box, log: Sequence[Entry], viewer: int, opening: str) -> str:
    """Draw the last few actions, the newest at the foot, and return them as one text."""
    scene.piece("log", pill(box.w, box.h, SLATE), Pose.of(box), motion=SNAP)
    inner = box.inset(8, 3 if box.h < 70 else 8)
    count = max(RECENT, int(inner.h / (40 * scene.text_scale)))
    recent = log[-count:]
    if not recent:
        label(scene, opening, inner, 15, MUTED, role=None)
        return opening
    rows = inner.rows(count)
    for place, (entry, row) in enumerate(zip(recent, rows, strict=False)):
        dot, words = row.inset(0, 3 * (row.h > 30)).cut_left(4, 5)
        scene.draw(slab(3, row.h * 0.6, (CHIPS if entry.seat == viewer else DAMAGE,), 2), dot)
        colour = PAPER if place == len(recent) - 1 else MUTED
        is_cut = fit(entry.line, "body", SMALLEST, round(words.w), round(words.h))[2]
        text = entry.line.partition(" on ")[0] if is_cut else entry.line  # the whole log has the target
        label(scene, text, words, 13 if row.h < 20 or box.w < 200 else 15, colour, align=LEFT, role=None)
    return ". ".join(entry.line for entry in recent[-RECENT:]) + "."


def note(scene: Scene, box: Box, view: View, card: int, z: float = 0) -> None:
    """A card's full text, and as much more about it as there is room for."""
    face = face_of(view, card)
    scene.draw(pill(box.w, box.h, SLATE, GOLD_LIGHT), box, z=z)
    inner, meanings = box.inset(8, 2 if box.h < 70 else 6), glossary(view.options.cards[card])
    head = height_of(scene, face.short_name, inner.w, 16, "display") + 4
    explained = [*filter(None, [without_keywords(view.options.cards[card])]), *meanings]
    texts = ["\n".join([*explained, f"{particulars(face)}."])] * (inner.h > 90)
    for text in (*texts, " ".join(explained), face.text):
        size, _, cut = fit(text, "body", 16, round(inner.w), round(inner.h - head))
        if not cut and (size > SMALLEST or text == face.text):
            title, rest = inner.at_most(inner.w, head + height_of(scene, text, inner.w) + 8).cut_top(head)
            label(scene, face.short_name, title, 16, GOLD, "display", role=None, z=z)
            label(scene, text, rest, z=z)
            return
    label(scene, f"{face.short_name}: {face.text}", inner, z=z)


def lectern(scene: Scene, box: Box, view: View, card: int | None, caption: str = "") -> None:
    """The selected card or the last one played, large, over what its words mean."""
    look = look_of(view.options.theme)
    below, above = box.cut_bottom(min(84, box.h * 0.26), 6)
    slot = above.at_most(200).fit()
    if card is None:
        scene.draw(outline(slot.w, slot.h, GOLD, slot.w * 0.07, 1.5, dashed=True), slot, alpha=0.35)
        label(scene, "Select a card to read it here.", slot.inset(16), 15, MUTED, role=None)
        return
    face = face_of(view, card)
    scene.draw(card_face(slot.w, slot.h, look, face), slot)
    meanings = " ".join(glossary(view.options.cards[card])) or f"{particulars(face)}."
    label(scene, caption or meanings, below.cut_top(24)[0] if caption else below, 14, MUTED)
