"""The scenes that take the table's place: a courtier's entrance, and the end of a duel. A tap skips them."""

from typing import NamedTuple

from game.art.ornament import gold_title
from game.art.palette import CHIPS, DAMAGE, GOLD, GOLD_LIGHT, MUTED, PAPER, PINK
from game.rules.clash.lineup import courtier_of, house_of
from game.rules.clash.model import View
from game.rules.clash.report import is_computer, why_it_ended
from game.screens.clash import banter
from game.screens.clash.art import props
from game.screens.clash.art.heroes import bust
from game.screens.clash.art.looks import Look
from game.screens.clash.cast import Sitter, field_look, sitter_at
from game.screens.clash.road import Road, draw_road, road_of
from game.screens.clash.scenery import draw_dusk, draw_speech
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.motion import Motion, overshoot
from game.ui.particles import Particles, emit
from game.ui.pieces import Pose
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.text import label

SKIP_ID = "skip-scene"

_Z = 40
_ARRIVAL = Motion(0.45, overshoot, arc=0)
_NARROW_ESCAPE = 3  # health


class Bill(NamedTuple):
    """What a scene shows."""

    title: str
    caption: str
    sitter: Sitter
    mood: str
    colour: str
    field: Look
    words: str = ""  # the sitter's
    road: Road | None = None


def entrance(view: View, seed: str) -> Bill:
    options, sitter, courtier, house = view.options, sitter_at(view, 1), courtier_of(view), house_of(view, 1)
    if options.twist:
        twist = options.ruleset.twists[options.twist]
        about = f"{twist.name}: {twist.text}"
    elif courtier and view.gauntlet:
        about = f"{courtier.manner.name}. {courtier.manner.text}"
    else:
        about = (
            f"{options.opponent.title()}, for House {house.name}."
            if house
            else f"{options.opponent.title()}."
        )
    start = "Opponent starts." if view.first else "You start."
    words = banter.greeting(sitter.face, seed).words
    field = field_look(view)
    return Bill(
        f"The {sitter.name}",
        f"{about}\n{start}",
        sitter,
        "pleased",
        field.accent,
        field,
        words,
        road_of(view),
    )


def finale(view: View) -> Bill:
    ending, road, field = view.ending, road_of(view), field_look(view)
    assert ending
    reason = why_it_ended(view, ending)
    if ending.winner is None:
        return Bill("A Draw", reason, sitter_at(view, 1), "calm", MUTED, field, road=road)
    if not is_computer(view.options, 1):
        winner = sitter_at(view, ending.winner)
        return Bill(f"{winner.name} Wins", reason, winner, "gloating", GOLD, field)
    sitter = sitter_at(view, 1)
    words = banter.parting(sitter.face, has_won=ending.winner == 1)
    if ending.winner == 1:
        return Bill("Defeat", reason, sitter, "gloating", DAMAGE, field, words, road)
    return Bill(_victory(view)[0], reason, sitter, "beaten", GOLD, field, words, road)


def _victory(view: View) -> tuple[str, int]:
    """Its title, and how many showers of confetti it earns."""
    side, road = view.sides[0], road_of(view)
    if road and road.won == len(road.faces):
        return "The Court Is Yours", 4
    if side.health >= side.max_health:
        return "Without a Scratch", 3
    return ("By a Whisker", 2) if side.health <= _NARROW_ESCAPE else ("Victory", 1)


def throw_confetti(stage: Stage, view: View) -> None:
    box, showers = stage.scene.box, _victory(view)[1] + 1
    for index, colour in enumerate((GOLD, GOLD_LIGHT, PINK, CHIPS, PAPER)[:showers]):
        shower = Particles(props.scrap(12, 12, colour), 26 - index, box.h * 0.6, 1.8, 150, 0.8, 600, 0.1)
        emit(stage, shower, box.cx, box.cy)


def draw_spectacle(scene: Scene, bill: Bill) -> None:
    room = scene.safe.inset(12, 8).at_most(900, 720)
    draw_dusk(scene, bill.field, 0.66, _Z)
    is_upright = room.h > room.w * 0.8
    if bill.road:
        road, room = room.cut_top(min(72, room.h * 0.15), 4)
        draw_road(scene, road, bill.road, _Z + 1)
    hint, room = room.cut_bottom(20)
    art, words = room.rows((1.25, 1), 4) if is_upright else room.columns((1, 1.3), 8)
    _sitter(scene, art.at_most(340).fit(1), bill)
    if is_upright:  # the bubble must be next to whoever speaks
        speech, title, caption = words.at_most(440, 230).rows((1, 1, 1.3), 4)
    else:
        title, speech, caption = words.at_most(440, 230).rows((1, 0.9, 1.3), 4)
    pose = Pose.of(title)
    heading = gold_title(title.w, title.h, bill.title, min(52, title.h * 0.7))
    scene.piece("bill", heading, pose, enter=pose._replace(width=title.w * 1.6, alpha=0), z=_Z + 2)
    scene.say(bill.title, title, "heading")
    if bill.words:
        draw_speech(scene, speech, bill.sitter.name, bill.words, _Z + 2, is_below=is_upright)
    label(scene, bill.caption, caption, 17, z=_Z + 2)
    label(scene, "Tap to skip", hint, 13, MUTED, role=None, z=_Z + 2)
    # Any control that is used while beats are playing finishes them first, so it need do nothing more.
    scene.add(Control(SKIP_ID, "Skip", scene.safe, _already_skipped, shortcut="Enter"))


def _already_skipped() -> None:
    pass


def _sitter(scene: Scene, box: Box, bill: Bill) -> None:
    beams = props.sunburst(bill.colour)

    def turn(canvas: Canvas) -> None:
        canvas.draw(beams, box.cx, box.cy, box.w * 1.9 / beams.width, canvas.time * 8)

    scene.live(turn, z=_Z + 0.5, ambient=True)
    pose = Pose.of(box)
    scene.piece(
        "star",
        bust(box.w, box.h, bill.sitter.face, bill.mood),
        pose,
        enter=Pose(box.cx + box.w * 0.4, box.cy, box.w * 0.8, 8, 0),
        motion=_ARRIVAL,
        z=_Z + 1,
    )
    rail = Box.around(box.cx, box.bottom, box.w * 1.1, 10)
    scene.draw(props.ribbon(rail.w, rail.h, GOLD), rail, z=_Z + 1.5)
