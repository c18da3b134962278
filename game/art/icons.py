"""One-colour drawings from the assets: icons for controls, emblems for cards."""

from functools import lru_cache

from game.art.files import ASSETS
from game.art.picture import Sheet, picture


@lru_cache(maxsize=256)
def _read(folder: str, name: str) -> tuple[str, float]:
    """A square drawing's shapes, and its side."""
    document = (ASSETS / folder / f"{name}.svg").read_text()
    tag, _, rest = document[document.index("<svg") :].partition(">")
    view = tag.partition('viewBox="')[2].partition('"')[0]
    return rest.rpartition("</svg>")[0], float(view.split()[2])


def emblem_shapes(name: str, x: float, y: float, size: float, fill: str, folder: str = "emblems") -> str:
    """SVG for a larger picture: the drawing, `size` across, with its middle at (x, y)."""
    shapes, side = _read(folder, name)
    place = f"translate({x - size / 2:.2f} {y - size / 2:.2f}) scale({size / side:.5f})"
    return f'<g fill="{fill}" transform="{place}">{shapes}</g>'


def _centred(sheet: Sheet, folder: str, name: str, colour: str) -> None:
    size = min(sheet.width, sheet.height)
    sheet.svg(emblem_shapes(name, sheet.width / 2, sheet.height / 2, size, colour, folder))


@picture
def icon(sheet: Sheet, name: str, colour: str) -> None:
    _centred(sheet, "icons", name, colour)


@picture
def emblem(sheet: Sheet, name: str, colour: str) -> None:
    _centred(sheet, "emblems", name, colour)
