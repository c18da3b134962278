"""The five suits. Neither typeface has them."""

from game.art.palette import PAPER
from game.art.picture import Sheet, picture
from game.art.shapes import at, line, path, symmetric
from game.rules.cards import Suit

_HALVES = {
    Suit.HEARTS: "M0 -24C4 -38 14 -45 25 -45C40 -45 48 -33 48 -19C48 6 18 22 0 48",
    Suit.DIAMONDS: "M0 -50Q17 -22 40 0Q17 22 0 50",
    Suit.SPADES: "M0 -50C12 -28 43 -14 43 11C43 26 34 33 23 33C15 33 8 30 4 23C5 34 9 43 17 49L0 49",
    Suit.CLUBS: "M0 -50C13 -50 22 -41 22 -29C22 -19 14 -12 8 -3C16 -5 21 -11 30 -11C42 -11 50 -2 50 10"
    "C50 22 41 31 29 31C17 31 12 21 4 14C4 31 8 43 17 49L0 49",
    Suit.LEAVES: "M0 -60C9 -42 33 -28 33 2C33 23 17 35 3 38L4 58L0 59",
}
_VEINS = "M0 36V-34M0 25l18-17M0 25l-18-17M0 7l17-17M0 7l-17-17M0-11l10-11M0-11l-10-11"


def suit_shapes(suit: Suit, x: float, y: float, size: float, fill: str, turn: float = 0) -> str:
    """SVG for a larger picture: the suit, `size` tall, with its middle at (x, y)."""
    shapes = path(symmetric(_HALVES[suit]), fill)
    if suit is Suit.LEAVES:  # tilted and veined, so that it never passes for a spade
        pale = fill.startswith("#") and int(fill[3:5], 16) > 0xA0
        shapes, turn = shapes + line(_VEINS, "#0E3A22" if pale else PAPER, 3.6, 0.8), turn + 38
    return at(shapes, x, y, size / 100, turn)


@picture
def suit_mark(sheet: Sheet, suit: Suit, colour: str) -> None:
    sheet.svg(suit_shapes(suit, sheet.width / 2, sheet.height / 2, min(sheet.width, sheet.height), colour))
