"""Cut-outs: drawings written as short lists of steps, in text files. See assets/cutouts/README.md."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from math import hypot, sqrt
from pathlib import Path
from typing import NamedTuple

from game.art import shapes, wardrobe
from game.art.files import ASSETS
from game.art.paints import Dyes, is_colour
from game.art.palette import GOLD_LIGHT, SHADOW, mix
from game.art.portrait import dyed
from game.art.shapes import at, line, mirrored, oval, path
from game.art.suits import suit_shapes
from game.rules.cards import Suit

_UNDYED = Dyes()
_EDGE = 0.8
_PAINT = re.compile(r"([^~=/]*)(?:([~=])([\d.]+))?(?:/(\d+))?")
_NUMBER = re.compile(r"-?[\d.]+")

# A figure stands on the origin. These are its chin, its shoulders and the length of half an arm.
_CHIN = -42
_SHOULDER = 10, -38
_HALF_ARM = 13
_HEAD_SHAPES = {"oval": (0.54, 0.5), "plump": (0.65, 0.49), "gaunt": (0.46, 0.53)}
_COLLARS = {"ruff", "lace_fan", "ermine", "armour", "bands", "motley"}


class Kit(NamedTuple):
    """The cut-outs in some files, which can use each other by name."""

    patterns: tuple[str, ...]  # under assets/

    def library(self) -> dict[str, str]:
        """Every cut-out's steps, by its name."""
        return _library(self)

    def cutout(self, name: str, otherwise: str = "mystery") -> str:
        """SVG for a larger picture, which must start with GILDING. What is not yet drawn has a stand-in."""
        return self.draw(self.library().get(name, otherwise))

    def draw(self, steps: str, dyes: Dyes = _UNDYED) -> str:
        """SVG for steps that are parted by semicolons."""
        return _draw(self, steps, dyes)


@cache
def _library(kit: Kit) -> dict[str, str]:
    files = sorted(file for pattern in kit.patterns for file in ASSETS.glob(pattern))
    entries = re.findall(r"^([\w.]+):(.*(?:\n  .*)*)", "\n".join(map(Path.read_text, files)), re.MULTILINE)
    return {name: steps.replace("\n", ";") for name, steps in entries}


@lru_cache(maxsize=512)
def _draw(kit: Kit, steps: str, dyes: Dyes) -> str:
    drawn = ""
    place: list[float] = []
    for step in steps.split(";"):
        match step.split():
            case []:
                pass
            case ["dye", *colours]:
                dyes = dyes.changed(colours)
            case ["move", *numbers]:
                place = [float(number) for number in numbers]
            case words:
                drawn += _placed(_step(kit, words, dyes), *place)
    return drawn


def _placed(drawn: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> str:
    if (x, y, scale, turn) == (0, 0, 1, 0):
        return drawn
    if scale < 0:
        drawn = f'<g transform="scale(-1 1)">{drawn}</g>'
    return at(drawn, x, y, abs(scale), turn)


def _sorted_out(words: list[str]) -> tuple[list[float], list[str]]:
    """The numbers among these words, and the names."""
    numbers = [float(word) for word in words if _NUMBER.fullmatch(word)]
    return numbers, [word for word in words if not _NUMBER.fullmatch(word)]


def _step(kit: Kit, words: list[str], dyes: Dyes) -> str:
    first, *rest = words
    if first == "both":
        return mirrored(_step(kit, rest, dyes))
    paint = _PAINT.fullmatch(first)
    if paint and (is_colour(paint[1]) or paint[1] == "gilt"):
        return _shape(paint, rest, dyes)
    numbers, names = _sorted_out(rest)
    if first == "head":
        return at(_placed(_head(kit, names, dyes), *numbers), 0, _CHIN)
    if first in ("left", "right"):
        return _arm(kit, -1 if first == "left" else 1, numbers, names, dyes)
    return _placed(_piece(kit, first, dyes.changed(names)), *numbers)


def _dots(radius: float, *places: float) -> str:
    return shapes.beads(zip(places[::2], places[1::2], strict=True), radius)


def _rays(x: float, y: float, radius: float, count: float) -> str:
    return shapes.rays(x, y, radius, round(count))


_OUTLINES: dict[str, Callable[..., str]] = {
    "oval": oval,
    "ball": oval,
    "box": shapes.box,
    "arch": shapes.arch,
    "lozenge": shapes.lozenge,
    "sparkle": shapes.sparkle,
    "dots": _dots,
    "rays": _rays,
}


def _shape(paint: re.Match[str], words: list[str], dyes: Dyes) -> str:
    name, stroke, weight, percent = paint.groups()
    colour = dyes.colour("gold" if name == "gilt" else name)
    fill = shapes.GILT if name == "gilt" else colour
    opacity = int(percent or 100) / 100
    edge = "" if percent else _edge_of(colour)
    kind = words[0]
    numbers = [] if kind == "fold" or kind.startswith("M") else [float(word) for word in words[1:]]
    if kind == "light":
        x, y, across, down = numbers
        return shapes.light(x, y, across, down, colour, opacity)
    if kind in tuple(Suit):
        x, y, size = numbers
        return suit_shapes(Suit(kind), x, y, size, colour)
    shade = ""
    if kind == "fold":
        half = " ".join(words[1:])
        outline, shade = shapes.symmetric(half), path(half + "z", SHADOW, 0.17)
    else:
        outline = _OUTLINES[kind](*numbers) if numbers else " ".join(words)
    if kind == "ball":
        shade = _crescent(*numbers)
    if stroke == "=":
        return _limb(outline, colour, float(weight))
    if stroke == "~":
        return line(outline, fill, float(weight), opacity)
    return path(outline, fill, opacity, edge, _EDGE) + shade


def _edge_of(colour: str) -> str:
    return mix(colour, "#200A18", 0.55)


def _limb(outline: str, colour: str, weight: float) -> str:
    return line(outline, _edge_of(colour), weight + 1.5 * _EDGE) + line(outline, colour, weight)


def _crescent(x: float, y: float, across: float, down: float = 0) -> str:
    """The side of a ball that is turned from the light."""
    down = down or across
    start = f"M{x + across * 0.6:.1f} {y - down * 0.8:.1f}"
    outer = f"a{across} {down} 0 0 1 {-1.2 * across:.1f} {1.6 * down:.1f}"
    inner = f"q{1.7 * across:.1f} {-0.1 * down:.1f} {1.2 * across:.1f} {-1.6 * down:.1f}z"
    return path(start + outer + inner, SHADOW, 0.17)


def _piece(kit: Kit, name: str, dyes: Dyes) -> str:
    if name not in kit.library():
        raise ValueError(f"No cut-out is called {name!r}")
    return kit.draw(kit.library()[name], dyes)


def _worn(kit: Kit, name: str, dyes: Dyes) -> tuple[str, str, str]:
    """What a part of a head puts behind everything, under the chin, and over the face."""
    if name in kit.library() or not hasattr(wardrobe, name):
        behind, under = (kit.library().get(f"{name}.{depth}", "") for depth in ("behind", "under"))
        return kit.draw(behind, dyes), kit.draw(under, dyes), _piece(kit, name, dyes)
    front, behind = (_from_wardrobe(layer, dyes) for layer in getattr(wardrobe, name)())
    if name in _COLLARS:
        return behind, front, ""
    return ("", "", behind + front) if name.endswith("beard") else (behind, "", front)


def _from_wardrobe(layer: str, dyes: Dyes) -> str:
    strand = mix(dyes.hair, SHADOW if int(dyes.hair[1:3], 16) > 0x90 else GOLD_LIGHT, 0.28)
    layer = layer.replace(wardrobe.HAIR, dyes.hair).replace(wardrobe.STRAND, strand)
    return dyed(layer.replace(wardrobe.SKIN, dyes.skin), dyes.cloth, dyes.trim)


def _head(kit: Kit, names: list[str], dyes: Dyes) -> str:
    """With its chin at the origin. Its parts are in the wardrobe's units, so that it can wear those too."""
    across, down = _HEAD_SHAPES.get(names[0], _HEAD_SHAPES["oval"])
    parts = [_worn(kit, name, dyes) for name in names if name not in _HEAD_SHAPES and name != "bare"]
    behind, under, over = ("".join(layers) for layers in zip(*parts, strict=True))
    face = "" if "bare" in names else _piece(kit, "face", dyes)
    return f'<g transform="scale({across} {down}) translate(0 -128)">{behind}{under}{face}{over}</g>'


def _arm(kit: Kit, side: int, numbers: list[float], names: list[str], dyes: Dyes) -> str:
    """From the shoulder to a hand, which may hold something. The elbow bends outwards and down."""
    x, y, *hold = numbers
    from_x, from_y = side * _SHOULDER[0], _SHOULDER[1]
    reach = max(1, hypot(x - from_x, y - from_y))
    bend = 3 + 1.5 * sqrt(max(0, _HALF_ARM**2 - (reach / 2) ** 2))
    out_x, out_y = (y - from_y) / reach, (from_x - x) / reach
    if side * out_x + 0.7 * out_y < 0:
        bend = -bend
    elbow = f"{(from_x + x) / 2 + out_x * bend:.1f} {(from_y + y) / 2 + out_y * bend:.1f}"
    sleeve = _limb(f"M{from_x} {from_y}Q{elbow} {x} {y}", dyes.cloth, 6)
    held = _placed(_piece(kit, names[0], dyes.changed(names[1:])), x, y, *hold) if names else ""
    return sleeve + held + _placed(_piece(kit, "hand", dyes), x, y, side)
