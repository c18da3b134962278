"""Card Clash as Home shows it."""

from game.art import wardrobe
from game.art.icons import emblem_shapes
from game.art.palette import GOLD_LIGHT, SHADOW
from game.art.portrait import DEEP, OLIVE, Mood, Sitter
from game.art.shapes import GILT, path, sparkle, symmetric
from game.art.tableau import Tableau
from game.screens.game import HomeTile

_SHIELD = "M0 -48Q20 -38 39 -41C41 8 30 34 0 52"
_ARMS = (
    ("#C2481C", "spiked-dragon-head"),
    ("#5B3FB0", ""),
    ("#16748C", "giant-squid"),
    ("#2C7F3E", "stag-head"),
)


def _shield(place: int) -> str:
    field, emblem = _ARMS[place]
    charge = emblem_shapes(emblem, 0, -2, 56, GOLD_LIGHT) if emblem else path(sparkle(0, -2, 30), GOLD_LIGHT)
    return path(symmetric(_SHIELD), field, 1, GILT, 5) + path(f"{_SHIELD}z", SHADOW, 0.18) + charge


_KNIGHT = Sitter(
    "#C2481C",
    "#F59E0B",
    "#2A1E2C",
    DEEP,
    wardrobe.helmet,
    collar=wardrobe.armour,
    beard=wardrobe.goatee,
    mood=Mood(3.5, 0.8, 5),
)
_CAPTAIN = Sitter(
    "#16748C",
    "#F59E0B",
    "#8C3A1E",
    hat=wardrobe.tricorn,
    locks=wardrobe.long_hair,
    collar=wardrobe.bands,
    mood=Mood(2, 0.6, 6),
    rouged=True,
)
_DRUID = Sitter("#2C7F3E", "#E3B95A", "#D9D4DC", OLIVE, wardrobe.hood, beard=wardrobe.forked_beard)

HOME_TILE = HomeTile(
    "Card Clash",
    "Duel the court, or a friend.",
    "#1E2937",
    Tableau("#0B1C24", "#1F8590", _KNIGHT, (_CAPTAIN, _DRUID), _shield),
    "format",
    {"gauntlet": "The Gauntlet", "houses": "Houses"},
)
