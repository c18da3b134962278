"""What all tests share, and which of them `./build.sh --test --quick` leaves out."""

import gc
from pathlib import Path

import pytest

# These play whole games, or sweep every size.
SLOW_FILES = {
    "art/test_pictures.py",
    "music/test_rendering.py",
    "rules/jester/revels/test_mode.py",
    "runs/test_fuzzing.py",
    "screens/clash/test_promises.py",
    "screens/clash/test_table.py",
    "screens/jester/revels/test_revels.py",
    "screens/jester/test_shop.py",
    "screens/jester/test_table.py",
    "screens/jester/test_truth.py",
    "screens/leaf_crown/test_succession.py",
    "screens/leaf_crown/test_table.py",
    "screens/leaf_crown/test_truth.py",
    "screens/test_any_window.py",
    "screens/test_coach.py",
    "screens/test_court.py",
    "screens/test_endings.py",
    "screens/test_layouts.py",
    "screens/test_monkey.py",
    "screens/test_navigation.py",
}


def pytest_collection_finish():
    """The tests and modules last to the end, and looking through them for garbage again and again is slow."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.hookimpl(tryfirst=True)  # before -m chooses by the marks
def pytest_collection_modifyitems(items):
    slow = {Path(__file__).parent / name for name in SLOW_FILES}
    for item in items:
        if item.path in slow:
            item.add_marker(pytest.mark.slow)
            # Coverage and a busy machine can make one of these take minutes.
            if not item.get_closest_marker("soak"):
                item.add_marker(pytest.mark.timeout(600))
