"""The things that carry a figure or a rule: the royal's intent, the shield, heirlooms and speech."""

from game.art.icons import emblem_shapes
from game.art.palette import CHIPS, GOLD, GOLD_LIGHT, GOLD_SHADE, INK, PAPER, PINK, SHADOW, mix
from game.art.picture import Sheet, picture
from game.art.shapes import (
    GILDING,
    GILT,
    at,
    beads,
    box,
    folded,
    gem,
    gradient,
    light,
    line,
    mirrored,
    oval,
    path,
    polar,
    polygon,
    rays,
    ring,
    sparkle,
)
from game.art.type import LEADING

_CRIMSON, _GREEN, _BLUE, _PLUM, _TEAL, _UMBER = (
    "#A81E3C",
    "#17794A",
    "#1F4FC0",
    "#6428A8",
    "#12768A",
    "#8A4A1C",
)
_SILVER, _ROSE, _MINT, _WOOD = "#D5DCE8", "#FF9DB8", "#9CF0B4", "#E8B070"

# Each one's emblem and ground.
_INTENTS = {
    "strike": ("broadsword", _CRIMSON),
    "heavy": ("battle-axe", "#D0401A"),
    "wait": ("hourglass", "#4A4F72"),
    "guard": ("checked-shield", _BLUE),
    "pierce": ("thorned-arrow", "#B01E86"),
    "mend": ("heart-bottle", _GREEN),
    "filch": ("grab", _PLUM),
    "wilt": ("falling-leaf", _UMBER),
}

# Each one's emblem, what it is made of, and its ground.
HEIRLOOMS = {
    "twin_rings": ("linked-rings", GOLD, _CRIMSON),
    "silver_ladder": ("ladder", _SILVER, _PLUM),
    "family_tartan": ("rolled-cloth", _ROSE, _GREEN),
    "toasting_fork": ("trident", _SILVER, _UMBER),
    "duelling_pistol": ("blunderbuss", _WOOD, _CRIMSON),
    "christening_spoon": ("spoon", _SILVER, _TEAL),
    "long_table": ("table", _WOOD, _GREEN),
    "spiked_buckler": ("spiked-shield", _SILVER, _CRIMSON),
    "thorned_brooch": ("gem-pendant", _ROSE, _PLUM),
    "change_purse": ("shiny-purse", GOLD, _BLUE),
    "mourning_veil": ("cowled", "#C8B8F0", "#34304A"),
    "watering_can": ("watering-can", _SILVER, _GREEN),
    "pressed_flower": ("daisy", _ROSE, _TEAL),
    "hothouse_key": ("key", GOLD, _GREEN),
    "garden_glove": ("gloves", _MINT, _UMBER),
    "iron_locket": ("heart-necklace", _SILVER, _BLUE),
    "diamond_knuckles": ("brass-knuckles", "#AEE8FF", _CRIMSON),
    "walking_stick": ("wood-stick", _WOOD, _BLUE),
    "patchwork_quilt": ("sewing-string", _ROSE, _BLUE),
    "headsmans_hood": ("executioner-hood", "#FF8A7A", "#34304A"),
    "signet_ring": ("skull-signet", GOLD, _PLUM),
    "hunting_horn": ("hunting-horn", GOLD, _TEAL),
    "grandfather_clock": ("pocket-watch", _WOOD, _PLUM),
    "giants_belt": ("belt", _WOOD, _TEAL),
    "footstool": ("bar-stool", _ROSE, _UMBER),
    "last_candle": ("candle-holder", GOLD_LIGHT, "#34304A"),
    "odd_sock": ("socks", _MINT, _PLUM),
    "lucky_thimble": ("sewing-needle", GOLD, _UMBER),
    "fools_cap": ("jester-hat", _MINT, _CRIMSON),
    "abacus": ("abacus", GOLD, "#34304A"),
}


def _embossed(emblem: str, x: float, y: float, size: float, colour: str) -> str:
    metal = gradient("metal", mix(colour, PAPER, 0.7), colour, mix(colour, SHADOW, 0.2), across=50)
    shadow = emblem_shapes(emblem, x + size * 0.025, y + size * 0.04, size, SHADOW)
    return metal + f'<g opacity=".6">{shadow}</g>' + emblem_shapes(emblem, x, y, size, "url(#metal)")


@picture
def intent_seal(sheet: Sheet, intent: str) -> None:
    """A spiked seal with the intent's emblem in its top half. The blow's figure goes in the other."""
    emblem, ground = _INTENTS[intent]
    spikes = polygon(polar(50, 50, 43 if step % 2 else 49.5, step * 11.25) for step in range(32))
    sheet.svg(
        GILDING
        + gradient("ground", mix(ground, PAPER, 0.12), ground, mix(ground, SHADOW, 0.6))
        + path(spikes, GILT, 1, GOLD_SHADE, 1)
        + path(oval(50, 50, 39), "url(#ground)", 1, SHADOW, 1.5)
        + _embossed(emblem, 50, 31, 31, PAPER),
        view=(100, 100),
    )


@picture
def intent_medal(sheet: Sheet, intent: str) -> None:
    emblem, ground = _INTENTS[intent]
    sheet.svg(
        GILDING + path(oval(50, 50, 46), ground, 1, GILT, 6) + _embossed(emblem, 50, 50, 60, PAPER),
        view=(100, 100),
    )


@picture
def shield(sheet: Sheet, is_raised: bool) -> None:
    half = "M50 4Q70 16 94 14C96 62 82 92 50 112"
    whole = f"{half}C18 92 4 62 6 14Q30 16 50 4z"
    field = "#2468D8" if is_raised else "#2A3354"
    rim = mix(CHIPS, PAPER, 0.6) if is_raised else "#7F89A8"
    sheet.svg(path(whole, field) + path(half + "z", SHADOW, 0.25) + line(whole, rim, 7), view=(100, 116))


@picture
def heirloom_medal(sheet: Sheet, id: str) -> None:
    emblem, colour, ground = HEIRLOOMS[id]
    is_large = sheet.width >= 48
    shapes = GILDING + path(oval(50, 50, 47), mix(ground, SHADOW, 0.3), 1, GILT, 5)
    shapes += light(50, 46, 44, 44, mix(ground, PAPER, 0.3), 0.9)
    if is_large:
        shapes += path(rays(50, 50, 44, 20), PAPER, 0.1) + path(beads(ring(50, 50, 41, 32), 0.9), GOLD_LIGHT)
    shapes += _embossed(emblem, 50, 50, 60 if is_large else 66, colour)
    if is_large:
        shapes += path(sparkle(76, 24, 9) + sparkle(22, 70, 5), PAPER)
    sheet.svg(shapes, view=(100, 100))


@picture
def heirloom_mount(sheet: Sheet, id: str, x: float, y: float) -> None:
    """The card that an heirloom is offered on. Its light falls on (x, y), where the medal lies."""
    ground = HEIRLOOMS[id][2]
    width, height = sheet.width, sheet.height
    reach = min(x, y) * 1.05
    sheet.svg(
        GILDING
        + gradient("ground", mix(ground, SHADOW, 0.3), mix(ground, "#0B0F26", 0.75), "#0B0F26", across=40)
        + path(box(1, 1, width - 2, height - 2, 10), "url(#ground)", 1, GILT, 2)
        + path(rays(x, y, reach - 6, 24), GOLD_LIGHT, 0.14)
        + line(box(5, 5, width - 10, height - 10, 7), GOLD, 0.8, 0.45)
    )


@picture
def speech_bubble(sheet: Sheet, lines: tuple[str, ...], size: float) -> None:
    """Its tail points left, at the speaker."""
    width, height = sheet.width, sheet.height
    tail = f"M8 {height - 20}L0 {height - 1}L20 {height - 6}z"
    sheet.svg(path(box(6, 0, width - 6, height - 4, 10), PAPER) + path(tail, PAPER))
    for index, words in enumerate(lines):
        y = (height - 4) / 2 + (index - (len(lines) - 1) / 2) * size * (LEADING - 0.1)
        sheet.text(words, width / 2 + 3, y, size, INK)


@picture
def leaf_crown(sheet: Sheet) -> None:
    """The prize: a gold band whose points are leaves."""
    leaf = (
        path("M0 0C-15-12-12-32 0-46C12-32 15-12 0 0z", "#3FB56E", 1, GOLD_LIGHT, 1.6)
        + path("M0 0C15-12 12-32 0-46z", SHADOW, 0.22)
        + line("M0 0V-38M0-10L-7-18M0-10L7-18M0-22L-5-29M0-22L5-29", GOLD_LIGHT, 1)
    )
    sides = at(leaf, 27, 66, 0.8, 28) + at(leaf, 15, 64, 0.98, 13)
    points = "M0 50L8 60L17 52L23 63L34 56L30 82Q16 88 0 88"
    band = folded(points, GILT) + line("M-31 73Q0 83 31 73", GOLD_SHADE, 1.4)
    jewels = gem(0, 68, 7, PINK) + mirrored(gem(19, 68, 4, CHIPS) + path(oval(34, 55, 2.6), PAPER))
    shapes = mirrored(sides) + at(leaf, 0, 62, 1.2) + band + jewels
    glints = path(sparkle(16, 22, 7) + sparkle(86, 78, 5), PAPER)
    sheet.svg(GILDING + at(shapes, 50, 3) + glints, view=(100, 100))
