"""Contact sheets of Card Clash's pictures, for looking at.

python -m tests.art.clash_sheets FOLDER                every sheet
python -m tests.art.clash_sheets FOLDER dragon small   these sheets
"""

import sys
from pathlib import Path

import pygame

from game.screens.clash.art import fields, figures, heroes, houses
from game.screens.clash.art.cards import card_face
from game.screens.clash.art.looks import LOOKS, PLAIN
from game.screens.clash.art.printing import Face
from tests.art.sheets import save

COURTIERS = [
    "master_of_hounds",
    "tax_collector",
    "physician",
    "treasurer",
    "spymaster",
    "queen_of_hearts",
    "king",
]
COLUMNS = {"small": 24, "faces": 12, "fields-tall": 5, "fields-wide": 2}


def drawn(family):
    """The ids in a family of cut-outs, such as "power"."""
    return [name.partition(".")[2] for name in figures.KIT.library() if name.startswith(f"{family}.")]


def originals():
    """Each card's look and id, but for those that borrow another's picture."""
    found = []
    for name, steps in figures.KIT.library().items():
        family, _, card = name.partition(".")
        if card and family in ("card", *LOOKS) and not steps.strip().startswith("card."):
            found.append((LOOKS.get(family, PLAIN), card))
    return found


def sheets():
    cards = originals()
    large = [card_face(150, 170, look, Face(card, "creature", "", card, card)) for look, card in cards]
    return {
        **{f"cards-{start // 60 + 1}": large[start : start + 60] for start in range(0, len(large), 60)},
        "small": [figures.figure(40, 40, look, card) for look, card in cards],
        "faces": [
            heroes.portrait(100, 124, who, mood) for who in (*COURTIERS, *LOOKS) for mood in heroes.MOODS
        ],
        "fields-tall": [fields.battlefield(300, 510, look) for look in (PLAIN, *LOOKS.values())],
        "fields-wide": [fields.battlefield(720, 400, look) for look in LOOKS.values()],
        "choices": [
            *(houses.house_card(110, 140, house) for house in LOOKS),
            *(houses.contest_card(110, 140, each) for each in drawn("contest")),
            *(figures.power_mark(64, 64, power) for power in drawn("power")),
        ],
    }


if __name__ == "__main__":
    pygame.font.init()
    folder, *wanted = sys.argv[1:]
    for name, pictures in sheets().items():
        if not wanted or name.startswith(tuple(wanted)):
            save(pictures, COLUMNS.get(name, 10), Path(folder) / f"{name}.png")
