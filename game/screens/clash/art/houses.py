"""The cards that a house and an opponent are chosen from."""

from game.art.palette import GOLD_LIGHT
from game.art.picture import Sheet, picture
from game.art.shapes import GILDING, GILT, at, box, cut_out, light, line
from game.screens.clash.art import fields
from game.screens.clash.art.figures import KIT
from game.screens.clash.art.heroes import duellist
from game.screens.clash.art.looks import PLAIN, Look, look_of
from game.screens.clash.art.printing import round_off


def _choice_card(sheet: Sheet, look: Look, drawn: str) -> None:
    """Shapes that stand on the origin, on a battlefield."""
    width, height = sheet.width, sheet.height
    horizon, radius = height * 0.72, width * 0.07
    outer, inner = box(0, 0, width, height), box(1.5, 1.5, width - 3, height - 3, radius)
    sheet.svg(
        GILDING
        + fields.ground(look, width, horizon, height)
        + fields.scenery(look, width, horizon, horizon / 100, has_landmark=False)
        + light(width / 2, height * 0.55, height * 0.6, height * 0.6, GOLD_LIGHT, 0.45)
        + at(drawn, width / 2, height - 2, min(height / 106, width / 92))
        + cut_out(outer, inner, look.frame)
        + line(inner, GILT, 2.4)
    )
    round_off(sheet, radius + 1)


@picture
def house_card(sheet: Sheet, house: str) -> None:
    _choice_card(sheet, look_of(house), KIT.cutout(f"house.{house}"))


@picture
def contest_card(sheet: Sheet, contest: str) -> None:
    """`contest` is "gauntlet", "duel", "friend" or "classic"."""
    _choice_card(sheet, PLAIN, KIT.cutout(f"contest.{contest}"))


@picture
def opponent_card(sheet: Sheet, who: str, theme: str) -> None:
    _choice_card(sheet, look_of(theme), at(duellist(who, "calm"), 0, 26, 1.25))
