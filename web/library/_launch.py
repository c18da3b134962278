"""Runs the archive's `main.py`. The launcher imports this, then calls `step` once a frame."""

import gc
import os
import sys
from importlib import import_module

HOME = "/app"

step = import_module("asyncio").step

os.chdir(HOME)
sys.path.append(HOME)
vars(sys)["_stdlib_dir"] = (
    HOME  # a frozen module's `__file__` is under this, and the game finds its assets by it
)

# Imports make objects that last, so collecting among them would only delay the first frame.
gc.disable()
with open("main.py", "rb") as source:  # noqa: PTH123
    exec(compile(source.read(), "main.py", "exec"), vars(sys.modules["__main__"]))
gc.freeze()
gc.enable()
