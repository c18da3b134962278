"""Rules text, with its chips, mult, money and favour in their colours."""

from functools import lru_cache
from itertools import groupby
from math import ceil
from operator import itemgetter
from typing import NamedTuple

from game.art.palette import CHIPS, GOLD, INK, MULT, MUTED, PAPER, PINK
from game.art.picture import Picture, Sheet, picture
from game.art.type import LEADING, font, text_width
from game.ui.flow import Flow
from game.ui.geometry import Box
from game.ui.scene import Scene
from game.ui.text import LEFT, fit, height_of, label


class Inks(NamedTuple):
    plain: str
    chips: str
    mult: str
    money: str
    favour: str


ON_DARK = Inks(PAPER, CHIPS, MULT, GOLD, PINK)
ON_PAPER = Inks(INK, "#124AA0", "#A8142C", "#6E4A00", "#8E1670")


def coloured(words: list[str], inks: Inks) -> list[str]:
    """A colour for each word. An amount takes the colour of the unit that follows it."""
    units = {"chips": inks.chips, "chip": inks.chips, "mult": inks.mult, "favour": inks.favour}
    colours = []
    for word, following in zip(words, [*words[1:], ""], strict=True):
        is_amount = word.lstrip("+×−(")[:1].isdigit()
        unit = (following if is_amount else word).rstrip(".,:;)")
        colours.append(inks.money if "$" in word else units.get(unit, inks.plain))
    return colours


def prose(
    scene: Scene, text: str, box: Box, size: float, inks: Inks = ON_DARK, align: float = LEFT, z: float = 0
) -> None:
    """As `label`, and it stays out of the page."""
    fitted, lines, cut = fit(text, "body", round(size * scene.text_scale), round(box.w), round(box.h))
    if cut:
        scene.overflows.append(text)
    y = box.cy - fitted * LEADING * (len(lines) - 1) / 2
    for each in _lines(lines, fitted, inks, align):
        scene.draw(each, Box(box.x + (box.w - each.width) * align, y, each.width, 0), z=z)
        y += fitted * LEADING


def paragraph(flow: Flow, text: str, size: float) -> None:
    scene = flow.scene
    box = flow.take(height_of(scene, text, flow.width, size) + 4, 10)
    prose(scene, text, box, size)
    scene.say(text, box)


def entry(flow: Flow, face: Picture, title: str, text: str, aside: str = "") -> None:
    """As `Flow.entry`, for a rule. The `aside` is a quieter line under it."""
    flow.keep(_entry, face, title, text, aside)


def _entry(flow: Flow, face: Picture, title: str, text: str, aside: str) -> None:
    scene = flow.scene
    width = flow.width - face.width - 14
    heights = [height_of(scene, title, width, 18, "display") + 8, height_of(scene, text, width, 15) + 8]
    heights.append(height_of(scene, aside, width, 13) + 8 if aside else 0)
    box = flow.take(max(face.height, sum(heights)), 10)
    left, right = box.cut_left(face.width, 14)
    scene.draw(face, left)
    head, body, foot = right.centred(width, sum(heights)).rows(heights)
    label(scene, title, head, 18, GOLD, "display", LEFT, role=None)
    prose(scene, text, body, 15)
    label(scene, aside, foot, 13, MUTED, align=LEFT, role=None)
    scene.say(f"{title}. {text} {aside}".strip(), box)


@lru_cache(maxsize=256)
def _lines(lines: tuple[str, ...], size: int, inks: Inks, align: float) -> list[Picture]:
    colours = iter(coloured(" ".join(lines).split(" "), inks))
    pictures = []
    for text in lines:
        words = [(word, next(colours)) for word in text.split(" ")]
        runs = tuple(
            (" ".join(word for word, _ in run), colour) for colour, run in groupby(words, itemgetter(1))
        )
        # Wrapping has measured the words already.
        width = sum(text_width(word, "body", size) + text_width(" ", "body", size) for word, _ in words)
        pictures.append(_line(ceil(width) + 2 * len(runs), ceil(size * 1.4), runs, size, inks.plain, align))
    return pictures


def _painted_width(text: str, size: int, ratio: float) -> float:
    """Hinting leaves a run wider or narrower than it measures, which would show in the space after it."""
    painted = font("body", round(size * ratio)).size(text)[0]
    measured = ceil(text_width(text, "body", size) * ratio)
    return (measured if painted > measured + 1 else painted) / ratio


@picture
def _line(sheet: Sheet, runs: tuple[tuple[str, str], ...], size: int, plain: str, align: float) -> None:
    widths = [_painted_width(text, size, sheet.ratio) + text_width(" ", "body", size) for text, _ in runs]
    x = max(0, (sheet.width - sum(widths) + size / 4) * align)
    for (text, colour), width in zip(runs, widths, strict=True):
        if text:
            sheet.text(text, x, sheet.height / 2, size, colour, "body", 0)
        if colour != plain:  # struck twice, it is bolder
            sheet.text(text, x + 1 / sheet.ratio, sheet.height / 2, size, colour, "body", 0)
            x += 1 / sheet.ratio
        x += width
