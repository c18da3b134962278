"""The parts of the table that are there to be read: the log, a card's text and the location."""

from collections.abc import Callable, Sequence
from functools import partial

from game.art.icons import icon
from game.art.palette import CHIPS, DAMAGE, GOLD, GOLD_LIGHT, MUTED, PAPER
from game.art.picture import Picture
from game.art.plates import pill, slab
from game.rules.phrases import listed
from game.screens.clash.art import props
from game.screens.clash.art.cards import card_face, shows_text
from game.screens.clash.art.figures import KIT, figure, power_mark
from game.screens.clash.art.looks import SLATE
from game.screens.clash.card_controls import card_tip
from game.screens.clash.keywords import rules_text
from game.screens.clash.layout import Layout
from game.screens.clash.narration import Entry
from game.screens.clash.wording import CardInfo, glossary, terms_of
from game.ui.cards import card_key
from game.ui.controls import Control
from game.ui.geometry import TOUCH, Box
from game.ui.motion import SNAP
from game.ui.pieces import Pose
from game.ui.placement import WORDS
from game.ui.scene import Scene
from game.ui.text import CENTRE, LEFT, SMALLEST, counted, first_to_fit, fit, fits, height_of, label

LOG_ID = "log"
ABOUT_ID = "about"
MAX_LOG_LINES = 12  # more than any layout has room for
_SPOKEN_LINES = 3
_THUMBNAIL = 40


def thumbnail(side: float, info: CardInfo) -> Picture:
    """A house's trait has a medallion like a power's, and any other lasting rule is a scroll."""
    if info.card.kind not in ("power", "rule"):
        return figure(side, side, info.look, info.face.id)
    if f"power.{info.face.id}" in KIT.library():
        return power_mark(side, side, info.face.id)
    return figure(side, side, info.look, "rule")


def _log_control(
    scene: Scene, box: Box, log: Sequence[Entry], opening: str, on_tap: Callable[[], object]
) -> None:
    scene.say(" ".join(entry.line for entry in log[-_SPOKEN_LINES:]) or opening, box)
    scene.controls[-1].is_prose = True
    scene.add(Control(LOG_ID, "Log", box, on_tap, shortcut="l", hiding_cost=WORDS))


def _shade(scene: Scene, box: Box) -> None:
    if box.w > 2 * box.h:
        scene.piece(LOG_ID, props.band(box.w, box.h).coarse(1), Pose.of(box), motion=SNAP)
    else:
        scene.piece(LOG_ID, pill(box.w, box.h, SLATE).coarse(1), Pose.of(box, alpha=0.92), motion=SNAP)


def draw_log(
    scene: Scene, box: Box, log: tuple[Entry, ...], viewer: int, opening: str, on_tap: Callable[[], object]
) -> None:
    """The last few actions, the newest at the foot."""
    count = max(_SPOKEN_LINES, int((box.h - 16) / (40 * scene.text_scale)))
    recent = log[-count:]
    shade = box.cut_top(min(box.h, 16 + 44 * scene.text_scale * max(_SPOKEN_LINES, len(recent))))[0]
    _shade(scene, shade)
    inner = shade.inset(14 if box.w > 240 else 8, 3 if box.h < 70 else 8)
    if not recent:
        label(scene, opening, inner, 15, role=None)
    rows = inner.rows(max(_SPOKEN_LINES, len(recent)))
    for place, (entry, row) in enumerate(zip(recent, rows, strict=False)):
        dot, words = row.inset(0, 3 if row.h > 30 else 0).cut_left(4, 5)
        scene.draw(slab(3, row.h * 0.6, (CHIPS if entry.seat == viewer else DAMAGE,), 2), dot)
        colour = PAPER if place == len(recent) - 1 else MUTED
        size = 13 if row.h < 20 or box.w < 200 else 15
        text = first_to_fit(words, entry.line, entry.brief)
        label(scene, text, words, size, colour, align=LEFT, role=None)
    _log_control(scene, shade, log, opening, on_tap)


def draw_recap(
    scene: Scene,
    box: Box,
    cards: tuple[CardInfo, ...],
    tellings: tuple[str, ...],
    log: tuple[Entry, ...],
    on_tap: Callable[[], object],
) -> None:
    """The other side's whole turn, in place of the last few actions."""
    tallest = height_of(scene, tellings[0], box.w - 16, 15) + 28 + (76 if cards else 0)
    shade = box.cut_top(min(box.h, max(tallest, 90)))[0]
    _shade(scene, shade)
    tell(scene, shade.inset(8, 2 if shade.h < 90 else 8), cards, tellings)
    _log_control(scene, shade, log, "", on_tap)


def tell(
    scene: Scene, box: Box, cards: tuple[CardInfo, ...], tellings: tuple[str, ...], z: float = 0
) -> None:
    """Pictures of the cards that were played, if they leave room for the words to name them."""
    is_tall = box.h >= 100
    if is_tall:
        side = min(84, box.w / max(1, len(cards)), box.h * 0.4) if cards else 0
        needed = side + 12 + height_of(scene, tellings[0], box.w, 15)
        pictures, words = box.at_most(box.w, needed).cut_top(side, 4)
        pictures, step = pictures.at_most(side * len(cards)), side
    else:
        side = min(_THUMBNAIL, box.h)
        step = side * 0.7
        pictures, words = box.cut_left(side + step * (len(cards) - 1), 6)
    if not cards or not fits(words, tellings[1]):
        cards, words = (), box
    for place, info in enumerate(cards):
        cell = Box(pictures.x + place * step, pictures.cy - side / 2, side, side)
        scene.draw(thumbnail(side, info), cell, z=z)
    text = first_to_fit(words, *tellings)
    label(scene, text, words, 15, align=CENTRE if is_tall else LEFT, role=None, z=z)
    scene.say(tellings[0], box)
    scene.controls[-1].is_prose = True


def draw_hand_list(scene: Scene, box: Box, hand: tuple[CardInfo, ...]) -> None:
    """What is in the hand, while a draft takes its place."""
    _shade(scene, box)
    inner = box.inset(8, 2)
    priced = listed([f"{info.face.short_name} ({info.face.energy or info.face.cost})" for info in hand])
    named = listed([info.face.short_name for info in hand])
    wordings = [f"You hold {cards}." for cards in (priced, named, counted(len(hand), "card")) if cards]
    label(scene, first_to_fit(inner, *wordings), inner, 15, role=None)
    scene.say(wordings[0], box)
    scene.controls[-1].is_prose = True


def _about_control(scene: Scene, box: Box, info: CardInfo, explain: Callable[[int], object]) -> None:
    name = f"About {info.face.name}"
    scene.add(Control(ABOUT_ID, name, box, partial(explain, info.id), shortcut="i", hiding_cost=WORDS))


def draw_note(scene: Scene, box: Box, info: CardInfo, explain: Callable[[int], object]) -> None:
    """A card's full text, with its keywords explained if there is room. A tap explains them in any case."""
    card, face = info.card, info.face
    scene.draw(pill(box.w, box.h, SLATE, GOLD_LIGHT), box)
    inner = box.inset(8, 2 if box.h < 70 else 6)
    head = min(inner.h * 0.4, height_of(scene, face.short_name, inner.w - 20, 16, "display") + 3)
    title, rest = inner.cut_top(head)
    explained = ("\n" if inner.h > 90 else " ").join([*card.effect_sentences, *glossary(card)])
    size, _, is_cut = fit(explained, "body", 16, round(rest.w), round(rest.h))
    text = (card.text if is_cut or size <= SMALLEST else explained) or "It fights, and nothing more."
    if fits(rest, text):
        sign, title = title.cut_right(18)
        label(scene, face.short_name, title, 16, GOLD_LIGHT, "display", LEFT, role=None)
        scene.draw(icon(16, 16, "info", GOLD), sign)
        rules_text(
            scene, text, terms_of(card), rest.cut_top(min(rest.h, height_of(scene, text, rest.w) + 12))[0]
        )
    else:
        rules_text(
            scene,
            first_to_fit(inner, f"{face.short_name}: {text}", text, "Tap here to read it."),
            terms_of(card),
            inner,
        )
    _about_control(scene, box, info, explain)


def draw_lectern(scene: Scene, box: Box, info: CardInfo, explain: Callable[[int], object]) -> None:
    """The selected card, large, over what its words mean."""
    below, above = box.cut_bottom(min(96, box.h * 0.3), 6)
    slot = above.at_most(200).fit()
    meanings = " ".join(glossary(info.card))
    if not shows_text(info.face, slot.w, slot.h) or info.card.kind == "power":
        draw_note(scene, box.cut_top(min(box.h, 220))[0], info, explain)
        return
    scene.draw(card_face(slot.w, slot.h, info.look, info.face), slot)
    if meanings and fits(below.inset(8, 4), meanings):
        scene.draw(pill(below.w, below.h, SLATE), below)
        rules_text(scene, meanings, terms_of(info.card), below.inset(8, 4), 14)
    _about_control(scene, box, info, explain)


def draw_location(scene: Scene, places: Layout, info: CardInfo, explain: Callable[[int], object]) -> None:
    """A rule that holds for both sides: a location, or the twist of the day."""
    box, face = places.location, info.face
    slot, words = box.cut_left(TOUCH if places.beside else box.w, 2)
    slot = slot.fit(1)
    scene.piece(card_key(info.id), thumbnail(slot.w, info), Pose.of(slot), leave=Pose.of(slot, 20, 0), z=2)
    if places.beside:
        scene.draw(pill(box.w, box.h, SLATE), box)
        words = words.inset(0, 1)
        rule = " ".join(info.card.lasting_sentences)
        text = first_to_fit(words.inset(6, 0), f"{face.short_name}\n{rule}", face.short_name)
        label(scene, text, words, 14, GOLD_LIGHT, align=LEFT, role=None)
    name = f"{'Location' if info.card.kind == 'location' else 'Twist'}: {face.name}. {info.card.text}"
    scene.add(Control(card_key(info.id), name, box, partial(explain, info.id), tip=card_tip(info)))
