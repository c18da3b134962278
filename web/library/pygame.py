"""pygame's `__init__`, without the sprites, system fonts and other modules that the runtime leaves out."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec

_CLASSES = {
    "color": ["Color"],
    "font": ["Font"],
    "math": ["Vector2", "Vector3"],
    "rect": ["FRect", "Rect"],
    "surface": ["Surface"],
    "window": ["Window"],
}

_base = import_module("pygame.base")  # this starts every module that is written in C
import_module("pygame._sdl2")
_base.import_cython(ModuleSpec("", None))

for _module in _base, sys.modules["pygame.constants"]:
    globals().update({name: value for name, value in vars(_module).items() if not name.startswith("_")})
for _home, _names in _CLASSES.items():
    globals().update({name: getattr(sys.modules[f"pygame.{_home}"], name) for name in _names})
