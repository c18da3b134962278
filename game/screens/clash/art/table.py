"""The rule that parts the two sides of a battlefield."""

from game.art.palette import GOLD, GOLD_LIGHT
from game.art.picture import Sheet, picture
from game.art.shapes import at, line, mirrored, path


@picture
def front_line(sheet: Sheet) -> None:
    """The rule between the two sides, with chevrons that meet."""
    reach = sheet.width / 2
    chevrons = "".join(line(f"M{x + 5} -4.5l-5 4.5 5 4.5", GOLD_LIGHT, 1.6, 1 - x / 40) for x in (5, 13, 21))
    sheet.svg(at(mirrored(chevrons + path(f"M32-.9L{reach} 0L32 .9z", GOLD)), reach, sheet.height / 2))
