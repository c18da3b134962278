import pytest

from game.ui.geometry import Box
from tests.screens.audit import faults
from tests.screens.player import DESKTOP, LANDSCAPE, PHONE, VIEWPORTS, Player

WITH_BARS = ((390, 664), (360, 640), (844, 340), (844, 390, 0, 47, 21, 47), (390, 844, 47, 0, 34, 0))


def steps(title):
    """The guided deal, paused before each tap, with the ids that are pointed at."""
    player = Player(speed=0)
    player.tap(f"Play {title}")
    while coach := player.table.coach:
        move = coach.lesson.move
        ids = ["guide:next"] if move is None else player.table.cue(move)
        if not player.dialog:
            yield player, ids
        player.tap(ids[0])


def covers(player, name):
    """Whether the guide's words or buttons lie over the middle of this."""
    middle = Box(*player.find(name).box)
    return Box(*player.find("guide:lesson").box).holds(middle.cx, middle.cy)


@pytest.mark.parametrize("title", ["Leaf Crown", "Jester", "Card Clash"])
@pytest.mark.parametrize("text_size", [100, 150])
def test_every_lesson_fits_and_leaves_what_it_points_at_in_view(title, text_size):
    found = []
    for player, ids in steps(title):
        player.change(text_size=text_size)
        for size in VIEWPORTS + WITH_BARS:
            player.resize(size)
            hidden = [f"{id} is hidden" for id in ids if id != "guide:next" and covers(player, id)]
            scene = player.director.scene
            found += [(size, player.table.coach.lesson.text, fault) for fault in hidden + faults(scene)]
    assert not found


@pytest.mark.parametrize("title", ["Leaf Crown", "Jester", "Card Clash"])
def test_the_guide_hides_no_card_or_portrait(title):
    for player, _ in steps(title):
        for size in (PHONE, LANDSCAPE, DESKTOP):
            player.resize(size)
            seen = [
                node.id
                for node in player.host.nodes
                if node.id.startswith(("card:", "jester:")) or node.role == "img"
            ]
            assert seen
            assert not [id for id in seen if covers(player, id)]
