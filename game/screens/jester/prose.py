"""Rules text, with its chips, mult, money and favour in their colours."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from game.art.palette import CHIPS, GOLD, INK, MULT, MUTED, PAPER, PINK
from game.art.picture import Picture, Sheet, picture
from game.art.type import LEADING, text_width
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
    for each in _lines(lines, fitted, inks):
        scene.draw(each, Box(box.x + (box.w - each.width) * align, y, each.width, 0), z=z)
        y += fitted * LEADING


def paragraph(flow: Flow, text: str, size: float, lines: int = 1) -> None:
    """It takes at least so many lines, so that what follows stays put as the text changes."""
    scene = flow.scene
    box = flow.take(max(height_of(scene, each, flow.width, size) for each in (text, "\n" * (lines - 1))) + 4)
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
def _lines(lines: tuple[str, ...], size: int, inks: Inks) -> list[Picture]:
    colours = iter(coloured(" ".join(lines).split(" "), inks))
    pictures = []
    for text in lines:
        words = tuple((word, next(colours)) for word in text.split(" "))
        pictures.append(_line(ceil(_width(words, size)) + 2, ceil(size * 1.4), words, size, inks.plain))
    return pictures


def _width(words: tuple[tuple[str, str], ...], size: int) -> float:
    """From widths that wrapping has already measured."""
    spaces = text_width(" ", "body", size) * (len(words) - 1)
    return spaces + sum(text_width(word, "body", size) for word, _ in words)


@picture
def _line(sheet: Sheet, words: tuple[tuple[str, str], ...], size: int, plain: str) -> None:
    x = 1.0
    for word, colour in words:
        if word:
            sheet.text(word, x, sheet.height / 2, size, colour, "body", 0)
            if colour != plain:  # struck twice, it is bolder but no wider
                sheet.text(word, x + 0.5, sheet.height / 2, size, colour, "body", 0)
        x += text_width(word, "body", size) + text_width(" ", "body", size)
