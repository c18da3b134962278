import json
from pathlib import Path

import pytest

from game.cli import daily, main
from game.rules import rules_of
from game.rules.codec import decode
from game.rules.registry import GAMES
from tests.runs.dailies import proof_of
from tests.runs.helpers import imported

DATE = "2027-01-15"


@pytest.fixture(autouse=True)
def each_deal_found_once(monkeypatch, tmp_path):
    def remembered(game, day):
        yield
        return proof_of(game, day)

    monkeypatch.setattr(daily, "par_game", remembered)
    monkeypatch.chdir(tmp_path)


def test_each_deal_is_listed_and_its_export_is_a_win_at_par(capsys):
    assert main(["daily", "--date", DATE, "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert (printed["date"], printed["number"]) == (DATE, 380)
    assert [deal["game"] for deal in printed["deals"]] == list(GAMES)
    for deal in printed["deals"]:
        assert main(["daily", "--date", DATE, "--game", deal["game"], "--save", "won.json"]) == 0
        assert f"seed {deal['seed']}, par {deal['par']:,}" in capsys.readouterr().out
        assert main(["check", "won.json"]) == 0
        run = imported(Path("won.json").read_text()).only_run
        assert run.options == decode(rules_of(deal["game"]).options_type, deal["options"])
        assert (run.seed, run.options.twist) == (deal["seed"], deal["twist"])
        assert (run.outcome.result, run.outcome.score) == ("won", deal["par"])


def test_with_no_date_it_is_the_machines_own_day(capsys, monkeypatch):
    monkeypatch.setattr(daily.System, "now", lambda _: 1_799_960_000)  # the evening before, in UTC
    monkeypatch.setattr(daily.System, "utc_offset", lambda *_: 9 * 3600)
    main(["daily", "--game", "leaf-crown", "--json"])
    assert json.loads(capsys.readouterr().out)["date"] == DATE


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--date tomorrow", "should look like 2026-12-25"),
        ("--date 20270115", "should look like 2026-12-25"),
        ("--date 2027-02-29", "is not a day of the calendar"),
        ("--date 1969-12-31", "from 1970-01-01 to 9999-12-31"),
        ("--save won.json", "--save needs --game"),
        ("--game chess", "invalid choice"),
        (f"--date {DATE} --game leaf-crown --save no/such/folder", "cannot write no/such/folder"),
    ],
)
def test_bad_input_names_its_cause(capsys, words, cause):
    assert main(["daily", *words.split()]) == 2
    out, err = capsys.readouterr()
    assert (out, cause in err, err.count("\n")) == ("", True, 1)
