"""Leaving out what a page never runs. `bytecode.py` uses this, so it needs only the library."""

import ast
import re
from collections.abc import Iterable, Iterator
from types import CodeType

_FUNCTIONS = ast.FunctionDef, ast.AsyncFunctionDef
_LEFT_OUT = "raise NotImplementedError('nothing used this when the bundle was built: build it again')"

Function = ast.FunctionDef | ast.AsyncFunctionDef


def drop_signatures(tree: ast.Module) -> None:
    """A function's annotations are worked out as it is defined, and nothing reads them."""
    for node in ast.walk(tree):
        if isinstance(node, _FUNCTIONS):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None


def without_line_numbers(code: CodeType) -> CodeType:
    inner = (without_line_numbers(each) if isinstance(each, CodeType) else each for each in code.co_consts)
    return code.replace(co_consts=tuple(inner), co_linetable=b"", co_firstlineno=1)


def hollow_unused(library: Iterable[ast.Module], users: Iterable[ast.Module], compiled: bytes) -> None:
    """Empty each function of the library that no code in use names, whether Python's or `compiled` C.

    Only names are compared, so this errs towards keeping. What is emptied can still be imported.
    """
    used = {name for tree in users for name in _names_in(tree)}
    waiting: list[tuple[Function, list[str]]] = []
    for tree in library:
        used.update(_names_at_import(tree, [], waiting))
    # A linker may store one text as the end of another.
    texts = b"".join(set(re.findall(rb"\w{2,}\0", compiled)))
    wanted = {name for _, names in waiting for name in names}
    used.update(name for name in wanted if f"{name}\0".encode() in texts)
    while reached := [function for function, names in waiting if used.issuperset(names)]:
        waiting = [(function, names) for function, names in waiting if not used.issuperset(names)]
        used.update(name for function in reached for name in _names_in(function))
    for function, _ in waiting:
        function.body = ast.parse(_LEFT_OUT).body


def _names_at_import(
    node: ast.AST, classes: list[str], functions: list[tuple[Function, list[str]]]
) -> Iterator[str]:
    """Names outside any function. Each function goes to `functions`, with the names that would reach it."""
    match node:
        case ast.FunctionDef() | ast.AsyncFunctionDef():
            # Python itself calls the likes of `__eq__`, and `enum` the likes of `_missing_`.
            is_special = node.name.startswith("_") and node.name.endswith("_")
            functions.append((node, classes if is_special else [*classes, node.name]))
            for part in (node.args, *node.decorator_list):
                yield from _names_in(part)
        case ast.Assign([ast.Name("__all__")]) | ast.ImportFrom():
            yield from (each.name for each in getattr(node, "names", ()) if each.asname)
        case _:
            yield from _own_name(node)
            inside = [*classes, node.name] if isinstance(node, ast.ClassDef) else classes
            for child in ast.iter_child_nodes(node):
                yield from _names_at_import(child, inside, functions)


def _names_in(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        yield from _own_name(node)


def _own_name(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.Name(name) | ast.Attribute(_, name) | ast.alias(name) | ast.Constant(str(name)):
            yield name
