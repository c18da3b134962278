"""Leaf Crown as the court knows it: its table, set-up, gallery, rules and guided deals."""

from game.screens.game import Game
from game.screens.leaf_crown.guide import GUIDE, mode_guide
from game.screens.leaf_crown.pages import gallery, set_up, succession_gallery
from game.screens.leaf_crown.rulebook import mode_rules, rules_page
from game.screens.leaf_crown.screen import LeafCrownTable

GAME = Game(
    table=LeafCrownTable,
    rules_page=rules_page,
    mode_rules=mode_rules,
    set_up=set_up,
    gallery=gallery,
    mode_galleries={"Succession": succession_gallery},
    guide=GUIDE,
    mode_guide=mode_guide,
    shortcuts={
        "1 to 8": "Select a card",
        "Enter": "Play Hand, or Take Heirloom",
        "D": "Discard Selected",
        "B": "Bloom",
        "Q, W, E": "Select an heirloom",
        "G": "Graft Card",
        "R": "New Run",
    },
)
