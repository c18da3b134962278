"""Each theme's palette and symbols. A house looks like the theme of the same id."""

from typing import NamedTuple

SLATE, PANEL, AMBER = "#0F172A", "#1E2937", "#F59E0B"
STEEL = "#B4BDCB"
READY = "#8CF0A8"


class Look(NamedTuple):
    id: str  # its cut-outs' names start with this
    table: str  # the ground of its battlefield
    frame: str  # of a card
    accent: str
    grounds: tuple[str, str, str, str]  # behind a card's picture, by sigil: sun, moon, star, tide
    sky: tuple[str, ...]  # from the top down to the horizon
    resource: str  # this and the crest are files in assets/emblems
    crest: str


PLAIN = Look(
    "plain",
    "#2B3B58",
    "#26334B",
    AMBER,
    ("#C8721C", "#6650B0", "#2E6CB8", "#1F8A82"),
    ("#1A2450", "#4A4A8C", "#D8906A"),
    "cut-diamond",
    "crossed-swords",
)
LOOKS = {
    "dragon": Look(
        "dragon",
        "#3A2A38",
        "#3A1F2B",
        "#FF9A4A",
        ("#D2601A", "#7A3A9A", "#B82E3E", "#2A7288"),
        ("#2A1030", "#8A2438", "#F08A3A"),
        "small-fire",
        "dragon-spiral",
    ),
    "pirate": Look(
        "pirate",
        "#46301F",
        "#3B2A20",
        "#FFD35C",
        ("#B8742A", "#3D4A9A", "#A83838", "#148A96"),
        ("#10284A", "#1E6A86", "#F2C078"),
        "two-coins",
        "ship-wheel",
    ),
    "forest": Look(
        "forest",
        "#23452F",
        "#22331F",
        "#C4E066",
        ("#B87A1E", "#6A4A94", "#3F8A34", "#1E7C78"),
        ("#0E2A2C", "#24634E", "#B8D878"),
        "acorn",
        "oak-leaf",
    ),
    "cosmic": Look(
        "cosmic",
        "#2A2C5E",
        "#1E2148",
        "#6FE3F2",
        ("#C2457E", "#6238C0", "#2562D0", "#128A9C"),
        ("#090A26", "#241A5E", "#7A3A9E"),
        "battery-100",
        "ringed-planet",
    ),
}


def look_of(theme: str) -> Look:
    return LOOKS.get(theme, PLAIN)
