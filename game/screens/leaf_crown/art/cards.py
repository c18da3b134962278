"""The cards in the hand, and the royals they are played against."""

from typing import NamedTuple

import pygame

from game.art.cards import CARD, CREAM, Stock, blank, court_sitter, print_rank
from game.art.icons import emblem_shapes
from game.art.ornament import scroll
from game.art.palette import GOLD, GOLD_LIGHT, PAPER, SHADOW, mix, suit_colour
from game.art.picture import Sheet, picture
from game.art.portrait import bust, fool, halo
from game.art.shapes import (
    GILDING,
    GILT,
    at,
    box,
    gradient,
    light,
    line,
    oval,
    path,
    rays,
    sparkle,
)
from game.art.suits import suit_shapes
from game.art.type import text_width
from game.rules.cards import JACK, JOKER, KING, QUEEN, Suit, rank_index, rank_name

_LEAF = Stock("#EAFFD9", "#4FCB78", "#E9F7C4", "#F4FFE8")
_LEAF_INK = "#0C4526"
_WILD = Stock("#4BE39A", "#6A2BD9", GOLD_LIGHT, PAPER)
_WILD_INK = "#2A1160"

# Each power's label, and the icon that stands in for it on a card too narrow for words.
_POWERS = {
    Suit.HEARTS: ("Recover", "arrows-clockwise"),
    Suit.DIAMONDS: ("Draw", "cards"),
    Suit.CLUBS: ("Double", "sword"),
    Suit.SPADES: ("Shield", "shield"),
    Suit.LEAVES: ("Combo", "lightning"),
}
_LABEL = 12
_WORDED = 60  # the narrowest card that fits every label
_EDGE_WORDED = 72  # and that fits every label up its edge

# The two ends of the ground, then cloth and trim.
LIVERIES = {
    JACK: ("#2F6FE0", "#3A1B86", "#1FB4D8", "#1F4FC0"),
    QUEEN: ("#F0589C", "#471A8C", "#F078B4", "#7A35C4"),
    KING: ("#F08A2C", "#8E1228", "#C4262E", "#F7A034"),
}


class Power(NamedTuple):
    """What a card says that it does."""

    label: str
    icon: str
    ink: str
    plate: str


def print_power(sheet: Sheet, power: Power) -> None:
    label, icon, ink, plate = power
    size = max(_LABEL, sheet.width * 0.135)
    margin, tall = sheet.width * 0.065, size * 1.35
    wide = text_width(label, "bold", size) + size * 0.7
    worded = sheet.width >= _WORDED
    wide = wide if worded else tall * 1.2
    x, y = max(sheet.width - margin - wide, (sheet.width - wide) / 2), sheet.height - margin - tall
    shapes = path(box(0, 0, wide, tall, tall * 0.3), plate)
    sheet.svg(
        shapes if worded else shapes + emblem_shapes(icon, wide / 2, tall / 2, size, ink, "icons"),
        (x, y, wide, tall),
    )
    if worded:
        sheet.text(label, x + wide / 2, y + tall / 2, size, ink)


def _joker() -> str:
    stars = sparkle(16, 17, 9) + sparkle(86, 16, 5) + sparkle(12, 86, 4) + sparkle(88, 80, 5)
    aura = path(rays(50, 66, 45, 18), PAPER, 0.22) + light(50, 66, 48, 56, "#EFFFD0", 0.85)
    clown = path("M4 121H96V132q0 4-4 4H8q-4 0-4-4z", _WILD_INK) + bust(
        fool("#7432DB", "#12A55C"), 50, 121, 102
    )
    return blank(_WILD) + aura + clown + line("M4.5 121h91", GOLD, 1.4) + path(stars, "#FFFBE0")


def _ink(suit: Suit, four_colour: bool) -> str:
    return _LEAF_INK if suit is Suit.LEAVES else suit_colour(suit, four_colour)


def _power_of(rank: int, suit: Suit, four_colour: bool, doubles: bool) -> Power:
    if rank == JOKER:
        return Power("Wild", "star", PAPER, _WILD_INK)
    label, icon = _POWERS[suit]
    if suit is Suit.CLUBS and not doubles:
        label = "Boost"
    return Power(label, icon, _ink(suit, four_colour), _LEAF.top if suit is Suit.LEAVES else CREAM.top)


@picture
def unlabelled_card(sheet: Sheet, rank: int, suit: Suit, four_colour: bool = False) -> None:
    if rank == JOKER:
        sheet.svg(_joker(), view=CARD)
        return
    leaf = suit is Suit.LEAVES
    stock, ink = _LEAF if leaf else CREAM, _ink(suit, four_colour)
    if rank in LIVERIES:
        middle = path(oval(56, 72, 32), GOLD, 0.4) + bust(
            court_sitter(rank, suit, *LIVERIES[rank][2:]), 54, 124, 86
        )
    else:
        burst = PAPER if leaf else GOLD
        middle = path(rays(53, 79, 36, 28), burst, 0.45 if leaf else 0.26) + light(
            53, 79, 38, 38, stock.top, 1
        )
        middle += suit_shapes(suit, 53, 79, 50, ink)
    sheet.svg(blank(stock) + middle + suit_shapes(suit, 19, 50, 18, ink), view=CARD)
    print_rank(sheet, rank, ink, 37)


@picture
def hand_card(sheet: Sheet, rank: int, suit: Suit, four_colour: bool = False, doubles: bool = True) -> None:
    """`doubles` says whether clubs double the damage in this mode."""
    sheet.place(unlabelled_card(sheet.width, sheet.height, rank, suit, four_colour), 0, 0)
    print_power(sheet, _power_of(rank, suit, four_colour, doubles))


@picture
def covered_card(
    sheet: Sheet, rank: int, suit: Suit, four_colour: bool = False, doubles: bool = True
) -> None:
    """For an overlapped hand: its power runs up the edge that shows, or is an icon if that is too short."""
    sheet.place(unlabelled_card(sheet.width, sheet.height, rank, suit, four_colour), 0, 0)
    print_power_on_edge(sheet, _power_of(rank, suit, four_colour, doubles))


def print_power_on_edge(sheet: Sheet, power: Power) -> None:
    label, icon, ink, plate = power
    x, foot, tall = sheet.width * 0.18, sheet.height * 0.95, _LABEL * 1.3
    if sheet.width < _EDGE_WORDED:
        shapes = path(box(0, 0, tall, tall, 4), plate) + emblem_shapes(
            icon, tall / 2, tall / 2, 14, ink, "icons"
        )
        sheet.svg(shapes, (x - tall / 2, foot - tall, tall, tall))
        return
    slip = Sheet(text_width(label, "bold", _LABEL) + 6, tall, sheet.ratio)
    slip.svg(path(box(0, 0, slip.width, tall, 4), plate))
    slip.text(label, slip.width / 2, tall / 2, _LABEL, ink)
    upright = pygame.transform.rotate(slip.surface, 90)
    sheet.surface.blit(upright, upright.get_rect(midbottom=(x * sheet.ratio, foot * sheet.ratio)))


@picture
def royal_card(sheet: Sheet, rank: int, suit: Suit, four_colour: bool = False) -> None:
    figure = bust(court_sitter(rank, suit, *LIVERIES[rank][2:]), 50, 122, 100)
    paint_royal(sheet, figure, rank, suit, four_colour, rank_name(rank))


def paint_royal(sheet: Sheet, figure: str, rank: int, suit: Suit, four_colour: bool, name: str) -> None:
    """A royal's card round a figure, which is SVG in the card's units."""
    bright, deep, _, _ = LIVERIES[rank]
    outline, ink = box(1.2, 1.2, 97.6, 137.6, 6), suit_colour(suit, four_colour)
    ground = gradient("ground", bright, mix(bright, deep, 0.6), deep, across=45) + path(
        outline, "url(#ground)"
    )
    sitter = halo(50, 60, 35) + figure
    sill = "M1.5 114Q50 128 98.5 114"
    plinth = path(f"{sill}V133Q98.5 138.5 93 138.5H7Q1.5 138.5 1.5 133z", mix(deep, SHADOW, 0.45))
    frame = (
        line(sill, GOLD, 1.2)
        + line(outline, "#F6E3A6", 2.4)
        + line(box(5.2, 5.2, 89.6, 129.6, 3.5), GOLD_LIGHT, 0.6, 0.85, "2 2")
    )
    scrolls = at(scroll(GOLD_LIGHT), 92.5, 7.5, 0.5, 90) + at(scroll(GOLD), 7.5, 132.5, 0.42, 270)
    seal = (
        path(oval(80, 120, 13.4), SHADOW, 0.3)
        + path(oval(79.5, 119, 12.4), PAPER, 1, GILT, 2)
        + suit_shapes(suit, 79.5, 119, 15.5, ink)
    )
    sheet.svg(GILDING + ground + sitter + plinth + frame + scrolls + seal, view=CARD)
    unit = sheet.width / CARD[0]
    for drop, colour in ((1, mix(deep, SHADOW, 0.4)), (0, "#FFF8E0")):
        sheet.text(rank_index(rank), 9 * unit, (18 + drop) * unit, 25 * unit, colour, "display", 0)
    if 9 * unit >= _LABEL:
        sheet.text(name, 44 * unit, 128.4 * unit, 9 * unit, GOLD_LIGHT, "display")
