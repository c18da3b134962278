"""Contact sheets of Jester's pictures, for looking at.

python -m tests.art.sheets FOLDER                 every sheet
python -m tests.art.sheets FOLDER jesters court   the sheets whose names start so
python -m tests.art.sheets FOLDER toady puck      these jesters, large
"""

import sys
from math import ceil
from pathlib import Path

import pygame

from game.rules.cards import KING, Suit
from game.rules.jester import Options
from game.screens.jester.art import courtiers, deck, jesters, stagecraft, twists, wares
from game.screens.jester.art.backdrop import THRONE_ROOM, court_backdrop
from game.screens.jester.art.common import SOOT
from game.screens.jester.art.cutouts import library

JESTERS = Options(mode="revels").ruleset.jesters


def drawn(family):
    """The ids in a family of cut-outs, such as "boss"."""
    names = (name.split(".") for name in library())
    return [parts[1] for parts in names if len(parts) == 2 and parts[0] == family]


def _cards(width, ids):
    return [jesters.jester_card(width, width * 1.4, JESTERS[each]) for each in ids]


def _court():
    portraits = [courtiers.king_portrait(170, 170, face) for face in courtiers.KING_FACES]
    portraits += [courtiers.boss_portrait(170, 170, boss) for boss in drawn("boss")]
    return [*portraits, courtiers.king_figure(170, 170, "sly"), courtiers.boss_figure(170, 170, "critic")]


def _wares():
    painters = {"prop": wares._prop, "scandal": wares._scandal, "pack": wares._pack}
    decrees = [wares._decree(130, 182, each, each, False) for each in drawn("decree")]
    return decrees + [paint(130, 182, each, each) for kind, paint in painters.items() for each in drawn(kind)]


def _stage():
    size, card = (170, 170), (130, 182)
    seals = drawn("seal")
    return [
        *(twists.costume_card(*card, each, each) for each in drawn("costume")),
        twists.challenge_card(*card, ("glassblower", "bull"), "Handle with Care"),
        *(
            stagecraft.fool(*size, *dress)
            for dress in zip(drawn("costume"), stagecraft.POSES * 2, strict=False)
        ),
        *(stagecraft.headsman(*size, raised) for raised in (True, False)),
        *(paint(*size) for paint in (stagecraft.fool_head, stagecraft.block, stagecraft.curtain)),
        *(paint(170, 60) for paint in (stagecraft.valance, stagecraft.whim_scroll, stagecraft.coin)),
        *(paint(60, 60) for paint in (stagecraft.rose, stagecraft.tomato)),
        jesters.double_act_badge(100, 100, ("matchmaker", "chaperone")),
        *(jesters.jester_card(*card, JESTERS["toady"], finish=each) for each in drawn("finish")),
        *(jesters.finish_badge(48, 48, each) for each in drawn("finish")),
        *(
            deck.playing_card(*card, KING - place, Suit.SPADES, each, seal=seals[place % len(seals)])
            for place, each in enumerate(deck.TINTS)
        ),
    ]


def sheets():
    """Each sheet's pictures and its number of columns, by name."""
    ids = list(JESTERS)
    venues = range(1, THRONE_ROOM + 1)
    return {
        **{f"jesters-{at // 24 + 1}": (_cards(190, ids[at : at + 24]), 8) for at in range(0, len(ids), 24)},
        "small": (_cards(40, ids), 20),
        "court": (_court(), 9),
        "wares": (_wares(), 11),
        "stage": (_stage(), 9),
        "venues-wide": ([court_backdrop(640, 400, venue) for venue in venues], 3),
        "venues-tall": ([court_backdrop(234, 400, venue) for venue in venues], 8),
    }


def save(pictures, columns, file):
    across, down = (max(sizes) + 6 for sizes in zip(*((p.width, p.height) for p in pictures), strict=True))
    sheet = pygame.Surface((across * columns, down * ceil(len(pictures) / columns)))
    sheet.fill(SOOT)
    for place, each in enumerate(pictures):
        sheet.blit(each.paint(1), (place % columns * across + 3, place // columns * down + 3))
    file.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(sheet, file)
    print(file)


def main(folder, *wanted):
    pygame.font.init()
    if ids := [each for each in wanted if each in JESTERS]:
        save(_cards(190, ids), min(8, len(ids)), Path(folder, "chosen.png"))
    for name, (pictures, columns) in sheets().items():
        if name.startswith(wanted or ""):
            save(pictures, columns, Path(folder, f"{name}.png"))


if __name__ == "__main__":
    main(*sys.argv[1:])
