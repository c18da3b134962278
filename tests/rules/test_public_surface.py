"""What a release exported stays exported. Add to public_surface.txt at a release, and never cut from it.

Each line is a name, then its fields or parameters in their order.
"""

import inspect
from importlib import import_module
from pathlib import Path

import pytest

RELEASED = Path(__file__).with_name("public_surface.txt").read_text().splitlines()


@pytest.mark.parametrize("line", RELEASED, ids=lambda line: line.split()[0])
def test_a_released_name_keeps_its_fields_and_new_ones_come_last_with_defaults(line):
    path, *released = line.split()
    package, _, name = path.rpartition(".")
    module = import_module(package)
    assert name in module.__all__
    if released:
        parameters = inspect.signature(getattr(module, name)).parameters.values()
        for kind in {each.kind for each in parameters}:
            # A signature lists keyword-only fields after the rest, wherever they were declared.
            names = [each.name for each in parameters if each.kind is kind]
            old = [each for each in released if each in names]
            assert names[: len(old)] == old
        assert set(released) <= {each.name for each in parameters}
        assert all(each.default is not each.empty for each in parameters if each.name not in released)
