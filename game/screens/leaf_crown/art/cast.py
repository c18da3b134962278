"""The faces of the Succession's royals, by id."""

from typing import NamedTuple

from game.art import wardrobe as w
from game.art.palette import INK
from game.art.portrait import DEEP, FAIR, OLIVE, WARM, Mood, Sitter, bust
from game.art.wardrobe import Layers
from game.screens.leaf_crown.art import finery as f

_NONE = w.nothing()
_BLACK, _BROWN, _GINGER, _BLOND, _GREY, _WHITE = (
    "#241C26",
    "#5C3620",
    "#C8552A",
    "#E2B455",
    "#A9A6B2",
    "#F0ECE6",
)


class Likeness(NamedTuple):
    colours: tuple[str, str, str, str]  # of cloth, trim, hair and skin
    mood: Mood
    hat: Layers = _NONE
    locks: Layers = _NONE
    collar: Layers = _NONE
    beard: Layers = _NONE
    marks: str = ""
    prop: str = ""
    girth: float = 1
    tilt: float = 0


CAST = {
    "pip": Likeness(
        ("#1FB4D8", "#F05A6E", _BLOND, FAIR),
        Mood(-3, 1, 6, 6),
        f.OUTSIZE_CAP,
        w.bobbed_hair(),
        w.ruff(),
        girth=0.92,
    ),
    "wat": Likeness(
        ("#2C86D6", "#F2C14E", _GINGER, FAIR),
        Mood(-3, 0.9, 2),
        f.POT,
        w.bobbed_hair(),
        w.armour(),
        marks=f.FRECKLES,
    ),
    "osric": Likeness(
        ("#5C8FE6", "#E8566C", _BROWN, WARM),
        Mood(-2, 0.12, 0),
        f.NIGHTCAP,
        w.cropped_hair(),
        w.bands(),
        f.STUBBLE,
        f.EYE_BAGS,
        f.SNORE,
        tilt=5,
    ),
    "florian": Likeness(
        ("#22B8A6", "#FF8FB4", _BLACK, OLIVE),
        Mood(-4, 0.55, 4),
        f.GARLAND,
        w.cropped_hair(),
        w.bands(),
        marks=f.RED_NOSE,
        prop=f.BOUQUET,
    ),
    "nim": Likeness(
        ("#1C6E8C", "#8FE0EA", _BLACK, WARM),
        Mood(3, 0.8, 8, 6),
        w.hood(),
        marks=f.BANDIT_MASK,
        prop=f.COINS,
        girth=0.94,
        tilt=-4,
    ),
    "crispin": Likeness(
        ("#2FC4F0", "#F05A6E", _BLACK, FAIR),
        Mood(2, 0.45, 4),
        w.broad_hat(),
        w.long_hair(),
        w.ruff(),
        f.PENCIL_MOUSTACHE,
        prop=f.RAPIER,
        girth=0.92,
    ),
    "bram": Likeness(
        ("#1B3F8C", "#2FC4F0", _BLACK, DEEP),
        Mood(1, 0.35, -2),
        collar=f.BOW_TIE,
        beard=f.STUBBLE,
        marks=f.BROKEN_NOSE,
        girth=1.2,
    ),
    "valentine": Likeness(
        ("#3FA8E8", "#E0304E", _BROWN, OLIVE),
        Mood(-3, 0.45, 5),
        locks=w.curls(),
        collar=w.bands(),
        prop=f.ROSE_IN_TEETH,
        tilt=-5,
    ),
    "isolde": Likeness(
        ("#2B2238", "#9A5CE0", _BLACK, "#F3E2DA"),
        Mood(-3, 0.5, 3),
        f.VEIL,
        w.coiled_hair(),
        prop=f.TEAR,
        girth=0.95,
    ),
    "griselda": Likeness(
        ("#7A35C4", "#F078B4", _GREY, WARM),
        Mood(3, 0.6, -2),
        locks=f.BUN,
        collar=w.bands(),
        prop=f.SPECTACLES + f.QUILL,
        girth=0.92,
    ),
    "morwen": Likeness(
        ("#8FB8F0", "#D8F3FF", "#E6F2FF", "#CFE2F5"),
        Mood(2, 0.55, -1),
        f.ICICLES,
        w.long_hair(),
        w.ermine(),
        girth=0.94,
    ),
    "rosalind": Likeness(
        ("#E8487E", "#2F7D46", "#8E2A1E", FAIR),
        Mood(-1, 0.8, 7),
        f.BRIARS,
        w.long_hair(),
        w.lace_fan(),
        tilt=4,
    ),
    "berenice": Likeness(
        ("#F078B4", "#7A35C4", _BLACK, DEEP),
        Mood(-2, 0.22, -3, 11),
        w.tiara(),
        w.coiled_hair(),
        w.lace_fan(),
        prop=f.FAN,
        tilt=-4,
    ),
    "ottoline": Likeness(
        ("#C86AE0", "#F0589C", _WHITE, FAIR),
        Mood(-4, 0.3, -3),
        locks=f.TOWERING_WIG,
        collar=w.ruff(),
        marks=f.BEAUTY_SPOT,
        prop=f.LORGNETTE,
        girth=0.92,
    ),
    "hesper": Likeness(
        ("#5E2A9C", "#55E08C", _GINGER, OLIVE),
        Mood(-3, 1, 7, 6),
        f.GOGGLES,
        f.WILD_HAIR,
        w.bands(),
        prop=f.VIAL,
    ),
    "maud": Likeness(
        ("#B03C86", "#7A35C4", _BLOND, WARM),
        Mood(2, 0.75, 2),
        f.SMITHS_HELM,
        f.BRAIDS,
        w.armour(),
        marks=f.SOOT,
        prop=f.HAMMER,
        girth=1.08,
    ),
    "aldous": Likeness(
        ("#7E1620", "#F7A034", _BLACK, OLIVE),
        Mood(5, 0.6, -3),
        f.HORNED_CROWN,
        w.long_hair(),
        w.armour(),
        w.forked_beard(),
        prop=f.SCAR,
        girth=1.1,
    ),
    "cuthbert": Likeness(
        ("#E8A82C", "#C4262E", _BLOND, WARM),
        Mood(-1, 0.6, 8, 8),
        w.starry_crown(),
        w.curls(),
        f.GOLD_CHAINS,
        prop=f.GOLD_TOOTH,
        girth=1.04,
    ),
    "gorm": Likeness(
        ("#D8452A", "#F7A034", _BROWN, "#F5BFA2"),
        Mood(-2, 0.5, 6),
        f.TINY_CROWN,
        f.TUFTS,
        f.NAPKIN,
        prop=f.DRUMSTICK,
        girth=1.2,
    ),
    "leopold": Likeness(
        ("#F07A2C", "#2FA88C", _WHITE, FAIR),
        Mood(-4, 0.6, 7, 5),
        f.CROOKED_CROWN,
        f.WILD_HAIR,
        w.motley(),
        prop=f.ODD_EYE + f.GOOSE,
        tilt=4,
    ),
    "ambrose": Likeness(
        ("#9C2A2A", "#E8C078", _GREY, DEEP),
        Mood(-3, 0.45, -2),
        w.arched_crown(),
        w.cropped_hair(),
        w.bands(),
        f.LONG_BEARD,
        prop=f.MONOCLE,
        girth=0.88,
    ),
    "barnaby": Likeness(
        ("#B8321E", "#2F6B3C", _GINGER, WARM),
        Mood(1, 0.8, 5),
        f.WOODEN_CROWN,
        w.bobbed_hair(),
        beard=w.full_beard(),
        prop=f.AXE,
        girth=1.1,
    ),
    "tancred": Likeness(
        ("#C4262E", INK, _BROWN, "#EE8E78"),
        Mood(6, 0.9, -6),
        w.crown(),
        w.cropped_hair(),
        w.ermine(),
        w.moustache(),
        prop=f.EYEPATCH,
        girth=1.06,
    ),
    "silas": Likeness(
        ("#6E3420", "#27A567", _GREY, "#E2D2B4"),
        Mood(2, 0.45, 2),
        f.EYESHADE,
        f.TUFTS,
        w.bands(),
        marks=f.HOLLOW_CHEEKS + f.LONG_NOSE,
        prop=f.COINS,
        girth=0.86,
    ),
}


def likeness(id: str, x: float, bottom: float, height: float, mood: Mood | None, *, is_queen: bool) -> str:
    """SVG for a larger picture, as `bust` gives. With no mood, the royal wears its usual one."""
    royal = CAST[id]
    hat = Layers(royal.hat.front + royal.prop, royal.hat.behind)
    sitter = Sitter(
        *royal.colours,
        hat=lambda: hat,
        locks=lambda: royal.locks,
        collar=lambda: royal.collar,
        beard=lambda: royal.beard,
        mood=mood or royal.mood,
        rouged=is_queen,
        disguise=royal.marks,
    )
    shapes = bust(sitter, 0, 0, height, royal.tilt / 2)
    # A broad royal would spill over the card's edge, so the usual build is a little slim.
    return f'<g transform="translate({x} {bottom}) scale({royal.girth * 0.97:.3f} 1)">{shapes}</g>'
