"""`velvet-court review`."""

import json

import pytest

from game.cli import main
from game.runs import export_run, finish, link_to
from tests.review.proofs import reviewed
from tests.runs.helpers import FakeStorage
from tests.screens.review.scenes import careless_run


@pytest.fixture
def export(tmp_path):
    path = tmp_path / "run.json"
    path.write_text(export_run(careless_run("usurper")), encoding="utf-8")
    return str(path)


def test_an_export_and_a_link_get_the_games_own_review(export, capsys):
    run = careless_run("usurper")
    assert main(["review", export, "--json"]) == 0
    printed = capsys.readouterr()
    figures, review = json.loads(printed.out), reviewed(run)
    assert (figures["accuracy"], figures["luck"], printed.err) == (
        review.accuracy,
        review.luck.deviations,
        "",
    )
    assert [(each["move"], each["cost"]) for each in figures["mistakes"]] == [
        (fault.move, fault.contrast.gap) for fault in review.faults[:3]
    ]
    assert all(each["played"] != each["better"] for each in figures["mistakes"]) and figures["mistakes"]
    main(["review", f"https://example.org/{link_to(run)}", "--json"])
    assert json.loads(capsys.readouterr().out) == figures


def test_on_a_terminal_it_shows_progress_and_then_reads_as_text(export, capsys, monkeypatch):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    main(["review", export])
    printed = capsys.readouterr()
    assert "\rReviewing: 0%" in printed.err
    assert "\nAccuracy: " in printed.out and "\n  Better: " in printed.out


def test_an_export_with_no_run_is_refused_with_the_reason(tmp_path, capsys):
    path = tmp_path / "empty.json"
    path.write_text(finish(FakeStorage().vault().exporting()), encoding="utf-8")
    assert main(["review", str(path)]) == 2
    assert "holds no moves to review" in capsys.readouterr().err
