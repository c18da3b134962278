"""Jester's poster, for the home screen."""

from game.art.cards import CARD, OUTLINE, card_face
from game.art.ornament import scroll
from game.art.palette import GOLD, GOLD_LIGHT, GOLD_SHADE, SHADOW
from game.art.picture import Sheet, picture
from game.art.portrait import FAIR, bust, fool, halo
from game.art.shapes import (
    GILDING,
    GILT,
    at,
    box,
    cut_out,
    gradient,
    light,
    line,
    lozenge,
    mirrored,
    path,
    rays,
)
from game.art.spread import spread
from game.rules.cards import ACE, KING, QUEEN, Suit
from game.screens.jester.art.common import CANDLE, CRIMSON, SOOT


@picture
def _fool(sheet: Sheet) -> None:
    player = fool("#C4263E", "#27488E")._replace(
        disguise=mirrored(path(lozenge(13, 103, 3, 5), "#C4263E")), skin=FAIR, hair="#46291A"
    )
    chequers = "".join(lozenge(x, 128, 5, 7) for x in range(10, 95, 10))
    sheet.svg(
        GILDING
        + gradient("ground", CRIMSON, SOOT)
        + path(box(2, 2, 96, 136, 5), "url(#ground)")
        + halo(50, 60, 38)
        + bust(player, 50, 120, 102)
        + path(chequers, GOLD)
        + line("M3 120H97", GOLD, 1.6)
        + mirrored(at(scroll(GOLD_LIGHT), 7, 7, 0.6), 50)
        + cut_out(OUTLINE, box(3.5, 3.5, 93, 133, 4), GILT),
        view=CARD,
    )


@picture
def _stage(sheet: Sheet) -> None:
    """Curtains and a sunburst. The venues are cut-outs, which Home does not download."""
    curtain = path("M0 0H20C20 30 12 52 4 62Q10 80 9 100H0z", "#6A1428", 1, GOLD_SHADE, 0.5)
    curtain += line("M6 0Q6 36 1 60M13 0Q13 36 2 61M4 66V100", SHADOW, 1.2, 0.35) + line("M0 62H4", GOLD, 1.4)
    swags = path("M0 0V3" + "q6.25 10 12.5 0" * 8 + "V0z", "#86182E", 1, GOLD_SHADE, 0.6)
    sheet.svg(
        path(box(0, 0, 100, 100), "#2A0C18")
        + path(rays(50, 56, 90, 24), CRIMSON, 0.4)
        + light(50, 52, 52, 56, CANDLE, 0.35)
        + path(box(0, 82, 100, 18), SOOT, 0.8)
        + mirrored(curtain, 50)
        + swags,
        view=(100, 100),
    )


@picture
def poster(sheet: Sheet) -> None:
    hand = (ACE, Suit.SPADES), (KING, Suit.HEARTS), (QUEEN, Suit.DIAMONDS), (ACE, Suit.HEARTS)
    hall = _stage(sheet.width, sheet.height)
    spread(sheet, hall, _fool(*CARD), [card_face(*CARD, *card) for card in hand])
