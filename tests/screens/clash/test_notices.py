import pytest

from game.rules.clash import EndTurn
from game.ui.geometry import Box
from tests.rules.clash.positions import duel
from tests.screens.clash.scenes import dealt, seated
from tests.screens.player import VIEWPORTS, Player

TWO_LINES = "Play Old Gargoyle: it puts a Guard in their way and heals 4."


def remarked(player):
    player.director.feedback.remark(TWO_LINES)
    player.wait(0.1)
    return Box(*player.find(TWO_LINES).box)


def figures_in(player):
    """The plates, the cards, and the foot of each creature, where its badges are."""
    places = player.table.places
    boxes = [plate.box for plate in places.plates]
    for far in (False, True):
        count = len(player.run.state.sides[far].board)
        boxes += [slot.cut_bottom(28)[0] for slot in places.slots(far, count)]
    return boxes


@pytest.mark.parametrize("size", VIEWPORTS)
def test_a_hint_covers_no_figure(size):
    player = seated(
        duel("bolt", "leech scout seer healer raider", "healer scout seer archer knight"), size=size
    )
    notice = remarked(player)
    shared = [notice.overlap(box) for box in figures_in(player)]
    assert [box for box in shared if box.w > 2 and box.h > 2] == []


def test_a_notice_leaves_the_guide_in_view():
    player = Player(speed=0)
    player.learn("clash")
    player.rest()
    shared = remarked(player).overlap(Box(*player.find(player.table.coach.lesson.text).box))
    assert min(shared.w, shared.h) <= 2


def test_a_score_of_nothing_is_not_hailed_as_a_best():
    player = dealt(edition=1)
    while not player.run.outcome:
        view = player.run.view()
        player.table.act(next(player.run.rules.actions(view)) if view.phase == "end" else EndTurn())
        player.rest()
    assert player.has("Final score 0")
    assert not player.has("A new best!")
