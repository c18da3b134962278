"""The cards that a house and an opponent are chosen from."""

from game.art.palette import GOLD_LIGHT, SHADOW, mix
from game.art.picture import Sheet, picture
from game.art.shapes import GILDING, GILT, at, box, cut_out, light, line, path
from game.screens.clash.art import fields
from game.screens.clash.art.figures import KIT
from game.screens.clash.art.looks import Look, look_of
from game.screens.clash.art.printing import print_line, round_off


def _choice_card(sheet: Sheet, look: Look, drawing: str, name: str) -> None:
    """A cut-out on its battlefield, over a ribbon with its name."""
    width, height = sheet.width, sheet.height
    size = max(13, min(20, round(width * 0.16)))
    foot = height - (size * 1.7 if name else 0)
    horizon, scale = foot * 0.72, min(foot / 104, width / 84)
    outer, inner = box(0, 0, width, height), box(2, 2, width - 4, height - 4, 8)
    sheet.svg(
        GILDING
        + fields.ground(look, width, horizon, height)
        + fields.scenery(look, width, horizon, horizon / 100)
        + light(width / 2, foot * 0.55, foot * 0.6, foot * 0.6, GOLD_LIGHT, 0.45)
        + at(KIT.cutout(drawing, "stranger"), width / 2, foot - 1, scale)
        + path(box(-2, foot, width + 4, height), mix(look.frame, SHADOW, 0.3), 1, GILT, 1.2)
        + cut_out(outer, inner, look.frame)
        + line(inner, GILT, 2.4)
    )
    round_off(sheet, 10)
    if name:
        print_line(sheet, name, width / 2, (foot + height) / 2 - 1, width - 10, size, GOLD_LIGHT, "display")


@picture
def house_card(sheet: Sheet, house: str, name: str = "") -> None:
    _choice_card(sheet, look_of(house), f"house.{house}", name)


@picture
def contest_card(sheet: Sheet, house: str, contest: str, name: str) -> None:
    """`contest` is "gauntlet", "duel" or "friend", and is shown on a house's battlefield."""
    _choice_card(sheet, look_of(house), f"contest.{contest}", name)
