"""The Masquerade Ball: each mask is a player of the commedia, in a cameo above the hand it raises."""

from game.art import wardrobe as w
from game.art.cards import CARD, OUTLINE
from game.art.palette import CHIPS, GOLD, GOLD_LIGHT, INK, LAVENDER, PAPER
from game.art.picture import Sheet, picture
from game.art.portrait import DEEP, FAIR, OLIVE, WARM, Mood, Sitter, bust
from game.art.shapes import (
    GILDING,
    GILT,
    box,
    cut_out,
    folded,
    gradient,
    light,
    line,
    lozenge,
    mirrored,
    oval,
    path,
    sparkle,
    symmetric,
)
from game.rules.jester.hands import Hand
from game.screens.jester.art.common import is_named, print_name, sill

NIGHT = "#1A1440"
_CHALK, _BLACK = "#FFF6EA", "#2B2536"


def _mask(half: str, colour: str, edge: str = GOLD) -> str:
    return folded(half, colour) + line(symmetric(half), edge, 1.6)


def _domino(colour: str) -> str:
    return _mask("M0 83C10 75 26 76 32 86C32 100 20 106 10 101Q4 97 0 97", colour)


def _winged(colour: str) -> str:
    return _mask(
        "M0 82C12 72 28 82 44 64C46 80 40 86 42 90C34 106 20 106 10 101Q4 97 0 97", colour, GOLD_LIGHT
    )


def _beaked(colour: str) -> str:
    beak = "M0 84Q8 92 8 102Q6 122 0 140"
    return _mask("M0 68C14 64 30 70 30 88C30 104 22 110 12 107L0 104", colour) + _mask(beak, colour)


def _half(colour: str) -> str:
    cheeks = mirrored(line("M10 102Q18 108 25 98M6 75Q14 69 23 75", GOLD, 1.2))
    return _mask("M0 66C14 62 30 68 30 88C30 104 22 112 12 108Q6 106 0 109", colour) + cheeks


_TEAR = path("M15 99q5 8 0 10q-5-2 0-10z", INK) + mirrored(line("M12 82v-8", INK, 1.4))
_SPECTACLES = mirrored(line(oval(12.5, 91, 10.5), GOLD_LIGHT, 2))
_CHEQUERED = (
    _half("#F0C040")
    + path(lozenge(12.5, 90, 12, 18), "#D8382E")
    + path(lozenge(-12.5, 90, 12, 18), "#2A70D0")
)
_SLY, _SAD, _GLAD = Mood(2, 0.6, 6), Mood(-4, 0.7, -4), Mood(-1, 0.9, 7, 7)

# fmt: off
_PLAYERS = {
    Hand.HIGH_CARD: Sitter("#E8E4F0", "#9A94B8", INK, _CHALK, w.skullcap, w.nothing, w.ruff,
        mood=_SAD, rouged=True, disguise=_TEAR),
    Hand.PAIR: Sitter("#E8588C", "#FFD0DC", "#EBC45E", FAIR, w.laurels, w.long_hair, w.lace_fan,
        mood=Mood(-2, 0.7, 5), rouged=True, disguise=_domino("#E03868")),
    Hand.TWO_PAIR: Sitter("#2AA8C8", PAPER, "#6B4024", WARM, w.plumes, w.coiled_hair, w.lace_fan,
        mood=_SLY, rouged=True, disguise=_winged("#1C86B8")),
    Hand.THREE_OF_A_KIND: Sitter("#2E9458", "#F0D040", "#C8C4C0", WARM, w.flat_cap, w.cropped_hair, w.bands,
        mood=Mood(-3, 1, 0, 6), disguise=_domino("#1F7444") + _SPECTACLES),
    Hand.STRAIGHT: Sitter("#D8382E", "#2A70D0", INK, FAIR, w.fools_cap, w.cropped_hair, w.motley,
        mood=_GLAD, disguise=_CHEQUERED),
    Hand.FLUSH: Sitter("#8E2AB8", "#F078B4", "#E8E4EC", FAIR, w.tiara, w.curls, w.lace_fan,
        mood=Mood(0, 0.5, 2), rouged=True, disguise=_winged(_BLACK)),
    Hand.FULL_HOUSE: Sitter(_BLACK, "#C8C4D8", "#D8D4D0", WARM, w.broad_hat, w.bobbed_hair, w.ruff,
        disguise=_beaked("#B82A34")),
    Hand.FOUR_OF_A_KIND: Sitter("#E07820", "#D8382E", INK, DEEP, w.plumed_cap, w.bobbed_hair, w.motley,
        mood=_SLY, disguise=_domino(_CHALK)),
    Hand.STRAIGHT_FLUSH: Sitter("#16988C", PAPER, "#8C4A22", FAIR, w.tricorn, w.bobbed_hair, w.bands,
        w.goatee, _SLY, disguise=_domino("#0E7A72")),
    Hand.FIVE_OF_A_KIND: Sitter("#D8385E", PAPER, INK, OLIVE, w.hood, w.nothing, w.ruff,
        w.moustache, _SLY, disguise=_half(_CHALK)),
    Hand.FLUSH_HOUSE: Sitter("#5A9A2A", "#F0A030", "#B8482A", DEEP, w.plumes, w.long_hair, w.ruff,
        mood=_SLY, rouged=True, disguise=_winged("#F0A030")),
    Hand.FLUSH_FIVE: Sitter("#B81F36", GOLD, "#EEEAE4", WARM, w.starry_crown, w.long_hair, w.ermine,
        w.forked_beard, Mood(3, 0.7, 0), disguise=_half("#D8A838")),
}
# A small card for each letter: like letters match in rank, digits climb, and capitals share a suit.
_SHAPES = dict(zip(Hand, (
    "a", "aa", "aabb", "aaa", "12345", "FFFFF", "aaabb", "aaaa", "67890", "aaaaa", "AAABB", "AAAAA",
), strict=True))
# fmt: on


def _diagram(hand: Hand, y: float, size: float) -> str:
    shapes, signs = "", _SHAPES[hand]
    for i, sign in enumerate(signs):
        x, rise = 50 + (i - (len(signs) - 1) / 2) * size * 1.14, (2 - i) * size * 0.2 * sign.isdigit()
        shapes += path(
            box(x - size / 2, y + rise - size * 0.7, size, size * 1.4, 1.4),
            CHIPS if sign in "bB" else PAPER,
            1,
            NIGHT,
        )
        if sign.isupper() or sign in "67890":
            shapes += path(lozenge(x, y + rise, size * 0.34, size * 0.48), "#B81F36")
        elif not sign.isdigit():
            shapes += path(oval(x, y, size * 0.2), NIGHT)
    return shapes


@picture
def mask_card(sheet: Sheet, hand: Hand) -> None:
    player, bottom = _PLAYERS[hand], sill(sheet)
    window = oval(50, bottom / 2 + 3, 42, bottom / 2 - 4)
    stars = sparkle(12, 13, 5) + sparkle(21, 8.5, 2) + sparkle(11, bottom - 6, 3.5)
    sheet.svg(
        GILDING
        + gradient("frame", "#E4DAFF", LAVENDER, "#6C56B8", across=60)
        + path(box(3, 3, 94, 134, 4), "#3A2C86")
        + light(50, bottom * 0.42, 47, 50, "#C8B8FF", 0.9)
        + bust(player, 50, bottom + 1, min(bottom - 6, 103))
        + cut_out(box(2, 2, 96, 136, 5), window, NIGHT)
        + line(window, GILT, 2)
        + mirrored(path(stars, GOLD_LIGHT), 50)
        + cut_out(OUTLINE, box(3, 3, 94, 134, 4.5), "url(#frame)")
        + (_diagram(hand, bottom - 3, 8.5) if is_named(sheet) else _diagram(hand, bottom - 2, 14)),
        view=CARD,
    )
    print_name(sheet, hand.title, PAPER, 122)
