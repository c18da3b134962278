"""The cards that the modes are chosen from."""

from game.art.cards import CARD, court_sitter
from game.art.palette import GOLD, SHADOW, mix
from game.art.picture import Sheet, picture
from game.art.portrait import Mood, bust, halo
from game.art.shapes import GILDING, GILT, box, gradient, line, path
from game.rules.cards import KING, QUEEN, Suit
from game.screens.leaf_crown.art.cards import LIVERIES
from game.screens.leaf_crown.art.cast import likeness

PLATE = 0.2  # the share of the card's height that is left for its name
_GROUNDS = {"classic": "#2F6FE0", "usurper": "#B0202E", "succession": "#1E9E62"}


def _figures(mode: str) -> str:
    if mode == "succession":
        return (
            likeness("morwen", 29, 76, 58, None, is_queen=True)
            + likeness("aldous", 70, 78, 56, None, is_queen=False)
            + likeness("rosalind", 27, 114, 52, None, is_queen=True)
            + likeness("gorm", 71, 114, 50, None, is_queen=False)
            + likeness("pip", 50, 122, 62, None, is_queen=False)
        )
    if mode == "usurper":
        king = court_sitter(KING, Suit.SPADES, "#2B2238", "#C4262E")
        return bust(king._replace(mood=Mood(6, 0.6, -4)), 50, 114, 98)
    return bust(court_sitter(QUEEN, Suit.HEARTS, *LIVERIES[QUEEN][2:]), 50, 114, 98)


@picture
def mode_card(sheet: Sheet, mode: str) -> None:
    ground = _GROUNDS[mode]
    outline = box(1.2, 1.2, 97.6, 137.6, 6)
    top = CARD[1] * (1 - PLATE)
    sheet.svg(
        GILDING
        + gradient("ground", ground, mix(ground, "#1A0E3C", 0.8), across=40)
        + path(outline, "url(#ground)")
        + halo(50, 54, 38)
        + _figures(mode)
        + path(f"M1.5 {top}H98.5V133q0 5.5-5.5 5.5H7q-5.5 0-5.5-5.5z", mix(ground, SHADOW, 0.78))
        + line(f"M1.5 {top}H98.5", GOLD, 1.2)
        + line(outline, GILT, 2.4),
        view=CARD,
    )
