import pytest

from game.art.plates import slab
from game.host.protocol import Viewport
from game.ui.controls import Held
from game.ui.geometry import Box
from game.ui.scene import Scene

VIEWPORT, BOX = Viewport(390, 844), Box(0, 0, 50, 20)


@pytest.fixture
def composed():
    """The values for which `figure` has really been called."""
    COMPOSED.clear()
    return COMPOSED


COMPOSED = []


def figure(scene, name, value):
    COMPOSED.append(value)
    scene.draw(slab(50, 20, ("#FFFFFF",), 2), BOX)
    scene.tween(name, value)
    scene.say(f"{name} {value}", BOX)
    return value * 2


def figures(scene, chips, mult):
    return scene.keep(figure, "chips", chips) + scene.keep(figure, "mult", mult)


def compose(before, chips, mult, viewport=VIEWPORT, text_scale=1, held=None):
    scene = Scene(viewport, text_scale, before, held)
    scene.say("Score", BOX)
    assert scene.keep(figures, chips, mult) == 2 * (chips + mult)
    return scene


def test_only_the_part_whose_arguments_changed_is_composed_again(composed):
    first = compose(None, 10, 1)
    second = compose(compose(first, 10, 1), 10, 2)
    assert composed == [10, 1, 2]
    assert [control.name for control in second.controls] == ["Score", "chips 10", "mult 2"]
    assert second.items[0] is first.items[0]
    assert second.tweens["chips"] is first.tweens["chips"]


def test_texts_keep_their_ids_and_never_share_one():
    first = compose(None, 10, 1)
    ids = [control.id for control in compose(first, 10, 2).controls]
    assert ids == [control.id for control in first.controls]
    assert len(set(ids)) == 3


@pytest.mark.parametrize(
    "change", [{"viewport": Viewport(844, 390)}, {"text_scale": 1.5}, {"held": Held("card:1", 5, 5)}]
)
def test_nothing_is_kept_when_what_a_part_can_read_from_the_scene_changes(composed, change):
    compose(compose(None, 10, 1), 10, 1, **change)
    assert composed == [10, 1, 10, 1]
