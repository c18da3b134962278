"""Decrees, props and packs, and the one way to picture anything the shop sells."""

from game.art.cards import CARD, OUTLINE
from game.art.icons import emblem_shapes
from game.art.palette import GOLD, GOLD_LIGHT, GOLD_SHADE, PAPER, SHADOW, mix, suit_colour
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
from game.rules.jester.cards import Enhancement
from game.rules.jester.declarations import Decree, Jester, Mask, Prop
from game.rules.jester.ruleset import Goods
from game.rules.jester.wares import Shelf
from game.screens.jester.art.common import is_named, print_name, raised, sill
from game.screens.jester.art.deck import TINTS
from game.screens.jester.art.jesters import jester_card
from game.screens.jester.art.masks import NIGHT, mask_card

_WAX = "#A81C30"
_SEPIA = "#5A3A1E"

_EDICTS = {
    "largesse": ("cornucopia", TINTS[Enhancement.BONUS]),
    "favour": ("rose", TINTS[Enhancement.MULT]),
    "disguise": ("domino-mask", TINTS[Enhancement.WILD]),
    "glass": ("glass-celebration", TINTS[Enhancement.GLASS]),
    "preferment": ("upgrade", "#3A9A52"),
    "banishment": ("card-burn", "#4A3A44"),
}
_LIVERIES = {f"livery_{suit}": suit for suit in FRENCH_SUITS}
_PROPS = {
    "encore_bell": "ringing-bell",
    "trapdoor": "trapdoor",
    "deep_sleeves": "poker-hand",
    "clipped_coin": "clipped-coin",
    "stilts": "stilts",
    "costume_trunk": "locked-chest",
}
_PACKS = {
    Shelf.MASK: ("carnival-mask", "#5B3FD0", NIGHT),
    Shelf.DECREE: ("scroll-unfurled", "#D0452E", "#4A0E1C"),
}


def _device(decree_id: str, four_colour: bool) -> str:
    """What a decree is about, 60 units across, around the origin."""
    if suit := _LIVERIES.get(decree_id):
        banner = "M0 -27L25 -27L25 20L0 32"
        cloth = folded(banner, suit_colour(suit, four_colour)) + line(symmetric(banner), GOLD, 2)
        return cloth + line("M-30-28H30", _SEPIA, 3) + suit_shapes(suit, 0, -1, 35, PAPER)
    name, colour = _EDICTS[decree_id]
    disc = path(oval(0, 0, 30), mix(colour, SHADOW, 0.25), 1, GOLD, 2) + path(rays(0, 0, 29, 18), PAPER, 0.13)
    return disc + emblem_shapes(name, 0, 0, 44, PAPER)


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
        + raised(_PROPS[prop_id], bottom - 42, 62, GILT, deep)
        + path(box(3, bottom, 94, 137 - bottom), "#2E1A10")
        + line(f"M3 {bottom}H97", GOLD, 1.4)
        + cut_out(OUTLINE, box(3, 3, 94, 134, 4.5), "#B98A3E"),
        view=CARD,
    )
    print_name(sheet, name, GOLD_LIGHT, 120)


@picture
def _pack(sheet: Sheet, holds: Shelf, name: str) -> None:
    device, bright, deep = _PACKS[holds]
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
        + path(oval(50, y + 12, 26), deep, 1, GILT, 2.4)
        + emblem_shapes(device, 50, y + 12, 40, GOLD_LIGHT)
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
        case _:
            return _pack(width, height, getattr(goods, "holds", Shelf.DECREE), goods.name)
