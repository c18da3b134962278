import pytest

from tests.screens.audit import audit
from tests.sheets import scenes

SCENES = scenes()


@pytest.mark.parametrize("name", SCENES)
def test_every_control_is_in_reach_and_all_text_fits(name):
    player = SCENES[name]()
    audit(player)
    picture = player.look()
    assert len({tuple(picture.get_at((x, 4 * x // 2))) for x in range(0, 320, 4)}) > 10
