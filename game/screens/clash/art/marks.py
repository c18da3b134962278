"""The small marks: shields, badges, sigils and resource pips."""

from game.art.icons import emblem_shapes
from game.art.palette import GOLD_LIGHT, PAPER, SHADOW, mix
from game.art.picture import Sheet, picture
from game.art.plates import words
from game.art.shapes import GILDING, GILT, at, gradient, line, oval, path, polar, polygon, sparkle, symmetric

COST, ENERGY, ATTACK, HEALTH, BLOCK = "#2563C9", "#8B3FD9", "#B86A06", "#C02A3A", "#4A6684"

# Outlines about the origin, 100 units across.
_BADGES = {
    COST: polygon(polar(0, 0, 50, 60 * corner) for corner in range(6)),
    ENERGY: polygon(polar(0, 0, 50 - 8 * (corner % 2), 22.5 * corner) for corner in range(16)),
    ATTACK: symmetric("M0 -52L47 -14L36 38L0 50"),
    HEALTH: symmetric("M0 -32C10 -54 50 -50 50 -12C50 16 22 36 0 52"),
    BLOCK: symmetric("M0 -50C12 -43 27 -41 42 -41L42 0C42 26 22 42 0 52"),
}
_SIGILS = {
    "sun": ("#FFC94D", polygon(polar(0, 0, 50 - 19 * (ray % 2), 18 * ray) for ray in range(20))),
    "moon": ("#D5C4FF", "M14 -44A45 45 0 1 0 42 22A38 38 0 0 1 14 -44z"),
    "star": ("#FFB0C4", sparkle(0, 0, 54)),
    "tide": ("#74E3DB", symmetric("M0 -48C10 -26 34 -6 34 14C34 34 18 46 0 46")),
}


@picture
def badge(sheet: Sheet, kind: str, number: int, ink: str = "#FFFBEE") -> None:
    """A number on a shape that says what it counts: `COST`, `ENERGY`, `ATTACK`, `HEALTH` or `BLOCK`."""
    shape = _BADGES[kind]
    sheet.svg(
        GILDING
        + gradient("badge", mix(kind, PAPER, 0.22), kind, mix(kind, SHADOW, 0.35), across=40)
        + at(path(shape, SHADOW, 0.55, SHADOW, 10), 59, 61)
        + at(path(shape, "url(#badge)", 1, GILT, 7), 58, 58),
        view=(118, 118),
    )
    size = max(12, round(sheet.height * (0.62 if abs(number) < 10 else 0.52)))
    sheet.place(words(sheet.width, sheet.height, str(number), "bold", size, ink, True, 0.5), 0, -0.2)


@picture
def splat(sheet: Sheet, amount: int) -> None:
    """Damage, on a burst that stands out from any creature."""
    points = polygon(
        polar(50, 50, 31 if point % 2 else 46 - point * 7 % 5, 15 * point) for point in range(24)
    )
    sheet.svg(
        gradient("burst", "#FFF3B0", "#FFC531") + path(points, "url(#burst)", 1, "#7A1010", 4),
        view=(100, 100),
    )
    sheet.text(f"−{amount}", sheet.width / 2, sheet.height / 2, sheet.height * 0.4, "#8C0F16")


def _sigil(sigil: str, x: float, y: float, size: float) -> str:
    colour, shape = _SIGILS[sigil]
    return at(path(oval(0, 0, 50), SHADOW, 0.72) + at(path(shape, colour), scale=0.72), x, y, size / 100)


@picture
def sigil_mark(sheet: Sheet, sigil: str, count: int = 0, of: int = 0) -> None:
    """A sigil in a ring of `of` arcs, of which `count` are lit."""
    arcs = ""
    for arc in range(of):
        start, end = (polar(50, 50, 44, 360 * (arc + share) / of) for share in (0.1, 0.9))
        outline = "M{:.1f} {:.1f}A44 44 0 0 1 {:.1f} {:.1f}".format(*start, *end)
        arcs += line(outline, _SIGILS[sigil][0], 11) if arc < count else line(outline, PAPER, 5, 0.22)
    sheet.svg(_sigil(sigil, 50, 50, 72 if of else 100) + arcs, view=(100, 100))


@picture
def pips(sheet: Sheet, symbol: str, colour: str, full: int, count: int, across: int) -> None:
    """Rows of a theme's resource symbol, from the left, with those that are spent dimmed."""
    side = sheet.width / across
    shapes = ""
    for place in range(count):
        x, y = (place % across + 0.5) * side, (place // across + 0.5) * side
        shapes += path(oval(x, y, side / 2), SHADOW, 0.6)
        shapes += emblem_shapes(symbol, x, y, side * 0.8, colour if place < full else "#5A6578")
    sheet.svg(shapes)


@picture
def stamp(sheet: Sheet, icon: str, colour: str) -> None:
    """An icon on a dark disc, legible over any picture."""
    disc = path(oval(50, 50, 46), SHADOW, 0.92, mix(colour, GOLD_LIGHT, 0.2), 6)
    sheet.svg(disc + emblem_shapes(icon, 50, 50, 62, colour, "icons"), view=(100, 100))
