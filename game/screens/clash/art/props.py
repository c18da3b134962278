"""The table's stage properties: what creatures stand on and behind, ribbons, bubbles and backdrops."""

from game.art.palette import DAMAGE, GOLD, GOLD_LIGHT, GOLD_SHADE, HEALING, INK, PAPER, SHADOW, mix
from game.art.picture import Picture, Sheet, picture
from game.art.shapes import GILDING, GILT, at, box, glow, gradient, light, line, oval, path, polygon, rays
from game.art.type import text_width
from game.screens.clash.art.looks import STEEL
from game.screens.clash.art.tokens import SHIELD

TAIL = 9  # of a speech bubble


@picture
def footing(sheet: Sheet, colour: str) -> None:
    """The wooden stand of a paper figure, with its shadow."""
    sheet.svg(
        GILDING
        + light(53, 22, 47, 14, SHADOW, 0.85)
        + path(oval(50, 19, 38, 10), mix(colour, SHADOW, 0.5))
        + path(oval(50, 15, 38, 10), mix(colour, PAPER, 0.1), 1, GILT, 1.6),
        view=(100, 36),
    )


@picture
def _spotlight(sheet: Sheet, colour: str) -> None:
    sheet.svg(
        light(60, 66, 60, 66, colour, 0.95)
        + light(60, 112, 60, 24, colour, 0.9)
        + line(oval(60, 112, 45, 13), colour, 3.5),
        view=(120, 140),
    )


def spotlight(width: float, colour: str) -> Picture:
    """A ring of light round the footing of a creature this wide, and a glow behind it."""
    return _spotlight(width * 1.2, width * 1.4, colour).coarse(1)


@picture
def pavise(sheet: Sheet) -> None:
    """The tall shield that stands behind a Guard."""
    steel = gradient("steel", mix(STEEL, SHADOW, 0.25), mix(STEEL, SHADOW, 0.7), across=60)
    rivets = "".join(oval(x, y, 1.8) for x in (-41, 41) for y in (-38, -18, 2))
    shapes = path(SHIELD, "url(#steel)", 1, SHADOW, 8) + line(SHIELD, STEEL, 4.5) + path(rivets, PAPER, 0.8)
    sheet.svg(steel + at(shapes, 55, 63), view=(110, 130))


@picture
def ward(sheet: Sheet) -> None:
    """The bubble round a creature that has a Shield."""
    sheet.svg(
        glow(50, 50, 48, 48, f"{GOLD_LIGHT}00", f"{GOLD_LIGHT}00", f"{GOLD_LIGHT}18", f"{GOLD_LIGHT}90")
        + line(oval(50, 50, 48), GOLD_LIGHT, 1.6)
        + line("M17 34Q23 19 38 13", PAPER, 3.5, 0.8),
        view=(100, 100),
    )


@picture
def ribbon(sheet: Sheet, colour: str) -> None:
    """A banner with swallow-tailed ends, for a name."""
    width, height = sheet.width, sheet.height
    notch = height * 0.24
    corners = (1, 1), (width - 1, 1), (width - notch, height / 2), (width - 1, height - 1), (1, height - 1)
    cloth = gradient("cloth", mix(colour, PAPER, 0.08), mix(colour, SHADOW, 0.5))
    sheet.svg(GILDING + cloth + path(polygon((*corners, (notch, height / 2))), "url(#cloth)", 1, GILT, 1.2))


@picture
def band(sheet: Sheet) -> None:
    """A strip of shade between two gold rules, which fades at its ends so that the ground shows."""
    width, height = sheet.width, sheet.height
    shade = gradient("shade", f"{SHADOW}20", *[f"{SHADOW}A8"] * 8, f"{SHADOW}20", across=100, down=0)
    rule = gradient("rule", f"{GOLD}00", f"{GOLD}B0", f"{GOLD}B0", f"{GOLD}00", across=100, down=0)
    rules = box(0, 0, width, 1) + box(0, height - 1, width, 1)
    sheet.svg(shade + rule + path(box(0, 0, width, height), "url(#shade)") + path(rules, "url(#rule)"))


@picture
def apron(sheet: Sheet, colour: str) -> None:
    """The front of the stage, where the hand lies."""
    width, height = sheet.width, sheet.height
    cloth = gradient("cloth", mix(colour, SHADOW, 0.35), mix(colour, SHADOW, 0.8))
    rail = gradient("rail", GOLD_LIGHT, GOLD, GOLD_SHADE)
    sheet.svg(
        cloth
        + rail
        + path(box(-1, 0, width + 2, height), "url(#cloth)", 0.94)
        + path(box(-1, 0, width + 2, 2.5), "url(#rail)")
    )


@picture
def speech_bubble(sheet: Sheet, *, points_up: bool) -> None:
    """Its tail points at the speaker: up, or else left."""
    width, height = sheet.width, sheet.height
    if points_up:
        body = box(1, TAIL, width - 2, height - TAIL - 1, 10)
        tail = polygon([(width / 2 - 7, TAIL + 1), (width / 2 + 2, 0), (width / 2 + 7, TAIL + 1)])
    else:
        body = box(TAIL, 1, width - TAIL - 1, height - 2, 10)
        tail = polygon([(TAIL + 1, height / 2 - 7), (0, height / 2 - 6), (TAIL + 1, height / 2 + 3)])
    sheet.svg(path(body, PAPER, 1, GOLD_SHADE) + path(tail, PAPER))


@picture
def _tag(sheet: Sheet, text: str, colour: str, size: float) -> None:
    sheet.svg(path(box(1, 1, sheet.width - 2, sheet.height - 2, sheet.height * 0.3), colour, 1, SHADOW, 1.5))
    sheet.text(text, sheet.width / 2, sheet.height / 2, size, INK)


def tag(text: str, colour: str, size: float = 13) -> Picture:
    """A word or a number on a bright label."""
    size = round(size)
    return _tag(text_width(text, "bold", size) + size * 0.8, size * 1.45, text, colour, size)


def health_change(change: int, size: float) -> Picture:
    return tag(f"+{change}", HEALING, size) if change > 0 else tag(f"−{-change}", DAMAGE, size)


@picture
def _sunburst(sheet: Sheet, colour: str) -> None:
    # The rasteriser cannot mask, so the rays fade outwards by lying in layers of different lengths.
    beams = "".join(path(rays(100, 100, reach, 14), colour, 0.028) for reach in range(43, 101, 3))
    sheet.svg(beams + light(100, 100, 76, 76, colour, 0.6), view=(200, 200))


def sunburst(colour: str) -> Picture:
    """Soft, so it is painted small and drawn large."""
    return _sunburst(320, 320, colour).coarse(1)


@picture
def scrap(sheet: Sheet, colour: str) -> None:
    """A torn piece of paper."""
    sheet.svg(path(polygon([(1, 3), (8, 0), (10, 6), (6, 7), (3, 10)]), colour), view=(10, 10))


@picture
def slash(sheet: Sheet) -> None:
    """The trail of a blow."""
    sheet.svg(path("M96 4Q62 62 4 96Q48 46 96 4z", PAPER, 1, GOLD_LIGHT, 2), view=(100, 100))
