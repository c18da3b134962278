"""Decrees, props, scandals and packs, and the one way to picture anything the shop sells."""

from game.art.cards import CARD, OUTLINE
from game.art.icons import emblem_shapes
from game.art.palette import GOLD, GOLD_LIGHT, GOLD_SHADE, INK, PAPER, SHADOW, mix, suit_colour
from game.art.picture import Picture, Sheet, picture
from game.art.shapes import (
    GILDING,
    GILT,
    at,
    beads,
    box,
    cut_out,
    folded,
    gradient,
    light,
    line,
    mirrored,
    oval,
    path,
    polygon,
    rays,
    ring,
    symmetric,
)
from game.art.suits import suit_shapes
from game.rules.cards import FRENCH_SUITS
from game.rules.jester.declarations import Decree, Jester, Mask, Pack, Prop
from game.rules.jester.ruleset import Goods
from game.screens.jester.art.common import is_named, print_name, sill
from game.screens.jester.art.cutouts import cutout
from game.screens.jester.art.jesters import jester_card
from game.screens.jester.art.masks import NIGHT, mask_card

_WAX = "#A81C30"
_SEPIA = "#5A3A1E"

_LIVERIES = {f"livery_{suit}": suit for suit in FRENCH_SUITS}
# The foil's bright colour and its deep one.
_FOILS = {
    "mask_pack": ("#5B3FD0", NIGHT),
    "decree_pack": ("#D0452E", "#4A0E1C"),
    "audition": ("#1F9A62", "#0A3024"),
    "prop_basket": ("#1E94B0", "#0C2836"),
    "sealed_letter": ("#6A5A72", "#18121E"),
    "royal_summons": ("#E0A428", "#5A2A0C"),
}


def _device(decree_id: str, four_colour: bool) -> str:
    """What a decree is about, 60 units across, around the origin."""
    if suit := _LIVERIES.get(decree_id):
        banner = "M0 -27L25 -27L25 20L0 32"
        cloth = folded(banner, suit_colour(suit, four_colour)) + line(symmetric(banner), GOLD, 2)
        return cloth + line("M-30-28H30", _SEPIA, 3) + suit_shapes(suit, 0, -1, 35, PAPER)
    return GILDING + cutout(f"decree.{decree_id}")


@picture
def _decree(sheet: Sheet, decree_id: str, name: str, four_colour: bool) -> None:
    roll = path(box(1, 0, 98, 11, 5.5), "url(#roll)", 1, GOLD_SHADE, 0.8) + mirrored(
        line("M8 1q3 4.5 0 9", GOLD_SHADE, 0.8), 50
    )
    ribbons = mirrored(path("M1 0L11 15L6 14L4 19L-4 3z", mix(_WAX, SHADOW, 0.25)))
    seal = (
        ribbons
        + path(beads(ring(0, 0, 8, 9), 3.4) + oval(0, 0, 9), _WAX)
        + emblem_shapes("fleur-de-lys", 0, 0, 13, "#F0A090")
    )
    if is_named(sheet):
        writing = (
            at(_device(decree_id, four_colour), 50, 47)
            + at(seal, 79, 80, 0.9)
            + line("M14 85H62M14 91H52", _SEPIA, 1.3, 0.5, "7 2.5 3 2.5 10 2.5")
        )
    else:
        writing = (
            at(_device(decree_id, four_colour), 50, 54, 1.2)
            + at(seal, 74, 107, 1.2)
            + line("M14 103H54M14 112H48", _SEPIA, 2, 0.5, "8 4 4 4 12 4")
        )
    sheet.svg(
        gradient("sheet", "#C9A869", "#F3E2B6", "#F8ECC8", "#EEDAA8", "#BF9A58", across=100, down=0)
        + gradient("roll", "#D8BC80", "#FFF6DC", "#D8BC80", "#96733A")
        + path(box(3, 5, 94, 130), "url(#sheet)")
        + path(box(3, 11, 94, 3), _SEPIA, 0.2)
        + writing
        + at(roll, 0, 0.5)
        + at(roll, 0, 128.5),
        view=CARD,
    )
    print_name(sheet, name, "#3A2210", 112)


@picture
def _prop(sheet: Sheet, prop_id: str, name: str) -> None:
    bottom, deep = sill(sheet), "#0C2226"
    curtain = path(f"M3 3H34C32 26 22 44 11 54Q15 76 14 {bottom}H3z", "#9A2038")
    curtain += line("M13 4Q13 30 7 52M23 4Q22 30 9 53M8 58V98", SHADOW, 1.2, 0.35) + line(
        "M3 55l9-1", GOLD, 2.4
    )
    valance = path("M3 3H97V9" + "q-7.83 10-15.67 0" * 6 + "z", "#B82A44", 1, GOLD, 1)
    sheet.svg(
        GILDING
        + path(box(2, 2, 96, 136, 5), deep)
        + path(box(3, bottom - 17, 94, 17), "#6A4226")
        + path(f"M42 4H58L86 {bottom - 9}H14z", "#9ADCD0", 0.16)
        + light(50, bottom - 9, 44, 9, GOLD_LIGHT, 0.8)
        + light(50, bottom / 2, 44, 44, "#4FB8A8", 0.55)
        + mirrored(curtain, 50)
        + valance
        + at(cutout(f"prop.{prop_id}"), 50, bottom - 8, 1.05 if is_named(sheet) else 1.2)
        + path(box(3, bottom, 94, 137 - bottom), "#2E1A10")
        + line(f"M3 {bottom}H97", GOLD, 1.4)
        + cut_out(OUTLINE, box(3, 3, 94, 134, 4.5), "#B98A3E"),
        view=CARD,
    )
    print_name(sheet, name, GOLD_LIGHT, 120)


@picture
def _scandal(sheet: Sheet, scandal_id: str, name: str) -> None:
    """A torn page from a scandal sheet."""
    bottom = sill(sheet)
    page = cutout("scandal_sheet") + path(box(10, 24, 80, bottom - 26), "#2A1830", 1, INK, 1)
    page += light(50, bottom / 2 + 11, 40, 38, "#E0507A", 0.7)
    if not is_named(sheet):
        page += line("M12 126H88M12 131H64", INK, 1.6, 0.5, "9 4 4 4 14 4")
    sheet.svg(GILDING + page + at(cutout(f"scandal.{scandal_id}"), 50, bottom / 2 + 11, 1.15), view=CARD)
    print_name(sheet, name, INK, 118)


@picture
def _pack(sheet: Sheet, pack_id: str, name: str) -> None:
    bright, deep = _FOILS.get(pack_id, _FOILS["mask_pack"])
    teeth = [(2 + 4 * i, 0.5 + 3.5 * (i % 2)) for i in range(25)]
    crimp = path(polygon([*teeth, (98, 13), (2, 13)]), GILT) + line("M3 7H97M3 10H97", GOLD_SHADE, 0.7, 0.7)
    y = 57 if is_named(sheet) else 68
    card = path(box(-15, -62, 30, 42, 3), PAPER, 1, GOLD_SHADE, 0.8) + path(
        box(-12, -59, 24, 36, 1.5), bright, 0.35
    )
    sheet.svg(
        GILDING
        + gradient("foil", deep, bright, mix(bright, PAPER, 0.25), bright, deep, deep, across=100, down=20)
        + path("M2 12H98Q94 70 98 128H2Q6 70 2 12z", "url(#foil)", 1, GOLD, 0.8)
        + path(rays(50, y, 44, 20), GOLD_LIGHT, 0.18)
        + "".join(at(card, 50, y + 24, 1, turn) for turn in (-25, 25, 0))
        + at(cutout(f"pack.{pack_id}"), 50, y + 10, 1 if is_named(sheet) else 1.2)
        + (path(box(5, 100, 90, 24), deep, 0.85) if is_named(sheet) else "")
        + crimp
        + at(crimp, *CARD, turn=180),
        view=CARD,
    )
    print_name(sheet, name, GOLD_LIGHT, 112)


def ware_card(width: float, height: float, goods: Goods, four_colour: bool = False) -> Picture:
    match goods:
        case Jester():
            return jester_card(width, height, goods)
        case Mask():
            return mask_card(width, height, goods.hand)
        case Decree():
            return _decree(width, height, goods.id, goods.name, four_colour)
        case Prop():
            return _prop(width, height, goods.id, goods.name)
        case Pack():
            return _pack(width, height, goods.id, goods.name)
        case _:
            return _scandal(width, height, goods.id, goods.name)
