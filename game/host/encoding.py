"""Carries a job's arguments and its result between two copies of the game, as JSON.

None, numbers and text stand for themselves. Anything else is a list: its kind, then its contents.
Classes and functions go by module and name, so a lambda or a local class cannot go at all.

Decoding calls whatever is named. It is for our own worker only, never for what a player supplies.
"""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache, reduce
from importlib import import_module
from types import BuiltinFunctionType, FunctionType
from typing import Any

_PLAIN = frozenset({type(None), bool, int, float, str})
_COLLECTIONS = {kind.__name__: kind for kind in (tuple, list, set, frozenset)}
_FUNCTIONS = (type, FunctionType, BuiltinFunctionType, type(cache(abs)))


class UnsendableError(TypeError):
    """The value cannot be rebuilt in another runtime."""


def encode(value: object) -> Any:
    return _encode_all([value])[0]


def decode(data: Any) -> Any:
    if type(data) is not list:
        return data
    kind, *contents = data
    return _decoder(kind)([decode(each) if type(each) is list else each for each in contents])


def _encode_all(values: Any) -> list[Any]:
    return [each if type(each) in _PLAIN else _encoder(each.__class__)(each) for each in values]


@cache
def _encoder(kind: Any) -> Callable[[Any], list[Any]]:
    """Looking into a class is slow, and so is done once."""
    if kind in _COLLECTIONS.values():
        return lambda value: [kind.__name__, *_encode_all(value)]
    if kind is dict:
        return lambda value: ["dict", *_encode_all(value.items())]
    if issubclass(kind, _FUNCTIONS):
        return lambda value: ["named", _name_of(value)]
    name = _name_of(kind)
    if issubclass(kind, Enum):
        return lambda value: [name, value._name_]
    if hasattr(kind, "_fields"):
        return lambda value: [name, *_encode_all(value)]
    if is_dataclass(kind):
        names = _field_names(kind)
        return lambda value: [name, *_encode_all([getattr(value, each) for each in names])]
    raise UnsendableError(f"{name} is not an enum, a NamedTuple or a dataclass")


@cache
def _decoder(name: str) -> Callable[[list[Any]], Any]:
    if name in _COLLECTIONS:
        return _COLLECTIONS[name]
    if name == "dict":
        return dict
    if name == "named":
        return lambda contents: _find(contents[0])
    kind = _find(name)
    if issubclass(kind, Enum):
        return lambda contents: kind[contents[0]]
    if hasattr(kind, "_fields"):
        return lambda contents: kind(*contents)
    names = _field_names(kind)
    return lambda contents: kind(**dict(zip(names, contents, strict=True)))


def _field_names(kind: Any) -> list[str]:
    return [field.name for field in fields(kind) if field.init]


@cache
def _name_of(thing: Any) -> str:
    name = f"{thing.__module__}:{thing.__qualname__}"
    # A decorator, such as `picture`, takes its function's name and keeps the function as `__wrapped__`.
    for candidate in (name, f"{name}.__wrapped__"):
        try:
            if _find(candidate) is thing:
                return candidate
        except (AttributeError, ImportError):
            break
    raise UnsendableError(f"{name} cannot be found by that name")


def _find(name: str) -> Any:
    module, _, path = name.partition(":")
    return reduce(getattr, path.split("."), import_module(module))
