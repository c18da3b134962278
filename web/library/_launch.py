"""Runs the archive's `main.py`. The launcher imports this, then calls `step` once a frame."""

import gc
import sys
from importlib import import_module

HOME = "/app"  # where the shell has put the archive's files

step = import_module("asyncio").step

sys.path.append(HOME)
# A frozen module's `__file__` is under this, and the game finds its assets by it.
vars(sys)["_stdlib_dir"] = HOME

# Imports make objects that last, so collecting among them would only delay the first frame.
gc.disable()
with open("main.py", "rb") as source:  # noqa: PTH123
    exec(compile(source.read(), "main.py", "exec"), vars(sys.modules["__main__"]))
gc.freeze()
gc.enable()
