"""As much of `dataclasses` as the game uses, made several times sooner.

The real module compiles six methods for each class, and the game has hundreds. Here classes of one shape
share one compiled `__init__`. `frozen` and `slots` only guard against mistakes, which the tests catch with
the real module, so a page does not pay for them. tests/web/test_stand_ins.py compares the two.
"""

import operator
from collections.abc import Callable
from functools import cache, partial
from types import CodeType, FunctionType, MappingProxyType
from typing import Any, ClassVar, NamedTuple

MISSING: Any = object()
KW_ONLY: Any = object()
_ORDERINGS = "__lt__", "__le__", "__gt__", "__ge__"


class Field(NamedTuple):
    default: Any = MISSING
    default_factory: Any = MISSING
    init: bool = True
    repr: bool = True
    hash: bool | None = None
    compare: bool = True
    metadata: Any = MappingProxyType({})
    kw_only: Any = MISSING
    name: str = ""
    type: Any = None


field = Field


def fields(thing: Any) -> tuple[Field, ...]:
    return tuple(thing.__dataclass_fields__.values())


def is_dataclass(thing: object) -> bool:
    return hasattr(thing if isinstance(thing, type) else type(thing), "__dataclass_fields__")


def replace(instance: Any, /, **changes: object) -> Any:
    kind = type(instance)
    for name in kind.__dataclass_parameters__:
        if name not in changes:
            changes[name] = getattr(instance, name)
    return kind(**changes)


def dataclass(kind: Any = None, /, **options: bool) -> Any:
    return _complete(kind, **options) if kind else partial(_complete, **options)


def _complete(
    kind: Any,
    eq: bool = True,
    order: bool = False,
    frozen: bool = False,
    kw_only: bool = False,
    slots: bool = False,
) -> Any:
    kind.__dataclass_fields__ = _gather_fields(kind, kw_only)
    every = fields(kind)
    kind.__dataclass_parameters__ = [each.name for each in every if each.init]
    added = {
        "__init__": _initialiser(kind, every),
        "__repr__": _describe,
        "__match_args__": tuple(each.name for each in every if each.init and not each.kw_only),
    }
    # With the class first there is always something to get, even where there are no fields.
    compared = operator.attrgetter("__class__", *(each.name for each in every if each.compare))
    for name in (*(["__eq__"] if eq else ()), *(_ORDERINGS if order else ())):
        added[name] = _comparison(getattr(operator, name), compared)
    if eq and not vars(kind).get("__hash__"):
        names = (each.name for each in every if (each.compare if each.hash is None else each.hash))
        hashed = operator.attrgetter("__class__", *names)
        kind.__hash__ = (lambda self: hash(hashed(self))) if frozen else None
    for name, value in added.items():
        if name not in vars(kind):
            setattr(kind, name, value)
    return kind


def _gather_fields(kind: Any, kw_only: bool) -> dict[str, Field]:
    found: dict[str, Field] = {}
    for base in reversed(kind.__mro__[1:]):
        found |= getattr(base, "__dataclass_fields__", {})
    for name, annotation in vars(kind).get("__annotations__", {}).items():
        if annotation is KW_ONLY:
            kw_only = True
        elif getattr(annotation, "__origin__", annotation) is ClassVar:
            found.pop(name, None)
        else:
            found[name] = _take_field(kind, name, annotation, kw_only)
    return found


def _take_field(kind: Any, name: str, annotation: object, kw_only: bool) -> Field:
    """The class is left holding the plain default, if there is one."""
    declared = getattr(kind, name, MISSING)
    if not isinstance(declared, Field):
        return Field(declared, kw_only=kw_only, name=name, type=annotation)
    if declared.default is MISSING:
        delattr(kind, name)
    else:
        setattr(kind, name, declared.default)
    if declared.kw_only is not MISSING:
        kw_only = declared.kw_only
    return declared._replace(kw_only=kw_only, name=name, type=annotation)


def _initialiser(kind: Any, every: tuple[Field, ...]) -> FunctionType:
    shape = tuple((each.init, each.kw_only, each.default_factory is not MISSING) for each in every)
    template = _compile_initialiser(shape, hasattr(kind, "__post_init__"))
    names = {f"_{place}": each.name for place, each in enumerate(every)}
    code = template.replace(
        co_varnames=tuple(names.get(name, name) for name in template.co_varnames),
        co_names=tuple(names.get(name, name) for name in template.co_names),
        co_qualname=f"{kind.__qualname__}.__init__",
    )
    function = FunctionType(code, {"MISSING": MISSING, "FIELDS": every})
    optional = [each for each in every if each.init and not (each.default is each.default_factory is MISSING)]
    function.__defaults__ = tuple(each.default for each in optional if not each.kw_only)
    function.__kwdefaults__ = {each.name: each.default for each in optional if each.kw_only}
    return function


@cache
def _compile_initialiser(shape: tuple[tuple[bool, bool, bool], ...], has_post_init: bool) -> CodeType:
    """Its fields are called `_0`, `_1` and so on."""
    positional: list[str] = []
    named: list[str] = []
    lines = []
    for place, (is_parameter, kw_only, has_factory) in enumerate(shape):
        name = f"_{place}"
        made = f"FIELDS[{place}].default_factory()"
        if is_parameter:
            (named if kw_only else positional).append(name)
            value = f"{made} if {name} is MISSING else {name}" if has_factory else name
            lines.append(f"__self.{name} = {value}")
        elif has_factory:
            lines.append(f"__self.{name} = {made}")
    lines.append("__self.__post_init__()" if has_post_init else "pass")
    parameters = ", ".join(["__self", *positional, *(["*", *named] if named else [])])
    scope: dict[str, FunctionType] = {}
    exec(f"def __init__({parameters}): {'; '.join(lines)}", scope)
    return scope["__init__"].__code__


def _comparison(test: Callable[[Any, Any], bool], values: Callable[[Any], Any]) -> Callable[[Any, Any], Any]:
    def compare(self: object, other: object) -> Any:
        return test(values(self), values(other)) if type(other) is type(self) else NotImplemented

    return compare


def _describe(self: object) -> str:
    shown = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"
