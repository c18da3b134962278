"""The race against the rival who sent a link: a ribbon over the table, and a word after each stage."""

from collections.abc import Sequence
from operator import methodcaller

from game.art.palette import DAMAGE, GOLD, GOLD_SHADE, INK, LEAF, PAPER
from game.art.type import Face
from game.rules.protocol import StageScore
from game.runs import Rival
from game.runs.rivals import EXACT
from game.ui.geometry import Box
from game.ui.scene import OVERLAY, Scene
from game.ui.text import CENTRE, LEFT, RIGHT, figure, label

_RIBBON = 26
_TRACK = 4
_LEAST_TABLE = {True: 568, False: 375}  # the heights that tables need: portrait, landscape
_MAX_STEPS = 40
_AHEAD_OF_US = "#57536A"
_Z = OVERLAY - 1


def name_of(rival: Rival) -> str:
    return rival.name or "your rival"


def name_label(
    scene: Scene,
    text: str,
    box: Box,
    size: float,
    colour: str,
    face: Face = "bold",
    align: float = CENTRE,
    z: float = 0,
) -> None:
    """For text that holds a player's name. No box suits every name, so this one may end in an ellipsis."""
    overflows = len(scene.overflows)
    label(scene, text, box, size, colour, face, align, z=z)
    del scene.overflows[overflows:]


def after_stage(ours: Sequence[StageScore], rival: Rival) -> str:
    """Who leads at the stage just passed, or nothing if the rival's link does not tell."""
    standing, _ = _standing(ours, rival)
    is_news = len(ours) <= len(rival.stages) or len(ours) == rival.passed + 1
    return f"{ours[-1].name}: you are {standing}." if standing and is_news else ""


def show_race(scene: Scene, ours: tuple[StageScore, ...], score: int, rival: Rival) -> None:
    """Call before setting the table, whose room it takes. If none can be spared, only the track shows."""
    if scene.safe.h - _RIBBON >= _LEAST_TABLE[scene.portrait]:
        box, scene.safe = scene.safe.cut_top(_RIBBON)
    else:
        box = scene.safe.cut_top(_TRACK)[0]
    scene.keep(_ribbon, box, ours, None if ours or rival.stages else score, rival)


def _standing(ours: Sequence[StageScore], rival: Rival) -> tuple[str, str]:
    """Words that follow "you are", and their colour."""
    if not ours:
        return "", PAPER
    name = name_of(rival)
    lead = rival.lead_at(len(ours) - 1, ours[-1].score)
    if lead is None:
        has_outlasted = rival.finished and len(ours) > rival.passed
        return (f"further than {name} got", LEAF) if has_outlasted else ("", PAPER)
    about = "about " if rival.digits < EXACT else ""
    if not lead:
        return f"{about}level with {name}", PAPER
    return f"{about}{figure(abs(lead))} {'ahead of' if lead > 0 else 'behind'} {name}", _colour(lead)


def _colour(lead: int | None) -> str:
    if not lead:
        return GOLD
    return LEAF if lead > 0 else DAMAGE


def _ribbon(scene: Scene, box: Box, ours: tuple[StageScore, ...], score: int | None, rival: Rival) -> None:
    """A duel has no stages, so there the race is by `score`."""
    standing, colour = _standing(ours, rival)
    standing = f"{standing[0].upper()}{standing[1:]}" if standing else f"Against {name_of(rival)}"
    target = f"{'To beat' if rival.finished else 'They had'} {figure(rival.score)}"
    track, words = box.cut_bottom(_TRACK)
    scene.live(methodcaller("fill", INK, Box(0, 0, scene.box.w, box.bottom)), z=_Z)
    if words.h:
        right, left = words.inset(8, 0).at_most(720).cut_right(min(170, words.w * 0.4), 4)
        name_label(scene, standing, left, 13, colour, align=LEFT, z=_Z)
        name_label(scene, target, right, 13, GOLD, align=RIGHT, z=_Z)
    else:
        scene.say(f"{standing}. {target}", box)
    if score is None:
        _steps(scene, track, ours, rival)
    else:
        share = min(max(score, 0), rival.score) / rival.score if rival.score > 0 else 1
        scene.live(methodcaller("fill", GOLD_SHADE, track), z=_Z)
        scene.live(methodcaller("fill", LEAF, track._replace(w=track.w * share)), z=_Z)


def _steps(scene: Scene, track: Box, ours: tuple[StageScore, ...], rival: Rival) -> None:
    """One for each stage, in the colour of whoever led there."""
    last = max(len(ours), min(rival.passed, _MAX_STEPS), 1)
    places = range(max(0, last - _MAX_STEPS), last)
    for place, step in zip(places, track.columns(len(places), 2), strict=True):
        colour = _colour(rival.lead_at(place, ours[place].score)) if place < len(ours) else _AHEAD_OF_US
        scene.live(methodcaller("fill", colour, step), z=_Z)
