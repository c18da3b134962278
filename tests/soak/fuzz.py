"""python -m tests.soak.fuzz saves|links CORPUS_FOLDER [libFuzzer's flags]"""

import sys

import atheris

with atheris.instrument_imports(include=["game"]):
    from tests.runs.fuzzing import TARGETS

target = TARGETS[sys.argv.pop(1)]


def try_input(data):
    target(data)


atheris.Setup(sys.argv, try_input)
atheris.Fuzz()
