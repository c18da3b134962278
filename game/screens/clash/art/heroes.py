"""The duellists, each a bust in a shield. They wince when their health is low."""

from game.art import wardrobe as w
from game.art.palette import GOLD_LIGHT, SHADOW, mix
from game.art.picture import Sheet, picture
from game.art.portrait import DEEP, FAIR, OLIVE, WARM, Mood, Sitter, bust
from game.art.shapes import GILDING, box, gradient, light, path, rays
from game.screens.clash.art.tokens import SHIELD, VIEW, enframe

_DARK, _BLONDE, _RED, _GREY = "#2A1E2C", "#EBC45E", "#9C4A22", "#D8D4DC"
_SITTERS = {
    "you": Sitter(
        "#2457B0", "#F59E0B", _DARK, WARM, w.helmet, w.bobbed_hair, w.armour, mood=Mood(1, 0.85, 3)
    ),
    "human": Sitter("#B02E3C", "#2B3550", _RED, FAIR, w.laurels, w.long_hair, w.armour, rouged=True),
    "easy": Sitter(
        "#3F8A4A", "#E3B95A", _BLONDE, FAIR, w.flat_cap, w.bobbed_hair, w.bands, mood=Mood(-2, 1, 6)
    ),
    "normal": Sitter("#B02E3C", "#2B3550", _DARK, OLIVE, w.plumed_cap, w.curls, w.ruff, w.moustache),
    "hard": Sitter(
        "#6A2C8C", "#B02E3C", _DARK, DEEP, w.tricorn, w.long_hair, w.armour, mood=Mood(3, 0.6, 1), rouged=True
    ),
    "master": Sitter(
        "#33284A", "#B02E3C", _GREY, WARM, w.crown, w.long_hair, w.ermine, w.forked_beard, Mood(4, 0.55, -1)
    ),
}


@picture
def hero(sheet: Sheet, who: str, worried: bool = False) -> None:
    """`who` is "you", or an opponent option."""
    sitter = _SITTERS[who]
    ground = mix(sitter.cloth, SHADOW, 0.3)
    shapes = (
        gradient("sky", mix(sitter.cloth, GOLD_LIGHT, 0.25), ground)
        + path(box(0, 0, 100, 124), "url(#sky)")
        + path(rays(50, 54, 90, 16), GOLD_LIGHT, 0.14)
        + light(50, 52, 50, 50, GOLD_LIGHT, 0.6)
        + bust(sitter._replace(mood=Mood(-4, 1, -4)) if worried else sitter, 50, 122, 122)
    )
    sheet.svg(GILDING + shapes, view=VIEW)
    enframe(sheet, SHIELD)
