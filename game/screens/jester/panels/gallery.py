"""Everything that a mode has, for the gallery."""

from game.rules.jester.declarations import DoubleAct, Jester
from game.rules.jester.model import Options
from game.rules.jester.ruleset import Ruleset
from game.rules.jester.wares import Ware
from game.rules.phrases import listed
from game.runs import Settings
from game.screens.jester import wording
from game.screens.jester.art.jesters import double_act_badge
from game.screens.jester.art.twists import challenge_card, costume_card
from game.screens.jester.art.wares import ware_card
from game.screens.jester.panels.rulebook import boss_row
from game.screens.jester.prose import entry
from game.ui.flow import Flow


def gallery(options: Options, flow: Flow, settings: Settings) -> None:
    ruleset = options.ruleset
    for shelf, heading in wording.SHELVES.items():
        if wares := [ware for ware in ruleset.goods if ware.shelf is shelf]:
            flow.heading(heading)
            flow.each(_ware, wares, ruleset, settings.four_colour)
    flow.heading("Bosses")
    flow.each(boss_row, tuple(ruleset.bosses.values()), 70)
    if ruleset.costumes:
        flow.keep(_revels, ruleset)


def _revels(flow: Flow, ruleset: Ruleset) -> None:
    flow.heading("Double acts")
    flow.each(_double_act, tuple(ruleset.double_acts.values()), ruleset)
    flow.heading("Whims")
    for whim in ruleset.whims.values():
        flow.text(wording.defined(whim), size=15)
    flow.heading("Costumes")
    for each in ruleset.costumes.values():
        entry(flow, costume_card(70, 98, each.id), each.name, each.text)
    flow.heading("Challenges")
    for each in ruleset.challenges.values():
        entry(flow, challenge_card(70, 98, each.troupe), each.name, each.text)


def _ware(flow: Flow, ware: Ware, ruleset: Ruleset, four_colour: bool) -> None:
    goods = ruleset.goods[ware]
    terms = f"${goods.price}" if goods.price else ""
    if isinstance(goods, Jester):
        terms = f"{wording.RARITIES[goods.rarity]}, {terms}\n{goods.flavour}".strip()
    entry(flow, ware_card(70, 98, goods, four_colour), goods.name, wording.rule(goods), terms)


def _double_act(flow: Flow, act: DoubleAct, ruleset: Ruleset) -> None:
    partners = listed([ruleset.jesters[id].name for id in act.partners])
    entry(flow, double_act_badge(70, 70, act.partners), act.name, act.text, partners)
