"""Jester as the court knows it: its set-up, gallery, rules and guided deal."""

from dataclasses import replace
from functools import partial

from game.rules.jester.classic import CLASSIC
from game.rules.jester.model import Options
from game.screens.game import Game
from game.screens.jester.guide import GUIDE, REVELS_GUIDE
from game.screens.jester.panels.gallery import gallery
from game.screens.jester.panels.rulebook import rules_page
from game.screens.jester.screen import JesterTable
from game.screens.jester.set_up import set_up

GAME = Game(
    table=JesterTable,
    rules_page=partial(rules_page, CLASSIC),
    set_up=set_up,
    gallery=partial(gallery, Options()),
    mode_galleries={"The Revels": partial(gallery, Options(mode="revels"))},
    mode_rules=lambda flow, settings, options: rules_page(options.ruleset, flow, settings),
    guide=GUIDE,
    mode_guide=lambda options: REVELS_GUIDE if options.mode == "revels" else None,
    shortcuts={
        "1 to 9, 0": "Select a card",
        "Enter": "Play Hand or Next Act",
        "D": "Discard",
        "P": "Park the selection",
        "Shift + ← →": "Move the focused card or jester",
        "R, S": "Sort by rank or suit",
        "K": "Deck",
        "L": "Hand Rankings",
        "A": "Arithmetic",
        "Y, N": "Accept or decline a whim",
        "R, N": "In the shop: Reroll, Next Act",
    },
    with_debug=lambda options, on: replace(options, debug=on),
)
