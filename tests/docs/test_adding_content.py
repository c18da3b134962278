"""The Python samples in docs/adding-content.md run as they stand.

The samples under one heading run in order, in one fresh namespace.
"""

import ast
import re
from pathlib import Path
from textwrap import dedent

import pytest

PAGE = (Path(__file__).parents[2] / "docs" / "adding-content.md").read_text(encoding="utf-8")
SAMPLE = re.compile(r"^ *```(?:py|python)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)

SECTIONS = {
    section.partition("\n")[0]: [dedent(sample) for sample in SAMPLE.findall(section)]
    for section in PAGE.split("\n## ")
    if SAMPLE.search(section)
}


def test_every_sample_is_found():
    assert sum(map(len, SECTIONS.values())) == PAGE.count("```py") > 0


@pytest.mark.parametrize("heading", SECTIONS)
def test_the_samples_run(heading):
    namespace = {"__name__": "sample"}
    for number, sample in enumerate(SECTIONS[heading], start=1):
        exec(compile(sample, f"{heading}, sample {number}", "exec"), namespace)


@pytest.mark.parametrize("heading", SECTIONS)
def test_the_samples_are_whole_statements(heading):
    """`ruff format` reads a row of a table as a tuple, and wraps it in brackets that break it when pasted."""
    for sample in SECTIONS[heading]:
        for statement in ast.parse(sample).body:
            assert not (isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Tuple)), sample
