"""The examples in the manual are true."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from game.cli import main
from game.rules.leaf_crown.combos import multiplier_text
from game.rules.leaf_crown.content import SHAPES

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize("page", ["command-line.md", "leaf-crown.md"])
def test_commands_print_what_is_shown(page, capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```console\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)
    examples = "".join(blocks).split("$ velvet-court ")[1:]
    assert examples
    for example in examples:
        command, _, shown = example.partition("\n")
        main(shlex.split(command))
        assert "".join(capsys.readouterr()) == shown


def test_the_python_examples_run():
    failed, tried = doctest.testfile(str(DOCS / "command-line.md"), module_relative=False, encoding="utf-8")
    assert (failed, tried > 10) == (0, True)


def test_the_table_of_combos_has_the_rules_own_numbers():
    page = (DOCS / "leaf-crown.md").read_text(encoding="utf-8")
    for name, multiplier, meter in SHAPES:
        assert re.search(rf"\| {name} \|[^|]+\| {multiplier_text(multiplier)} \| {meter} \|", page)
