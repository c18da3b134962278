"""The standard for every screen: controls in reach, uncovered and large enough, and text that fits."""

from itertools import combinations

from game.ui.geometry import STRIP, TOUCH
from tests.screens.bubble_audit import bubble_faults
from tests.screens.player import VIEWPORTS

_SLACK = 0.6


def faults(scene, shrunk=()):
    """`shrunk` names a replayed table's controls, whose sizes are judged where they are played with."""
    found = [f"{text!r} overflows its box" for text in scene.overflows]
    controls = [control for control in scene.controls if control.takes_input]
    ids = [control.id for control in scene.controls]
    found += [f"two controls have the id {id!r}" for id in set(ids) if ids.count(id) > 1]
    for control in scene.controls:
        if scroller := control.scroller:
            before = scroller.offset
            scroller.reveal(control.box)
            place, scroller.offset = control.place, before
            place = place if control.takes_input else place.overlap(scroller.box)
        else:
            place = control.place
        seen = place.overlap(scene.safe)
        if seen.w < place.w - _SLACK or seen.h < place.h - _SLACK:
            found.append(f"{control.name!r} is off the screen")
        least_width = STRIP if control.card or control.narrow else TOUCH
        is_small = place.w < least_width - _SLACK or place.h < TOUCH - _SLACK
        if is_small and control.takes_input and control.id not in shrunk:
            found.append(f"{control.name!r} is only {place.w:.0f} by {place.h:.0f}")
    in_view = [(control.name, box) for control in controls if min((box := control.visible)[2:]) > 2]
    for (under, lower), (over, upper) in combinations(in_view, 2):
        if min(lower.overlap(upper)[2:]) > 2:
            found.append(f"{over!r} covers {under!r}")
    return found


def _replayed(player):
    table = player.table
    is_in_view = table and table.watching and not player.dialog
    return [control.id for control in table.stage.scene.controls] if is_in_view else []


def audit(player):
    """Check what is on the screen now at every reference viewport, with usual and with 150% text."""
    size, text_size, found = player.host.view[:2], player.settings.text_size, []
    for notice in player.director.feedback.notices:
        player.director.feedback.dismiss(notice)
    for trial_text in (100, 150):
        player.change(text_size=trial_text)
        for trial_size in VIEWPORTS:
            player.resize(trial_size)
            found += [
                f"{trial_size} at {trial_text}%: {fault}"
                for fault in faults(player.director.scene, _replayed(player)) + bubble_faults(player)
            ]
    player.change(text_size=text_size)
    player.resize(size)
    assert not found, "\n".join(found)


def any_size(dice):
    """Each side is as likely to have one digit as two or three."""
    return tuple(round(6000 ** dice.random()) for _ in range(2))


def audit_any_size(player, dice):
    """What is on the screen draws something in a window of any size, and is itself again afterwards."""
    inputs = [control.id for control in player.director.scene.inputs if "notice" not in control.id]
    home = player.host.view[:2]
    awkward = dice.randint(300, 900), dice.randint(200, 700)
    for size in (any_size(dice), any_size(dice), awkward):
        player.resize(size)
        assert player.host.nodes, size
    player.look(settled=False)
    player.resize(home)
    assert {id for id in inputs if not id.startswith("dismiss")} <= {node.id for node in player.host.nodes}
