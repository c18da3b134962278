"""Recording a golden, and catching one that no longer plays the same."""

import pytest

from tests.rules.golden import GAMES, Script, bot_moves, notation_of, record, replay


@pytest.mark.parametrize("game", GAMES)
def test_a_new_golden_replays_and_is_never_rewritten(game, tmp_path):
    path = tmp_path / "new.txt"
    moves = bot_moves(notation_of(game), {}, "NEW", "random", limit=3)
    record(game, path, Script("NEW", {}, moves))
    assert len(replay(game, path)) == 3
    with pytest.raises(FileExistsError):
        record(game, path, Script("OTHER", {}, []))


def test_a_difference_is_reported_with_its_line(tmp_path):
    path = tmp_path / "changed.txt"
    record("jester", path, Script("NEW", {}, []))
    path.write_text(path.read_text(encoding="utf-8").replace("money 4", "money 5"), encoding="utf-8")
    with pytest.raises(AssertionError, match=r"changed\.txt:4 plays differently"):
        replay("jester", path)
