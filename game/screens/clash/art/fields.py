"""Each house's battlefield: scenery down to a horizon, and quiet ground below it for the creatures."""

from math import ceil

from game.art.light import roughen, scatter, within
from game.art.palette import SHADOW, mix
from game.art.picture import Picture, Sheet, picture
from game.art.shapes import GILDING, at, box, glow, gradient, light, mirrored, path
from game.screens.clash.art.figures import KIT
from game.screens.clash.art.looks import Look

# Scenery stands on y = 0 and is 100 units high. It repeats in bays, every other one reversed.
_BAY = 240
_LITTER = 3  # kinds of small thing that lie on each ground


def _part(look: Look, name: str) -> str:
    return KIT.cutout(f"field.{look.id}.{name}", otherwise="")


def scenery(look: Look, width: float, horizon: float, unit: float, *, has_landmark: bool = True) -> str:
    """The sky and all that stands against it, down to `horizon`. A unit is this many of the picture's."""
    bay, reach = _part(look, "bay"), ceil(width / 2 / unit / _BAY - 0.5)
    reversed_bay = f'<g transform="scale(-1 1)">{bay}</g>'
    bays = "".join(at(reversed_bay if n % 2 else bay, n * _BAY) for n in range(-reach, reach + 1))
    sky = gradient("sky", *look.sky) + path(box(-1, -1, width + 2, horizon + 2), "url(#sky)")
    landmark = _part(look, "landmark") if has_landmark else ""
    return sky + at(_part(look, "sky") + bays + landmark, width / 2, horizon, unit)


def ground(look: Look, width: float, horizon: float, height: float) -> str:
    colours = mix(look.table, look.sky[-1], 0.22), look.table, mix(look.table, SHADOW, 0.3)
    return gradient("ground", *colours) + path(box(-1, horizon, width + 2, height), "url(#ground)")


def _markings(look: Look, width: float, horizon: float, depth: float, unit: float) -> str:
    """Planks, flagstones or furrows, stretched over the ground, and litter that keeps to its edges."""
    wide = max(width, depth * 1.3)
    place = f"matrix({wide / 200:.3f} 0 0 {depth / 100:.3f} {width / 2:.1f} {horizon:.1f})"
    drawn = f'<g transform="{place}">{_part(look, "floor")}</g>'
    for n, (across, down, spare) in enumerate(sorted(scatter(18), key=lambda spot: spot[1])):
        x = width * 0.15 * across**2
        thing = _part(look, f"litter.{int(spare * _LITTER)}")
        y = horizon + depth * (0.04 + 0.94 * down)
        drawn += at(thing, width - x if n % 2 else x, y, unit * (0.45 + 0.5 * down))
    return f'<g opacity="0.6">{drawn}</g>'


@picture
def _field(sheet: Sheet, look: Look, share: float) -> None:
    width, height = sheet.width, sheet.height
    horizon = height * share
    depth = height - horizon
    unit = max(horizon / 100, width / 1100)
    near = min(height / 300, width / 320)
    shade = glow(width / 2, height * 0.42, width * 0.95, height * 0.85, *[SHADOW + "00"] * 2, SHADOW + "B0")
    sheet.svg(
        GILDING
        + ground(look, width, horizon, depth + 1)
        + _markings(look, width, horizon, depth, near)
        + scenery(look, width, horizon, unit)
        + light(width / 2, horizon + depth * 0.36, width * 0.6, depth * 0.42, look.accent, 0.13)
        + mirrored(at(_part(look, "wing"), 0, 0, near), width / 2)
        + shade
    )
    roughen(sheet)


def battlefield(width: float, height: float, look: Look, horizon: float = 0.3) -> Picture:
    """A whole screen. `horizon` is a share of its height."""
    return within(420_000, _field(width, height, look, round(horizon, 2)))
