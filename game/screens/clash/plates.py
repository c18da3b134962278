"""A player at the table: their portrait, and each figure on the thing that it counts."""

from collections.abc import Callable
from math import ceil

from game.art.cards import card_back
from game.art.palette import DAMAGE, GOLD, GOLD_LIGHT, PAPER
from game.art.plates import spark
from game.rules.clash.cards import SIGILS
from game.screens.clash.art import marks, props
from game.screens.clash.art.figures import power_mark
from game.screens.clash.art.heroes import bust
from game.screens.clash.art.looks import AMBER, READY, Look
from game.screens.clash.board import target_marks
from game.screens.clash.card_controls import card_control
from game.screens.clash.figures import Counts, Figures, Identity, Power, Resources, Tallies, Vitals, sentences
from game.screens.clash.layout import Plate
from game.screens.clash.lights import CardState, Handlers
from game.ui.cards import SELECTED, card_key
from game.ui.controls import Control, Tip
from game.ui.geometry import CARD, Box, clamp
from game.ui.pieces import Layer, Pose
from game.ui.scene import Scene
from game.ui.text import LEFT, SMALLEST, counted, label, line

DECK_ID = "deck"

_SMALLEST_PIP = 11
_MAX_BACKS = 10


def draw_far_plate(
    scene: Scene, plate: Plate, figures: Figures, state: CardState, on_tap: Callable[[], object]
) -> None:
    identity = figures.identity
    _draw_figures(scene, plate, figures, state)
    scene.keep(_backs, plate, identity.look, figures.counts.hand)
    if figures.power:
        size = clamp(plate.portrait.w * 0.3, 28, 56)
        scene.keep(_power, Box(plate.box.x, plate.portrait.y, size, size), figures.power, CardState())
    tip = Tip(identity.sitter.name, "\n".join(sentences(figures)))
    description = state.remark or f"{identity.sitter.name}. {tip.text}"
    scene.add(
        Control(identity.key, "Opponent", plate.box, on_tap, description=description, shortcut="o", tip=tip)
    )


def draw_near_plate(
    scene: Scene, plate: Plate, figures: Figures, on_tap: Callable[[], object], on_deck: Callable[[], object]
) -> None:
    identity = figures.identity
    _draw_figures(scene, plate, figures, CardState())
    tip = Tip(identity.sitter.name, "\n".join(sentences(figures)))
    scene.add(Control(identity.key, "Your portrait", plate.box, on_tap, shortcut="y", tip=tip))
    left = f"{counted(figures.counts.deck, 'card')} left to draw."
    scene.add(Control(DECK_ID, "Your deck", plate.deck, on_deck, description=left, shortcut="d"))


def draw_near_power(scene: Scene, box: Box, power: Power, state: CardState, handlers: Handlers) -> None:
    _power(scene, box.fit(1), power, state)
    state = state._replace(shortcut="p")
    scene.add(card_control(box, power.info, f"Power: {power.info.face.name}", state, handlers))


def _draw_figures(scene: Scene, plate: Plate, figures: Figures, state: CardState) -> None:
    identity = figures.identity
    scene.keep(_portrait, plate, identity, figures.vitals, state)
    scene.keep(_deck, plate.deck, identity, figures.counts._replace(hand=0, discards=0))
    scene.keep(_resources, plate.resources, identity, figures.resources)
    if plate.tallies:
        scene.keep(_tallies, plate.tallies, identity.seat, figures.tallies)
    scene.say(f"{identity.role}: {' '.join(sentences(figures))}", plate.box)


def _portrait(scene: Scene, plate: Plate, identity: Identity, vitals: Vitals, state: CardState) -> None:
    portrait, name, heart = plate.portrait, plate.name, plate.health
    under = []
    if state.is_target or vitals.is_active:
        colour = (SELECTED if state.aimed else DAMAGE) if state.is_target else GOLD
        glow = spark(portrait.w * 1.5, portrait.w * 1.5, colour).coarse(0.5)
        under = [Layer(glow), Layer(glow)] if state.is_target else [Layer(glow, alpha=0.8)]
    face = bust(portrait.w, portrait.h, identity.sitter.face, vitals.mood)
    over = target_marks(state, clamp(portrait.w * 0.3, 28, 48), portrait.w * 0.36, -portrait.h * 0.3)
    scene.piece(identity.key, face, Pose.of(portrait), under=under, over=over, z=-2)
    scene.draw(props.ribbon(name.w, name.h, identity.look.frame), name, z=1)
    size = name.h * 0.7 / scene.text_scale
    label(scene, identity.sitter.name, name.inset(5, 0), size, GOLD_LIGHT, "display", role=None, z=1)
    _badge(scene, ("health", identity.seat), marks.HEALTH, vitals.health, heart)
    above = heart.moved(0, -heart.h * 0.72).inset(heart.w * 0.13)
    if vitals.block:
        _badge(scene, ("block", identity.seat), marks.BLOCK, vitals.block, above)
    if vitals.change:
        news = props.health_change(vitals.change, heart.h * 0.36)
        top = above.y if vitals.block else heart.y
        scene.draw(news, Box(heart.cx, top - news.height * 0.3, 0, 0), z=1.5)


def _badge(scene: Scene, key: tuple[str, int], kind: str, number: int, box: Box) -> None:
    picture = marks.badge(box.w, box.w, kind, number)
    pose = Pose(box.cx, box.cy, picture.width)
    scene.piece(key, picture, pose, leave=pose._replace(alpha=0), z=1)


def _backs(scene: Scene, plate: Plate, look: Look, count: int) -> None:
    """The other hand, fanned in front of its owner, with its number on it."""
    box, shown = plate.backs, min(count, _MAX_BACKS)
    width = box.h * CARD
    back = card_back(width, box.h, look.frame)
    step = min(width * 0.4, (box.w - width * 1.2) / max(1, shown - 1))
    for place in range(shown):
        offset = (place - (shown - 1) / 2) * step / box.w  # from -0.5 to 0.5
        pose = Pose(box.cx + offset * box.w, box.cy + offset * offset * box.h * 2, width, offset * 100)
        scene.piece(("back", place), back, pose, enter=Pose.of(plate.deck.fit(), alpha=0))
    if count:
        number = line(str(count), "bold", max(SMALLEST + 2, round(box.h * 0.4)), PAPER, outlined=True)
        scene.draw(number, box, z=0.5)


def _deck(scene: Scene, box: Box, identity: Identity, counts: Counts) -> None:
    slot = box.inset(2, 3).fit()
    back = card_back(slot.w, slot.h, identity.look.frame)
    for layer in range(min(3, ceil(counts.deck / 6))):
        scene.draw(back, slot.moved(2 - 2 * layer, 1 - layer))
    if not counts.deck:
        scene.draw(back, slot, alpha=0.3)
    ink = AMBER if counts.deck_wins else PAPER if counts.deck else DAMAGE
    size = max(SMALLEST + 3, round(slot.h * 0.42))
    scene.draw(line(str(counts.deck), "bold", size, ink, outlined=True), slot.moved(-1, 0))


def _resources(scene: Scene, box: Box, identity: Identity, resources: Resources) -> None:
    """The number to spend, and beside it a pip for each, with the spent ones dark."""
    shares = 1 if resources.energy is None else 1.8
    size = min(box.h, 54, box.w / shares)
    if resources.energy is not None:
        cell, box = box.cut_right(size * 0.8)
        _badge(scene, ("energy", identity.seat), marks.ENERGY, resources.energy, cell)
    count = max(resources.pool, resources.capacity)
    lines = 1 if count * 20 <= box.w - size or count < 2 else 2
    across = max(1, ceil(count / lines))
    pip = min(24, box.h / lines - 2, (box.w - size) / across)
    # Part of a row would read as a wrong count, so where it cannot be whole the number stands alone.
    has_pips = count and pip >= _SMALLEST_PIP
    cell, rest = box.cut_left(size) if has_pips else (box.centred(size, size), box)
    _badge(scene, ("pool", identity.seat), marks.COST, resources.pool, cell)
    if has_pips:
        look = identity.look
        pips = marks.pips(
            pip * across, pip * lines, look.resource, look.accent, resources.pool, count, across
        )
        scene.draw(pips, rest.cut_left(pips.width)[0])


def _power(scene: Scene, box: Box, power: Power, state: CardState) -> None:
    face, side = power.info.face, box.w
    under = []
    if state.selected or state.usable:
        glow = spark(side * 1.7, side * 1.7, SELECTED if state.selected else READY).coarse(0.5)
        under = [Layer(glow)] * 3
    kind, price = (marks.ENERGY, face.energy) if face.energy else (marks.COST, face.cost or 0)
    size = max(21, side * 0.42)
    over = [Layer(marks.badge(size, size, kind, price), side * 0.33, side * 0.33)] if side >= 40 else []
    pose = Pose(box.cx, box.cy, side * (1.1 if state.selected else 1), 0, 0.45 if power.is_used else 1)
    scene.piece(card_key(power.info.id), power_mark(side, side, face.id), pose, under=under, over=over, z=2)


def _tallies(scene: Scene, box: Box, seat: int, tallies: Tallies) -> None:
    words = []
    if tallies.target:
        side = min(box.h - 1, box.w / 9)
        rings, box = box.cut_left((side + 1) * len(SIGILS), 3)
        for sigil, count, cell in zip(SIGILS, tallies.sigils, rings.columns(len(SIGILS)), strict=True):
            mark = marks.sigil_mark(side, side, sigil, count % tallies.match_size, tallies.match_size)
            scene.piece((sigil, seat), mark, Pose(cell.cx, cell.cy, mark.width))
        is_roomy = box.w >= 100 and tallies.dealt is None
        words.append(f"{tallies.matches} of {tallies.target}{' matches' if is_roomy else ''}")
    if tallies.dealt is not None:
        words.append(f"Dealt {tallies.dealt}")
    label(scene, ", ".join(words), box, 14, GOLD_LIGHT, "bold", LEFT, role=None, outlined=True)
