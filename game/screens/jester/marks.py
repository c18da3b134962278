"""Numbers in small spaces: the tags on cards, and the callouts of the scoring show."""

from collections.abc import Callable, Hashable
from functools import lru_cache, partial

from game.art.palette import CHIPS, GOLD, GOLD_LIGHT, INK, LAVENDER, LEAF, MULT, PAPER, SHADOW
from game.art.picture import Picture
from game.art.plates import key_cap, stacked
from game.art.type import text_width
from game.rules.jester.gains import Kind
from game.ui.canvas import Canvas
from game.ui.geometry import clamp
from game.ui.motion import ease_out, overshoot
from game.ui.stage import Stage
from game.ui.text import SMALLEST, figure, line
from game.ui.widgets import Tone

RED = Tone("#7E1C32", PAPER, GOLD)  # for buttons that give something up

COLOURS = {
    Kind.CHIPS: CHIPS,
    Kind.MULT: MULT,
    Kind.TIMES: LAVENDER,
    Kind.MONEY: GOLD,
    Kind.COPY: PAPER,
    Kind.TRICK: LEAF,
}


def within(width: float) -> Callable[[int], str]:
    """Writes numbers in full while they fit this width, and then abridged."""
    digits = int(width / text_width("0", "display", SMALLEST) / 1.25)
    return partial(abridged, plain=10 ** int(clamp(digits, 4, 10)))


def abridged(number: int, plain: int) -> str:
    """In full under `plain`, then as 1.29M, and past the trillions as 1.29e15. It never rounds up."""
    if number < max(plain, 1000) or number >= 10**15:
        return figure(number, plain)
    leading, *groups = f"{number:,}".split(",")
    fraction = groups[0][: 3 - len(leading)]
    digits = f"{leading}.{fraction}" if fraction else leading
    return digits + "KMBT"[len(groups) - 1]


@lru_cache(maxsize=128)
def tag(text: str, colour: str, size: int = 12) -> Picture:
    width, height = round(text_width(text, "bold", size) + size * 0.9), round(size * 1.5)
    plate = key_cap(width, height, colour, SHADOW if size < 16 else GOLD_LIGHT, size * 0.45)
    return stacked(
        width, height, *((each, width / 2, height / 2) for each in (plate, line(text, "bold", size, INK)))
    )


def callout(
    stage: Stage, key: Hashable, text: str, colour: str, x: float, y: float, size: float, seconds: float = 0.7
) -> None:
    """A plate that springs up at a point, drifts and fades. It replaces the last one with its key."""
    picture, room, still = tag(text, colour, round(size)), stage.scene.safe.inset(4), stage.pace.still
    if picture.width > room.w:
        picture = tag(text, colour, int(size * room.w / picture.width))
    at_x = clamp(x, room.x + picture.width / 2, room.right - picture.width / 2)
    at_y = max(y, room.y + picture.height)

    def paint(canvas: Canvas, t: float) -> None:
        spring = min(1, t * seconds / 0.14)
        rise, scale, tilt = (
            (0, 1, 0) if still else (12 * ease_out(t), 0.5 + overshoot(spring) / 2, 9 * (spring - 1))
        )
        canvas.draw(picture, at_x, at_y - rise, scale, tilt, min(1, (1 - t) * 4))

    stage.effect(("callout", key), paint, seconds)
