"""How a run stands against the rival who sent its link."""

from collections.abc import Sequence

from game.rules.protocol import StageScore
from game.ui.text import figure


def after_stage(ours: Sequence[StageScore], theirs: Sequence[StageScore]) -> str:
    """Who leads at the stage just passed, or nothing if the rival's link stops short of it."""
    if len(theirs) < len(ours):
        return ""
    stage = ours[-1]
    lead = stage.score - theirs[len(ours) - 1].score
    if lead > 0:
        return f"{stage.name}: you are {figure(lead)} ahead of your rival."
    if lead < 0:
        return f"{stage.name}: you are {figure(-lead)} behind your rival."
    return f"{stage.name}: you are level with your rival."
