"""The King and his courtiers, each in a gilt medallion."""

import pygame

from game.art import wardrobe as w
from game.art.icons import emblem_shapes
from game.art.palette import GOLD, GOLD_LIGHT, GOLD_SHADE, INK, PAPER, SHADOW, mix
from game.art.picture import Picture, Sheet, picture
from game.art.portrait import DEEP, FAIR, OLIVE, WARM, Mood, Sitter, bust
from game.art.shapes import GILDING, GILT, at, beads, folded, light, line, mirrored, oval, path, rays, ring
from game.art.suits import suit_shapes
from game.rules.cards import Suit
from game.rules.jester.mood import Mood as Feeling
from game.screens.jester.art.common import CRIMSON, SOOT

_GREY, _DARK, _BLACK = "#D8D4D0", "#2A1E2C", "#35303F"
_COWL = folded("M0 54C18 54 29 66 29 88L28 106Q12 110 0 102", _BLACK)
_SCAR = line("M-9 74L-19 106M-20 99l6 2M-22 104l6 2", "#A8443C", 1.5)
_SPECTACLES = mirrored(line(oval(12.5, 91, 9.5), GOLD_SHADE, 1.8))
_STERN = Mood(4, 0.6, -4)

_KING = Sitter("#A81C34", GOLD, "#E8E4DE", "#F2C4A0", w.crown, w.curls, w.ermine, w.full_beard)
# Each mood's face, and the colour behind it.
_MOODS = {
    Feeling.BORED: (Mood(-0.5, 0.22, -1), "#4A4668"),
    Feeling.AMUSED: (Mood(-2.5, 0.9, 8), "#2A7A78"),
    Feeling.DISPLEASED: (Mood(6, 0.6, -8), "#A81820"),
    Feeling.DELIGHTED: (Mood(-3, 0, 9, 11), "#E09A22"),
}

# Each courtier, the colour behind them, and the sign of their office.
# fmt: off
_COURTIERS: dict[str, tuple[Sitter, str, str | Suit]] = {
    "seneschal": (Sitter("#27488E", GOLD, _GREY, WARM, w.flat_cap, w.bobbed_hair, w.ermine, w.forked_beard,
        Mood(-1, 0.45, -3)), "#8A6A2A", "three-keys"),
    "executioner": (Sitter(_BLACK, CRIMSON, _DARK, WARM, w.hood, w.nothing, w.armour,
        mood=Mood(6, 0.7, -6), disguise=_COWL), "#A81820", "battle-axe"),
    "censor": (Sitter(_BLACK, "#8A8498", _GREY, FAIR, w.nothing, w.curls, w.bands,
        mood=_STERN, disguise=_SPECTACLES), "#3A6078", "scissors"),
    "gaoler": (Sitter("#5A4630", "#8A8478", "#A8502A", WARM, w.skullcap, w.nothing, w.armour, w.full_beard,
        Mood(5, 0.8, -5), disguise=_SCAR), "#4A5A52", "manacles"),
    "marshal": (Sitter("#1F5A3C", "#D8382E", _DARK, DEEP, w.helmet, w.cropped_hair, w.armour, w.moustache,
        _STERN), "#2E7048", Suit.CLUBS),
    "queen_of_hearts": (Sitter("#C41E3C", _BLACK, "#B8382A", FAIR, w.tiara, w.coiled_hair, w.lace_fan,
        mood=Mood(4, 0.6, -1), rouged=True), "#8E2458", Suit.HEARTS),
    "tax_collector": (Sitter("#4A5A2A", GOLD, "#6B4024", OLIVE, w.tricorn, w.bobbed_hair, w.bands, w.goatee,
        Mood(3, 0.5, 7)), "#A87A1E", "two-coins"),
    "poet_laureate": (Sitter("#7A4AB8", PAPER, _DARK, DEEP, w.laurels, w.curls, w.ruff,
        mood=Mood(-4, 0.4, 2)), "#3A78A8", "quill"),
    "bishop": (Sitter("#7A2A8E", PAPER, _GREY, OLIVE, w.mitre, w.cropped_hair, w.ermine,
        mood=Mood(-2, 0.25, -3)), "#54307E", "crescent-staff"),
    "spymaster": (Sitter("#2A2440", "#6A5AA8", _DARK, FAIR, w.broad_hat, w.long_hair, w.bands, w.goatee,
        Mood(4, 0.4, 4), disguise=folded("M0 83C10 77 26 78 30 86C30 98 20 104 10 100L0 97", INK)),
        "#2A5A6E", "spyglass"),
}
# fmt: on


def _badge(office: str | Suit) -> str:
    if isinstance(office, Suit):
        sign = suit_shapes(office, 83, 83, 18, GOLD_LIGHT)
    else:
        sign = emblem_shapes(office, 83, 83, 21, GOLD_LIGHT)
    return path(oval(83, 83, 15), SOOT, 1, GOLD, 2) + sign


@picture
def _medallion(sheet: Sheet, sitter: Sitter, ground: str, office: str | Suit = "") -> None:
    side = min(sheet.width, sheet.height)
    place = (sheet.width - side) / 2, (sheet.height - side) / 2, side / 100
    behind = path(oval(50, 50, 47), mix(ground, SHADOW, 0.35)) + path(rays(50, 50, 47, 24), ground)
    behind += light(50, 46, 44, 44, mix(ground, GOLD_LIGHT, 0.6), 0.8)
    sheet.svg(GILDING + at(behind + bust(sitter, 50, 109, 104), *place))
    # The shoulders are cut off under the frame, which hides the rough edge.
    inner = round(side * 0.46 * sheet.ratio)
    pygame.draw.circle(sheet.surface, (0, 0, 0, 0), sheet.surface.get_rect().center, 2 * inner, inner)
    frame = line(oval(50, 50, 43), SHADOW, 2, 0.4) + line(oval(50, 50, 46.4), GILT, 6)
    frame += path(beads(ring(50, 50, 46.4, 40), 1.1), GOLD_SHADE, 0.75)
    sheet.svg(GILDING + at(frame + (_badge(office) if office else ""), *place))


def king_portrait(width: float, height: float, mood: Feeling) -> Picture:
    face, ground = _MOODS[mood]
    skin = "#EE9C84" if mood is Feeling.DISPLEASED else _KING.skin
    return _medallion(width, height, _KING._replace(mood=face, skin=skin), ground)


def boss_portrait(width: float, height: float, boss_id: str) -> Picture:
    if boss_id == "king":
        return _medallion(width, height, _KING._replace(mood=_STERN), CRIMSON, "fleur-de-lys")
    return _medallion(width, height, *_COURTIERS[boss_id])
