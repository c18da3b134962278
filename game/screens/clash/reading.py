"""The parts of the table that are there to be read: the log, a card's text and the location."""

from collections.abc import Callable

from game.art.palette import CHIPS, DAMAGE, GOLD, GOLD_LIGHT, MUTED, PAPER
from game.art.plates import outline, pill, slab
from game.screens.clash.art.cards import card_face, shows_text
from game.screens.clash.art.looks import SLATE, Look
from game.screens.clash.art.tokens import TOKEN, token
from game.screens.clash.card_controls import card_tip
from game.screens.clash.layout import Layout
from game.screens.clash.narration import Entry
from game.screens.clash.wording import CardInfo, glossary, particulars
from game.ui.cards import card_key
from game.ui.controls import Control
from game.ui.geometry import TOUCH, Box
from game.ui.motion import SNAP
from game.ui.pieces import Pose
from game.ui.scene import Scene
from game.ui.text import LEFT, SMALLEST, counted, fit, height_of, label, listed

LOG_ID = "log"
MAX_LOG_LINES = 24  # more than any layout has room for
_SPOKEN_LINES = 3


def _first_to_fit(box: Box, *texts: str) -> str:
    """The last stands in if none does."""
    for text in texts:
        _, _, is_cut = fit(text, "body", SMALLEST, round(box.w), round(box.h))
        if not is_cut:
            return text
    return texts[-1]


def draw_log(
    scene: Scene,
    box: Box,
    log: tuple[Entry, ...],
    viewer: int,
    opening: str,
    on_tap: Callable[[], object],
) -> None:
    """The last few actions, the newest at the foot."""
    scene.piece(LOG_ID, pill(box.w, box.h, SLATE), Pose.of(box), motion=SNAP)
    inner = box.inset(8, 3 if box.h < 70 else 8)
    count = max(_SPOKEN_LINES, int(inner.h / (40 * scene.text_scale)))
    recent = log[-count:]
    if not recent:
        label(scene, opening, inner, 15, MUTED, role=None)
    for place, (entry, row) in enumerate(zip(recent, inner.rows(count), strict=False)):
        dot, words = row.inset(0, 3 if row.h > 30 else 0).cut_left(4, 5)
        scene.draw(slab(3, row.h * 0.6, (CHIPS if entry.seat == viewer else DAMAGE,), 2), dot)
        colour = PAPER if place == len(recent) - 1 else MUTED
        size = 13 if row.h < 20 or box.w < 200 else 15
        label(
            scene, _first_to_fit(words, entry.line, entry.brief), words, size, colour, align=LEFT, role=None
        )
    scene.say(" ".join(entry.line for entry in recent[-_SPOKEN_LINES:]) or opening, box)
    scene.add(Control(LOG_ID, "Log", box, on_tap, shortcut="l"))


def draw_hand_list(scene: Scene, box: Box, hand: tuple[CardInfo, ...]) -> None:
    """What is in the hand, while a draft takes its place."""
    scene.draw(pill(box.w, box.h, SLATE), box)
    inner = box.inset(8, 2)
    priced = listed([f"{info.face.short_name} ({info.face.energy or info.face.cost})" for info in hand])
    named = listed([info.face.short_name for info in hand])
    wordings = [f"You hold {cards}." for cards in (priced, named, counted(len(hand), "card")) if cards]
    label(scene, _first_to_fit(inner, *wordings), inner, 15, role=None)
    scene.say(wordings[0], box)


def draw_note(scene: Scene, box: Box, info: CardInfo) -> None:
    """A card's full text, and as much more about it as there is room for."""
    card, face = info.card, info.face
    scene.draw(pill(box.w, box.h, SLATE, GOLD_LIGHT), box)
    inner = box.inset(8, 2 if box.h < 70 else 6)
    head = height_of(scene, face.short_name, inner.w, 16, "display") + 4
    effects = [" ".join(card.effect_sentences)] if card.effect_sentences else []
    explained = [*effects, *glossary(card)]
    texts = [" ".join(explained), card.text]
    if inner.h > 90:
        texts.insert(0, "\n".join([*explained, particulars(face)]))
    for text in texts:
        size, _, is_cut = fit(text, "body", 16, round(inner.w), round(inner.h - head))
        if not is_cut and (size > SMALLEST or text == card.text):
            title, rest = inner.at_most(inner.w, head + height_of(scene, text, inner.w) + 8).cut_top(head)
            label(scene, face.short_name, title, 16, GOLD, "display", role=None)
            label(scene, text, rest)
            return
    label(scene, f"{face.short_name}: {card.text}", inner)


def draw_lectern(scene: Scene, box: Box, look: Look, info: CardInfo | None, caption: str = "") -> None:
    """The selected card or the last one played, large, over what its words mean."""
    below, above = box.cut_bottom(min(84, box.h * 0.26), 6)
    slot = above.at_most(200).fit()
    if info is None:
        scene.draw(outline(slot.w, slot.h, GOLD, slot.w * 0.07, 1.5, dashed=True), slot, alpha=0.35)
        label(scene, "Select a card to read it here.", slot.inset(16), 15, MUTED, role=None)
    elif not shows_text(info.face, slot.w, slot.h):
        draw_note(scene, box, info)
    elif caption:
        scene.draw(card_face(slot.w, slot.h, look, info.face), slot)
        label(scene, caption, below.cut_top(24)[0], 14, MUTED)
    else:
        scene.draw(card_face(slot.w, slot.h, look, info.face), slot)
        label(scene, " ".join(glossary(info.card)) or particulars(info.face), below, 14, MUTED)


def draw_location(scene: Scene, places: Layout, look: Look, info: CardInfo) -> None:
    box, face = places.location, info.face
    slot, words = box.cut_left(max(TOUCH, box.h * TOKEN), 2)
    slot = slot.fit(TOKEN)
    picture = token(slot.w, slot.h, look, face, False)
    scene.piece(card_key(info.id), picture, Pose.of(slot), leave=Pose.of(slot, 20, 0), z=2)
    if places.beside:
        scene.draw(pill(box.w, box.h, SLATE), box)
        words = words.inset(0, 1)
        rule = " ".join(info.card.lasting_sentences)
        text = _first_to_fit(words.inset(6, 0), f"{face.short_name}\n{rule}", rule, face.short_name)
        label(scene, text, words, 14, GOLD_LIGHT, align=LEFT, role=None)
    name = f"Location: {face.name}. {info.card.text}"
    scene.add(Control(card_key(info.id), name, box, role="img", tip=card_tip(look, info)))
