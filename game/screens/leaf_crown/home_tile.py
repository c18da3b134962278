"""Leaf Crown as Home shows it."""

from game.art import wardrobe
from game.art.palette import GOLD_LIGHT, PAPER, SHADOW, suit_colour
from game.art.portrait import DEEP, WARM, Mood, Sitter
from game.art.shapes import at, line, mirrored, path
from game.art.suits import suit_shapes
from game.art.tableau import Tableau, prop_card
from game.rules.cards import Suit
from game.screens.game import HomeTile

PANEL = "#131C3A"
VELVET = "#16307A"


def _leaf_crown() -> wardrobe.Layers:
    leaf = (
        path("M0 0C-15-12-12-32 0-46C12-32 15-12 0 0z", "#3FB56E", 1, GOLD_LIGHT, 1.6)
        + path("M0 0C15-12 12-32 0-46z", SHADOW, 0.22)
        + line("M0 0V-38M0-10L-7-18M0-10L7-18M0-22L-5-29M0-22L5-29", GOLD_LIGHT, 1)
    )
    sides = mirrored(at(leaf, 25, 62, 0.8, 38) + at(leaf, 14, 57, 0.95, 18))
    return wardrobe.Layers(sides + at(leaf, 0, 55, 1.08) + wardrobe.coronet().front)


def _card(place: int) -> str:
    suit = (Suit.LEAVES, Suit.HEARTS, Suit.SPADES, Suit.LEAVES)[place]
    paper = "#C9F2C0" if suit is Suit.LEAVES else PAPER
    return prop_card(suit_shapes(suit, 0, 0, 46, suit_colour(suit)), paper)


_QUEEN = Sitter(
    "#1F7A4A",
    "#FF6F9C",
    "#8C3A1E",
    WARM,
    _leaf_crown,
    wardrobe.long_hair,
    wardrobe.lace_fan,
    mood=Mood(1, 0.62, 4),
    rouged=True,
)
_JACK = Sitter("#2F5FC4", "#BBA6F2", "#2A1E2C", DEEP, wardrobe.plumed_coronet, wardrobe.curls, wardrobe.ruff)
_KING = Sitter(
    "#C8571F",
    "#27488E",
    "#6B4024",
    hat=wardrobe.arched_crown,
    locks=wardrobe.cropped_hair,
    collar=wardrobe.ermine,
    beard=wardrobe.forked_beard,
    mood=Mood(3, 0.65, -1),
)

HOME_TILE = HomeTile(
    "Leaf Crown",
    "Fell the royals with combos.",
    "#221738",
    Tableau("#0A1130", "#2A4FC0", _QUEEN, (_JACK, _KING), _card),
    "mode",
    {"succession": "The Succession", "usurper": "Usurper"},
)
