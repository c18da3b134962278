"""Showers of one small picture: sparks, coins, confetti.

A particle keeps no state. Its place is a formula of the shower's progress, so a frame costs a few
multiplications for each, and a late frame or a hurried animation needs no catching up.
"""

from functools import lru_cache
from math import cos, radians, sin
from typing import NamedTuple

from game.art.picture import Picture
from game.ui.canvas import Canvas
from game.ui.motion import ease_out
from game.ui.stage import Stage

_UP = -90  # degrees, as y grows downwards


class Particles(NamedTuple):
    picture: Picture
    number: int
    reach: float  # how far the fastest flies, in pixels
    seconds: float
    spread: float = 360  # the degrees of the fan, which points up
    fall: float = 0.25  # how far each has dropped by the end, as a share of the reach
    spin: float = 0  # the most degrees that one turns through
    shrink: float = 0.58  # the share of its size that each has lost by the end


def emit(stage: Stage, particles: Particles, x: float, y: float) -> None:
    """Start a shower from a point. It replaces one of the same picture from the same point."""
    if stage.pace.still:
        return
    flights = _flights(particles.number, particles.spread)

    def paint(canvas: Canvas, t: float) -> None:
        far = particles.reach * ease_out(t)
        fallen_to = y + particles.reach * particles.fall * t * t
        scale = 1 - particles.shrink * t
        turned = particles.spin * t
        spots = [(x + far * dx, fallen_to + far * dy, scale * size, turned * dx) for dx, dy, size in flights]
        canvas.scatter(particles.picture, spots, 1 - t * t)

    stage.effect((particles.picture, round(x), round(y)), paint, particles.seconds)


@lru_cache(maxsize=32)
def _flights(number: int, spread: float) -> list[tuple[float, float, float]]:
    """Each particle's way across and down, as shares of the reach, and its size."""
    flights = []
    for index in range(number):
        # Multiples of irrational numbers scatter evenly, and the same way every time.
        angle = radians(_UP + spread * (index * 0.381966 % 1 - 0.5))
        speed = 0.45 + 0.55 * (index * 0.754878 % 1)
        size = 0.72 + 0.72 * (index * 0.569840 % 1)
        flights.append((speed * cos(angle), speed * sin(angle), size))
    return flights
