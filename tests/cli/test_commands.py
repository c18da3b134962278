import io
import json
import subprocess
import sys
from types import SimpleNamespace

import pytest

from game.cli import main, simulate
from game.runs import export_run, link_to
from game.runs.challenges import challenge_to
from tests.runs.helpers import advance, new_run, refusal


@pytest.fixture(autouse=True)
def one_core(monkeypatch, tmp_path):
    monkeypatch.setattr(simulate, "cores", lambda: 1)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def run(capsys):
    def printed(*words):
        assert main(words) == 0
        out, err = capsys.readouterr()
        assert err == ""
        return json.loads(out) if "--json" in words else out

    return printed


@pytest.mark.parametrize("cards", [["AH 3S JK"], ["a♥,3s, jk"], ["AH", "3S", "JK"]])
def test_score_leaf_crown(run, cards):
    expected = {
        "combo": "Joker Run + Leaf",
        "multiplier": 3.15,
        "meter": 48,
        "damage": 4,
        "chips": 101,
        "points": 121,
    }
    assert run("score", "leaf-crown", *cards, "--json") == expected


def test_the_meter_is_the_one_before_and_the_gain_is_reported(run):
    figures = run("score", "leaf-crown", "2H 3H 4H", "--meter", "50", "--json")
    assert (figures["multiplier"], figures["meter"], figures["chips"]) == (3.2, 24, 346)


@pytest.mark.parametrize(
    ("cards", "flags", "expected"),
    [
        ("KS KD 9C 4H 2S", "", ("Pair", 30, 2, 60)),
        ("AC 2D 3S 4H 5C", "--level Straight=3", ("Straight", 115, 10, 1150)),
        (
            "TD",
            "--held KS,3H --held KD --jester pretender --jester whipping_boy",
            ("High Card", 15, 11.25, 168),
        ),
        ("9S 9S", "--jester belle_of_the_ball=3", ("Pair", 28, 2.6, 72)),
        ("7H:glass 7S 7D", "--jester three_graces --boss queen_of_hearts", ("Three of a Kind", 44, 15, 660)),
        ("2S", "--jester goldsmith --money 10 --jester pantler --discards 1", ("High Card", 57, 1, 57)),
        ("2S", "--jester goldsmith --money -5 --jester prima_donna --hands 0", ("High Card", 7, 3, 21)),
    ],
)
def test_score_jester(run, cards, flags, expected):
    figures = run("score", "jester", cards, *flags.split(), "--json")
    assert figures == dict(zip(("hand", "chips", "mult", "score"), expected, strict=True))


def test_chance_follows_the_seed(run):
    mults = [
        run("score", "jester", "2S", "--jester", "dice_caster", "--seed", s, "--json")["mult"]
        for s in "aAbcd"
    ]
    assert mults[0] == mults[1]
    assert len(set(mults)) > 1


@pytest.mark.parametrize("game", ["leaf-crown", "jester", "clash"])
def test_a_simulations_last_game_is_exported_and_checks(run, game):
    figures = run(
        "simulate", game, "--games", "2", "--bot", "random", "--seed", "s", "--save", "last", "--json"
    )
    assert figures["games"] == 2
    assert 0 <= figures["win_rate"] <= 1
    assert "seed S-2" in run("check", "last")


def test_the_cores_do_not_affect_a_simulation(run, monkeypatch, tmp_path):
    words = ["simulate", "clash", "--games", "5", "--bot", "easy", "--seed", "x" * 64, "--json", "--save"]
    alone = run(*words, "alone")
    monkeypatch.setattr(simulate, "cores", lambda: 3)
    assert run(*words, "shared") == alone
    assert (tmp_path / "alone").read_text() == (tmp_path / "shared").read_text()


def test_options_are_read_by_their_types(run, tmp_path):
    given = ["mode=Sudden-Death", "deck-size=24", "energy=true", "draft=1", "theme=42", "opponent=EASY"]
    run(
        "simulate",
        "clash",
        "--games",
        "1",
        "--bot",
        "easy",
        "--save",
        "last",
        *(f"--option={o}" for o in given),
    )
    options = json.loads((tmp_path / "last").read_text())["runs"][0]["options"]
    keys = ("mode", "deck_size", "energy", "draft", "theme", "opponent")
    assert [options[key] for key in keys] == ["sudden_death", 24, True, True, "42", "easy"]


def test_progress_is_shown_on_a_terminal(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main(["simulate", "leaf-crown", "--games", "2", "--bot", "random"]) == 0
    assert "2 of 2 games" in capsys.readouterr().err


def test_check_takes_a_link_or_standard_input(run, monkeypatch):
    played = advance(new_run(), 1)
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(buffer=io.BytesIO(export_run(played).encode("utf-16"))))
    assert run("check", "-") == run("check", link_to(played, "https://example.org/" + "x" * 300))
    assert run("check", link_to(played)).startswith("Leaf Crown (Classic), seed TEST, 1 move, in progress")


def test_check_reads_a_challenge(run):
    played = advance(new_run(), 1)
    said = run("check", challenge_to(played, played.as_rival("Zoë"), "https://example.org/"))
    assert said.startswith("Challenge from “Zoë”: Leaf Crown (Classic), seed TEST, in progress with ")


def test_check_gives_the_games_own_verdict(capsys, tmp_path):
    text = export_run(new_run())[:-9]
    (tmp_path / "cut").write_text(text)
    assert main(["check", "cut"]) == 2
    assert capsys.readouterr().err == f"velvet-court: {refusal(text)}\n"


@pytest.mark.parametrize(
    ("words", "called"),
    [
        ("", (None, None)),
        ("--seed opal", (None, "OPAL")),
        ("play", (None, None)),
        ("play Leaf_Crown --seed opal", ("leaf-crown", "OPAL")),
        ("--seed opal play clash", ("clash", "OPAL")),
    ],
)
def test_play(run, monkeypatch, words, called):
    calls = []
    monkeypatch.setitem(sys.modules, "game.app", SimpleNamespace(play=lambda *given: calls.append(given)))
    run(*words.split())
    assert calls == [called]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("shuffle", "'shuffle'"),
        ("play snap", "'snap'"),
        ("play --seed=", "blank"),
        ("--colour\nred", "--colour\\nred"),
        ("score", "GAME"),
        ("score clash AH", "'clash'"),
        ("score leaf-crown", "CARDS"),
        ("score leaf-crown 6H,5H", "value of 11"),
        ("score leaf-crown 1X", "'1X' is not a card"),
        ("score leaf-crown AH --meter high", "--meter"),
        ("score leaf-crown AH --met 5", "--met"),
        ("score jester AH:gold", "gold"),
        ("score jester AH --jester nobody", "no jester 'nobody'"),
        ("score jester AH --level pair", "pair=3"),
        ("score jester AH --level pair=x", "whole number"),
        ("simulate clash --games 0", "from 1 to"),
        ("simulate clash --bot genius", "no bot 'genius'"),
        ("simulate clash --option colour=red", "no option 'colour'"),
        ("simulate clash --option deck_size=5", "20"),
        ("simulate clash --option deck_size=big", "whole number"),
        ("simulate clash --option energy=7", "true or false"),
        ("simulate leaf-crown --option mode=easy", "one of classic, usurper"),
        ("simulate leaf-crown --save nowhere/last", "cannot write nowhere/last"),
        ("simulate leaf-crown --games 1 --save .", "cannot write ."),
        ("check missing", "cannot read missing"),
        ("check .", "cannot read ."),
    ],
)
def test_bad_input_exits_2_with_one_line(capsys, words, cause):
    assert main(words.split(" ")) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


def test_the_module_runs_on_any_console_and_without_pygame(pytestconfig):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "game", "score", "jester", "KS"],
        capture_output=True,
        text=True,
        check=True,
        cwd=pytestconfig.rootpath,
        env={"PYTHONIOENCODING": "ascii"},
    )
    assert done.stdout.split()[-2:] == ["score", "15"]
    assert "pygame" not in done.stderr
