"""The colours that all three tables share. No pure black or white."""

from functools import lru_cache

from game.rules.cards import Suit

PAPER = "#F6EEDC"
INK = "#1C1A24"
MUTED = "#B9B2C4"
GOLD = "#E3B95A"
GOLD_SHADE = "#8A6420"
GOLD_LIGHT = "#FFF0B8"
SHADOW = "#05040A"
NIGHT = "#12081E"

CHIPS = "#6DB8FF"
MULT = DAMAGE = "#FF7A70"
LEAF = HEALING = "#7EDB9A"
LAVENDER = "#BBA6F2"
PINK = "#FF6F9C"

_RED = "#B81F36"
_TWO_COLOUR = {Suit.HEARTS: _RED, Suit.DIAMONDS: _RED, Suit.LEAVES: "#17663A"}
_FOUR_COLOUR = _TWO_COLOUR | {Suit.CLUBS: "#1A56B0", Suit.DIAMONDS: "#A04F00"}


def suit_colour(suit: Suit, four_colour: bool = False) -> str:
    """A suit's ink on paper."""
    return (_FOUR_COLOUR if four_colour else _TWO_COLOUR).get(suit, INK)


@lru_cache(maxsize=512)
def mix(colour: str, other: str, share: float) -> str:
    """`colour`, moved this share of the way to `other`."""
    channels = ((int(colour[i : i + 2], 16), int(other[i : i + 2], 16)) for i in (1, 3, 5))
    return "#" + "".join(f"{round(a + (b - a) * share):02X}" for a, b in channels)
