"""The hand's name and its chips × mult: for the selection, as it scores, and afterwards."""

from collections.abc import Callable
from functools import partial
from math import sin
from typing import NamedTuple

from game.art.palette import DAMAGE, GOLD, GOLD_LIGHT, MUTED, PAPER, SHADOW
from game.art.plates import halo, key_cap, pill, spark
from game.art.type import text_width
from game.rules.jester.hands import Hand
from game.rules.jester.model import View
from game.rules.jester.tally import Preview
from game.screens.jester import ids, wording
from game.screens.jester.art.common import CANDLE, SOOT
from game.screens.jester.marks import within
from game.screens.jester.scenery import limelight
from game.screens.jester.shown import Reading, Shown
from game.ui.canvas import Canvas
from game.ui.controls import Control, Tip
from game.ui.geometry import Box
from game.ui.motion import SNAP, Motion
from game.ui.pieces import Layer, Pose
from game.ui.scene import Scene
from game.ui.text import CENTRE, LEFT, SMALLEST, figure, label, line

_CHIPS_PLATE = "#1B5FB0"
_MULT_PLATE = "#B3282F"
_TOTAL_PLATE = "#8A5A10"
_WARM = 0.4  # the heat from which the counters glow
_MERGING = Motion(0.2)
_EMBERS = 18


class Subject(NamedTuple):
    """What the counters are about, and a line to go under its name."""

    reading: Reading | None
    note: str
    colour: str
    heat: float = 0  # while a hand scores: the share that it has of what the act still needs


def subject_of(shown: Shown, preview: Preview | None, *, with_score: bool) -> Subject:
    view = shown.view
    if reading := shown.reading:
        need = max(1, view.target - view.score)
        heat = min(need, reading.mult.of_chips(reading.chips)) / need if shown.played else 0
        return Subject(reading, f"Level {reading.level}", GOLD, heat)
    if preview:
        low = preview.low
        reading = Reading.base(view, low.hand, low.level)
        if low.void:
            return Subject(reading, "Void: played before", DAMAGE)
        if not with_score:
            return Subject(reading, f"Level {low.level}", GOLD)
        score = within(76)(low.score)
        is_sure = low.score == preview.high.score
        return Subject(reading, f"Scores {score}" if is_sure else f"Scores {score}+", GOLD)
    if last := shown.last:
        reading = Reading(last.hand, last.level, last.chips, last.mult)
        return Subject(reading, f"Last hand: {within(66)(last.score)}", MUTED)
    return Subject(None, "", MUTED)


def readout(
    scene: Scene, box: Box, subject: Subject, on_tap: Callable[[], object], refusal: str | None
) -> None:
    reading = subject.reading
    scene.add(Control(ids.READOUT, "Arithmetic", box, on_tap, refusal=refusal, shortcut="a"))
    if reading is None:
        scene.controls[-1].hiding_cost = 0
        return
    title = reading.hand.title
    plates = scene.keep(_words, box, title, subject.note, subject.colour)
    scene.keep(_plates, plates, reading, subject.heat)
    figures = f"{figure(reading.chips)} chips, {wording.mult_text(reading.mult)} mult"
    scene.say(f"{title}, {figures}. {subject.note}", box)


def rankings(scene: Scene, box: Box, view: View, lit: Hand | None) -> None:
    """Every hand's level and base, strongest first."""
    hands = view.known_hands[::-1]
    cells = box.columns(len(hands), 4 if box.w > 900 else 2)
    for hand, cell in zip(hands, cells, strict=True):
        scene.keep(_ranking, cell, Reading.base(view, hand, view.levels[hand]), hand is lit)


def _ranking(scene: Scene, box: Box, base: Reading, is_lit: bool) -> None:
    hand, level, chips, mult, _ = base
    scene.draw(pill(box.w, box.h, _TOTAL_PLATE if is_lit else SOOT, radius=8), box)
    name, rank, figures = box.inset(1, 4).rows((2, 1, 1.1))
    label(scene, hand.title, name, 13, PAPER, "bold", role=None)
    label(scene, f"Level {level}", rank, 12, GOLD_LIGHT if level > 1 or is_lit else MUTED, role=None)
    label(scene, f"{chips}×{mult}", figures, 15, GOLD_LIGHT, "display", role=None)
    said = f"{hand.title}, level {level}: {chips} chips, {mult} mult"
    scene.add(Control(f"hand:{hand.id}", said, box, role="text", tip=Tip(hand.title, f"{hand.needs}.")))


def _words(scene: Scene, box: Box, title: str, note: str, note_colour: str) -> Box:
    """Returns the room that is left for the counters."""
    shade = limelight(box.w * 1.3, box.h * 2, SHADOW, 0.85)
    scene.piece(ids.READOUT, shade, Pose(box.cx, box.cy, shade.width), motion=SNAP, z=-1)
    if box.w > 4 * box.h:
        words, plates = box.inset(10, 2).columns((1, 1.25), 4)
        plates = plates.inset(0, box.h * 0.04).moved(4, 0)
        align = LEFT
    else:
        words, plates = box.inset(8, 6).rows((1.1, 1), 3)
        align = CENTRE
    head, foot = words.rows((3, 2))
    label(scene, title, head, max(20, head.h * 0.8), PAPER, "display", align, role=None, outlined=True)
    label(scene, note, foot, max(13, foot.h * 0.6), note_colour, "bold", align, role=None, outlined=True)
    return plates


def _plates(scene: Scene, box: Box, reading: Reading, heat: float) -> None:
    left, cross, right = box.columns((1, 0.3, 1))
    merged = Pose.of(box, alpha=0)._replace(width=left.w)
    glow = heat if heat >= _WARM else 0
    if heat >= 1:
        scene.live(partial(_flames, box), z=1, ambient=True)
    if reading.total is not None:
        _plate(scene, ids.TOTAL, within(box.w - 12)(reading.total), box, _TOTAL_PLATE, glow, merged)
        return
    write = within(left.w - 6)
    chips = write(reading.chips)
    mult = wording.mult_text(reading.mult, write, mark="")  # an ellipsis here looks like clipping
    scene.keep(_plate, ids.CHIPS, chips, left, _CHIPS_PLATE, glow, merged)
    scene.keep(_plate, ids.MULT, mult, right, _MULT_PLATE, glow, merged)
    scene.draw(line("×", "display", round(min(cross.w * 1.2, box.h * 0.7)), PAPER), cross)


def _plate(scene: Scene, id: str, text: str, box: Box, fill: str, glow: float, merged: Pose) -> None:
    size = int(min(box.h * 0.66, (box.w - 8) / text_width(text, "display", 1)))
    if size < SMALLEST:
        scene.overflows.append(text)
    digits = [
        Layer(line(text, "display", size, SHADOW), 0, 1.5, 0.6),
        Layer(line(text, "display", size, PAPER)),
    ]
    under = [Layer(halo(box.w + 4, box.h + 4, CANDLE, 14), alpha=glow)] if glow else []
    face = key_cap(box.w, box.h, fill, GOLD_LIGHT, 9)
    scene.piece(
        id, face, Pose.of(box), under=under, over=digits, enter=merged, leave=merged, motion=_MERGING, z=2
    )


def _flames(box: Box, canvas: Canvas) -> None:
    """The counters catch fire once the hand will win the act."""
    for index in range(_EMBERS):
        risen = (canvas.time * 1.5 + index * 0.618) % 1
        x = box.x + box.w * (index + 0.5) / _EMBERS + 4 * sin(canvas.time * 7 + index)
        ember = spark(32, 32, CANDLE if index % 3 else DAMAGE)
        canvas.draw(ember, x, box.y + 8 - risen * box.h * 0.7, (1.3 - risen) * box.h / 40, 0, 1 - risen)
