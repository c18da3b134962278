"""The table's plain fittings: paper to write on, the King's rail and bubble, and light."""

from game.art.palette import GOLD, GOLD_LIGHT, GOLD_SHADE, PAPER, SHADOW
from game.art.picture import Picture, Sheet, picture
from game.art.shapes import box, gradient, light, line, path, polygon, rays

PARCHMENT = "#EFDFB8"
TAIL = 8  # of a speech bubble


@picture
def bill(sheet: Sheet, fill: str = PARCHMENT, rule: str = GOLD_SHADE) -> None:
    """A playbill, with its corners punched out."""
    right, bottom = sheet.width - 1, sheet.height - 1
    bite = "a5 5 0 0 0"
    edge = f"M6 1H{right - 5}{bite} 5 5V{bottom - 5}{bite}-5 5H6{bite}-5-5V6{bite} 5-5z"
    sheet.svg(
        gradient("age", GOLD_LIGHT + "18", SHADOW + "00", SHADOW + "28")
        + path(edge, fill)
        + path(edge, "url(#age)", 1, rule, 1.5)
    )


@picture
def speech_bubble(sheet: Sheet, speaker_is_below: bool = False) -> None:
    """Its tail points left, or else down."""
    width, height = sheet.width, sheet.height
    if speaker_is_below:
        body = box(1, 1, width - 2, height - TAIL - 1, 10)
        tail = [(width / 2 - 9, height - TAIL - 1), (width / 2, height), (width / 2 + 5, height - TAIL - 1)]
    else:
        body = box(TAIL, 1, width - TAIL - 1, height - 2, 10)
        tail = [(TAIL + 1, height / 2 - 6), (0, height / 2 + 5), (TAIL + 1, height / 2 + 4)]
    sheet.svg(path(body, PAPER, 1, GOLD_SHADE) + path(polygon(tail), PAPER))


@picture
def rail(sheet: Sheet) -> None:
    """Gilded moulding, for the front of the royal box and the troupe's ledge."""
    width, height = sheet.width, sheet.height
    sheet.svg(
        gradient("gilt", GOLD_LIGHT, GOLD, GOLD_SHADE, "#4E3410")
        + path(box(0, 0, width, height, 3), "url(#gilt)")
        + line(f"M4 {height - 2}H{width - 4}", GOLD_LIGHT, 1.2, 0.5, "1.5 4")
    )


@picture
def _limelight(sheet: Sheet, colour: str, strength: float) -> None:
    sheet.svg(light(50, 50, 50, 50, colour, strength), view=(100, 100))


def limelight(width: float, height: float, colour: str, strength: float) -> Picture:
    """A soft oval of light or of shade."""
    return _limelight(width, height, colour, strength).coarse(0.25)


@picture
def _sunburst(sheet: Sheet, colour: str) -> None:
    sheet.svg(
        '<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="50">'
        f'<stop stop-color="{colour}"/><stop offset="1" stop-color="{colour}" stop-opacity="0"/>'
        "</radialGradient>" + path(rays(50, 50, 50, 14), "url(#g)"),
        view=(100, 100),
    )


def sunburst(colour: str) -> Picture:
    """It is drawn at any scale."""
    return _sunburst(256, 256, colour).coarse(1.5)
