"""A player's portrait and figures."""

from collections.abc import Callable
from typing import NamedTuple

from game.art.palette import CHIPS, DAMAGE, GOLD, GOLD_LIGHT, MUTED, PAPER
from game.art.plates import outline, pill
from game.rules.clash.cards import SIGILS
from game.rules.clash.model import View
from game.rules.clash.report import is_computer, player_name
from game.rules.clash.themes import theme_of
from game.screens.clash.art import marks
from game.screens.clash.art.heroes import hero
from game.screens.clash.art.looks import AMBER, PANEL, Look
from game.screens.clash.layout import Plate
from game.screens.clash.lights import CardState
from game.screens.clash.shown import OPPONENT_ID, YOU_ID
from game.ui.cards import SELECTED
from game.ui.controls import Control, Tip
from game.ui.geometry import Box
from game.ui.pieces import Pose
from game.ui.scene import Scene
from game.ui.text import LEFT, SMALLEST, label, line

_WORRIED = 6  # health
_TIGHTEST_PIPS = 0.36  # the least share of each that shows in a row


class Identity(NamedTuple):
    seat: int
    key: str
    name: str
    title: str  # on the plate, where the computer goes by its level
    sitter: str


class Vitals(NamedTuple):
    health: int
    block: int
    is_active: bool


class Counts(NamedTuple):
    hand: int
    deck: int
    discards: int
    dealt: int
    deck_wins: bool


class Resources(NamedTuple):
    name: str
    pool: int
    capacity: int
    most_carried: int
    refund: int
    energy: int | None


class Sigils(NamedTuple):
    counts: tuple[int, ...]
    match_size: int
    matches: int
    target: int | None  # None where matches do not win


class Figures(NamedTuple):
    """All that a plate shows, in the groups that change together."""

    identity: Identity
    vitals: Vitals
    counts: Counts
    resources: Resources
    sigils: Sigils


def sitter(view: View, seat: int) -> str:
    return view.options.opponent if seat else "you"


def figures_of(view: View, seat: int) -> Figures:
    side, options, win_mode = view.sides[seat], view.options, view.win_mode
    name = player_name(options, seat)
    title = options.opponent.title() if is_computer(options, seat) else name
    deck = len(side.deck) + len(side.offer)
    resource = theme_of(options.theme).resource
    energy = side.energy if options.energy else None
    target = options.collection_target if win_mode.by_matches else None
    return Figures(
        Identity(seat, YOU_ID if seat == view.seat else OPPONENT_ID, name, title, sitter(view, seat)),
        Vitals(max(0, side.health), side.block, view.active == seat and not view.ending),
        Counts(len(side.hand), deck, len(side.discards), side.dealt, win_mode.by_empty_deck),
        Resources(resource, side.pool, view.capacity(seat), view.most_carried(seat), side.refund, energy),
        Sigils(side.sigils, options.ruleset.match_size, view.matches(seat), target),
    )


def draw_plate(
    scene: Scene,
    plate: Plate,
    look: Look,
    figures: Figures,
    state: CardState,
    on_tap: Callable[[], object] | None = None,
) -> None:
    """Only the opponent's can be tapped."""
    identity = figures.identity
    scene.keep(_portrait, plate, identity, figures.vitals, state)
    scene.keep(_counts, plate.counts, figures.counts)
    scene.keep(_resources, plate, look, identity.seat, figures.resources)
    scene.keep(_sigils, plate.sigils, identity.seat, figures.sigils)
    sentences = _sentences(figures)
    scene.say(f"{identity.name}: {' '.join(sentences)}", plate.box)
    tip = Tip(identity.name, "\n".join(sentences))
    if on_tap:
        scene.add(
            Control(
                identity.key, "Opponent", plate.box, on_tap, description=state.remark, shortcut="o", tip=tip
            )
        )
    else:
        scene.add(Control(identity.key, "Your portrait", plate.box, role="img", tip=tip))


def _sentences(figures: Figures) -> list[str]:
    _, (health, block, _), counts, resources, sigils = figures
    sentences = [
        f"Health {health}, block {block}." if block else f"Health {health}.",
        f"{resources.name} {resources.pool}, capacity {resources.capacity}.",
    ]
    if resources.refund:
        sentences.append(f"Carries over up to {resources.most_carried}, refund {resources.refund}.")
    else:
        sentences.append(f"Carries over up to {resources.most_carried}.")
    if resources.energy is not None:
        sentences.append(f"Energy {resources.energy}.")
    progress = ", ".join(
        f"{sigil} {count % sigils.match_size}" for sigil, count in zip(SIGILS, sigils.counts, strict=True)
    )
    sentences += [
        f"Hand {counts.hand}, deck {counts.deck}, discards {counts.discards}.",
        f"Damage dealt {counts.dealt}.",
        f"Matches {sigils.matches} of {sigils.target}." if sigils.target else f"Matches {sigils.matches}.",
        f"Sigils towards the next: {progress}.",
    ]
    if not sigils.target:
        sentences.append("Matches win only in Collection.")
    return sentences


def _portrait(scene: Scene, plate: Plate, identity: Identity, vitals: Vitals, state: CardState) -> None:
    box, portrait, seat = plate.box, plate.portrait, identity.seat
    scene.draw(pill(box.w, box.h, PANEL), box)
    if state.is_target:
        ring = SELECTED if state.aimed else DAMAGE
        scene.draw(outline(box.w, box.h, ring, 12, 3.5), box)
        size = max(28, portrait.w * 0.42)
        mark = marks.stamp(size, size, "skull" if state.doomed else "crosshair", ring)
        scene.draw(mark, Box(portrait.x + size * 0.3, portrait.y + size * 0.4, 0, 0), z=2)
    elif vitals.is_active:
        scene.draw(outline(box.w, box.h, AMBER, 12, 1.5), box)
    face = hero(portrait.w, portrait.h, identity.sitter, vitals.health <= _WORRIED)
    scene.piece(identity.key, face, Pose.of(portrait, alpha=1 if vitals.health else 0.4), z=1)
    size = max(34, portrait.w * 0.56)
    x = portrait.x + portrait.w * 1.3 - size * 0.42
    _badge(scene, ("health", seat), marks.HEALTH, vitals.health, Pose(x, portrait.bottom - size * 0.55, size))
    if vitals.block:
        pose = Pose(portrait.x + size * 0.24, portrait.bottom - size * 0.5, size * 0.74)
        _badge(scene, ("block", seat), marks.BLOCK, vitals.block, pose)
    ink = GOLD_LIGHT if vitals.is_active else PAPER
    label(scene, identity.title, plate.name, min(24, plate.name.h * 0.7), ink, "display", LEFT, role=None)


def _badge(scene: Scene, key: tuple[str, int], kind: str, number: int, pose: Pose) -> None:
    picture = marks.badge(pose.width, pose.width, kind, number)
    pose = pose._replace(width=round(pose.width))
    scene.piece(key, picture, pose, leave=pose._replace(alpha=0), z=1)


def _counts(scene: Scene, box: Box, counts: Counts) -> None:
    deck_ink = PAPER if counts.deck else DAMAGE
    if counts.deck_wins:
        deck_ink = AMBER
    cells = ("Hand", counts.hand, PAPER), ("Deck", counts.deck, deck_ink), ("Dealt", counts.dealt, PAPER)
    size = int(max(SMALLEST, min(box.w / 15, box.h * 0.56 * scene.text_scale, box.h * 0.75)))
    for (name, number, colour), cell in zip(cells, box.columns((0.92, 1, 1.02)), strict=True):
        word = line(name, "body", size, MUTED)
        digits = line(str(number), "bold", size + 2, colour)
        left, right = cell.centred(word.width + digits.width + 1, cell.h).cut_left(word.width, 1)
        scene.draw(word, left)
        scene.draw(digits, right)


def _resources(scene: Scene, plate: Plate, look: Look, seat: int, resources: Resources) -> None:
    box = plate.resources
    shares = 2 if resources.energy is None else 3
    size = min(box.h + 3, 40, box.w / shares)
    if resources.energy is not None:
        cell, box = box.cut_right(size)
        _badge(scene, ("energy", seat), marks.ENERGY, resources.energy, Pose(cell.cx, cell.cy, size))
    cell, box = box.cut_left(size)
    _badge(scene, ("pool", seat), marks.COST, resources.pool, Pose(cell.cx, cell.cy, size))
    words = line(f"/{resources.capacity}", "bold", max(SMALLEST, round(size * 0.46)), CHIPS)
    cell, box = box.cut_left(words.width, 2)
    scene.draw(words, cell)
    pip = min(box.h * 0.74, 24)
    count = max(1, resources.pool, resources.capacity)
    if plate.pips:
        box = plate.pips.at_most(pip * count)
    # Part of a row would read as a wrong count, so where it cannot be whole the number stands alone.
    if box.w - pip >= pip * _TIGHTEST_PIPS * (count - 1):
        scene.draw(marks.pips(box.w, pip, look.resource, look.accent, resources.pool, count), box)


def _sigils(scene: Scene, box: Box, seat: int, sigils: Sigils) -> None:
    tally, rings = box.cut_right(box.h * 1.3)
    alpha = 1 if sigils.target else 0.55
    for sigil, count, cell in zip(SIGILS, sigils.counts, rings.columns(len(SIGILS)), strict=True):
        mark = marks.sigil_mark(box.h - 1, box.h - 1, sigil, count % sigils.match_size, sigils.match_size)
        scene.piece((sigil, seat), mark, Pose(cell.cx, cell.cy, mark.width, 0, alpha))
    text = f"{sigils.matches}/{sigils.target}" if sigils.target else f"×{sigils.matches}"
    ink = GOLD if sigils.target else MUTED
    scene.draw(line(text, "bold", max(SMALLEST, round(box.h * 0.6)), ink), tally)
