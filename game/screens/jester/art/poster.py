"""Jester's poster, for the home screen."""

from game.art.cards import CARD, OUTLINE, card_face
from game.art.ornament import scroll
from game.art.palette import GOLD, GOLD_LIGHT
from game.art.picture import Sheet, picture
from game.art.portrait import FAIR, bust, fool, halo
from game.art.shapes import GILDING, GILT, at, box, cut_out, gradient, line, lozenge, mirrored, path
from game.art.spread import spread
from game.rules.cards import ACE, KING, QUEEN, Suit
from game.screens.jester.art.backdrop import THRONE_ROOM, court_backdrop
from game.screens.jester.art.common import CRIMSON, SOOT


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
def poster(sheet: Sheet) -> None:
    hand = (ACE, Suit.SPADES), (KING, Suit.HEARTS), (QUEEN, Suit.DIAMONDS), (ACE, Suit.HEARTS)
    hall = court_backdrop(sheet.width, sheet.height, THRONE_ROOM)
    spread(sheet, hall, _fool(*CARD), [card_face(*CARD, *card) for card in hand])
