"""Playing cards: their stock, indices, pips, courts and backs."""

from math import ceil
from typing import NamedTuple

import pygame

from game.art import wardrobe
from game.art.palette import GOLD, GOLD_LIGHT, GOLD_SHADE, INK, PAPER, SHADOW, mix, suit_colour
from game.art.picture import Sheet, picture
from game.art.portrait import DEEP, FAIR, OLIVE, WARM, Mood, Sitter, bust
from game.art.shapes import (
    GILDING,
    GILT,
    at,
    beads,
    box,
    gem,
    gradient,
    line,
    lozenge,
    oval,
    path,
    polar,
    polygon,
    rays,
    ring,
)
from game.art.suits import suit_shapes
from game.art.type import text_width
from game.art.wardrobe import Piece
from game.rules.cards import ACE, JACK, KING, QUEEN, Suit, rank_index

CARD = (100, 140)  # the units that every card is drawn in
OUTLINE = box(0, 0, *CARD, 7)
SMALL = 70  # narrower cards than this have no room for pips


class Stock(NamedTuple):
    """What a card is printed on."""

    top: str
    bottom: str
    edge: str
    rule: str


CREAM = Stock("#FFFCF4", "#F1E6CE", "#F0D68E", "#E3C47C")
IVORY = Stock("#FAF1DC", "#E6D3AA", "#B99E6A", "#C4A768")


def blank(stock: Stock) -> str:
    """SVG for an empty card, in CARD units. It defines GILT."""
    return (
        GILDING
        + gradient("stock", stock.top, mix(stock.top, stock.bottom, 0.35), stock.bottom, across=40)
        + path(box(0.7, 0.7, 98.6, 138.6, 6.5), "url(#stock)", 1, stock.edge, 1.4)
        + line(box(4, 4, 92, 132, 4), stock.rule, 0.7, 0.8)
    )


def lettering(words: str, size: float, colour: str, room: float, ratio: float) -> pygame.Surface:
    """A line of display type, centred on its capitals, and condensed if it is wider than `room`."""
    fine = max(ratio, 24 / size)  # small letters are spaced unevenly unless drawn large and then reduced
    strip = Sheet(text_width(words, "display", size) + 2, size * 1.4, fine)
    strip.text(words, strip.width / 2, strip.height / 2, size, colour, "display")
    wanted = ceil(min(strip.width, room) * ratio), ceil(strip.height * ratio)
    return (
        strip.surface if wanted == strip.surface.size else pygame.transform.smoothscale(strip.surface, wanted)
    )


def print_rank(sheet: Sheet, rank: int, ink: str, size: float, *, both_ends: bool = False) -> None:
    """The rank in the top left corner, inside the strip that shows in an overlapped hand."""
    unit = sheet.width / CARD[0]
    room = size * (0.77 if both_ends else 0.9)  # pips stand beside the rank on a two-ended card
    printed = lettering(rank_index(rank), size * unit, ink, room * unit + 1, sheet.ratio)
    scale = unit * sheet.ratio
    top = round(20 * scale - printed.height / 2)
    left = round(max(4.6 * scale, size * 0.52 * scale - printed.width / 2))
    sheet.surface.blit(printed, (left, top))
    if both_ends:
        far = printed.get_rect(bottomright=(sheet.surface.width - left, sheet.surface.height - top))
        sheet.surface.blit(pygame.transform.flip(printed, True, True), far)


_SIDES = {
    4: (-3, 3),
    5: (-3, 3),
    6: (-3, 0, 3),
    7: (-3, 0, 3),
    8: (-3, 0, 3),
    9: (-3, -1, 1, 3),
    10: (-3, -1, 1, 3),
}
_MIDDLE = {2: (-2.2, 2.2), 3: (-2.7, 0, 2.7), 5: (0,), 7: (-1.5,), 8: (-1.5, 1.5), 9: (0,), 10: (-2, 2)}


def _pips(rank: int, suit: Suit, ink: str) -> str:
    places: list[tuple[float, float]] = [(x, row) for x in (40, 60) for row in _SIDES.get(rank, ())]
    places += [(50, row) for row in _MIDDLE.get(rank, ())]
    size = 26 if rank < 4 else 18 if rank < 9 else 15.5
    panel = path(box(29.5, 14, 41, 112, 3), "#FFFBEE", 0.6, IVORY.rule, 0.8)
    return panel + "".join(
        suit_shapes(suit, x, 70 + row * 14, size, ink, 180 * (row > 0)) for x, row in places
    )


def _ace(suit: Suit, ink: str) -> str:
    wreath = path(rays(50, 70, 31, 32), GOLD, 0.45) + line(oval(50, 70, 25), GOLD_SHADE, 0.6, 0.6)
    return wreath + path(oval(50, 70, 24.5), "#FFFAEC", 0.7) + suit_shapes(suit, 50, 70, 38, ink)


_SKINS = {Suit.SPADES: OLIVE, Suit.HEARTS: FAIR, Suit.CLUBS: DEEP, Suit.DIAMONDS: WARM, Suit.LEAVES: WARM}
_DARK, _BLONDE, _BROWN, _CHESTNUT = "#2A1E2C", "#EBC45E", "#6B4024", "#8C4A22"
_COURT: dict[tuple[int, Suit], tuple[str, Piece, Piece, Piece, Piece]] = {
    (JACK, Suit.SPADES): (_DARK, wardrobe.coronet, wardrobe.cropped_hair, wardrobe.armour, wardrobe.goatee),
    (JACK, Suit.HEARTS): (
        _DARK,
        wardrobe.plumed_coronet,
        wardrobe.bobbed_hair,
        wardrobe.ruff,
        wardrobe.nothing,
    ),
    (JACK, Suit.CLUBS): (_DARK, wardrobe.coronet, wardrobe.curls, wardrobe.motley, wardrobe.nothing),
    (JACK, Suit.DIAMONDS): (
        _DARK,
        wardrobe.coronet,
        wardrobe.bobbed_hair,
        wardrobe.bands,
        wardrobe.moustache,
    ),
    (QUEEN, Suit.SPADES): (
        _DARK,
        wardrobe.starry_crown,
        wardrobe.long_hair,
        wardrobe.lace_fan,
        wardrobe.nothing,
    ),
    (QUEEN, Suit.HEARTS): (
        _BLONDE,
        wardrobe.arched_crown,
        wardrobe.long_hair,
        wardrobe.lace_fan,
        wardrobe.nothing,
    ),
    (QUEEN, Suit.CLUBS): (_DARK, wardrobe.tiara, wardrobe.coiled_hair, wardrobe.lace_fan, wardrobe.nothing),
    (QUEEN, Suit.DIAMONDS): (_BLONDE, wardrobe.tiara, wardrobe.coiled_hair, wardrobe.ruff, wardrobe.nothing),
    (KING, Suit.SPADES): (_BROWN, wardrobe.crown, wardrobe.long_hair, wardrobe.armour, wardrobe.forked_beard),
    (KING, Suit.HEARTS): (
        _CHESTNUT,
        wardrobe.crown,
        wardrobe.bobbed_hair,
        wardrobe.ermine,
        wardrobe.full_beard,
    ),
    (KING, Suit.CLUBS): (
        "#46291A",
        wardrobe.arched_crown,
        wardrobe.cropped_hair,
        wardrobe.ermine,
        wardrobe.full_beard,
    ),
    (KING, Suit.DIAMONDS): (_CHESTNUT, wardrobe.arched_crown, wardrobe.curls, wardrobe.ruff, wardrobe.goatee),
}
_TEMPERS = {Suit.SPADES: Mood(3, 0.65, -1), Suit.HEARTS: Mood(0, 0.8, 4), Suit.CLUBS: Mood(1.5, 0.8, 1)}


def court_sitter(rank: int, suit: Suit, cloth: str, trim: str) -> Sitter:
    """The Jack, Queen or King of a suit. Leaves borrow the court of diamonds."""
    hair, hat, locks, collar, beard = _COURT.get((rank, suit)) or _COURT[rank, Suit.DIAMONDS]
    mood = _TEMPERS.get(suit, Mood(-1, 0.55, 3))
    return Sitter(cloth, trim, hair, _SKINS[suit], hat, locks, collar, beard, mood, rouged=rank == QUEEN)


def _courtly(rank: int, suit: Suit, ink: str) -> Sitter:
    return court_sitter(rank, suit, "#2C3F78" if ink == INK else ink, "#B81F36" if ink == INK else "#2C3F78")


def _both_ends(shapes: str) -> str:
    return shapes + at(shapes, *CARD, turn=180)


def _split_court(rank: int, suit: Suit, ink: str) -> str:
    panel = "M33 8H89Q92 8 92 11V82H71Q67 82 67 86V132H11Q8 132 8 129V58H29Q33 58 33 54z"
    ground = path(panel, mix(PAPER, "#2C5F98" if ink == INK else ink, 0.34), 1, GOLD_SHADE, 0.8)
    half = path(oval(62, 35, 23), GOLD_LIGHT, 1, GOLD, 0.8) + bust(_courtly(rank, suit, ink), 62, 69, 60)
    sash = path(box(8, 67.5, 84, 5), GOLD, 1, GOLD_SHADE, 0.6) + path(
        "".join(lozenge(x, 70, 2.2, 1.5) for x in range(14, 90, 6)), ink
    )
    return ground + _both_ends(half) + sash


def _one_large(rank: int, suit: Suit, ink: str) -> str:
    if rank < JACK:
        return suit_shapes(suit, 58, 94, 58, ink)
    return path(oval(56, 84, 36), GOLD, 0.35) + bust(_courtly(rank, suit, ink), 54, 135.6, 92)


@picture
def card_face(
    sheet: Sheet, rank: int, suit: Suit, *, four_colour: bool = False, stock: Stock = IVORY
) -> None:
    """A card of the classic pattern."""
    ink, small = suit_colour(suit, four_colour), sheet.width < SMALL
    if small:
        shapes = _one_large(rank, suit, ink) + suit_shapes(suit, 18, 50, 24, ink)
    else:
        middle = _ace(suit, ink) if rank == ACE else (_pips if rank < JACK else _split_court)(rank, suit, ink)
        shapes = middle + _both_ends(suit_shapes(suit, 17, 45, 20, ink))
    sheet.svg(blank(stock) + shapes, view=CARD)
    print_rank(sheet, rank, ink, 38 if small else 32, both_ends=not small)


def rosette(x: float, y: float, radius: float, lobes: int, depth: float) -> str:
    """The outline of a guilloche band: waves round a circle, each a little ahead of the last."""
    step, outline = 360 / lobes, ""
    for phase in (0, 1 / 3, 2 / 3):
        outline += "M{:.1f} {:.1f}".format(*polar(x, y, radius, phase * step))
        for half in range(2 * lobes):
            bearing = (phase + half / 2) * step
            bend = polar(x, y, radius + (-depth if half % 2 else depth), bearing + step / 4)
            outline += "Q{:.1f} {:.1f} {:.1f} {:.1f}".format(*bend, *polar(x, y, radius, bearing + step / 2))
    return outline


@picture
def card_back(sheet: Sheet, colour: str) -> None:
    deep, fine = mix(colour, SHADOW, 0.45), max(0.45, 50 / sheet.width / sheet.ratio)
    lattice = "".join(lozenge(14 + 12 * i, 16 + 18 * j, 6, 9) for i in range(7) for j in range(7))
    finial = at(path(oval(0, 0, 7), deep, 1, GOLD, 0.7) + path(lozenge(0, 0, 3, 4.5), GOLD), 50, 21)
    sheet.svg(
        GILDING
        + gradient("cloth", mix(colour, PAPER, 0.08), colour, deep, across=40)
        + path(box(0.5, 0.5, 99, 139, 6.6), PAPER, 1, IVORY.edge)
        + path(box(4, 4, 92, 132, 4), "url(#cloth)")
        + line(lattice, GOLD, fine, 0.32)
        + line(box(7.5, 7, 85, 126, 2), GOLD, 1)
        + path(oval(50, 70, 37), deep, 1, GOLD, 0.9)
        + line(rosette(50, 70, 29, 10, 11) + rosette(50, 70, 17.5, 6, 9), GOLD, fine, 0.9)
        + path(beads(ring(50, 70, 39.6, 40), 0.7), GOLD_LIGHT)
        + path(polygon(polar(50, 70, 7 + 4.5 * (i % 2), 22.5 * (i + 1)) for i in range(16)), GILT)
        + gem(50, 70, 5, colour)
        + _both_ends(finial),
        view=CARD,
    )
