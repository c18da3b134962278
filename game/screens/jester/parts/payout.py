"""What follows a won act: its receipt, or after the King's, the offer of an encore."""

from math import ceil

from game.art.ornament import divider, gold_title
from game.art.palette import GOLD, GOLD_LIGHT, PAPER
from game.art.plates import pill
from game.rules.jester.mood import Mood
from game.rules.jester.words import dollars
from game.screens.jester import wording
from game.screens.jester.art.common import SOOT
from game.screens.jester.art.courtiers import king_portrait
from game.screens.jester.home_tile import PANEL
from game.screens.jester.shown import Receipt
from game.ui.geometry import Box, clamp
from game.ui.scene import Scene
from game.ui.text import LEFT, RIGHT, figure, label
from game.ui.widgets import frame


def receipt(scene: Scene, area: Box, paid: Receipt) -> None:
    unit = clamp(area.h / 11, 26, 48)
    cells, foot = scene.keep(_blank_receipt, area, len(paid.lines), unit * scene.text_scale)
    counted = paid.lines[: paid.counted]
    for line, cell in zip(counted, cells, strict=False):
        scene.keep(_line, wording.pay_line(paid.won, line), line.amount, cell, unit * 0.52, PAPER)
    total = sum(line.amount for line in counted)
    _line(scene, "Payout", total, foot.inset(4, 0), unit * 0.66, GOLD_LIGHT)


def triumph(scene: Scene, area: Box, acts: int, total: int) -> None:
    box = area.at_most(620, 440)
    frame(scene, box, PANEL)
    inner = box.inset(24, 18)
    face, words = inner.columns((1, 1.8), 12) if box.w > 1.7 * box.h else inner.rows((1, 1.15), 4)
    side = min(face.w, face.h)
    scene.draw(king_portrait(side, side, Mood.DELIGHTED), face)
    title, text = words.at_most(words.w, 150 * scene.text_scale).rows((1, 2), 2)
    scene.draw(gold_title(title.w, title.h, "Your Head Is Safe", min(44, title.h * 0.72)), title)
    scene.say("Your head is safe", title, "heading")
    story = f"All {acts} acts are won, for {figure(total)}. The win is yours whatever comes next."
    label(scene, f"{story} Will you give an encore?", text, 18)


def _blank_receipt(scene: Scene, area: Box, lines: int, unit: float) -> tuple[list[Box], Box]:
    """Returns the places of its lines, in two columns where one would crowd them, and of its total."""
    columns = 2 if area.h < 18 * (lines + 1) + 84 else 1
    rows = ceil(lines / columns)
    box = area.at_most(max(420, unit * 13) * columns, unit * (rows + 3.6) + 32)
    frame(scene, box, PANEL)
    inner = box.inset(min(30, box.w * 0.07), 14 if box.h < 260 else 20)
    head, body, foot = inner.rows((2.2, rows, 1.4), 2)
    title, rule = head.rows((3, 1))
    scene.draw(gold_title(title.w, title.h + 6, "Act Won", min(40, title.h * 0.9)), title)
    scene.say("Act won", title, "heading")
    scene.draw(divider(min(220, rule.w), 10), rule)
    scene.draw(pill(foot.w + 12, foot.h, SOOT), foot)
    return [cell for column in body.columns(columns, 16) for cell in column.rows(rows)], foot


def _line(scene: Scene, name: str, amount: int, box: Box, size: float, colour: str) -> None:
    right, left = box.cut_right(box.w * 0.2)
    label(scene, name, left, max(15, size), colour, align=LEFT, role=None)
    label(scene, dollars(amount), right, max(16, size * 1.1), GOLD, "display", RIGHT, role=None)
    scene.say(f"{name} {dollars(amount)}", box)
