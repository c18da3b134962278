"""What a portrait can wear: hats, hair, beards and collars.

Each piece is SVG about the line x = 0, for a face that runs from y = 54 to 128 and a bust that ends at 184.
The colours CLOTH, TRIM, HAIR, STRAND and SKIN stand for the sitter's own, which `portrait` fills in.
"""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from game.art.palette import GOLD, GOLD_LIGHT, GOLD_SHADE, INK, PAPER, SHADOW
from game.art.shapes import (
    GILT,
    at,
    beads,
    folded,
    gem,
    line,
    lozenge,
    mirrored,
    oval,
    path,
    polar,
    symmetric,
)

CLOTH, TRIM, HAIR, STRAND, SKIN = "@cloth", "@trim", "@hair", "@strand", "@skin"
STEEL = "#B4BDCB"
_LINEN_FOLD = "#B9A98C"


class Layers(NamedTuple):
    """What goes in front of the head or the robe, and what goes behind it."""

    front: str
    behind: str = ""


Piece = Callable[[], Layers]


def nothing() -> Layers:
    return Layers("")


def _pearls(radius: float, *points: tuple[float, float]) -> str:
    return mirrored(path(beads(points, radius), PAPER))


def _wrought(half: str) -> str:
    """A crown's points, edged so that they stand out from a halo."""
    return folded(half, GILT) + line(symmetric(half), GOLD_SHADE, 0.8)


def _band(width: int = 32) -> str:
    rim = f"M0 55Q18 55 {width} 60L{width - 1} 70Q18 65 0 65"
    jewels = gem(0, 60, 5, TRIM) + mirrored(path(oval(19, 62, 2.4), CLOTH) + path(oval(10, 60.5, 1.3), PAPER))
    return path(symmetric(rim), GOLD, 1, GOLD_SHADE, 0.8) + jewels


def _plume(x: float, y: float, scale: float, turn: float, colour: str) -> str:
    vane = (
        "M0 0C-13-16-12-44 10-56C22-62 34-56 34-45C27-50 21-47 19-41L22-37 15-33 17-27 10-24 11-17Q4-11 0 0z"
    )
    return at(path(vane, colour) + line("M0 0C-4-22 0-46 20-54", SHADOW, 1, 0.28), x, y, scale, turn)


@cache
def crown() -> Layers:
    points = "M0 17Q4 38 12 42Q19 38 22 24Q24 40 29 44Q36 41 42 31L32 62L0 60"
    cap = folded("M0 26C20 26 33 36 31 58L0 58", CLOTH, 0.3)
    return Layers(
        cap + _wrought(points) + _pearls(3.2, (0, 16), (22, 23), (42, 30)) + gem(0, 44, 5, CLOTH) + _band()
    )


@cache
def arched_crown() -> Layers:
    dome = "M0 31C12 20 42 22 41 40C40 48 34 54 32 60L0 60"
    hoops = (
        line(symmetric(dome), GOLD, 4)
        + mirrored(line("M2 31Q22 24 16 56", GOLD, 3))
        + line("M0 56V12M-5 16H5", GOLD, 3.6)
    )
    pearls = _pearls(1.9, (10, 24), (17, 22.6), (24, 22.8), (31, 24.8), (37, 28.5), (41.5, 34))
    return Layers(folded(dome, CLOTH, 0.25) + hoops + pearls + path(oval(0, 26, 5), GILT) + _band())


@cache
def tiara() -> Layers:
    petals = "M0 20Q12 32 8 46Q13 36 22 33Q25 44 20 51Q27 45 36 46L29 66Q16 58 0 58"
    pearls = _pearls(2.6, (0, 19), (22, 31), (37, 44)) + _pearls(
        1.7, (0, 57), (7, 57.4), (14, 58.6), (21, 60.6), (27, 63.5)
    )
    return Layers(_wrought(petals) + gem(0, 42, 7, TRIM) + mirrored(gem(16, 48, 3, CLOTH)) + pearls)


@cache
def starry_crown() -> Layers:
    spokes = "".join(
        at(
            path("M-5-30L0-62L5-30z", GOLD, 1, GOLD_SHADE, 0.9) + path(oval(0, -62, 2.6), PAPER),
            0,
            82,
            1 - abs(turn) / 420,
            turn,
        )
        for turn in range(-60, 61, 15)
    )
    return Layers(folded("M0 40Q8 50 30 56L29 66Q16 58 0 59", GILT) + gem(0, 52, 6, TRIM), spokes)


@cache
def coronet() -> Layers:
    points = "M0 34L9 49L18 39L23 52L34 44L31 62L0 60"
    return Layers(_wrought(points) + _pearls(2.4, (0, 33), (18, 38), (34, 43)) + _band(31))


@cache
def plumed_coronet() -> Layers:
    return Layers(coronet().front, _plume(8, 54, 0.78, 4, PAPER) + _plume(22, 60, 0.66, 34, CLOTH))


@cache
def flat_cap() -> Layers:
    puff = folded("M0 34C22 34 45 42 44 53C43 60 36 63 30 66L0 62", CLOTH, 0.25)
    pleats = mirrored(line("M6 56Q8 44 4 36M18 57Q24 48 20 39M29 60Q37 53 34 45", SHADOW, 1, 0.3))
    return Layers(puff + pleats + _band(31))


@cache
def plumed_cap() -> Layers:
    return Layers(_plume(18, 54, 0.72, 12, PAPER) + flat_cap().front + _plume(25, 62, 0.62, 38, TRIM))


@cache
def fools_cap() -> Layers:
    horn = "M2 60C8 36 30 22 48 30C60 36 64 52 62 68C56 54 46 50 38 56Q32 62 31 76z"
    middle = folded("M0 12C4 28 18 38 17 60L0 60", GOLD)
    horns = path(horn, TRIM) + f'<g transform="scale(-1 1)">{path(horn, CLOTH)}</g>'
    bells = path(beads([(0, 13), (62, 71), (-62, 71)], 5.5), GILT) + mirrored(
        line("M59 73h6", GOLD_SHADE, 1.2)
    )
    brim = path(symmetric("M0 54Q20 54 32 63L31 75L22 66L15 72L8 63L0 71"), GOLD, 1, GOLD_SHADE, 0.8)
    return Layers(middle + horns + bells + brim)


@cache
def mitre() -> Layers:
    peak = "M0 8C16 18 34 32 34 46L29 68Q16 62 0 62"
    gold = line(symmetric(peak), GOLD, 2.6) + line("M0 12V60M-15 36H15", GOLD, 6)
    return Layers(folded(peak, PAPER) + gold + gem(0, 36, 5, CLOTH) + _band(30))


@cache
def hood() -> Layers:
    peak = "M0 22C14 34 38 48 40 88C41 112 36 126 26 138L24 122C32 104 32 84 24 74Q12 70 0 60"
    return Layers(
        folded(peak, CLOTH, 0.3) + mirrored(line("M0 60Q12 70 24 74C32 84 32 104 24 122", TRIM, 1.6)),
        path(oval(0, 100, 34, 42), SHADOW),
    )


@cache
def tricorn() -> Layers:
    brim = "M0 50C14 34 30 32 42 42Q50 50 60 52C52 68 30 64 0 74"
    return Layers(
        folded("M0 28Q24 28 28 50L0 56", INK)
        + folded(brim, "#35303F", 0.3)
        + line(symmetric(brim), GOLD, 2.4)
        + gem(-24, 50, 6, TRIM)
    )


@cache
def broad_hat() -> Layers:
    block = folded("M0 26Q16 26 22 30L28 60L0 62", "#35303F", 0.3) + path("M-26 48H26L28 58H-28z", TRIM)
    brim = folded("M0 55Q36 55 64 62Q48 76 0 75", "#35303F", 0.3) + line(
        "M-64 62Q-48 76 0 75Q48 76 64 62", TRIM, 1.2
    )
    return Layers(_plume(16, 54, 0.7, 24, CLOTH) + block + brim + line("M-5 47h10v9h-10z", GOLD, 2))


@cache
def helmet() -> Layers:
    bowl = folded("M0 28C20 30 31 46 31 64L0 66", STEEL, 0.25) + folded("M0 20L4 28L4 62L0 62", GOLD)
    brim = folded("M0 62Q30 62 50 50C46 68 26 74 0 76", STEEL, 0.35) + line(
        "M-50 50Q-30 62 0 62Q30 62 50 50", GOLD, 2
    )
    return Layers(
        bowl + brim + _pearls(1.4, (12, 68), (24, 66), (35, 62)), mirrored(_plume(4, 44, 0.6, 8, TRIM))
    )


@cache
def laurels() -> Layers:
    leaf = path("M0 0Q-7-9 0-19Q7-9 0 0z", "#6FB36B", 1, "#2F6B3C", 0.8)
    sprig = "".join(
        at(leaf, *polar(0, 84, 31, bearing), 0.9, bearing - swing)
        for bearing in (86, 68, 50, 32)
        for swing in (40, 100)
    )
    return Layers(mirrored(sprig))


@cache
def plumes() -> Layers:
    fan = _plume(6, 68, 0.8, 44, CLOTH) + _plume(3, 66, 0.92, 14, TRIM)
    return Layers(gem(0, 62, 7, CLOTH), mirrored(fan) + folded("M0 8C14 22 12 48 0 66", PAPER))


@cache
def skullcap() -> Layers:
    return Layers(folded("M0 46C20 46 31 60 30 82Q20 66 0 68", "#35303F", 0.3))


_PARTING = "M0 47C22 47 34 62 31 92C26 80 10 78 0 62"


@cache
def long_hair() -> Layers:
    fall = "M0 46C26 46 39 62 39 88C39 106 50 116 48 134C47 148 36 156 22 150L0 140"
    waves = mirrored(line("M33 92C33 110 44 120 41 136M29 112C31 124 37 132 32 144", STRAND, 1.3))
    return Layers(
        folded(_PARTING, HAIR) + mirrored(line("M5 60Q14 72 27 76", STRAND, 1.2)), folded(fall, HAIR) + waves
    )


@cache
def coiled_hair() -> Layers:
    coil = path(oval(35, 90, 13, 17), HAIR) + line(
        "M29 78l16 14M26 88l16 14M41 77L27 93M46 86L31 103", GOLD, 1
    )
    drops = line("M30 104v10", GOLD, 1.2) + path(oval(30, 116, 2.6, 3.6), PAPER)
    return Layers(folded(_PARTING, HAIR), mirrored(drops + coil))


@cache
def bobbed_hair() -> Layers:
    fall = "M0 46C26 46 36 62 36 86C36 98 44 104 42 113C40 123 28 123 20 118L0 110"
    fringe = "M0 47C22 47 33 62 30 92Q25 82 24 73Q12 70 0 71"
    return Layers(
        folded(fringe, HAIR),
        folded(fall, HAIR) + mirrored(line("M32 92C32 102 39 106 37 113Q34 118 29 114", STRAND, 1.3)),
    )


@cache
def cropped_hair() -> Layers:
    return Layers(folded("M0 47C24 47 34 62 29 92L25 86L23 71Q12 66 0 71", HAIR))


@cache
def curls() -> Layers:
    rolls = [(33, 128), (39, 116), (30, 112), (37, 101), (35, 87), (32, 73)]
    wig = "".join(
        path(oval(x, y, 9.5), HAIR) + line(f"M{x - 3} {y + 4}a5 5 0 1 0 1-8", STRAND, 1.3) for x, y in rolls
    )
    return Layers(folded("M0 50C14 38 36 50 30 84Q22 66 0 66", HAIR), mirrored(wig))


@cache
def moustache() -> Layers:
    return Layers(folded("M0 107C6 103 12 110 18 108Q22 107 23 102C26 114 10 117 0 111", HAIR))


@cache
def goatee() -> Layers:
    return Layers(moustache().front + folded("M0 122Q5 121 8 123Q7 136 0 144", HAIR))


@cache
def full_beard() -> Layers:
    beard = folded("M0 108C12 108 24 110 28 94C33 120 22 142 0 154", HAIR)
    return Layers(
        moustache().front,
        beard + mirrored(line("M6 130Q7 138 3 145M15 124Q16 132 11 139M23 116Q23 123 20 128", STRAND, 1.2)),
    )


@cache
def forked_beard() -> Layers:
    beard = folded("M0 108C12 108 24 110 28 94C34 118 26 142 13 156Q3 150 0 138", HAIR)
    return Layers(
        moustache().front, beard + mirrored(line("M8 129Q9 140 13 147M20 120Q22 130 18 139", STRAND, 1.2))
    )


@cache
def ruff() -> Layers:
    rim = [(x, 128 + y * 0.42) for x, y in (polar(0, 0, 38, bearing) for bearing in range(70, 291, 20))]
    pleats = "".join(f"M{x * 0.4:.1f} 124L{x * 1.04:.1f} {y + 2:.1f}" for x, y in rim)
    linen = beads(rim, 7) + oval(0, 128, 38, 15)
    return Layers(at(path(linen, SHADOW, 0.25), 1, 4) + path(linen, PAPER) + line(pleats, _LINEN_FOLD, 1.2))


@cache
def lace_fan() -> Layers:
    rim = [polar(0, 128, 60, bearing) for bearing in range(36, 109, 12)]
    wing = "M0 150" + "".join(f"L{x:.1f} {y:.1f}" for x, y in rim) + "z"
    ribs = "".join(f"M8 146L{x:.1f} {y:.1f}" for x, y in rim)
    lace = (
        path(wing, PAPER) + path(beads(rim, 6.4), PAPER) + line(ribs, _LINEN_FOLD) + path(beads(rim, 2), GOLD)
    )
    bodice = "M0 126L11 126Q14 139 30 142Q24 162 0 166"
    necklace = _pearls(2.1, (0, 146), (4.6, 145.3), (8.8, 143.2), (12, 139.8), (13.6, 135.6))
    return Layers(
        path(symmetric(bodice), SKIN) + line("M30 142Q24 162 0 166Q-24 162-30 142", GOLD, 3) + necklace,
        mirrored(lace),
    )


@cache
def ermine() -> Layers:
    cape = "M0 132L18 126C30 138 50 138 64 149C62 164 42 172 24 170Q8 166 0 152"
    tails = "".join(
        lozenge(x, y, 1.7, 4) for x, y in ((22, 146), (36, 148), (51, 151), (29, 161), (44, 161), (14, 156))
    )
    return Layers(folded(cape, PAPER) + mirrored(path(tails, INK)))


@cache
def armour() -> Layers:
    plate = "M38 143C58 138 76 150 79 170Q60 160 42 166z"
    shoulders = (
        at(path(plate, "#7F8999", 1, GOLD, 1.4), 0, 11)
        + path(plate, STEEL, 1, GOLD, 1.4)
        + path(oval(50, 152, 2), GOLD_LIGHT)
    )
    gorget = "M0 128L16 124Q20 137 32 141Q22 158 0 160"
    return Layers(mirrored(shoulders) + folded(gorget, STEEL, 0.25) + line(symmetric(gorget), GOLD, 1.4))


@cache
def bands() -> Layers:
    tab = "M0 134L15 125Q24 134 30 140L20 152L4 138L12 162H1z"
    return Layers(mirrored(path(tab, PAPER, 1, _LINEN_FOLD, 0.8)))


@cache
def motley() -> Layers:
    tips = ((62, 156), (36, 170))
    collar = folded("M0 128L16 124Q34 140 62 154Q42 158 30 150L36 168Q20 164 12 154L0 174", PAPER)
    return Layers(collar + mirrored(path(beads(tips, 4.5), GILT)) + path(oval(0, 175, 4.5), GILT))
