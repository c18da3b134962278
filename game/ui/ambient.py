"""Motion that needs no player. It runs on `canvas.time`, which stops when they are away."""

from math import sin

from game.art.plates import spark
from game.ui.canvas import Canvas
from game.ui.scene import Scene


def dust(scene: Scene, colour: str, count: int = 18, *, z: float = 0) -> None:
    """Motes that drift up through the light."""
    width, height = scene.box.w, scene.box.h
    mote = spark(12, 12, colour)
    # Multiples of irrational numbers scatter evenly, and the same way every time.
    motes = [
        (i * 0.754878 % 1 * width, i * 0.569840 % 1, 0.45 + i * 0.414214 % 0.6) for i in range(1, count + 1)
    ]

    def paint(canvas: Canvas) -> None:
        time = canvas.time
        for x, start, size in motes:
            risen = (start + time * size / 36) % 1
            glimmer = min(1, 5 * risen, 5 - 5 * risen) * (0.6 + 0.3 * sin(time * 1.3 + x))
            canvas.draw(mote, x + 14 * sin(time * 0.4 + x), height * (1 - risen), size, 0, glimmer)

    scene.live(paint, z=z, ambient=True)
