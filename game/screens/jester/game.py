"""Jester as the court knows it: its set-up, gallery, rules and guided deal."""

from collections.abc import Callable
from dataclasses import replace

from game.art.palette import MUTED
from game.rules.jester.classic import CLASSIC
from game.rules.jester.declarations import Jester
from game.rules.jester.model import Options
from game.rules.jester.modes import ruleset_for
from game.rules.jester.wares import Shelf
from game.runs.settings import Settings
from game.screens.game import Game
from game.screens.jester.art.courtiers import boss_portrait
from game.screens.jester.art.wares import ware_card
from game.screens.jester.guide import GUIDE
from game.screens.jester.rulebook import rules_page
from game.screens.jester.screen import JesterTable
from game.ui.flow import Flow
from game.ui.text import figure


def set_up(flow: Flow, options: Options, on_change: Callable[[Options], None]) -> None:
    content = ruleset_for(options.edition)
    names = {rank.id: rank.name for rank in content.ranks.values()}
    flow.choice("Rank", names, options.rank, lambda rank: on_change(replace(options, rank=rank)))
    if rank := content.ranks.get(options.rank):
        king = next(boss for boss in content.bosses.values() if boss.final)
        flow.text(
            f"{rank.text} The King asks for {figure(CLASSIC.target(rank, CLASSIC.acts - 1, king))}.",
            MUTED,
            15,
        )


def gallery(flow: Flow, settings: Settings) -> None:
    content = CLASSIC
    for shelf in Shelf:
        flow.heading(f"{shelf.title()}s")
        for ware, goods in content.goods.items():
            if ware.shelf is shelf:
                rarity = f"{goods.rarity.title()}, " if isinstance(goods, Jester) else ""
                flow.entry(ware_card(70, 98, ware), goods.name, f"{goods.text}\n{rarity}${goods.price}")
    flow.heading("Bosses")
    for boss in content.bosses.values():
        flow.entry(boss_portrait(70, 70, boss.id), f"The {boss.name}", boss.text)


GAME = Game(
    table=JesterTable,
    rules_page=rules_page,
    set_up=set_up,
    gallery=gallery,
    guide=GUIDE,
    shortcuts={
        "1 to 9, 0": "Select a card",
        "Enter": "Play Hand",
        "D": "Discard",
        "P": "Park the selection",
        "Shift + ← →": "Move the focused card or jester",
        "R, S": "Sort by rank or suit",
        "K": "Deck",
        "L": "Hand Rankings",
        "A": "Arithmetic",
        "R, N": "In the shop: Reroll, Next Act",
    },
    with_debug=lambda options, on: replace(options, debug=on),
)
