"""Compile the game, and as much of the library as it imports, for the bundled runtime.

Bytecode is particular to a version, so the bundler runs this file with the toolchain's Python:

    python3.13 -m web.bytecode LIBRARY STAGE GAME_OUT LIBRARY_OUT
"""

import ast
import marshal
import sys
from collections.abc import Iterable, Iterator
from importlib.util import resolve_name
from pathlib import Path
from typing import NamedTuple

from web.packing import MODULE, PACKAGE, record

OURS = Path(__file__).parent / "library"
STAND_INS = {
    "_launch": "_launch.py",
    "asyncio": "asyncio.py",
    "inspect": "inspect.py",
    "platform": "platform.py",
    "pygame": "pygame.py",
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
    *("heapq", "io", "pygame._sdl2", "pygame.colordict", "warnings"),
]
# Imported only on other platforms, under other names, or by code that a game never reaches.
NEVER = {"importlib._bootstrap", "importlib._bootstrap_external", "encodings.mbcs", "_pydatetime"}


class Module(NamedTuple):
    name: str
    path: Path
    is_package: bool

    def imports(self, *, in_functions: bool) -> Iterator[str]:
        """The modules it names, and the names it takes from them, which may be modules too."""
        package = self.name if self.is_package else self.name.rpartition(".")[0]
        pending: list[ast.AST] = [ast.parse(self.path.read_bytes(), str(self.path))]
        while pending:
            match node := pending.pop():
                case ast.Import(names):
                    yield from (alias.name for alias in names)
                case ast.ImportFrom(module, names, level):
                    source = resolve_name("." * level + (module or ""), package)
                    yield from (source, *(f"{source}.{alias.name}" for alias in names))
                case ast.If(ast.Name("TYPE_CHECKING") | ast.Compare(ast.Name("__name__"))):
                    pending += node.orelse
                case ast.FunctionDef() | ast.AsyncFunctionDef() if not in_functions:
                    pass
                case ast.mod() | ast.stmt() | ast.excepthandler() | ast.match_case():
                    pending += ast.iter_child_nodes(node)

    def frozen(self) -> bytes:
        shown = self.name.replace(".", "/") + ("/__init__.py" if self.is_package else ".py")
        code = marshal.dumps(compile(self.path.read_bytes(), shown, "exec", optimize=2))
        return record(PACKAGE if self.is_package else MODULE, self.name, code)


def modules_under(root: Path) -> list[Module]:
    found = []
    for path in sorted(root.rglob("*.py")):
        parts = path.relative_to(root).with_suffix("").parts
        is_package = parts[-1] == "__init__"
        found.append(Module(".".join(parts[:-1] if is_package else parts), path, is_package))
    return found


def needed(library: Path, wanted: Iterable[str]) -> list[Module]:
    """These modules of the library, and all that they import as they load."""
    known = {module.name: module for module in modules_under(library) if module.name not in NEVER}
    known |= {name: Module(name, library / path, False) for name, path in RENAMED.items()}
    known |= {name: Module(name, OURS / path, name == "pygame") for name, path in STAND_INS.items()}
    found: dict[str, Module] = {}
    pending = list(wanted)
    while pending:
        name = pending.pop()
        if name in known and name not in found:
            found[name] = known[name]
            pending += [name.rpartition(".")[0], *known[name].imports(in_functions=False)]
    return sorted(found.values())


def main(library: Path, stage: Path, game_out: Path, library_out: Path) -> None:
    game = modules_under(stage)
    wanted = [name for module in game for name in module.imports(in_functions=True)]
    game_out.write_bytes(b"".join(module.frozen() for module in game if module.name != "main"))
    library_out.write_bytes(b"".join(module.frozen() for module in needed(library, [*UNSEEN, *wanted])))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
