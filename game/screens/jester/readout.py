"""The hand's name and its chips × mult: for the selection, as it scores, and afterwards."""

from functools import partial
from math import sin
from typing import TYPE_CHECKING

from game.art.palette import DAMAGE, GOLD, GOLD_LIGHT, LEAF, MUTED, PAPER, SHADOW
from game.art.plates import halo, key_cap, pill, spark
from game.art.type import text_width
from game.rules.jester.hands import MAX_PLAYED
from game.rules.jester.model import Phase
from game.screens.jester import narration
from game.screens.jester.art.common import CANDLE, SOOT
from game.screens.jester.hand import mat_row
from game.screens.jester.layout import Layout
from game.screens.jester.marks import within
from game.screens.jester.shown import Reading
from game.ui.canvas import Canvas
from game.ui.controls import Control, Tip
from game.ui.geometry import Box
from game.ui.motion import SNAP, Motion
from game.ui.pieces import Layer, Pose
from game.ui.scene import Scene
from game.ui.text import CENTRE, LEFT, SMALLEST, figure, label, line
from game.ui.widgets import frame

if TYPE_CHECKING:
    from game.screens.jester.screen import JesterTable

_CHIPS_PLATE, _MULT_PLATE, _TOTAL_PLATE = "#1B5FB0", "#B3282F", "#8A5A10"
_VELVET = "#45101F"
_LIFTED = 8  # how far above the hand a selected card and its glow reach
_WARM = 0.4  # of what the act still needs: from here the counters glow


def compose(scene: Scene, table: "JesterTable", box: Box) -> None:
    reading, note, colour = _subject(table)
    scene.piece("readout", pill(box.w, box.h, SOOT), Pose.of(box), motion=SNAP)
    if box.w > 4 * box.h:
        words, plates = box.inset(10, 4).columns((1, 1.15), 4)
        plates, align = plates.inset(0, box.h * 0.04).moved(4, 0), LEFT
    else:
        (words, plates), align = box.inset(8, 6).rows((1.1, 1), 3), CENTRE
    head, foot = words.rows((3, 2))
    title = reading.hand.title if reading else "Chips × mult"
    label(scene, title, head, max(18, head.h * 0.7), PAPER if reading else MUTED, "display", align, role=None)
    label(scene, note, foot, max(13, foot.h * 0.6), colour, "bold", align, role=None)
    _plates(scene, table, plates, reading)
    refusal = "Wait for the score." if table.shown.played else table.no_arithmetic
    scene.add(Control("readout", "Arithmetic", box, table.show_arithmetic, refusal=refusal, shortcut="a"))
    if reading:
        figures = f"{figure(reading.chips)} chips, {narration.mult_text(reading.mult)} mult"
        scene.say(f"{title}, {figures}. {note}", box)


def mat(scene: Scene, table: "JesterTable", places: Layout) -> None:
    """The cloth that cards are played on. While it is bare, it says what to do or what would happen."""
    slots, shown = mat_row(places, MAX_PLAYED), table.shown
    pad = slots.first.w * 0.12
    box = Box(slots.first.x, slots.first.y, slots.right - slots.first.x, slots.first.h).inset(-pad)
    box = places.mat.inset(0, 2) if scene.portrait else box
    box = box.overlap(places.mat)
    frame(scene, box, _VELVET, alpha=0.62)
    is_covered = shown.played or table.hand.parked or scene.held or table.feedback.notices
    if is_covered or table.timeline.busy or shown.view.phase is not Phase.ACT:
        return
    size, view = max(15, min(box.h * 0.125, box.w / 23)), shown.view
    need = "Last hand! " * (view.hands == 1) + f"You need {figure(view.target - view.score)}"
    head, foot = box.inset(26, 4).at_most(box.w, size * 4 * scene.text_scale).rows((3, 2))
    if preview := table.preview:
        wins = table.settings.score_preview and preview.low.score >= view.target - view.score
        colour = DAMAGE if preview.low.void else LEAF if wins else GOLD_LIGHT
        label(scene, table.forecast(), head, size * 1.25, colour, "display")
        if foot.bottom > places.hand.y - _LIFTED:
            return
    else:
        label(scene, f"Select up to {MAX_PLAYED} cards, or drag them here.", head, size, PAPER, role=None)
    label(scene, need, foot, size * 0.9, DAMAGE if view.hands == 1 else GOLD, "bold", role=None)


def rankings(scene: Scene, table: "JesterTable", box: Box) -> None:
    """Every hand's level and base, strongest first, with the one now on the counters lit."""
    view, (reading, _, _) = table.shown.view, _subject(table)
    hands = view.known_hands[::-1]
    for hand, cell in zip(hands, box.columns(len(hands), 2 + 2 * (box.w > 900)), strict=True):
        level, is_lit = view.levels[hand], reading and reading.hand is hand
        chips, mult = hand.base(level)
        scene.draw(pill(cell.w, cell.h, _TOTAL_PLATE if is_lit else SOOT, radius=8), cell)
        name, rank, base = cell.inset(1, 4).rows((2, 1, 1.1))
        label(scene, hand.title, name, 13, PAPER, "bold", role=None)
        label(scene, f"Level {level}", rank, 12, GOLD_LIGHT if level > 1 or is_lit else MUTED, role=None)
        label(scene, f"{chips}×{mult}", base, 15, GOLD_LIGHT, "display", role=None)
        said = f"{hand.title}, level {level}: {chips} chips, {mult} mult"
        scene.add(Control(f"hand:{hand.id}", said, cell, role="text", tip=Tip(hand.title, f"{hand.needs}.")))


def _subject(table: "JesterTable") -> tuple[Reading | None, str, str]:
    """What the counters are about, and a line to go under its name."""
    shown = table.shown
    if reading := shown.reading:
        return reading, f"Level {reading.level}", GOLD
    if preview := table.preview:
        reading = Reading.base(preview.low.hand, preview.low.level)
        if preview.low.void:
            return reading, "Void: played before", DAMAGE
        # The mat tells the score, unless cards are parked on it.
        if not (table.hand.parked and table.settings.score_preview):
            return reading, f"Level {reading.level}", GOLD
        return reading, f"Scores {within(76)(preview.low.score)}" + "+" * (preview.low != preview.high), GOLD
    if last := shown.last:
        reading = Reading(last.hand, last.level, last.chips, last.mult)
        return reading, f"Last hand: {within(66)(last.score)}", MUTED
    return None, "Your next hand", MUTED


def _plates(scene: Scene, table: "JesterTable", box: Box, reading: Reading | None) -> None:
    left, cross, right = box.columns((1, 0.3, 1))
    shown, merged = table.shown, Pose.of(box, alpha=0)._replace(width=left.w)
    heat = 0.0
    if reading and shown.reading and shown.played:
        need = max(1, shown.view.target - shown.view.score)
        heat = min(need, reading.mult.of_chips(reading.chips)) / need
    if heat >= 1:
        scene.live(partial(_flames, box), z=1, ambient=True)
    if reading and reading.total is not None:
        _plate(scene, "total", within(box.w - 12)(reading.total), box, _TOTAL_PLATE, heat, merged)
        return
    write = within(left.w - 6)
    chips, mult = (write(reading.chips), narration.mult_text(reading.mult, write)) if reading else ("0", "0")
    _plate(scene, "chips", chips, left, _CHIPS_PLATE, heat, merged)
    _plate(scene, "mult", mult, right, _MULT_PLATE, heat, merged)
    scene.draw(line("×", "display", round(min(cross.w * 1.2, box.h * 0.7)), PAPER), cross)


def _plate(scene: Scene, key: str, text: str, box: Box, fill: str, heat: float, merged: Pose) -> None:
    size = int(min(box.h * 0.66, (box.w - 8) / text_width(text, "display", 1)))
    if size < SMALLEST:
        scene.overflows.append(text)
    digits = [
        Layer(line(text, "display", size, SHADOW), 0, 1.5, 0.6),
        Layer(line(text, "display", size, PAPER)),
    ]
    glow = [Layer(halo(box.w + 4, box.h + 4, CANDLE, 14), alpha=heat)] if heat >= _WARM else []
    face = key_cap(box.w, box.h, fill, GOLD_LIGHT, 9)
    scene.piece(
        key, face, Pose.of(box), under=glow, over=digits, enter=merged, leave=merged, motion=Motion(0.2), z=2
    )


def _flames(box: Box, canvas: Canvas) -> None:
    """The counters catch fire once the hand will win the act."""
    for index in range(18):
        risen = (canvas.time * 1.5 + index * 0.618) % 1
        x = box.x + box.w * (index + 0.5) / 18 + 4 * sin(canvas.time * 7 + index)
        ember = spark(32, 32, CANDLE if index % 3 else DAMAGE)
        canvas.draw(ember, x, box.y + 8 - risen * box.h * 0.7, (1.3 - risen) * box.h / 40, 0, 1 - risen)
