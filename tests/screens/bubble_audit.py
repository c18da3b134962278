"""The standard for notices and tips, which are tried on a copy of the scene.

Neither touches a button or leaves the screen. A notice hides the middle of no card or figure, unless it
has a Dismiss button. A tip lasts only while the player asks for it, and may lie over those, but never
over its own control.
"""

from copy import copy

import pytest

from game.ui.feedback import Feedback
from game.ui.notices import add_notices
from game.ui.placement import BUTTON, CARD, FIGURE, cost_of_hiding
from game.ui.tips import add_tip
from tests.screens.player import SMALL

REMARK = "Select a card first."
WARNING = "This browser’s storage is full, so this run is not being saved."
OFFER = "Your earlier run was set aside.", "Bring Back"
_GRAZE = 2


def bubble_faults(player):
    scene, found = player.director.scene, []
    placed = [(each, each.visible, cost_of_hiding(each)) for each in scene.controls]
    # Jester's table fills the smallest phone, and has room to spare for one line only.
    is_smallest = scene.box[2:] == SMALL
    for text, offer in ((REMARK, ""), (WARNING, ""), OFFER):
        if offer and player.director.top.modal:
            continue
        feedback = Feedback(player.host)
        feedback.notify(text, offer)
        trial = _copy_of(scene)
        add_notices(trial, feedback, offers=True)
        (spot,) = trial.bubbles.values()
        hidden = _hidden(scene, placed, spot.box, middles=text is REMARK or not (is_smallest or offer))
        found += [f"the notice {text!r} {fault}" for fault in hidden]
    for control in scene.controls:
        if control.tip and control.visible == control.place:
            hidden = _hidden(scene, placed, add_tip(_copy_of(scene), control, control.tip), own=control)
            found += [f"the tip of {control.name!r} {fault}" for fault in hidden]
    return found


def _copy_of(scene):
    trial = copy(scene)
    trial.items, trial.controls, trial.overflows = [], list(scene.controls), []
    trial.bubbles, trial.earlier_bubbles = {}, {}
    return trial


def _hidden(scene, placed, bubble, *, middles=False, own=None):
    found = [] if bubble.overlap(scene.safe)[2:] == pytest.approx(bubble[2:]) else ["is off the screen"]
    for control, box, cost in placed:
        if (cost == BUTTON or control is own) and min(box.overlap(bubble)[2:]) > _GRAZE:
            found.append(f"covers {control.name!r}")
        elif middles and cost in (CARD, FIGURE) and bubble.holds(box.cx, box.cy):
            found.append(f"hides {control.name!r}")
    return found
