"""Small makers of SVG text, from which every picture is cut."""

import re
from collections.abc import Iterable
from functools import lru_cache
from math import cos, radians, sin

from game.art.palette import GOLD, GOLD_LIGHT, GOLD_SHADE, SHADOW, mix


def _stops(colours: tuple[str, ...]) -> str:
    return "".join(
        f'<stop offset="{i / (len(colours) - 1):.3f}" stop-color="{colour[:7]}" '
        f'stop-opacity="{int(colour[7:] or "FF", 16) / 255:.3f}"/>'
        for i, colour in enumerate(colours)
    )


def gradient(name: str, *colours: str, across: int = 0, down: int = 100) -> str:
    """Define `url(#name)`, which runs over each shape's own box. Colours may end in an alpha byte."""
    ends = f'x1="0%" y1="0%" x2="{across}%" y2="{down}%"'
    return f'<linearGradient id="{name}" {ends}>{_stops(colours)}</linearGradient>'


GILT = "url(#gilt)"
GILDING = gradient(
    "gilt", mix(GOLD, GOLD_SHADE, 0.2), GOLD_LIGHT, GOLD, GOLD, mix(GOLD, GOLD_SHADE, 0.7), across=60
)  # a picture that fills with GILT starts with this


def _paint(fill: str, opacity: float, stroke: str, weight: float) -> str:
    line = f' stroke="{stroke}" stroke-width="{weight:.2f}" stroke-linejoin="round"' if stroke else ""
    return f'fill="{fill}"{line}' + (f' opacity="{opacity:.2f}"' if opacity < 1 else "")


def path(outline: str, fill: str, opacity: float = 1, stroke: str = "", weight: float = 1) -> str:
    return f'<path d="{outline}" {_paint(fill, opacity, stroke, weight)}/>'


def line(outline: str, colour: str, weight: float = 1, opacity: float = 1, dashes: str = "") -> str:
    dashed = f' stroke-dasharray="{dashes}"' if dashes else ""
    return f'<path d="{outline}" {_paint("none", opacity, colour, weight)} stroke-linecap="round"{dashed}/>'


def cut_out(outline: str, hole: str, fill: str, opacity: float = 1) -> str:
    """A mat with a window in it. The rasteriser cannot clip, so pictures are covered instead."""
    return f'<path d="{outline}{hole}" fill-rule="evenodd" {_paint(fill, opacity, "", 0)}/>'


def oval(x: float, y: float, across: float, down: float = 0) -> str:
    """The outline of a circle, or of an ellipse with these two radii."""
    arc = f"a{across:.2f} {down or across:.2f} 0 1 0"
    return f"M{x - across:.2f} {y:.2f}{arc} {2 * across:.2f} 0{arc} {-2 * across:.2f} 0z"


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    """The outline of a rectangle."""
    if not radius:
        return f"M{x:.2f} {y:.2f}h{width:.2f}v{height:.2f}h{-width:.2f}z"
    r, wide, tall = round(radius, 2), width - 2 * radius, height - 2 * radius
    arc = f"a{r} {r} 0 0 1"
    return (
        f"M{x + r:.2f} {y:.2f}h{wide:.2f}{arc} {r} {r}v{tall:.2f}{arc} {-r} {r}"
        f"h{-wide:.2f}{arc} {-r} {-r}v{-tall:.2f}{arc} {r} {-r}z"
    )


def arch(x: float, top: float, radius: float, bottom: float) -> str:
    """The outline of a round-headed opening centred on `x`."""
    curve = f"a{radius:.2f} {radius:.2f} 0 0 1 {2 * radius:.2f} 0"
    return f"M{x - radius:.2f} {bottom:.2f}V{top + radius:.2f}{curve}V{bottom:.2f}z"


def lozenge(x: float, y: float, across: float, down: float) -> str:
    return f"M{x:.2f} {y - down:.2f}l{across} {down} {-across} {down} {-across} {-down}z"


def sparkle(x: float, y: float, radius: float) -> str:
    """The outline of a four-pointed star."""
    tips = ((x + radius, y), (x, y + radius), (x - radius, y), (x, y - radius))
    return f"M{x:.1f} {y - radius:.1f}" + "".join(f"Q{x:.1f} {y:.1f} {a:.1f} {b:.1f}" for a, b in tips) + "z"


def polar(x: float, y: float, radius: float, degrees: float) -> tuple[float, float]:
    """The point at this bearing from (x, y), clockwise from straight up."""
    return x + radius * sin(radians(degrees)), y - radius * cos(radians(degrees))


def polygon(points: Iterable[tuple[float, float]]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points) + "z"


def rays(x: float, y: float, radius: float, count: int) -> str:
    """The outline of a sunburst."""
    step = 360 / count
    return "".join(
        polygon([(x, y), polar(x, y, radius, (i - 0.25) * step), polar(x, y, radius, (i + 0.25) * step)])
        for i in range(count)
    )


def beads(points: Iterable[tuple[float, float]], radius: float) -> str:
    return "".join(oval(x, y, radius) for x, y in points)


def ring(x: float, y: float, radius: float, count: int) -> list[tuple[float, float]]:
    return [polar(x, y, radius, 360 * i / count) for i in range(count)]


def glow(x: float, y: float, across: float, down: float, *colours: str) -> str:
    """An ellipse that runs through these colours from its middle out."""
    name = "".join(colours).replace("#", "g")
    return (
        f'<radialGradient id="{name}" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="100">'
        f'{_stops(colours)}</radialGradient><circle r="100" fill="url(#{name})" '
        f'transform="translate({x:.1f} {y:.1f}) scale({across / 100:.4f} {down / 100:.4f})"/>'
    )


def light(x: float, y: float, across: float, down: float, colour: str, strength: float) -> str:
    """A soft pool that fades to nothing."""
    fading = (f"{colour}{round(255 * strength * share):02X}" for share in (1, 0.72, 0.34, 0.1, 0))
    return glow(x, y, across, down, *fading)


def at(shapes: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> str:
    """These shapes with their origin moved to (x, y), scaled, and turned clockwise."""
    return f'<g transform="translate({x:.2f} {y:.2f}) rotate({turn:.1f}) scale({scale:.4f})">{shapes}</g>'


def mirrored(shapes: str, axis: float = 0) -> str:
    """These shapes and their reflection in the upright line through `axis`."""
    return f'{shapes}<g transform="matrix(-1 0 0 1 {2 * axis:.2f} 0)">{shapes}</g>'


@lru_cache(maxsize=256)
def symmetric(half: str) -> str:
    """The whole of an outline, from its right half in absolute M, L, Q and C steps.

    Two halves drawn side by side would show a seam.
    """
    steps = [
        (kind, re.findall(r"(-?[\d.]+) (-?[\d.]+)", rest))
        for kind, rest in re.findall(r"([MLQC])([^MLQC]+)", half)
    ]
    back = ""
    for (kind, points), (_, before) in zip(steps[:0:-1], steps[-2::-1], strict=True):
        back += kind + " ".join(f"{-float(x):g} {y}" for x, y in [*points[-2::-1], before[-1]])
    return f"{half}{back}z"


def folded(half: str, fill: str, shade: float = 0.16) -> str:
    """A symmetric shape like creased paper: lit on the left, shaded on the right."""
    return path(symmetric(half), fill) + path(half + "z", SHADOW, shade)


def gem(x: float, y: float, radius: float, colour: str) -> str:
    """A cut stone in a gold setting."""
    wide = round(radius * 0.8, 2)
    return path(lozenge(x, y, wide, radius), colour, 1, GOLD_LIGHT, radius * 0.22) + path(
        f"M{x:.2f} {y - radius:.2f}v{radius}h{-wide}z", GOLD_LIGHT, 0.55
    )
