"""Card Clash as the shared screens know it."""

from game.screens.clash.deck_poster import DeckPoster
from game.screens.clash.gallery import classic_gallery, houses_gallery
from game.screens.clash.guide import GUIDE, mode_guide
from game.screens.clash.narration import entries, log_text
from game.screens.clash.rulebook import mode_rules, rules_page
from game.screens.clash.screen import ClashTable
from game.screens.clash.set_up import SetUp
from game.screens.game import Game

GAME = Game(
    table=ClashTable,
    rules_page=rules_page,
    make_set_up=SetUp,
    deck_page=DeckPoster,
    gallery=classic_gallery,
    mode_galleries={"Houses": houses_gallery},
    guide=GUIDE,
    mode_guide=mode_guide,
    mode_rules=mode_rules,
    log=lambda run: log_text(entries(run)),
    shortcuts={
        "1 to 9, 0": "Select a card",
        "I": "Explain its keywords",
        "Enter": "Play it, or choose the target in focus",
        "A": "Select the next ready creature",
        "O": "Target the opponent",
        "R": "Read a large hand",
        "P": "Select your power",
        "E": "End Turn",
        "D, Y": "Your deck, your figures",
        "A, V, X, K": "After a win: add, improve, remove, keep",
        "L": "Log",
        "M, then R": "Restart",
    },
)
