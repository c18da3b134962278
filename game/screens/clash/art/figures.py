"""The picture of each card and power, from the cut-outs in assets/clash/."""

from game.art.cutouts import Kit
from game.art.palette import GOLD_LIGHT, SHADOW, mix
from game.art.picture import Sheet, picture
from game.art.shapes import GILDING, GILT, at, light, line, oval, path, rays
from game.screens.clash.art.looks import Look

KIT = Kit(("cutouts/*.txt", "clash/*.txt"))

# A drawing stands on the origin, and is 100 units each way. These leave room for its outline.
_VIEW = (108, 108)
_FEET = (54, 105)


def drawing_of(look: Look, card_id: str) -> str:
    """The name of a card's cut-out: its theme's own, or else the one that all themes share."""
    themed = f"{look.id}.{card_id}"
    return themed if themed in KIT.library() else f"card.{card_id}"


@picture
def figure(sheet: Sheet, look: Look, card_id: str) -> None:
    """With no frame or ground, in a square. Its feet are at the bottom, and it faces right."""
    sheet.svg(GILDING + at(KIT.cutout(drawing_of(look, card_id), "stranger"), *_FEET), view=_VIEW)


@picture
def power_mark(sheet: Sheet, power_id: str) -> None:
    """A round medallion."""
    ground = "#33284A"
    behind = path(oval(50, 50, 47), mix(ground, SHADOW, 0.3)) + path(rays(50, 50, 47, 16), ground)
    behind += light(50, 48, 44, 44, GOLD_LIGHT, 0.5)
    drawn = at(KIT.cutout(f"power.{power_id}", "stranger"), 50, 86, 0.72)
    rim = line(oval(50, 50, 46), SHADOW, 8, 0.6) + line(oval(50, 50, 46), GILT, 5)
    sheet.svg(GILDING + behind + rim + drawn, view=(100, 100))
