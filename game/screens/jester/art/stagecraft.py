"""What scenes are built from: the player's fool, the headsman, curtains, and things to throw."""

from game.art.palette import GOLD, GOLD_LIGHT, GOLD_SHADE, SHADOW, mix
from game.art.picture import Sheet, picture
from game.art.shapes import GILDING, GILT, at, box, gradient, line, mirrored, oval, path
from game.screens.jester.art.common import square, stand_on_stage
from game.screens.jester.art.cutouts import cutout, draw, library

POSES = "stand", "bow", "cheer", "kneel", "headless"
NECK = 0.47, 0.74  # of the fool who kneels, as shares of his picture's width and height

_VELVET = "#9A1C34"
_CONFETTI = "red", "yellow", "sky", "lime", "pink", "white", "violet", "orange"


def _dressed(name: str, costume: str) -> str:
    """One of the fool's cut-outs, in a costume's colours and garment."""
    if f"garment.{costume}" not in library():
        costume = "motley"
    return draw(f"{library()[f'colours.{costume}']}; {library()[name].format(costume=costume)}")


def _standing(sheet: Sheet, figure: str) -> None:
    stand_on_stage(sheet, at(figure, 50, 99, 0.95))


@picture
def fool(sheet: Sheet, costume: str = "motley", pose: str = "stand") -> None:
    _standing(sheet, _dressed(f"fool.{pose}", costume))


@picture
def fool_head(sheet: Sheet, costume: str = "motley", face: str = "surprised") -> None:
    """It matches a fool when it is drawn at 0.7 of his size. Its other face is "wink"."""
    stand_on_stage(sheet, at(_dressed(f"fool.{face}", costume), 50, 147, 0.95 / 0.7))


@picture
def headsman(sheet: Sheet, raised: bool = True) -> None:
    """He faces left."""
    _standing(sheet, cutout("headsman.raised" if raised else "headsman.struck"))


@picture
def block(sheet: Sheet) -> None:
    _standing(sheet, cutout("block"))


@picture
def curtain(sheet: Sheet, edge_on_left: bool = False) -> None:
    """One leaf of the house curtain, with its gold edge where it meets the other."""
    count = max(2, min(12, round(sheet.width / 46)))
    wide, tall = sheet.width / count, sheet.height
    deep = mix(_VELVET, SHADOW, 0.6)
    pleats = "".join(path(box(i * wide - 1, 0, wide + 2, tall), "url(#pleat)") for i in range(count))
    edge = 0 if edge_on_left else sheet.width - 7
    hem = f"M0 {tall - 9}H{sheet.width}"
    sheet.svg(
        gradient("pleat", deep, mix(_VELVET, "#F05060", 0.4), _VELVET, deep, across=100, down=0)
        + gradient("dusk", SHADOW + "90", SHADOW + "00", SHADOW + "00", SHADOW + "60")
        + pleats
        + path(box(0, tall - 30, sheet.width, 4) + box(0, tall - 22, sheet.width, 22), GOLD)
        + f'<path d="{hem}" stroke="{GOLD_SHADE}" stroke-width="18" stroke-dasharray="1.5 3"/>'
        + path(box(edge, 0, 7, tall), GOLD, 1, GOLD_SHADE)
        + path(box(0, 0, sheet.width, tall), "url(#dusk)")
    )


@picture
def valance(sheet: Sheet) -> None:
    """Swags and tassels, for the top of a stage."""
    count = max(1, min(40, round(sheet.width / sheet.height / 2)))
    swags = "".join(at(cutout("swag"), 60 * i + 30) for i in range(count))
    tassels = "".join(at(cutout("tassel"), 60 * i, 8) for i in range(count + 1))
    sheet.svg(GILDING + swags + tassels, view=(60 * count, 30))


@picture
def whim_scroll(sheet: Sheet) -> None:
    """Blank parchment between two rolls, each as wide as a sixth of the height and at most 14 px."""
    width, height = sheet.width, sheet.height
    roll = min(14, height / 6)
    rod = path(box(roll * 0.3, 0, roll * 0.4, height), GOLD_SHADE)
    rod += path(
        oval(roll / 2, roll * 0.3, roll * 0.3) + oval(roll / 2, height - roll * 0.3, roll * 0.3), GILT
    )
    rod += path(box(0.5, roll / 2, roll, height - roll, roll / 5), "url(#roll)", 1, GOLD_SHADE, 0.8)
    sheet.svg(
        GILDING
        + gradient("page", "#DCC088", "#F8ECC8", "#F8ECC8", "#F3E2B6", "#D0B070")
        + gradient("roll", "#D8BC80", GOLD_LIGHT, "#D8BC80", "#96733A", across=100, down=0)
        + path(box(roll, roll * 0.75, width - 2 * roll, height - 1.5 * roll), "url(#page)", 1, GOLD_SHADE)
        + mirrored(line(f"M{roll + 2} {roll}V{height - roll}", GOLD_SHADE, 3, 0.25) + rod, width / 2)
    )


@picture
def coin(sheet: Sheet) -> None:
    square(sheet, draw("sovereign 50 50 4.6"))


@picture
def confetti(sheet: Sheet, number: int) -> None:
    """Scraps with different numbers differ in colour and shape."""
    square(sheet, draw(f"scrap.{number % 3} 50 50 4.5 0 {_CONFETTI[number % len(_CONFETTI)]}"))


@picture
def rose(sheet: Sheet) -> None:
    square(sheet, draw("flower 26 84 2.9 35 red"))


@picture
def tomato(sheet: Sheet) -> None:
    square(sheet, draw("tomato 50 94 5"))
