"""The standard for a guided deal: at every lesson and size, the bubble hides nothing that the page names.

A table spares a place for the bubble by `guide_post`, and leaves out whatever stands there during a guide.
"""

from tests.screens.audit import faults
from tests.screens.player import VIEWPORTS, Player

_NOTCHED = ((360, 640), (844, 390, 0, 47, 21, 47), (390, 844, 47, 0, 34, 0))


def steps(game, options=None):
    """The guided deal, paused before each tap."""
    player = Player(speed=0)
    player.learn(game, options)
    player.rest()
    while coach := player.table.coach:
        move = coach.lesson.move
        ids = ["guide:next"] if move is None else player.table.cue(move)
        if not player.dialog:
            yield player
        player.tap(ids[0])


def hidden(scene):
    """The names of the controls and figures that the bubble lies over."""
    bubble = scene.find("guide:lesson").box
    names = []
    for control in scene.controls:
        place = control.visible
        shared = place.overlap(bubble)
        if shared.w > 2 and shared.h > 2 and not control.id.startswith("guide:"):
            names.append(control.name)
    return names


def audit_guide(game, text_size, options=None):
    found, lesson = {}, None
    for player in steps(game, options):
        is_new, lesson = player.table.coach.lesson != lesson, player.table.coach.lesson
        # Every size as a lesson opens and as its move is ready to make; selecting more cards moves little.
        if not is_new and player.table.cue(lesson.move)[0].startswith("card:"):
            continue
        player.change(text_size=text_size)
        for size in VIEWPORTS + _NOTCHED:
            player.resize(size)
            scene = player.director.scene
            for fault in faults(scene) + [f"the bubble hides {name!r}" for name in hidden(scene)]:
                found.setdefault(f"{size}: {fault}", lesson.text[:24])
    assert not found, "\n".join(f"{fault} (first at {text!r})" for fault, text in found.items())
