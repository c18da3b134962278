from random import Random

import pytest

from game.host.encoding import encode
from game.ui.needs import pictures_out_of_view
from tests.host.carrying import carried
from tests.screens.audit import audit, audit_any_size
from tests.sheets import scenes

SCENES = scenes()


def assert_every_picture_can_go_to_the_worker(player):
    for screen in player.director.screens:
        stage = screen.stage
        pictures = [*stage.pictures(), *pictures_out_of_view(stage.scene), *screen.pictures_ahead()]
        assert pictures
        for picture in set(pictures):
            copy = carried(picture)
            assert copy == picture
            assert encode(copy) == encode(picture), "equal, but not of the same types"


@pytest.mark.parametrize("name", SCENES)
def test_a_scene_survives_any_size_and_has_every_control_in_reach_and_all_text_fitting(name):
    """In one test, since playing up to a scene takes longer than checking it."""
    player = SCENES[name]()
    audit_any_size(player, Random(name))
    audit(player)
    assert_every_picture_can_go_to_the_worker(player)
    picture = player.look()
    assert len({tuple(picture.get_at((x, 4 * x // 2))) for x in range(0, 320, 4)}) > 10
