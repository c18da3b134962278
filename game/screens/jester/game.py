"""Jester as the court knows it: its set-up, gallery, rules and guided deal."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.art.palette import MUTED
from game.rules.jester.classic import CLASSIC
from game.rules.jester.declarations import Jester
from game.rules.jester.model import Options
from game.rules.jester.modes import ruleset_for
from game.rules.jester.wares import Ware
from game.runs.settings import Settings
from game.screens.game import Game
from game.screens.jester.art.wares import ware_card
from game.screens.jester.guide import GUIDE
from game.screens.jester.panels.rulebook import boss_row, rules_page
from game.screens.jester.screen import JesterTable
from game.screens.jester.wording import RARITIES, SHELVES
from game.ui.flow import Flow
from game.ui.text import figure


def set_up(flow: Flow, options: Options, on_change: Callable[[Options], None]) -> None:
    ruleset = ruleset_for(options.edition)
    names = {rank.id: rank.name for rank in ruleset.ranks.values()}
    flow.choice("Rank", names, options.rank, lambda rank: on_change(replace(options, rank=rank)), id="rank")
    if rank := ruleset.ranks.get(options.rank):
        king = next(boss for boss in ruleset.bosses.values() if boss.final)
        target = ruleset.target(rank, ruleset.acts - 1, king)
        flow.text(f"{rank.text} The King asks for {figure(target)}.", MUTED, 15)


def gallery(flow: Flow, settings: Settings) -> None:
    for shelf, heading in SHELVES.items():
        flow.heading(heading)
        flow.each(_ware_row, [ware for ware in CLASSIC.goods if ware.shelf is shelf], settings.four_colour)
    flow.heading("Bosses")
    flow.each(boss_row, tuple(CLASSIC.bosses.values()), 70)


def _ware_row(flow: Flow, ware: Ware, four_colour: bool) -> None:
    goods = CLASSIC.goods[ware]
    terms = f"{RARITIES[goods.rarity]}, ${goods.price}" if isinstance(goods, Jester) else f"${goods.price}"
    flow.entry(ware_card(70, 98, goods, four_colour), goods.name, f"{goods.text}\n{terms}")


GAME = Game(
    table=JesterTable,
    rules_page=partial(rules_page, CLASSIC),
    set_up=set_up,
    gallery=gallery,
    guide=GUIDE,
    shortcuts={
        "1 to 9, 0": "Select a card",
        "Enter": "Play Hand, Visit the Shop or Next Act",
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
