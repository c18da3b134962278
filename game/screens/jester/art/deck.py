"""The playing cards, with their enhancements and seals."""

from game.art.cards import CARD, IVORY, Stock, card_back, card_face
from game.art.icons import emblem_shapes
from game.art.palette import GOLD_LIGHT, PAPER, SHADOW, mix
from game.art.picture import Picture, Sheet, picture
from game.art.shapes import GILDING, at, box, gradient, line, oval, path, sparkle
from game.rules.cards import Suit
from game.rules.jester.cards import Enhancement
from game.screens.jester.art.common import CRIMSON, dim, square
from game.screens.jester.art.cutouts import cutout

TINTS = {
    "bonus": "#3D8BE8",
    "mult": "#E8503F",
    "wild": "#9A55E6",
    "glass": "#1FAFB0",
    "gilded": "#E0A820",
    "velvet": "#C02A78",
    "ermine": "#A8B4CC",
    "rogue": "#E08040",
}
_ICONS = {"bonus": "coins", "mult": "fire", "wild": "star", "glass": "gem"}


def _badge(enhancement: Enhancement) -> str:
    """About the origin, with a radius of 15."""
    disc = path(oval(0, 0, 13.8), mix(TINTS[enhancement], SHADOW, 0.25), 1, GOLD_LIGHT, 2.2)
    if enhancement in _ICONS:
        return disc + emblem_shapes(_ICONS[enhancement], 0, 0, 18, PAPER, "icons")
    return disc + cutout(f"enhancement.{enhancement}")


@picture
def enhancement_badge(sheet: Sheet, enhancement: Enhancement) -> None:
    square(sheet, at(_badge(enhancement), 50, 50, 100 / 30))


@picture
def seal_badge(sheet: Sheet, seal: str) -> None:
    square(sheet, at(cutout(f"seal.{seal}"), 50, 50, 100 / 32))


def _border(enhancement: Enhancement) -> str:
    tint, edge = TINTS[enhancement], box(1.7, 1.7, 96.6, 136.6, 5.5)
    if enhancement is Enhancement.WILD:
        rainbow = gradient("all", "#E8503F", "#E3B95A", "#2DB36A", "#3D8BE8", tint, tint, across=60)
        return rainbow + line(edge, "url(#all)", 3.4)
    if enhancement is Enhancement.GLASS:
        glare = path("M62 3H86L3 122V88zM92 3H97V8L12 137H4z", "#FBFFFF", 0.3)
        return glare + line(edge, tint, 3.4, 0.8) + path(sparkle(87, 14, 10) + sparkle(76, 27, 4), "#FBFFFF")
    return line(edge, tint, 3.4) + cutout(f"border.{enhancement}", otherwise="")


def _stock(enhancement: Enhancement | None) -> Stock:
    if enhancement is None:
        return IVORY
    tint = TINTS[enhancement]
    return Stock(mix("#FFFCF4", tint, 0.08), mix("#FFFCF4", tint, 0.4), tint, tint)


@picture
def playing_card(
    sheet: Sheet,
    rank: int,
    suit: Suit,
    enhancement: Enhancement | None = None,
    debuffed: bool = False,
    four_colour: bool = False,
    seal: str | None = None,
) -> None:
    sheet.place(
        card_face(sheet.width, sheet.height, rank, suit, four_colour=four_colour, stock=_stock(enhancement)),
        0,
        0,
    )
    # The badge and the seal are in the strip that shows in an overlapped hand.
    if enhancement:
        sheet.svg(GILDING + _border(enhancement) + at(_badge(enhancement), 19, 120), view=CARD)
    if seal:
        sheet.svg(GILDING + at(cutout(f"seal.{seal}"), 19, 84), view=CARD)
    if debuffed:
        dim(sheet, "#C4BCC4")
        cross = "M22 66L78 122M78 66L22 122"
        sheet.svg(line(cross, PAPER, 8.5, 0.8) + line(cross, "#B81F36", 5), view=CARD)


def back(width: float, height: float) -> Picture:
    return card_back(width, height, CRIMSON)
