"""The table's own passing effects: banners, impacts, showers and static."""

from math import pi, sin

from game.art.ornament import gold_title
from game.art.palette import DAMAGE, GOLD, GOLD_LIGHT, LEAF, PAPER, PINK, SHADOW
from game.art.plates import outline
from game.art.suits import suit_mark
from game.rules.cards import Suit
from game.screens.leaf_crown.art.casino import CYAN, RED, chip
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.motion import ease_out
from game.ui.particles import Particles, emit
from game.ui.stage import Stage


def banner(stage: Stage, words: str, y: float, seconds: float) -> None:
    """A strip across the whole table, with a title that slides into it."""
    width = stage.scene.box.w
    size = 44 if width > 900 else 28
    title = gold_title(min(width - 16, 760), size * 1.5, words, size)
    is_still = stage.pace.still

    def paint(canvas: Canvas, t: float) -> None:
        shown = min(1, t * seconds / 0.15, (1 - t) * seconds / 0.15)
        height = size * 1.7 * (1 if is_still else shown)
        canvas.fill(SHADOW, (0, y - height / 2, width, height), 0.82 * shown)
        canvas.fill(RED, (0, y - height / 2, width, 2), shown)
        canvas.fill(CYAN, (0, y + height / 2 - 2, width, 2), shown)
        slide = 0 if is_still else 80 * (1 - ease_out(min(1, t * 4)))
        canvas.draw(title, width / 2 + slide, y, alpha=shown)

    stage.effect("banner", paint, seconds)


def flinch(stage: Stage, key: str, force: float) -> None:
    """A piece is knocked back, and rocks to rest. The force runs from 0 to 1."""

    def shape(t: float) -> tuple[float, float, float, float]:
        recoil = (0.4 + force) * (1 - t) ** 2
        return 8 * recoil * sin(7 * pi * t), -12 * recoil, -0.08 * recoil, 7 * recoil * sin(5 * pi * t + 1)

    stage.flourish(key, shape, 0.45)


def shockwave(stage: Stage, x: float, y: float, colour: str, reach: float) -> None:
    ring = outline(120, 120, colour, 60, 4)

    def paint(canvas: Canvas, t: float) -> None:
        canvas.draw(ring, x, y, reach / 60 * (0.2 + 0.8 * ease_out(t)), 0, 1 - t)

    if not stage.pace.still:
        stage.effect(("shockwave", round(x), round(y)), paint, 0.4)


def jackpot(stage: Stage, box: Box, chips: int) -> None:
    """Chips leap out of the box, and fall."""
    size = 22 if box.w < 200 else 32
    for index, colour in enumerate(("#C42B4E", "#1E9E62", "#B8862A")):
        shower = Particles(chip(size, size, colour), chips // 3 + index, box.h * 1.1, 1.1, 150, 1.1, 400, 0.1)
        emit(stage, shower, box.cx, box.cy)


def leaves(stage: Stage, x: float, y: float, reach: float) -> None:
    for index, colour in enumerate((LEAF, GOLD_LIGHT, PINK)):
        leaf = suit_mark(26, 26, Suit.LEAVES, colour)
        emit(stage, Particles(leaf, 14 - 3 * index, reach, 1.2, fall=0.4, spin=300, shrink=0.2), x, y)


def wound(stage: Stage) -> None:
    """The player's edge of the table flushes red, once."""
    box = stage.scene.box

    def paint(canvas: Canvas, t: float) -> None:
        for step in range(1, 6):
            depth = box.h * 0.06 * step
            canvas.fill(DAMAGE, (0, box.h - depth, box.w, depth), 0.06 * (1 - t))

    stage.effect("wound", paint, 0.5)


def static(stage: Stage, seconds: float) -> None:
    """The tape loses its tracking: bands drift down the picture."""
    box = stage.scene.box

    def paint(canvas: Canvas, t: float) -> None:
        strength = sin(pi * t)
        for index, colour in enumerate((RED, CYAN, PAPER, GOLD) * 3):
            y = (index * 0.618 + t * seconds * 0.3) % 1 * box.h
            canvas.fill(colour, (0, y, box.w, 2 + index * 7 % 11), 0.16 * strength)

    if not stage.pace.still:
        stage.effect("static", paint, seconds)
