"""Compile the game, and as much of the library as it imports, for the bundled runtime.

Bytecode is particular to a version, so the bundler runs this file with the toolchain's Python:

    python3.13 -m web.bytecode LIBRARY WASM STAGE OUT
"""

import gc
import lzma
import marshal
import sys
from collections.abc import Iterable
from importlib.util import MAGIC_NUMBER
from pathlib import Path

from web.game_packs import split
from web.modules import Module, loaded_by, modules_under
from web.packing import FILE, MODULE, PACKAGE, record
from web.trimming import drop_signatures, hollow_unused, without_line_numbers

OURS = Path(__file__).parent / "library"
STAND_INS = {
    "_launch": "_launch.py",
    "_named_tuples": "_named_tuples.py",
    "asyncio": "asyncio.py",
    "dataclasses": "dataclasses.py",
    "pathlib": "pathlib.py",
    "platform": "platform.py",
    "pygame": "pygame.py",
    "pygame.colordict": "colordict.py",
    "pygame.pkgdata": "pkgdata.py",
    "unicodedata": "unicodedata.py",
}
RENAMED = {
    "_frozen_importlib": "importlib/_bootstrap.py",
    "_frozen_importlib_external": "importlib/_bootstrap_external.py",
}
ENCODINGS = "ascii cp1252 latin_1 utf_8 utf_8_sig utf_16 utf_16_be utf_16_le utf_32 utf_32_be utf_32_le"
# What is imported from C, by name, or inside a function of the library, where the scan does not look.
UNSEEN = [
    *RENAMED,
    *STAND_INS,
    *(f"encodings.{name}" for name in ENCODINGS.split()),
    *("heapq", "io", "pygame._sdl2", "warnings"),
]
# Imported only on other platforms, under other names, or by code that a game never reaches.
NEVER = {
    *("importlib._bootstrap", "importlib._bootstrap_external"),
    *("encodings.mbcs", "ntpath", "_py_abc", "_pydatetime"),
}


def _code(module: Module) -> bytes:
    drop_signatures(module.tree)
    code = compile(module.tree, module.relative_path, "exec", optimize=2)
    is_ours = module.name.partition(".")[0] == "game"  # a crash report needs only our own lines
    return marshal.dumps(code if is_ours else without_line_numbers(code))


def _frozen(modules: Iterable[Module]) -> bytes:
    """As the runtime takes them when it starts."""
    return b"".join(
        record(PACKAGE if each.is_package else MODULE, each.name, _code(each)) for each in modules
    )


def _compiled_files(modules: Iterable[Module]) -> bytes:
    """As .pyc files, which the shell can hand to a runtime that has already started."""
    header = MAGIC_NUMBER + bytes(12)  # the rest of a header describes the source, and there is none
    return b"".join(record(FILE, f"{each.relative_path}c", header + _code(each)) for each in modules)


def _asset_files(stage: Path, assets: Iterable[Path]) -> bytes:
    return b"".join(record(FILE, path.relative_to(stage).as_posix(), path.read_bytes()) for path in assets)


def needed(library: Path, wanted: Iterable[str]) -> list[Module]:
    """These modules of the library, and all that they import as they load."""
    known = {module.name: module for module in modules_under(library) if module.name not in NEVER}
    known |= {name: Module(name, library / path, False) for name, path in RENAMED.items()}
    known |= {name: Module(name, OURS / path, name == "pygame") for name, path in STAND_INS.items()}
    return sorted(loaded_by(wanted, known))


def main(library: Path, wasm: Path, stage: Path, out: Path) -> None:
    ours = modules_under(stage)
    wanted = [name for module in ours for name in module.imports(in_functions=True)]
    modules = needed(library, [*UNSEEN, *wanted])
    standard = [module for module in modules if module.name not in STAND_INS]
    users = [*ours, *(module for module in modules if module.name in STAND_INS)]
    compiled = lzma.decompress(wasm.read_bytes())
    hollow_unused([each.tree for each in standard], [each.tree for each in users], compiled)
    (out / "library").write_bytes(_frozen(modules))
    shared, later = split(stage)
    (out / "game").write_bytes(_frozen(shared.modules))
    (out / "assets").write_bytes(_asset_files(stage, shared.assets))
    for name, pack in later.items():
        (out / name).write_bytes(_compiled_files(pack.modules) + _asset_files(stage, pack.assets))


if __name__ == "__main__":
    gc.disable()  # the syntax trees last to the end, and looking through them for garbage is slow
    main(*map(Path, sys.argv[1:]))
