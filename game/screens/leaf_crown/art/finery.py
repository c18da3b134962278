"""What the Succession's royals wear and carry, beyond the shared wardrobe, and in its units."""

from game.art import wardrobe
from game.art.palette import GOLD, GOLD_LIGHT, GOLD_SHADE, INK, PAPER, SHADOW
from game.art.shapes import GILT, at, beads, box, folded, gem, line, mirrored, oval, path, ring, sparkle
from game.art.wardrobe import CLOTH, HAIR, SKIN, STEEL, STRAND, TRIM, Layers

_STEM = "#2F7D46"
_WOOD = "#9A6234"
_IRON = "#4A4F5E"
_ICE = "#D8F3FF"
_FLUSH = "#B5564A"


def flower(x: float, y: float, radius: float, colour: str) -> str:
    petals = path(beads(ring(x, y, radius * 0.6, 6), radius * 0.45), colour, 1, SHADOW, 0.3)
    return petals + path(oval(x, y, radius * 0.32), GOLD)


def _rose(x: float, y: float, radius: float) -> str:
    whorl = line("M0 0a2 2 0 1 1 3 1a4.5 4.5 0 1 1-2-7", "#7A0F26", 1.2)
    return at(path(beads(ring(0, 0, 4.5, 5), 4.5) + oval(0, 0, 5), "#E0304E") + whorl, x, y, radius / 9)


def _hand(x: float, y: float) -> str:
    return path(oval(x, y, 9, 8), SKIN) + line(f"M{x - 7} {y - 2}h8M{x - 7} {y + 2}h8", _FLUSH, 0.8)


def _tilted(hat: Layers, scale: float, turn: float, x: float = 0, y: float = 62) -> Layers:
    """Resized and turned about the middle of its brim."""
    front, behind = (at(at(shapes, 0, -62), x, y, scale, turn) for shapes in hat)
    return Layers(front, behind)


# Hats

OUTSIZE_CAP = _tilted(wardrobe.plumed_cap(), 1.3, -9, y=72)
TINY_CROWN = _tilted(wardrobe.crown(), 0.5, 8, 4, 53)
CROOKED_CROWN = _tilted(wardrobe.arched_crown(), 0.9, 24, 13, 58)
POT = Layers(
    line("M32 60L64 50", _IRON, 6)
    + folded("M0 34L26 34Q32 35 32 42L33 70L0 70", STEEL, 0.25)
    + path(box(-38, 67, 76, 6, 3), "#8A93A3")
    + line("M8 42l7 7-5 7", _IRON, 1.4)
    + path(sparkle(-18, 46, 8), PAPER)
)
NIGHTCAP = Layers(
    path("M-31 68C-30 30 10 18 36 32C54 42 60 70 56 96C48 76 42 62 31 60V68z", PAPER)
    + line("M-22 48Q0 38 30 48M-4 33Q20 26 38 36M40 58l11-7M48 76l8-3", CLOTH, 5)
    + path(box(-33, 62, 66, 11, 5), TRIM)
    + path(oval(56, 100, 7), TRIM)
)
GARLAND = Layers(
    wardrobe.laurels().front
    + flower(-33, 78, 13, "#FFE14D")
    + flower(-14, 54, 8, PAPER)
    + flower(14, 54, 9, "#FF8FB4")
)
VEIL = Layers(
    folded("M0 42C28 42 40 60 40 100Q20 96 0 100", INK, 0.2).replace('fill="', 'fill-opacity=".42" fill="')
    + mirrored(path(beads([(x, 99) for x in range(3, 42, 6)], 1.7), INK))
    + _tilted(wardrobe.tiara(), 0.8, 0, y=54).front.replace(GILT, _IRON),
    folded("M0 38C36 38 46 70 50 110C52 134 62 150 66 170L0 170", "#17141F"),
)
ICICLES = Layers(
    folded("M0 6L7 46L15 18L19 49L30 28L29 54L42 44L30 70Q16 60 0 62", _ICE, 0.14)
    + gem(0, 52, 6, "#4FA8F0")
    + path(sparkle(-44, 30, 7) + sparkle(46, 22, 5), PAPER)
)
BRIARS = Layers(
    line("M-33 68Q-22 46-8 56T16 52T33 68M-32 60Q-18 64-6 50T20 58T34 56", _STEM, 3.4)
    + mirrored(path("M6 52l3-15 4 15zM20 55l9-13-3 16zM30 60l13-5-10 11z", _STEM))
    + _rose(-22, 54, 10)
    + _rose(2, 49, 8)
    + _rose(26, 60, 7)
)
HORNED_CROWN = Layers(
    mirrored(path("M27 64C52 62 62 42 54 16C50 36 42 44 27 47z", PAPER, 1, "#B9A98C", 1))
    + folded("M0 30L8 46L17 34L22 48L32 40L32 72Q16 66 0 68", _IRON, 0.3)
    + mirrored(path(beads([(0, 60), (12, 60), (24, 62)], 2), STEEL))
)
WOODEN_CROWN = Layers(
    folded("M0 28L8 44L17 30L23 46L34 34L31 70Q16 64 0 65", _WOOD, 0.25)
    + mirrored(line("M8 47V63M23 49l-1 16M15 42q3 8 0 16", "#5E3A1C", 1.1))
    + path("M17 31Q14 14 32 12Q33 28 17 31z", "#6FB36B")
)
EYESHADE = Layers(
    _tilted(wardrobe.coronet(), 0.8, 0, y=56).front
    + folded("M0 62Q20 62 31 66L42 82Q20 74 0 77", "#27A567", 0.25)
    + line("M-31 66Q0 58 31 66", INK, 3)
)
GOGGLES = Layers(
    line("M-31 70Q0 60 31 70", "#5E3A1C", 6)
    + mirrored(path(oval(13, 63, 11), "#7CF0A8", 1, GOLD, 3.4) + path(sparkle(10, 60, 4), PAPER))
)
SMITHS_HELM = Layers(
    folded("M0 32C22 32 34 50 33 74Q16 68 0 70", STEEL, 0.28)
    + folded("M0 20L5 32L4 70L0 76", GOLD)
    + line("M-33 72Q0 62 33 72", GOLD, 5)
)

# Hair

BUN = Layers(wardrobe.coiled_hair().front, path(oval(0, 36, 17, 15), HAIR) + line("M-27 26L26 42", GOLD, 2.4))
TOWERING_WIG = Layers(
    folded("M0 6C24 6 30 22 31 34C42 48 38 70 30 86Q22 66 0 66", HAIR, 0.12)
    + mirrored(line("M4 60Q14 36 6 12M18 62Q28 42 19 16", STRAND, 1.2))
    + line("M-31 36Q0 56 33 44M-27 20Q0 36 29 26", TRIM, 3, 1, "0.1 5")
    + _tilted(wardrobe.coronet(), 0.36, 14, 14, 12).front,
    wardrobe.curls().behind,
)
WILD_HAIR = Layers(
    wardrobe.cropped_hair().front,
    folded("M0 40L14 30L20 42L40 32L38 50L60 50L48 66L66 78L48 86L60 104L40 102L42 120L0 110", HAIR),
)
BRAIDS = Layers(
    mirrored(
        path(beads([(30 + n, 98 + 11 * n) for n in range(6)], 7), HAIR, 1, STRAND, 1)
        + path(box(29, 157, 12, 5), GOLD)
    ),
    path(oval(0, 84, 34, 30), HAIR),
)
TUFTS = Layers("", mirrored(path(oval(29, 80, 7, 11), HAIR)))

# Beards

PENCIL_MOUSTACHE = Layers(
    mirrored(line("M2 109Q14 112 22 106q6-6 1-8", HAIR, 2)) + folded("M0 123L4 123L0 138", HAIR)
)
LONG_BEARD = Layers(
    folded("M0 121Q8 120 11 121Q10 152 0 180", HAIR) + mirrored(line("M2 108Q14 107 15 132", HAIR, 3.4))
)
STUBBLE = Layers("", path("M-26 102Q0 112 26 102Q20 128 0 128Q-20 128-26 102z", INK, 0.2))

# Collars

JOWLS = path(oval(0, 116, 31, 22), SKIN) + line("M-15 131Q0 139 15 131", _FLUSH, 1.2)
NAPKIN = Layers(
    folded("M0 128L30 128L36 146L0 184", PAPER)
    + path(oval(10, 156, 4, 5) + oval(3, 164, 2), "#B81F36")
    + JOWLS
)
BOW_TIE = Layers(
    folded("M0 128L20 126L0 176", PAPER)
    + JOWLS
    + mirrored(path("M0 144L16 137V152z", INK) + path(oval(0, 144, 3), INK))
)
GOLD_CHAINS = Layers(
    wardrobe.ermine().front.replace(PAPER, GOLD_LIGHT)
    + line("M-30 138Q0 176 30 138M-44 144Q0 200 44 144", GOLD_SHADE, 5, 1, "0.1 5")
    + gem(0, 160, 8, TRIM)
)

# Marks, which lie under the eyes

FRECKLES = mirrored(path(beads([(11, 101), (16, 103), (21, 100), (14, 106), (20, 105)], 0.9), "#A5562C"))
RED_NOSE = path(oval(0, 102, 6.5, 5.5), "#E2606A")
BANDIT_MASK = path("M-29 83Q0 78 29 83L27 98Q12 102 0 95Q-12 102-27 98z", INK)
BROKEN_NOSE = path(oval(2, 102, 8, 6), _FLUSH, 0.6) + at(path(box(-9, -3, 18, 6, 2), PAPER), 1, 96, 1, -18)
EYE_BAGS = mirrored(line("M6 98Q13 102 20 97", "#7A5A8C", 1.6, 0.7))
HOLLOW_CHEEKS = EYE_BAGS + mirrored(line("M23 102Q16 110 16 120", _FLUSH, 1.4, 0.7))
BEAUTY_SPOT = path(oval(15, 110, 1.6), INK)
SOOT = path(oval(-17, 106, 8, 4) + oval(14, 116, 5, 3), INK, 0.35)
LONG_NOSE = path("M-1 88L9 108Q2 111-4 106z", SKIN, 1, _FLUSH, 1)

# Worn or held in front of everything

SPECTACLES = mirrored(line(oval(13, 91, 9.5) + "M0 89H3.5M22.5 89L29 86", INK, 1.8))
MONOCLE = line(oval(13, 91, 10), GOLD, 2.2) + line("M22 96Q36 124 30 150", GOLD, 1)
LORGNETTE = (
    mirrored(line(oval(13, 91, 9) + "M0 89H4", GOLD, 2)) + line("M22 93L40 158", GOLD, 2.6) + _hand(39, 156)
)
EYEPATCH = line("M-29 96L26 72", INK, 2) + path(oval(-13, 91, 10, 9), INK)
SCAR = line("M19 76L9 108M13 82l7 2M8 101l7 2", "#8E2C2C", 1.6)
ODD_EYE = path(oval(-13, 90, 8.5), "#FFF9EE", 1, INK, 1.4) + path(oval(-15, 88, 3), "#1F8F5A")
GOLD_TOOTH = path(box(1.5, 113.5, 4, 4.5), GOLD) + path(sparkle(9, 113, 6), GOLD_LIGHT)
ROSE_IN_TEETH = line("M-22 118L30 113", _STEM, 2.2) + _rose(34, 112, 10)
SNORE = line("M-56 72h9l-9 10h9M-44 92h6l-6 7h6", PAPER, 2)
TEAR = path("M-17 99q-5 9 0 10q5-1 0-10z", "#9CD8FF")
QUILL = (
    path("M46 164C40 130 52 104 68 92C70 120 60 144 46 164z", PAPER)
    + line("M43 174L64 104", INK, 1)
    + _hand(46, 164)
)
FAN = (
    path("M-34 166L-70 132Q-44 100-8 122z", TRIM, 1, GOLD, 2)
    + line("M-34 166L-58 121M-34 166L-42 115M-34 166L-24 115", GOLD, 1)
    + _hand(-34, 166)
)
VIAL = (
    path("M47 122h10v14l11 22q1 7-6 7H42q-7 0-6-7l11-22z", "#55E08C", 1, PAPER, 1.6)
    + path(oval(50, 113, 3) + oval(57, 103, 4) + oval(50, 93, 2), "#9CF5BE")
    + _hand(42, 164)
)
RAPIER = line("M-52 170L-62 62", STEEL, 2.6) + path("M-66 148Q-54 134-42 146z", GOLD) + _hand(-53, 158)
AXE = (
    line("M-46 184L-56 92", _WOOD, 6)
    + path("M-48 98L-74 86Q-84 108-70 128L-46 112z", STEEL, 1, _IRON, 1.4)
    + _hand(-49, 158)
)
HAMMER = (
    line("M50 184L56 112", _WOOD, 6)
    + at(path(box(-16, -10, 32, 20, 3), _IRON, 1, STEEL, 1.4), 56, 110, 1, 5)
    + _hand(52, 158)
)
DRUMSTICK = (
    line("M-48 164L-54 132", PAPER, 6)
    + path(oval(-56, 120, 14, 19), "#B4622A", 1, "#6E3414", 1.4)
    + _hand(-49, 156)
)
COINS = "".join(path(oval(-50, y, 12, 4), GOLD, 1, GOLD_SHADE, 1.2) for y in range(160, 125, -5)) + _hand(
    -48, 167
)
BOUQUET = (
    line("M46 172L38 138M46 172L54 130M46 172L64 146", _STEM, 2.4)
    + flower(38, 138, 10, "#FF8FB4")
    + flower(55, 128, 11, PAPER)
    + flower(64, 146, 9, "#FFE14D")
    + _hand(47, 166)
)
GOOSE = (
    line("M-60 176C-46 150-66 140-58 120", PAPER, 11)
    + path("M-53 113L-36 120L-53 124z", "#F7A034")
    + path(oval(-58, 118, 8), PAPER)
    + path(oval(-56, 116, 1.6), INK)
)
