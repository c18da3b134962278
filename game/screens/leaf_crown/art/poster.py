"""The game's poster. Home imports this, so it leaves the cast and the casino alone."""

from game.art.cards import CARD
from game.art.light import roughen, scatter
from game.art.palette import GOLD, GOLD_LIGHT, SHADOW
from game.art.picture import Sheet, picture
from game.art.shapes import beads, glow, light, line, oval, path
from game.art.spread import spread
from game.rules.cards import ACE, JOKER, QUEEN, Suit
from game.screens.leaf_crown.art.cards import royal_card, unlabelled_card

_NIGHT = "#070B1A"


@picture
def _table(sheet: Sheet) -> None:
    width, height = sheet.width, sheet.height
    x, y = width / 2, height * 0.76
    across = max(width * 0.56, height * 0.5)
    down = min(height * 0.36, across * 0.62)
    rim = oval(x, y, across * 1.045, down * 1.06)
    rings = "".join(
        oval(x, y - down * 0.1 * (1 - share), across * share, down * share) for share in (0.3, 0.5, 0.7, 0.9)
    )
    dust = [(a * width, b * height) for a, b, _ in scatter(26)]
    sheet.surface.fill(_NIGHT)
    sheet.svg(
        light(x, height * 0.34, min(width * 0.7, height * 0.62), height * 0.44, "#2A2F86", 0.42)
        + path(rim, "#0A1130")
        + line(rim, "#3550A8", 1.5, 0.4)
        + glow(x, y, across, down, "#21439F", "#1B398C", "#16307A", "#10235C", "#0B1740")
        + line(oval(x, y, across, down), SHADOW, 5, 0.5)
        + line(oval(x, y, across * 1.012, down * 1.016), GOLD, 1.2, 0.45)
        + line(rings, "#FFC83C", 1.4, 0.3)
        + path(beads(dust, 1), GOLD_LIGHT, 0.3)
    )
    roughen(sheet)


@picture
def poster(sheet: Sheet) -> None:
    hand = (7, Suit.LEAVES), (JOKER, Suit.LEAVES), (ACE, Suit.HEARTS), (9, Suit.SPADES)
    cards = [unlabelled_card(*CARD, rank, suit) for rank, suit in hand]
    spread(sheet, _table(sheet.width, sheet.height), royal_card(*CARD, QUEEN, Suit.HEARTS), cards)
