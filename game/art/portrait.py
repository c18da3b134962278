"""Busts cut from paper: a sitter, dressed from the wardrobe, in a mood."""

from typing import NamedTuple

from game.art import wardrobe
from game.art.palette import GOLD, GOLD_LIGHT, INK, PAPER, SHADOW, mix
from game.art.shapes import (
    GILT,
    at,
    beads,
    folded,
    glow,
    line,
    lozenge,
    mirrored,
    oval,
    path,
    rays,
    ring,
    sparkle,
    symmetric,
)
from game.art.wardrobe import Piece, nothing

FAIR, WARM, OLIVE, DEEP = "#F6D5B8", "#E9B48A", "#CE9468", "#A46B48"

_HEM = 184
_FACE = "M0 54C18 54 28 66 28 88C28 110 16 128 0 128"
_ROBE = f"M0 128L10 128C16 141 44 141 60 149C73 156 78 168 80 {_HEM}L0 {_HEM}"
_LIPS = "#B8404A"


class Mood(NamedTuple):
    brow: float = 0  # the inner ends: down in anger, up (negative) in wonder
    lid: float = 0.8  # 1 is wide open; 0 is shut with laughing
    smile: float = 2
    gape: float = 0


class Sitter(NamedTuple):
    cloth: str
    trim: str
    hair: str
    skin: str = FAIR
    hat: Piece = nothing
    locks: Piece = nothing
    collar: Piece = nothing
    beard: Piece = nothing
    mood: Mood = Mood()
    rouged: bool = False
    disguise: str = ""  # SVG laid on the face, under the eyes and the hat


def _robe() -> str:
    panel = folded(f"M0 134L20 134L15 {_HEM}L0 {_HEM}", wardrobe.TRIM)
    braid = line(f"M21 136L16 {_HEM - 2}M56 149Q50 164 54 {_HEM - 2}", GOLD, 2.4)
    brocade = "".join(
        lozenge(x, y, 2.4, 3.6) for x, y in ((29, 176), (43, 176), (36, 165), (29, 154), (43, 154), (66, 174))
    )
    return folded(_ROBE, wardrobe.CLOTH, 0.22) + panel + mirrored(braid + path(brocade, GOLD_LIGHT, 0.55))


def _eye(sitter: Sitter, shade: str) -> str:
    mood = sitter.mood
    brow = line(
        f"M5.5 {81 + mood.brow}Q13 {76 - mood.brow * 0.1} 21.5 {80.5 - mood.brow * 0.6}",
        mix(sitter.hair, INK, 0.68),
        1.5 if sitter.rouged else 2.8,
    )
    if not mood.lid:
        return line("M6 92Q12.5 84 20 92", INK, 2) + brow
    lash = f"M5 92Q12 {91.5 - 10 * mood.lid:.1f} 20.5 91"
    ball = (
        path(f"{lash}Q13 97.5 5 92z", "#FFF9EE")
        + path(oval(12, 90.8, 3.4), "#2B2030")
        + path(oval(12, 89.6, 0.9), PAPER)
    )
    lid = path(f"{lash}Q13 78 5 92z", mix(shade, sitter.cloth, 0.35) if sitter.rouged else shade)
    return ball + lid + line(lash + ("l2.5-2" if sitter.rouged else ""), INK, 1.5) + brow


def _mouth(sitter: Sitter) -> str:
    smile, gape = sitter.mood.smile, sitter.mood.gape
    y = 115.5 - smile * 0.35
    wide = 7.5 + max(0, smile) * 0.4
    curve = f"M{-wide} {y}Q0 {y + smile} {wide} {y}"
    if gape:
        grin = f"M{-wide} {y}H{wide}Q{wide - 2} {y + gape} 0 {y + gape}Q{2 - wide} {y + gape} {-wide} {y}z"
        return path(grin, "#5A1622", 1, _LIPS, 1.6) + path(
            f"M{1.5 - wide} {y + 0.5}H{wide - 1.5}l-2 3H{3.5 - wide}z", PAPER
        )
    bow = y - 4 + smile / 2
    lips = f"M{-wide} {y}Q-3 {bow} 0 {bow + 2}Q3 {bow} {wide} {y}Q0 {y + 8 + smile} {-wide} {y}z"
    return path(lips, _LIPS if sitter.rouged else mix(sitter.skin, _LIPS, 0.45)) + line(curve, "#5A1622", 1.3)


def _head(sitter: Sitter) -> str:
    shade = mix(sitter.skin, "#7A3028", 0.26)
    ears = mirrored(path(oval(28, 94, 4, 7), shade))
    face = path(symmetric(_FACE), sitter.skin) + path(_FACE + "C24 116 26 74 0 54z", shade, 0.65)
    cheeks = mirrored(path(oval(16, 104, 6, 4.6), "#E2606A", 0.36 if sitter.rouged else 0.2))
    nose = path("M1 86Q2 97 6 103Q3 107-1 106Q3 102 1 86z", shade) + line(
        "M-4.5 104Q0 108 5 104", mix(shade, INK, 0.3), 1.1
    )
    beard = sitter.beard()
    return (
        ears
        + face
        + cheeks
        + nose
        + sitter.disguise
        + beard.behind
        + _mouth(sitter)
        + beard.front
        + mirrored(_eye(sitter, shade))
    )


def dyed(shapes: str, cloth: str, trim: str) -> str:
    """Pieces of the wardrobe in these colours."""
    return shapes.replace(wardrobe.CLOTH, cloth).replace(wardrobe.TRIM, trim)


def bust(sitter: Sitter, x: float, bottom: float, height: float, turn: float = 0) -> str:
    """SVG for a larger picture, which must start with GILDING. It is nine tenths as wide as it is tall."""
    hat, locks, collar = sitter.hat(), sitter.locks(), sitter.collar()
    neck = path("M-11 112H11V134H-11z", mix(sitter.skin, "#7A3028", 0.26))
    shapes = collar.behind + hat.behind + locks.behind + _robe() + neck + collar.front
    shapes += _head(sitter) + locks.front + hat.front
    strand = mix(sitter.hair, SHADOW if int(sitter.hair[1:3], 16) > 0x90 else GOLD_LIGHT, 0.28)
    for name, colour in (
        (wardrobe.HAIR, sitter.hair),
        (wardrobe.STRAND, strand),
        (wardrobe.SKIN, sitter.skin),
    ):
        shapes = shapes.replace(name, colour)
    return at(at(dyed(shapes, sitter.cloth, sitter.trim), 0, -_HEM), x, bottom, height / 176, turn)


def halo(x: float, y: float, radius: float) -> str:
    disc = oval(x, y, radius)
    return (
        glow(x, y, radius, radius, GOLD_LIGHT, GOLD_LIGHT + "E0", "#FFD878A0", "#FFC85038")
        + path(rays(x, y, radius, 28), GOLD_LIGHT, 0.22)
        + line(disc, GILT, radius * 0.035)
        + path(beads(ring(x, y, radius * 1.09, 36), radius * 0.017), GOLD_LIGHT, 0.9)
    )


_GREASEPAINT = (
    path(lozenge(12.5, 91, 5.5, 17), wardrobe.CLOTH)
    + path(lozenge(-12.5, 91, 5.5, 17), wardrobe.TRIM)
    + path(oval(0, 104, 5), "#E23B4E")
    + path(sparkle(-1.5, 102.5, 2.2), PAPER)
)


def fool(cloth: str, trim: str) -> Sitter:
    """A laughing clown in cap and bells."""
    return Sitter(
        cloth,
        trim,
        "#E8783A",
        "#FFF3E4",
        wardrobe.fools_cap,
        wardrobe.bobbed_hair,
        wardrobe.motley,
        mood=Mood(-2, 1, 9, 10),
        rouged=True,
        disguise=_GREASEPAINT,
    )
