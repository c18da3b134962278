"""What follows a won act: its receipt, or after the King's, the offer of an encore."""

from math import ceil

from game.art.ornament import gold_title
from game.art.plates import halo
from game.rules.jester.model import View
from game.rules.jester.words import dollars
from game.screens.jester import wording
from game.screens.jester.art.common import CRIMSON, SOOT
from game.screens.jester.parts.spectacle import tableau
from game.screens.jester.prose import ON_PAPER
from game.screens.jester.scenery import bill
from game.screens.jester.shown import Cue, Payout, Plot, Receipt, Spectacle
from game.ui.geometry import Box, clamp
from game.ui.scene import Scene
from game.ui.text import LEFT, RIGHT, figure, label


def receipt(scene: Scene, area: Box, view: View, paid: Receipt) -> None:
    """It is up only while it is counted. The shop keeps a slip of it."""
    unit = clamp(area.h / 11, 26, 44)
    lines, prize, _ = paid.payout
    cells, foot = scene.keep(_blank_receipt, area, len(lines) + bool(prize), unit * scene.text_scale)
    counted = lines[: paid.counted]
    if prize:
        words = f"Prize: {view.ruleset.prizes[prize].name}"
        label(scene, words, cells[len(lines)], max(15, unit * 0.52), ON_PAPER.favour, "bold", LEFT)
    for line, cell in zip(counted, cells, strict=False):
        scene.keep(_line, wording.pay_line(view, line), line.amount, cell, unit * 0.52, ON_PAPER.plain)
    _line(scene, "Payout", sum(line.amount for line in counted), foot, unit * 0.7, CRIMSON)


def slip(view: View, payout: Payout, *, in_full: bool) -> str:
    """What the shop keeps of it."""
    lines, prize, bonus = payout
    said = []
    if lines:
        total = dollars(sum(line.amount for line in lines))
        items = ", ".join(f"{wording.pay_line(view, line)} {dollars(line.amount)}" for line in lines)
        said.append(f"Payout {total}: {items}" if in_full else f"Payout {total}")
    if prize:
        given = view.ruleset.prizes[prize]
        is_told = in_full or len(given.text) < len(given.name)
        said.append(f"Prize: {given.name} ({given.text.rstrip('.')})" if is_told else f"Prize: {given.name}")
    if bonus:
        said.append(f"Spare hands scored {figure(bonus)}" if in_full else f"Bonus {figure(bonus)}")
    return " · ".join(said)


def triumph(scene: Scene, area: Box, costume: str, acts: int, total: int) -> None:
    box = area.at_most(760, 520)
    players, words = box.columns(2, 12) if box.w > 2.2 * box.h else box.rows((1.3, 1), 4)
    tableau(scene, players, Spectacle(Plot.OVATION, Cue.BOW, (costume,)))
    words = words.at_most(words.w, 150 * scene.text_scale)
    scene.draw(halo(words.w - 20, words.h - 20, SOOT, 24), words, alpha=0.85)
    title, text = words.inset(8, 0).rows((1, 2), 2)
    scene.draw(gold_title(title.w, title.h, "Your Head Is Safe", min(44, title.h * 0.8)), title)
    scene.say("Your head is safe", title, "heading")
    story = f"All {acts} acts are won, for {figure(total)}. The win is yours whatever comes next."
    label(scene, f"{story} Will you give an encore?", text, 18)


def _blank_receipt(scene: Scene, area: Box, lines: int, unit: float) -> tuple[list[Box], Box]:
    """Returns the places of its lines, in two columns where one would crowd them, and of its total."""
    columns = 2 if area.h < 18 * (lines + 1) + 70 else 1
    rows = ceil(lines / columns)
    box = area.at_most(max(300, unit * 10) * columns, unit * (rows + 3) + 24)
    scene.draw(bill(box.w, box.h), box)
    head, body, foot = box.inset(min(24, box.w * 0.06), 10).rows((1.6, rows, 1.4), 2)
    label(scene, "Act Won", head, unit * 0.9, CRIMSON, "display", role="heading")
    return [cell for column in body.columns(columns, 16) for cell in column.rows(rows)], foot


def _line(scene: Scene, name: str, amount: int, box: Box, size: float, colour: str) -> None:
    right, left = box.cut_right(box.w * 0.25)
    label(scene, name, left, max(15, size), colour, align=LEFT, role=None)
    label(scene, dollars(amount), right, max(16, size * 1.1), ON_PAPER.money, "display", RIGHT, role=None)
    scene.say(f"{name} {dollars(amount)}", box)
