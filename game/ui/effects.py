"""The passing movements that choreography is made of. Each respects reduced motion."""

from collections.abc import Hashable
from math import pi, sin

from game.art.picture import Picture
from game.art.plates import spark
from game.ui.canvas import Canvas
from game.ui.geometry import clamp
from game.ui.motion import ease_out, overshoot
from game.ui.particles import Particles, emit
from game.ui.stage import Stage
from game.ui.text import line

STRIKE_SECONDS = 0.18  # from the start of a lunge until it lands
RISE = 34  # of floating words


def pop(stage: Stage, key: Hashable, growth: float = 0.15, seconds: float = 0.24) -> None:
    stage.flourish(key, lambda t: (0, 0, growth * sin(pi * t**0.6), 2.5 * sin(2 * pi * t) * (1 - t)), seconds)


def wiggle(stage: Stage, key: Hashable, reach: float = 5) -> None:
    stage.flourish(key, lambda t: (reach * sin(6 * pi * t) * (1 - t), 0, 0, 0), 0.2)


def lunge(stage: Stage, key: Hashable, x: float, y: float) -> None:
    """Wind up for 80 ms, strike at a point in 100, hold for 60, and come back."""
    start = stage.where(key)
    if start is None:
        return

    def shape(t: float) -> tuple[float, float, float, float]:
        seconds = t * 0.44
        if seconds < 0.08:
            share = -0.12 * seconds / 0.08
        elif seconds < STRIKE_SECONDS:
            share = -0.12 + 0.92 * ((seconds - 0.08) / 0.1) ** 2
        else:
            share = 0.8 * (1 - ease_out(max(0, seconds - 0.24) / 0.2))
        return (x - start.x) * share, (y - start.y) * share, 0.1 * abs(share), 0

    stage.flourish(key, shape, 0.44)


def float_text(
    stage: Stage,
    text: str,
    x: float,
    y: float,
    colour: str,
    size: float = 26,
    seconds: float = 1,
    key: Hashable = None,
) -> None:
    """Words that rise from a point and fade. They replace any with the same point, or key."""
    room = stage.scene.safe.inset(6)
    picture = line(text, "display", size, colour, outlined=True)
    if picture.width > room.w:
        picture = line(text, "display", int(size * room.w / picture.width), colour, outlined=True)
    at_x = clamp(x, room.x + picture.width / 2, room.right - picture.width / 2)
    at_y = max(y, room.y + size + 24)
    still = stage.pace.still

    def paint(canvas: Canvas, t: float) -> None:
        rise, scale = (0, 1) if still else (RISE * ease_out(t), 0.6 + 0.4 * overshoot(min(1, t * 5)))
        canvas.draw(picture, at_x, at_y - rise, scale, 0, min(1, (1 - t) * 4))

    stage.effect(key or ("text", round(x), round(y)), paint, seconds)


def burst(stage: Stage, x: float, y: float, colour: str, reach: float = 70, count: int = 14) -> None:
    """Sparks that fly out from a point."""
    emit(stage, Particles(spark(20, 20, colour), count, reach, seconds=0.45 + reach / 400), x, y)


def throw(
    stage: Stage,
    picture: Picture,
    start: tuple[float, float],
    end: tuple[float, float],
    seconds: float = 0.26,
) -> None:
    """A picture that flies between two points and is gone."""

    def paint(canvas: Canvas, t: float) -> None:
        x, y = (a + (b - a) * t * t * (3 - 2 * t) for a, b in zip(start, end, strict=True))
        canvas.draw(picture, x, y - 24 * sin(pi * t), 1, 0, min(1, (1 - t) * 8))

    if not stage.pace.still:
        stage.effect(("throw", start, end), paint, seconds)
