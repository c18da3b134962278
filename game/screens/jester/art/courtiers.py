"""The King and his courtiers: each in a gilt medallion, or unframed for an entrance."""

import pygame

from game.art.palette import GOLD_LIGHT, GOLD_SHADE, SHADOW, mix
from game.art.picture import Picture, Sheet, picture
from game.art.shapes import GILT, at, beads, light, line, oval, path, rays, ring
from game.screens.jester.art.common import CRIMSON, square, stand_on_stage
from game.screens.jester.art.cutouts import cutout

# Each of the King's faces, and the colour behind it.
KING_FACES = {
    "bored": "#4A4668",
    "amused": "#2A7A78",
    "displeased": "#7A2A4A",
    "delighted": "#E09A22",
    "astonished": "#2A70C0",
    "sly": "#3A7A34",
    "furious": "#D8401A",
}
# fmt: off
_GROUNDS = {
    "seneschal": "#8A6A2A", "executioner": "#A81820", "censor": "#3A6078", "gaoler": "#4A5A52",
    "marshal": "#2E7048", "queen_of_hearts": "#8E2458", "tax_collector": "#A87A1E", "bishop": "#54307E",
    "poet_laureate": "#3A78A8", "spymaster": "#2A5A6E", "master_of_hounds": "#4A7030", "treasurer": "#1E6A80",
    "duenna": "#B0502A", "royal_taster": "#7A4A8A", "critic": "#9A3040", "ambassador": "#20807A",
    "dowager": "#6A3A8E", "infanta": "#3A62B0", "physician": "#5A7A2A", "abbess": "#34508E",
    "inquisitor": "#5A3A20", "king_in_cups": "#7A2A8E", "king_abed": "#202C68",
}
# fmt: on


@picture
def _medallion(sheet: Sheet, name: str, ground: str) -> None:
    behind = path(oval(50, 50, 47), mix(ground, SHADOW, 0.35)) + path(rays(50, 50, 47, 24), ground)
    behind += light(50, 46, 44, 44, mix(ground, GOLD_LIGHT, 0.6), 0.8)
    square(sheet, behind + at(cutout(name, "anybody"), 50, 120, 1.15))
    # The shoulders are cut off under the frame, which hides the rough edge.
    inner = round(min(sheet.width, sheet.height) * 0.46 * sheet.ratio)
    pygame.draw.circle(sheet.surface, (0, 0, 0, 0), sheet.surface.get_rect().center, 3 * inner, 2 * inner)
    frame = line(oval(50, 50, 43), SHADOW, 2, 0.4) + line(oval(50, 50, 46.4), GILT, 6)
    square(sheet, frame + path(beads(ring(50, 50, 46.4, 40), 1.1), GOLD_SHADE, 0.75))


def king_portrait(width: float, height: float, face: str) -> Picture:
    """`face` is one of KING_FACES, as every Mood is."""
    return _medallion(width, height, f"king.{face}", KING_FACES[face])


def boss_portrait(width: float, height: float, boss_id: str) -> Picture:
    return _medallion(width, height, f"boss.{boss_id}", _GROUNDS.get(boss_id, CRIMSON))


@picture
def king_figure(sheet: Sheet, face: str) -> None:
    """On his throne, from the waist up."""
    square(sheet, at(cutout("throne") + cutout(f"king.{face}"), 50, 117, 1.08))


@picture
def boss_figure(sheet: Sheet, boss_id: str) -> None:
    """From the waist up."""
    stand_on_stage(sheet, at(cutout(f"boss.{boss_id}", "anybody"), 50, 117, 1.12))
