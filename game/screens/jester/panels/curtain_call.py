"""Jester's part of the results: how it ended, how far the fool climbed, and who stood with him."""

from game.art.palette import DAMAGE, GOLD, GOLD_LIGHT, MUTED
from game.art.plates import key_cap, slab
from game.rules.jester.model import Ending, View
from game.rules.phrases import listed
from game.screens.jester.art.common import SOOT
from game.screens.jester.art.courtiers import boss_portrait
from game.screens.jester.art.jesters import jester_card
from game.screens.jester.parts.spectacle import tableau
from game.screens.jester.show import scenes
from game.ui.cards import Row
from game.ui.flow import Flow
from game.ui.geometry import CARD, clamp
from game.ui.text import CENTRE, figure, label


def headline(flow: Flow, view: View, seed: str) -> None:
    _ending(flow, view, seed)
    _climb(flow, view)


def _ending(flow: Flow, view: View, seed: str) -> None:
    costume = view.options.costume
    scene_of = scenes.beheading if view.ending is Ending.LOST else scenes.ovation
    ending = scene_of(costume, seed)
    if flow.scene.safe.h < 480:  # the score must be in view, and the scene has just been seen
        return
    box = flow.take(clamp(flow.scene.safe.h * 0.29, 150, 230))
    tableau(flow.scene, box, ending)
    flow.scene.say(f"{ending.title}. {ending.line}", box, "img")


def troupe(flow: Flow, view: View) -> None:
    if view.jesters:
        width = min(76, flow.width / len(view.jesters) - 4)
        box = flow.take(width / CARD + 4)
        row = Row.of(box, len(view.jesters), width, 4, least=0)
        for slot, (jester, owned) in enumerate(zip(view.troupe, view.jesters, strict=True)):
            flow.scene.draw(jester_card(width, width / CARD, jester, False, owned.finish), row.slot(slot))
        flow.scene.say(f"Your troupe: {listed([jester.name for jester in view.troupe])}", box, "img")
    if view.best_hand:
        flow.text(f"Your best hand scored {figure(view.best_hand)}.", GOLD_LIGHT, align=CENTRE)


def _climb(flow: Flow, view: View) -> None:
    """A medallion for each venue, with the boss of each that was reached."""
    scene, ruleset = flow.scene, view.ruleset
    side = min(40, flow.width / len(ruleset.venues) - 3)
    box = flow.take(side + 4)
    cells = box.columns(len(ruleset.venues))
    scene.draw(slab(box.w - cells[0].w, 2, (GOLD,), 1), box, alpha=0.4)
    for venue, cell in enumerate(cells):
        is_won = len(view.scores) >= (venue + 1) * len(ruleset.audiences)
        if venue < len(view.bosses):
            scene.draw(key_cap(side + 3, side + 3, GOLD if is_won else DAMAGE, SOOT, side), cell)
            scene.draw(boss_portrait(side, side, view.bosses[venue]), cell)
        else:
            scene.draw(key_cap(side * 0.7, side * 0.7, SOOT, GOLD, side), cell)
            label(scene, str(venue + 1), cell, 12, MUTED, "bold", role=None)
    scene.say(f"Reached {ruleset.venue_name(view.venue)}", box, "img")
