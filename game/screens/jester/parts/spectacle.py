"""Scenes that are played in front of the curtain, and the tableaux in which two of them end."""

from game.art.ornament import gold_title
from game.art.palette import GOLD_LIGHT, SHADOW
from game.art.picture import Picture
from game.art.plates import slab
from game.screens.jester import ids
from game.screens.jester.art.common import CANDLE, SOOT
from game.screens.jester.art.courtiers import boss_figure, king_figure
from game.screens.jester.art.jesters import jester_figure
from game.screens.jester.art.stagecraft import NECK, block, curtain, fool, fool_head, headsman, rose
from game.screens.jester.parts.royal_box import speech
from game.screens.jester.prose import ON_PAPER, prose
from game.screens.jester.scenery import bill, limelight, rail
from game.screens.jester.shown import Cue, Plot, Spectacle
from game.ui.controls import Control
from game.ui.geometry import Box, clamp
from game.ui.motion import SNAP, Motion, overshoot
from game.ui.pieces import Pose
from game.ui.scene import Scene
from game.ui.text import CENTRE, height_of, label

_Z = 60
_DRAWING = Motion(0.32, arc=0)
_ENTERING = Motion(0.35, overshoot, arc=0)
_TUMBLING = Motion(0.7, arc=0.5, squash=0.15)


def leaves(window: Box) -> list[Picture]:
    return [curtain(window.w / 2 + 2, window.h, on_left).coarse(0.75) for on_left in (True, False)]


def spectacle(scene: Scene, playing: Spectacle) -> None:
    window = scene.box
    for way, leaf in zip((-1, 1), leaves(window), strict=True):
        shut = Pose(window.cx + way * window.w / 4, window.cy, leaf.width)
        drawn = shut._replace(x=shut.x + way * leaf.width)
        scene.piece(f"curtain:{way}", leaf, shut, enter=drawn, leave=drawn, motion=_DRAWING, z=_Z)
    # Pressing any control finishes the show that is playing, which is all that this one is for.
    scene.add(Control(ids.SKIP_SCENE, "Skip", window, lambda: None, shortcut="Enter"))
    if playing.cue is Cue.CURTAIN:
        return
    dusk = slab(window.w, window.h, (SOOT,), 0).coarse(0.1)
    dark = Pose.of(window, alpha=0)
    scene.piece("dusk", dusk, Pose.of(window, alpha=0.6), enter=dark, leave=dark, z=_Z)
    room = scene.safe.inset(12, 8).at_most(820, 700)
    if room.h < 420 and not playing.text:
        head, boards = room.rows((1, 5))
    elif room.h < 420:
        boards, words = room.columns((1.2, 1), 16)
        head, foot = words.at_most(words.w, 280).rows((1, 3))
    else:
        head, boards, foot = room.at_most(room.w, room.w * 1.6).rows((1, 4.4, 1.7), 8)
    scene.draw(gold_title(head.w, head.h, playing.title, min(60, head.h * 0.7)), head, z=_Z + 1)
    scene.keep(tableau, boards, playing, _Z + 1)
    if playing.text:
        foot = foot.at_most(520)
        paper = foot.at_most(foot.w, height_of(scene, playing.text, foot.w - 32, 20) + 32)
        scene.draw(bill(paper.w, paper.h), paper, z=_Z + 1)
        prose(scene, playing.text, paper.inset(16, 8), 20, ON_PAPER, CENTRE, _Z + 1)
    hint = scene.safe.cut_bottom(52)[0].cut_top(18)[0].cut_right(130)[0]
    label(scene, "Tap to skip", hint, 13, GOLD_LIGHT, role=None, z=_Z + 1, alpha=0.7)


def tableau(scene: Scene, box: Box, playing: Spectacle, z: float = 0) -> None:
    """The players on their boards, under a line of speech."""
    words, boards = box.cut_top(clamp(box.h * 0.2, 40, 64) if playing.line else 0)
    floor, air = boards.cut_bottom(8)
    across = {Plot.ENTRANCE: 1, Plot.BEHEADING: 2.1}.get(playing.plot, 1.8)
    side = min(air.h, air.w / across)
    lift = (air.h - side) / 2
    floor, words = floor.moved(0, -lift), words.moved(0, lift)
    middle = Box(air.cx - side / 2, floor.y - side + 2, side, side)
    scene.draw(limelight(min(box.w, side * 2.2), side * 1.5, CANDLE, 0.55), middle, z=z)
    speaker = middle
    match playing.plot:
        case Plot.ENTRANCE:
            _enter(scene, "boss", boss_figure(side, side, playing.cast[0]), middle, 0, z)
        case Plot.DOUBLE_ACT:
            for way, id in zip((-1, 1), playing.cast, strict=True):
                _enter(scene, way, jester_figure(side, side, id), middle.moved(way * side * 0.4, 0), way, z)
        case Plot.BEHEADING:
            speaker = _beheading(scene, middle, playing.cast[0], playing.cue, z)
        case Plot.OVATION:
            speaker = middle.moved(side * 0.42, 0)
            _ovation(scene, middle.moved(-side * 0.42, 0), speaker, playing.cast[0], playing.cue, z)
    ledge = floor.at_most(side * (across + 0.3))
    scene.draw(limelight(ledge.w, 30, SHADOW, 0.8), ledge.moved(0, 8), z=z)
    scene.draw(rail(ledge.w, ledge.h), ledge, z=z + 0.1)
    if playing.line.strip():
        reach = min(speaker.cx - box.x, box.right - speaker.cx, 190)
        top = max(box.y, speaker.y - words.h - 16)  # any higher, and a panel would cut it off
        bubble = Box(speaker.cx - reach, top, 2 * reach, max(words.h + 6, speaker.y - top))
        speech(scene, bubble, playing.line, is_above=True, z=z + 0.3)


def _enter(scene: Scene, key: object, figure: Picture, box: Box, way: int, z: float) -> None:
    """From the wings, or with no way, looming out of the dark."""
    start = Pose(box.cx + way * box.w, box.cy, box.w * (1 if way else 0.6), 0, 0)
    scene.piece(("player", key, z), figure, Pose.of(box), enter=start, motion=_ENTERING, z=z)


def _beheading(scene: Scene, middle: Box, costume: str, cue: Cue, z: float) -> Box:
    """Returns the place of the head, which has the last word."""
    side = middle.w
    body = middle.moved(side * 0.04, 0)
    neck_x, neck_y = body.x + side * NECK[0], body.y + side * NECK[1]
    is_done = cue is not Cue.ENTER
    stump = Box(neck_x - side * 0.225, body.bottom - side * 0.45, side * 0.45, side * 0.45)
    scene.draw(block(stump.w, stump.h), stump, z=z)
    scene.draw(fool(side, side, costume, "headless" if is_done else "kneel"), body, z=z)
    man = middle.moved(side * 0.58, 0)
    scene.piece(("headsman", z), headsman(side, side, not is_done), Pose.of(man), motion=SNAP, z=z)
    size = side * 0.7
    head = Box.around(middle.x - side * 0.22, middle.bottom - size * 0.36, size, size)
    if is_done:
        face = fool_head(size, size, costume, "wink" if cue is Cue.BOW else "surprised")
        start = None if cue is Cue.BOW else Pose(neck_x + side * 0.1, neck_y - side * 0.1, size, 350)
        scene.piece(("head", z), face, Pose.of(head, -10), enter=start, motion=_TUMBLING, z=z + 0.2)
    return head.moved(side * 0.1, -side * 0.05)


def _ovation(scene: Scene, left: Box, right: Box, costume: str, cue: Cue, z: float) -> None:
    side = left.w
    _enter(scene, "king", king_figure(side, side, "delighted"), right, 1, z)
    _enter(scene, "fool", fool(side, side, costume, "bow" if cue is Cue.ENTER else "cheer"), left, -1, z)
    for number in range(0 if cue is Cue.ENTER else 5):
        spot = Box.around(left.x + side * (0.08 + 0.21 * number), left.bottom - side * 0.04, 0, 0)
        scene.draw(rose(side * 0.2, side * 0.2), spot, z=z + 0.2, angle=number * 77)
