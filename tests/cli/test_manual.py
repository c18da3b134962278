"""The examples in the manual are true."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from game.cli import main
from game.rules.leaf_crown.combos import multiplier_text
from game.rules.leaf_crown.modes import COMBOS
from tests.manual_tables import TABLES, brought_up_to_date

DOCS = Path(__file__).parents[2] / "docs"
CODE = re.compile(r"```.*?```|`[^`]*`", re.DOTALL)
LINK = re.compile(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)")


@pytest.mark.parametrize("page", ["../README.md", "command-line.md", "leaf-crown.md", "jester.md"])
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
    for _, name, multiplier, meter, *_ in COMBOS.shapes:
        assert re.search(rf"\| {name} \|[^|]+\| {multiplier_text(multiplier)} \| {meter} \|", page)


def test_the_tables_of_content_are_those_of_the_declarations():
    manual = "".join(page.read_text(encoding="utf-8") for page in DOCS.glob("*.md"))
    assert manual.count("<!-- table: ") == len(TABLES)
    assert brought_up_to_date(manual) == manual, "python -m tests.manual_tables"


def test_every_link_between_pages_leads_to_a_file_and_a_heading():
    pages = [DOCS.parent / "README.md", *DOCS.glob("*.md")]
    prose = {page: CODE.sub("", page.read_text(encoding="utf-8")) for page in pages}
    links = [(page, *link) for page in pages for link in LINK.findall(prose[page])]
    assert len(links) > 20
    for page, path, anchor in links:
        target = page.parent / path if path else page
        assert target.is_file(), f"{page.name} links to {path}"
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
