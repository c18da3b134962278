import json
import textwrap
from copy import deepcopy

import pytest

from game.rules import rules_of
from game.rules.jester import Move
from game.runs import Rival, export_run, link_to, reader
from tests.runs.helpers import (
    FakeStorage,
    advance,
    every_game,
    full_jester_run,
    imported,
    new_run,
    refusal,
    same,
)

RUN = advance(new_run(seed='é "{x}" \\'), 12)
TEXT = export_run(RUN)
DATA = json.loads(TEXT)
PRETTY = json.dumps(DATA, indent=4, sort_keys=True, ensure_ascii=False)
PLAIN = export_run(advance(new_run(), 12))


def everything():
    vault = FakeStorage().vault()
    advance(vault.daily(RUN.rules), vault=vault)
    for _ in range(2):
        advance(vault.start(RUN.rules), 3, vault)
    return vault.export()


def changed(path, value, data=DATA):
    """The export with one value replaced, or, given `...`, removed."""
    inner = data = deepcopy(data)
    *steps, last = [int(step) if step.isdigit() else step for step in path.split(".")]
    for step in steps:
        inner = inner[step]
    if value is ...:
        del inner[last]
    else:
        inner[last] = value
    return json.dumps(data)


def leaves(data, path=""):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data[:1]):
        yield f"{path}{key}", value
        if isinstance(value, dict | list):
            yield from leaves(value, f"{path}{key}.")


@every_game
def test_an_export_holds_all_of_a_run(rules):
    run = advance(new_run(rules), 4)
    run.order, run.rival, run.made_practice = (3, 1, 2), Rival((), 10**30), True
    (back,) = imported(export_run(run)).runs
    assert same(back, run)
    assert (back.order, back.rival, back.practice, back.undo_cost) == (
        run.order,
        run.rival,
        True,
        run.undo_cost,
    )


@pytest.mark.parametrize(
    "sent",
    [
        *(
            PRETTY.encode(name)
            for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
        ),
        ("\ufeff" + PRETTY).encode("utf-16-be"),
        "\ufeff" + TEXT,
        ("Привет: " + TEXT).encode("utf-16-le"),
        PRETTY.replace("É", "E\u0301"),
        PRETTY.replace("\n", "\r\n\r\n"),
        PRETTY.replace("    ", "\t").replace("\n", "\r"),
        PRETTY.replace("    ", "\xa0\xa0"),
        f"```json\n{PRETTY}\n```\n",
        f'Here\'s my "run {{as promised}} :-[ {{"a": 1}} {{"oops\n{TEXT}\nThanks! }} [sent from my phone',
        f"{link_to(new_run())}\n{TEXT}",
        textwrap.indent(PRETTY, "> "),
    ],
    ids=lambda _: "",
)
def test_an_export_loads_the_same_however_it_was_saved_or_sent(sent):
    assert same(imported(sent).runs[0], RUN)


@pytest.mark.parametrize(
    "sent",
    [PLAIN.replace('"', "”"), "\n".join(PLAIN[n : n + 17] for n in range(0, len(PLAIN), 17))],
    ids=["quotes", "wraps"],
)
def test_curled_quotes_and_wrapped_lines_are_undone(sent):
    assert export_run(imported(sent).runs[0]) == PLAIN


@pytest.mark.parametrize("after", ["", "\n```\nHope it works!"])
def test_an_export_that_is_cut_anywhere_says_so(after):
    text = everything()
    for end in range(3, len(text) - 1, 23):
        assert "cut short" in refusal(text[:end] + after)


def test_an_export_without_its_beginning_never_passes_for_a_part_of_itself():
    text = everything()
    for start in range(1, text.index('"link"'), 37):
        refusal(text[start:])


@pytest.mark.parametrize("game", ["leaf-crown", "jester", "clash", None])
def test_no_value_of_the_wrong_type_is_coerced(game):
    data = json.loads(export_run(advance(new_run(rules_of(game)), 3)) if game else everything())
    for path, value in leaves(data):
        others = {int: [str(value), 1.0, True], bool: [0, "true"], str: [7, [value]], list: [{}, "x"]}
        for other in others.get(type(value), [1.5, []]):
            refusal(changed(path, other, data))


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a Velvet Court save"),
        ('{"name": "package"}', "not a Velvet Court save"),
        (TEXT + TEXT, "more than one save"),
        (PRETTY.replace('"practice":', '"practice"'), "its JSON breaks at line"),
        (TEXT.replace('"practice"', '"practice":true,"practice"'), "gives 'practice' twice"),
        (changed("version", 3), "newer version"),
        (changed("version", 0), "versions begin at 1"),
        (changed("version", ...), "lacks 'version'"),
        (changed("extra", []), "unknown key 'extra'"),
        (changed("runs", []), "holds no runs"),
        (changed("runs.0.game", "snap"), "no game called 'snap'"),
        (changed("runs.0.options.edition", 99), "newer version"),
        (changed("runs.0.options.mode", "usurper"), "options and its state disagree"),
        (changed("runs.0.state", ...), "lacks 'state'"),
        (changed("runs.0.state.score", "12"), "state.score should be a whole number, not '12'"),
        (changed("runs.0.state.score", 99_999), "do not lead to the position"),
        (changed("runs.0.state.deck.0", RUN.state.hand[0]), "appears twice"),
        (changed("runs.0.state.deck.0", 77), "no card with the id 77"),
        (changed("runs.0.actions.3.cards", [77]), "Move 4 of this save is illegal"),
        (changed("runs.0.actions.3.type", "win"), "actions.3.type has the unknown value 'win'"),
        (changed("runs.0.actions", []), "moves are missing"),
        (changed("runs.0.recorded", -1), "out of range"),
        (changed("runs.0.summary", "\x1b[2J"), "control characters"),
        (b" " * 8_000_001, "too large"),
        (changed("runs", [0] * 1_000_000), "far more entries"),
        (changed("runs", [0] * 1_001), "more than 1,000 entries"),
        (changed("runs.0.order", [0] * 1_001), "more than 1,000 entries"),
        ('{"format":"velvet-court","x":' + "[" * 99_999, "nested more than 24"),
        ('{"x":"\\\\","y":' + '{"a":' * 999 + "1" + "}" * 1_000, "nested more than 24"),
        (changed("runs.0.actions", [0] * 20_001), "too many moves"),
        (TEXT.replace('"shield":', '"shield":' + "9" * 99_999), "more than 400 digits"),
        (changed("runs.0.seed", "x" * 65), "64 characters"),
        (
            changed("runs.0.rival", {"stages": [{"name": "x" * 601, "score": 1}], "score": 1}),
            "600 characters",
        ),
    ],
    ids=lambda value: repr(value[:24]),
)
def test_refusals_name_the_cause(sent, cause):
    assert cause in refusal(sent)


def test_records_and_settings_are_checked_too():
    data = json.loads(everything())
    records = data["profile"][0]["records"][0]
    for path, value, cause in [
        ("settings.0.volume", 101, "volume should be from 0 to 100"),
        ("settings.0.options", [["jester", "x" * 10_001]], "10,000 characters"),
        ("settings.0.flags", ["x"] * 10_001, "10,000 entries"),
        ("settings", data["settings"] * 2, "more than one set"),
        ("profile", data["profile"] * 2, "more than one profile"),
        ("profile.0.records", [records] * 2, "records twice"),
        ("profile.0.records.0.tallies.0.won", "a b", "other than their ids"),
        ("profile.0.records.0.tallies", records["tallies"] * 2, "categories should all differ"),
        ("profile.0.records.0.latest_streak.wins", -1, "streak"),
        ("profile.0.records.0.days", [2, 1], "in order"),
        ("recent.0.id", "", "not the id of a run"),
        ("recent.0.when", -1, "out of range"),
        ("recent.0.score", 1, "does not match its replay"),
        ("recent.0.link", "https://example.org", "does not match its replay"),
    ]:
        assert cause in refusal(changed(path, value, data))


def test_the_moves_of_all_its_runs_count_together(monkeypatch):
    monkeypatch.setattr(reader, "MAX_MOVES_IN_ALL", 20)
    assert "in all" in refusal(changed("runs", DATA["runs"] * 2))


def test_a_run_ten_times_the_usual_length_is_ten_times_the_size_at_most():
    usual = full_jester_run()
    run = usual.taken_over(len(usual.actions) // 2)
    while run.rules.check(run.view(), Move(0, 1)):
        advance(run, 1, bot="best")
    while len(run.actions) < 10 * len(usual.actions):
        run.act(Move(0, 1))
    for write in (export_run, link_to):
        assert len(write(run)) < 10 * len(write(usual))
        assert same(imported(write(run)).runs[0], run)
