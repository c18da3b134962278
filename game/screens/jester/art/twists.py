"""The cards from which a run's costume or challenge is chosen."""

from game.art.cards import CARD, OUTLINE
from game.art.palette import GOLD, GOLD_LIGHT, SHADOW, mix
from game.art.picture import Sheet, picture
from game.art.shapes import GILDING, GILT, at, box, cut_out, light, line, path, rays
from game.screens.jester.art.common import SOOT, is_named, print_name, sill, stand_out, trim_corners
from game.screens.jester.art.cutouts import cutout

_GROUNDS = {
    "motley": "#24508E",
    "domino": "#B08030",
    "rags": "#3A6A6A",
    "cloth_of_gold": "#7A1F48",
    "glass_slippers": "#4A3A9A",
    "royal_livery": "#8A2A2A",
    "pantomime_horse": "#2E7A44",
    "widows_weeds": "#8A6AA8",
}
_CHALLENGE_GROUNDS = "#2A5A8E", "#6A2E7E", "#1E6A5E", "#8A4A1E"
# For a troupe of one, two or three: where each stands from the middle, and how large.
_PLACES = (((0, 0.9),), ((-21, 0.66), (21, 0.66)), ((-27, 0.54), (27, 0.54), (0, 0.6)))


def _playbill(sheet: Sheet, ground: str, figures: str, name: str) -> None:
    named = bool(name) and is_named(sheet)
    bottom = sill(sheet) if named else 136
    floor = bottom - 5
    sheet.svg(
        path(box(2, 2, 96, 136), mix(ground, SHADOW, 0.4))
        + path(rays(50, floor - 45, 120, 18), ground, 0.7)
        + light(50, floor - 45, 50, 56, mix(ground, GOLD_LIGHT, 0.6), 0.8)
        + path(box(2, floor - 9, 96, 40), "#6A4226")
        + light(50, floor - 1, 48, 9, GOLD_LIGHT, 0.8)
        + cutout("proscenium"),
        view=CARD,
    )
    stand_out(sheet, at(figures, 50, floor, 1 if named else 1.15))
    trim_corners(sheet)
    plate = path(box(3, bottom, 94, 137 - bottom), SOOT) + line(f"M3 {bottom}H97", GOLD, 1.4)
    sheet.svg(GILDING + plate + cut_out(OUTLINE, box(3.5, 3.5, 93, 133, 4), GILT), view=CARD)
    if named:
        print_name(sheet, name, GOLD_LIGHT, 120)


@picture
def costume_card(sheet: Sheet, costume_id: str, name: str = "") -> None:
    figure = at(cutout(f"costume.{costume_id}", "anybody"), scale=0.88)
    _playbill(sheet, _GROUNDS.get(costume_id, _CHALLENGE_GROUNDS[0]), figure, name)


@picture
def challenge_card(sheet: Sheet, troupe: tuple[str, ...], name: str = "") -> None:
    """The first three of the challenge's troupe, on stage."""
    cast = troupe[: len(_PLACES)] or ("",)
    figures = "".join(
        at(cutout(f"jester.{jester_id}", "anybody"), x, 0, scale)
        for jester_id, (x, scale) in zip(cast, _PLACES[len(cast) - 1], strict=True)
    )
    _playbill(sheet, _CHALLENGE_GROUNDS[len(cast[0]) % len(_CHALLENGE_GROUNDS)], figures, name)
