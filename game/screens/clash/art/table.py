"""The ground that a duel is fought on."""

from game.art.icons import emblem_shapes
from game.art.light import pool_of_light, within
from game.art.palette import GOLD, GOLD_LIGHT, SHADOW
from game.art.picture import Picture, Sheet, picture
from game.art.shapes import at, line, mirrored, oval, path
from game.screens.clash.art.looks import SLATE, Look


@picture
def _ground(sheet: Sheet, look: Look) -> None:
    width, height = sheet.width, sheet.height
    sheet.place(pool_of_light(width, height, SLATE, look.table).coarse(sheet.ratio), 0, 0)
    step = max(width, height) / 14
    rise = width * 0.16
    chevrons = "".join(
        f"M0 {row * step:.0f}l{width / 2:.0f} {-rise:.0f} {width / 2:.0f} {rise:.0f}"
        for row in range(int((height + rise) / step) + 2)
    )
    sheet.svg(line(chevrons, SHADOW, step * 0.42, 0.09))


def ground(width: float, height: float, look: Look) -> Picture:
    return within(160_000, _ground(width, height, look))


@picture
def _seal(sheet: Sheet, crest: str) -> None:
    rings = line(oval(50, 50, 48), GOLD, 0.5) + line(oval(50, 50, 45), GOLD, 1.6, 1, "0.1 3.2")
    sheet.svg(rings + (crest and emblem_shapes(crest, 50, 50, 62, GOLD)), view=(100, 100))


def seal(side: float, crest: str = "") -> Picture:
    """A ring round a theme's crest, to be inlaid faintly."""
    return within(90_000, _seal(side, side, crest))


@picture
def front_line(sheet: Sheet) -> None:
    """The rule between the two sides, with chevrons that meet."""
    reach = sheet.width / 2
    chevrons = "".join(line(f"M{x + 5} -4.5l-5 4.5 5 4.5", GOLD_LIGHT, 1.6, 1 - x / 40) for x in (5, 13, 21))
    sheet.svg(at(mirrored(chevrons + path(f"M32-.9L{reach} 0L32 .9z", GOLD)), reach, sheet.height / 2))
