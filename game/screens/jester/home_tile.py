"""Jester as Home shows it."""

from game.art import wardrobe
from game.art.palette import PAPER, suit_colour
from game.art.portrait import FAIR, OLIVE, Mood, Sitter, fool
from game.art.shapes import lozenge, mirrored, path
from game.art.suits import suit_shapes
from game.art.tableau import Tableau, prop_card
from game.rules.cards import Suit
from game.screens.game import HomeTile

PANEL = "#2A1420"

_FOOL = fool("#C4263E", "#27488E")._replace(
    disguise=mirrored(path(lozenge(13, 103, 3, 5), "#C4263E")), skin=FAIR, hair="#46291A"
)
_KING = Sitter(
    "#9C1F35",
    "#27488E",
    "#D9D4DC",
    hat=wardrobe.crown,
    locks=wardrobe.bobbed_hair,
    collar=wardrobe.ermine,
    beard=wardrobe.full_beard,
    mood=Mood(3, 0.45, -2),
)
_DUCHESS = Sitter(
    "#5B3A9C",
    "#E3B95A",
    "#2A1E2C",
    OLIVE,
    wardrobe.plumes,
    wardrobe.coiled_hair,
    wardrobe.ruff,
    mood=Mood(-2, 0, 8, 7),
    rouged=True,
)


def _card(place: int) -> str:
    suit = (Suit.SPADES, Suit.DIAMONDS, Suit.CLUBS, Suit.HEARTS)[place]
    return prop_card(suit_shapes(suit, 0, 0, 46, suit_colour(suit)), PAPER)


HOME_TILE = HomeTile(
    "Jester",
    "Play poker hands to amuse the King.",
    PANEL,
    Tableau("#2A0C18", "#B02A45", _FOOL, (_KING, _DUCHESS), _card),
    "mode",
    {"revels": "The Revels"},
)
