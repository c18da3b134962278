"""Leaf Crown as the court knows it: its table, set-up, gallery, rules and guided deal."""

from collections.abc import Callable
from dataclasses import replace

from game.art.palette import MUTED
from game.rules.cards import Suit
from game.rules.leaf_crown.content import Mode
from game.rules.leaf_crown.model import Options
from game.rules.leaf_crown.ruleset import Ruleset
from game.runs.settings import Settings
from game.screens.game import Game
from game.screens.leaf_crown.art import hand_card, royal_card
from game.screens.leaf_crown.guide import GUIDE
from game.screens.leaf_crown.rulebook import rules_page
from game.screens.leaf_crown.screen import LeafCrownTable
from game.ui.flow import Flow


def set_up(flow: Flow, options: Options, on_change: Callable[[Options], None]) -> None:
    names = {mode: Options(mode).ruleset.title for mode in (Mode.CLASSIC, Mode.USURPER)}
    flow.choice("Mode", names, options.mode, lambda mode: on_change(replace(options, mode=mode)), id="mode")
    flow.text(options.ruleset.description, MUTED, 15)


def gallery(flow: Flow, settings: Settings) -> None:
    ruleset = Options().ruleset
    flow.keep(_royals, ruleset, settings.four_colour)
    for suit in Suit:
        flow.keep(_suit, ruleset, suit, settings.four_colour)


def _royals(flow: Flow, ruleset: Ruleset, four_colour: bool) -> None:
    flow.heading("The royals")
    flow.exhibit(
        [(royal_card(110, 154, each.rank, each.suit, four_colour), each.name) for each in ruleset.royals]
    )


def _suit(flow: Flow, ruleset: Ruleset, suit: Suit, four_colour: bool) -> None:
    flow.heading(suit.title())
    cards = dict.fromkeys(card for card in ruleset.cards if card.suit is suit)
    flow.exhibit([(hand_card(70, 98, *card, four_colour), card.name) for card in cards])


GAME = Game(
    table=LeafCrownTable,
    rules_page=rules_page,
    set_up=set_up,
    gallery=gallery,
    guide=GUIDE,
    shortcuts={"1 to 8": "Select a card", "Enter": "Play Hand", "D": "Discard Selected", "R": "New Run"},
)
