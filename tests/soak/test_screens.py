import pytest

from tests.review.games import MODES
from tests.screens.monkey import rampage


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("mode", MODES)
def test_fifty_thousand_random_inputs_break_nothing(mode, seed):
    assert rampage(mode, f"soak-{seed}", 800, is_slow=seed % 2 == 1) > 5
