"""Rules text in which each keyword is gold, to show that a tap will explain it."""

from itertools import groupby
from math import ceil

from game.art.palette import GOLD, PAPER
from game.art.picture import Sheet, picture
from game.art.type import LEADING, text_width
from game.ui.geometry import Box
from game.ui.scene import Scene
from game.ui.text import fit


def is_keyword(word: str, terms: tuple[str, ...]) -> bool:
    """In any of its forms: "Guard.", "plunders"."""
    return word.lower().startswith(terms)


@picture
def _line(sheet: Sheet, text: str, size: int, terms: tuple[str, ...]) -> None:
    x = 1.0
    for is_gold, words in groupby(text.split(" "), lambda word: is_keyword(word, terms)):
        run = " ".join(words)
        sheet.text(run, x, sheet.height / 2, size, GOLD if is_gold else PAPER, "body", 0)
        x += text_width(run, "body", size) + text_width(" ", "body", size)


def rules_text(scene: Scene, text: str, terms: tuple[str, ...], box: Box, size: float = 16) -> None:
    """As `label`, from the left."""
    fitted, lines, is_cut = fit(text, "body", round(size * scene.text_scale), round(box.w), round(box.h))
    if is_cut:
        scene.overflows.append(text)
    y = box.cy - fitted * LEADING * (len(lines) - 1) / 2
    for each in lines:
        width = ceil(text_width(each, "body", fitted)) + 4
        scene.draw(_line(width + 2, ceil(fitted * 1.4), each, fitted, terms), Box(box.x, y, width, 0))
        y += fitted * LEADING
    scene.say(text, box)
    scene.controls[-1].is_prose = True
