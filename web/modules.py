"""Python modules as files, and what each imports. `bytecode.py` uses this, so it needs only the library."""

import ast
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from importlib.util import resolve_name
from pathlib import Path
from typing import NamedTuple


@cache
def _parse(path: Path, content: bytes) -> ast.Module:
    return ast.parse(content, str(path))


class Module(NamedTuple):
    name: str
    path: Path
    is_package: bool

    def imports(self, *, in_functions: bool) -> Iterator[str]:
        """The modules it names, and the names it takes from them, which may be modules too."""
        package = self.name if self.is_package else self.name.rpartition(".")[0]
        pending: list[ast.AST] = [self.tree]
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

    @property
    def tree(self) -> ast.Module:
        """Every caller gets the same one, so what `trimming.py` does to it lasts."""
        return _parse(self.path, self.path.read_bytes())

    @property
    def relative_path(self) -> str:
        return self.name.replace(".", "/") + ("/__init__.py" if self.is_package else ".py")

    def words(self) -> set[str]:
        """Every word of its source, hyphens and all."""
        return set(re.findall(r"[\w-]+", self.path.read_text(encoding="utf-8")))


def modules_under(root: Path) -> list[Module]:
    found = []
    for path in sorted(root.rglob("*.py")):
        parts = path.relative_to(root).with_suffix("").parts
        is_package = parts[-1] == "__init__"
        found.append(Module(".".join(parts[:-1] if is_package else parts), path, is_package))
    return found


def loaded_by(names: Iterable[str], known: Mapping[str, Module]) -> list[Module]:
    """These modules and all that they import as they load, each after those that it needs."""
    seen: set[str] = set()
    found = []

    def visit(name: str) -> None:
        if name in seen or name not in known:
            return
        seen.add(name)
        for needed in (name.rpartition(".")[0], *known[name].imports(in_functions=False)):
            visit(needed)
        found.append(known[name])

    for name in names:
        visit(name)
    return found


def reached_by(names: Iterable[str], known: Mapping[str, Module]) -> set[str]:
    """These modules and all that they may import at any time."""
    found: set[str] = set()
    pending = list(names)
    while pending:
        if (name := pending.pop()) in known and name not in found:
            found.add(name)
            pending += [name.rpartition(".")[0], *known[name].imports(in_functions=True)]
    return found
