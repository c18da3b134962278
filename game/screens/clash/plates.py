"""A player's portrait and figures."""

from game.art.palette import CHIPS, DAMAGE, GOLD, GOLD_LIGHT, MUTED, PAPER
from game.art.plates import outline, pill
from game.rules.clash.cards import SIGILS
from game.rules.clash.model import MATCH, View
from game.rules.clash.report import player_name
from game.rules.clash.themes import theme_of
from game.screens.clash.art import marks
from game.screens.clash.art.heroes import hero
from game.screens.clash.art.looks import AMBER, PANEL, look_of
from game.screens.clash.layout import Plate
from game.ui.geometry import Box
from game.ui.pieces import Pose
from game.ui.scene import Scene
from game.ui.text import LEFT, SMALLEST, label, line

_WORRIED = 6  # health


def who(view: View, seat: int) -> str:
    return view.options.opponent if seat else "you"


def figures(view: View, seat: int) -> str:
    """All that a plate shows, in words."""
    side, options = view.sides[seat], view.options
    sigils = ", ".join(f"{sigil} {count % MATCH}" for sigil, count in zip(SIGILS, side.sigils, strict=True))
    lines = [
        f"Health {max(0, side.health)}" + f", block {side.block}" * bool(side.block),
        f"{theme_of(options.theme).resource} {side.pool}, capacity {view.capacity(seat)}",
        f"Carries over up to {side.most_carried}" + f", refund {side.refund}" * bool(side.refund),
        *[f"Energy {side.energy}"] * options.energy,
        f"Hand {len(side.hand)}, deck {len(side.deck) + len(side.offer)}, discards {len(side.discards)}",
        f"Damage dealt {side.dealt}",
        f"Matches {side.matches}" + f" of {options.collection_target}" * (view.mode == "collection"),
        f"Sigils towards the next: {sigils}",
        *["Matches win only in Collection"] * (view.mode != "collection"),
    ]
    return ".\n".join(lines) + "."


def draw_plate(scene: Scene, plate: Plate, view: View, seat: int, key: str, ring: str | None) -> None:
    side, box, portrait = view.sides[seat], plate.box, plate.portrait
    active = view.active == seat and not view.ending
    scene.draw(pill(box.w, box.h, PANEL), box)
    if ring or active:
        scene.draw(outline(box.w, box.h, ring or AMBER, 12, 3.5 if ring else 1.5), box)
    face = hero(portrait.w, portrait.h, who(view, seat), side.health <= _WORRIED)
    scene.piece(key, face, Pose.of(portrait, alpha=1 if side.health > 0 else 0.4), z=1)
    size = max(34, portrait.w * 0.56)
    x = portrait.x + portrait.w * 1.3 - size * 0.42
    _badge(scene, f"health:{seat}", marks.HEALTH, max(0, side.health), x, portrait.bottom - size * 0.55, size)
    if side.block:
        _badge(scene, f"block:{seat}", marks.BLOCK, side.block, x, portrait.y + size * 0.4, size * 0.74)
    name_size = min(24, plate.name.h * 0.7)
    name = player_name(view.options, seat)
    title = view.options.opponent.title() if name == "Opponent" else name
    label(scene, title, plate.name, name_size, GOLD_LIGHT if active else PAPER, "display", LEFT, role=None)
    _counts(scene, plate.counts, view, seat)
    _resources(scene, plate, view, seat)
    _sigils(scene, plate.sigils, view, seat)
    scene.say(f"{name}: {figures(view, seat)}".replace("\n", " "), box)


def _badge(scene: Scene, key: str, kind: str, number: int, x: float, y: float, size: float) -> None:
    pose = Pose(x, y, round(size))
    scene.piece(key, marks.badge(size, size, kind, number), pose, leave=pose._replace(alpha=0), z=1)


def _counts(scene: Scene, box: Box, view: View, seat: int) -> None:
    side = view.sides[seat]
    deck = len(side.deck) + len(side.offer)
    urgent = AMBER if view.mode == "sudden_death" else PAPER if deck else DAMAGE
    counts = ("Hand", len(side.hand), PAPER), ("Deck", deck, urgent), ("Dealt", side.dealt, PAPER)
    size = int(max(SMALLEST, min(box.w / 15, box.h * 0.56 * scene.text_scale, box.h * 0.75)))
    for (name, number, colour), cell in zip(counts, box.columns((0.92, 1, 1.02)), strict=True):
        word, digits = line(name, "body", size, MUTED), line(str(number), "bold", size + 2, colour)
        left, right = cell.centred(word.width + digits.width + 1, cell.h).cut_left(word.width, 1)
        scene.draw(word, left)
        scene.draw(digits, right)


def _resources(scene: Scene, plate: Plate, view: View, seat: int) -> None:
    side, look, capacity = view.sides[seat], look_of(view.options.theme), view.capacity(seat)
    box = plate.resources
    size = min(box.h + 3, 40, box.w / (2 + view.options.energy))
    if view.options.energy:
        cell, box = box.cut_right(size)
        _badge(scene, f"energy:{seat}", marks.ENERGY, side.energy, cell.cx, cell.cy, size)
    cell, box = box.cut_left(size)
    _badge(scene, f"pool:{seat}", marks.COST, side.pool, cell.cx, cell.cy, size)
    words = line(f"/{capacity}", "bold", max(SMALLEST, round(size * 0.46)), CHIPS)
    cell, box = box.cut_left(words.width, 2)
    scene.draw(words, cell)
    pip = min(box.h * 0.74, 24)
    count = max(1, side.pool, capacity)
    box = plate.pips.at_most(pip * count) if plate.pips else box
    if box.w - pip < pip * 0.55 * (count - 1):  # too many to count by eye: the symbol alone
        count = 1
    if box.w >= pip:
        scene.draw(marks.pips(box.w, pip, look.resource, look.accent, min(count, side.pool), count), box)


def _sigils(scene: Scene, box: Box, view: View, seat: int) -> None:
    side, matters = view.sides[seat], view.mode == "collection"
    tally, rings = box.cut_right(box.h * 1.3)
    for sigil, count, cell in zip(SIGILS, side.sigils, rings.columns(len(SIGILS)), strict=True):
        mark = marks.sigil_mark(box.h - 1, box.h - 1, sigil, count % MATCH, MATCH)
        scene.piece(f"{sigil}:{seat}", mark, Pose(cell.cx, cell.cy, mark.width, 0, 1 if matters else 0.55))
    text = f"{side.matches}/{view.options.collection_target}" if matters else f"×{side.matches}"
    scene.draw(line(text, "bold", max(SMALLEST, round(box.h * 0.6)), GOLD if matters else MUTED), tally)
