"""A royal's card in each of its moods, and the card that it becomes when it is recruited."""

from enum import StrEnum

from game.art.cards import CARD, Stock, blank, court_sitter
from game.art.palette import GOLD, GOLD_LIGHT, INK, PAPER, suit_colour
from game.art.picture import Sheet, picture
from game.art.portrait import Mood, bust
from game.art.shapes import at, box, light, line, path, rays, sparkle
from game.art.suits import suit_shapes
from game.art.type import LEADING, wrap
from game.rules.cards import QUEEN, Suit, rank_name
from game.screens.leaf_crown.art.cards import LIVERIES, Power, paint_royal, print_power, print_power_on_edge
from game.screens.leaf_crown.art.cast import likeness

_GILDED = Stock("#FFF3C4", "#E3B95A", GOLD_LIGHT, "#8A6420")
_RECRUIT = Power("Recruit", "crown", GOLD_LIGHT, "#471A8C")
_GIFT_SIZE = 12
_GIFT_WIDTH = 100  # the narrowest card that has room for its gift in words


class Temper(StrEnum):
    CALM = "calm"
    HURT = "hurt"
    GLOATING = "gloating"
    BEATEN = "beaten"


_MOODS = {
    Temper.HURT: Mood(-6, 1.2, -10),
    Temper.GLOATING: Mood(4, 0.45, 9, 7),
    Temper.BEATEN: Mood(-6, 0.1, -7),
}
_SWEAT = "M0 0q-4 7 0 8q4-1 0-8z"
_SIGNS = {
    Temper.HURT: "".join(
        at(path(_SWEAT, "#BFE6FF"), x, y, 1, turn)
        for x, y, turn in ((71, 52, -40), (75, 62, -70), (28, 56, 50))
    ),
    Temper.BEATEN: path(sparkle(27, 44, 6) + sparkle(72, 38, 7) + sparkle(80, 54, 4), "#FFE14D", 1, INK, 0.5),
}


@picture
def royal_portrait(sheet: Sheet, id: str, rank: int, suit: Suit, temper: Temper, four_colour: bool) -> None:
    """A royal with no id is the plain Jack, Queen or King of its suit."""
    mood = _MOODS.get(temper)
    if id:
        figure = likeness(id, 50, 123, 100, mood, is_queen=rank == QUEEN)
    else:
        sitter = court_sitter(rank, suit, *LIVERIES[rank][2:])
        figure = bust(sitter._replace(mood=mood or sitter.mood), 50, 122, 100)
    paint_royal(
        sheet, figure + _SIGNS.get(temper, ""), rank, suit, four_colour, id.title() or rank_name(rank)
    )


@picture
def recruit_card(
    sheet: Sheet, id: str, value: int, suit: Suit, gift: str, four_colour: bool, covered: bool
) -> None:
    """It shows its value where other cards show their rank."""
    ink = suit_colour(suit, four_colour)
    unit = sheet.width / CARD[0]
    lines = wrap(gift, "body", _GIFT_SIZE, sheet.width - 12)
    shows_gift = sheet.width >= _GIFT_WIDTH and not covered
    height = 66 if shows_gift else 92
    figure = likeness(
        id, 64 if shows_gift else 54, 76 if shows_gift else 134, height, None, is_queen=value == QUEEN
    )
    aura = path(rays(56, 70, 40, 20), PAPER, 0.5) + light(56, 70, 40, 44, PAPER, 0.9)
    sheet.svg(blank(_GILDED) + aura + figure + suit_shapes(suit, 19, 50, 18, ink), view=CARD)
    sheet.text(str(value), 6 * unit, 20 * unit, 31 * unit, ink, "display", 0)
    if not shows_gift:
        (print_power_on_edge if covered else print_power)(sheet, _RECRUIT)
        return
    step = _GIFT_SIZE * (LEADING - 0.15)
    tall = max(64 * unit, step * len(lines) + 8)
    plate = box(3, sheet.height - 3 - tall, sheet.width - 6, tall, 5)
    sheet.svg(path(plate, _RECRUIT.plate) + line(plate, GOLD, 1))
    for index, words in enumerate(lines):
        y = sheet.height - 3 - tall / 2 + (index - (len(lines) - 1) / 2) * step
        sheet.text(words, sheet.width / 2, y, _GIFT_SIZE, PAPER, "body")
