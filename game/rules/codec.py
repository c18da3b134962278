"""Frozen dataclasses to JSON data and back, by their annotations. Nothing is ever coerced.

It reads `bool`, `int`, `str`, `None`, enums, literals, tuples, dataclasses and unions. A dataclass
in a union of several carries its name under "type". Annotations must be real types, not strings.

A field that came after version 1 of the format is declared with `added`.
"""

from collections.abc import Callable
from dataclasses import field, fields, is_dataclass
from enum import Enum
from operator import attrgetter
from types import NoneType, UnionType
from typing import Any, Literal, NamedTuple, TypeVar, Union, get_args, get_origin

T = TypeVar("T")

MAX_DIGITS = 400
_SAFE = 2**53  # JavaScript tools round larger numbers, so those are written as strings of digits
_ALWAYS = object()  # in place of a default, for a field that is always written


class CodecError(ValueError):
    """Data of the wrong shape. The message says where, and what was expected."""

    def __init__(self, problem: str, path: tuple[str, ...] = ()) -> None:
        super().__init__(f"{'.'.join(path) or 'the data'} {problem}")
        self.problem, self.path = problem, path


class _Codec(NamedTuple):
    write: Callable[[Any], Any]
    read: Callable[[Any], Any]


_codecs: dict[Any, _Codec] = {}


def added(version: int, default: T) -> T:
    """Declare a field that this version of the format brought: `seal: Seal | None = added(2, None)`.

    It is written only where it differs from its default, and takes that default where it is missing.
    """
    return field(default=default, metadata={"since": version})


def encode(kind: Any, value: object) -> Any:
    """JSON data for a value of this type."""
    return _codec(kind).write(value)


def decode(kind: Any, data: object, name: str = "") -> Any:
    """The value that `encode` wrote, or `CodecError`, which calls the whole of the data `name`."""
    read = _codec(kind).read
    return _inside(name, read, data) if name else read(data)


def tag(kind: type) -> str:
    """A class's name in snake_case."""
    return "".join(f"_{c.lower()}" if c.isupper() else c for c in kind.__name__).lstrip("_")


def _inside(step: object, read: Callable[[Any], Any], data: object) -> Any:
    try:
        return read(data)
    except CodecError as error:
        raise CodecError(error.problem, (str(step), *error.path)) from None


def _quoted(data: object) -> str:
    if isinstance(data, list | dict):
        return "a list" if isinstance(data, list) else "an object"
    text = "null" if data is None else repr(data)
    return text if len(text) <= 40 else text[:39] + "…"


def _expect(data: object, kind: type, words: str) -> Any:
    if type(data) is not kind:
        raise CodecError(f"should be {words}, not {_quoted(data)}")
    return data


def _read_int(data: object) -> int:
    if type(data) is int and -_SAFE < data < _SAFE:
        return data
    if type(data) is str and (digits := data.removeprefix("-")).isascii() and digits.isdigit():
        if len(digits) > MAX_DIGITS:
            raise CodecError(f"has more than {MAX_DIGITS} digits")
        if int(digits) >= _SAFE:
            return int(data)
    number: int = _expect(data, int, "a whole number")
    if abs(number) >= _SAFE:
        raise CodecError("is too large a number")
    return number


def _one_of(choices: dict[Any, Any]) -> Callable[[Any], Any]:
    kinds = {type(choice) for choice in choices}

    def read(data: object) -> Any:
        if type(data) not in kinds or data not in choices:
            raise CodecError(f"has the unknown value {_quoted(data)}")
        return choices[data]

    return read


def _list(codec: _Codec) -> _Codec:
    def read(data: object) -> tuple[Any, ...]:
        items = _expect(data, list, "a list")
        try:
            return tuple(map(codec.read, items))
        except CodecError:  # only a fault needs to know its place, and finding that is slower
            return tuple(_inside(place, codec.read, item) for place, item in enumerate(items))

    return _Codec(lambda items: list(map(codec.write, items)), read)


def _tuple(members: tuple[Any, ...]) -> _Codec:
    if members[-1] is Ellipsis:
        return _list(_codec(members[0]))
    codecs = [_codec(member) for member in members]

    def read_fixed(data: list[Any]) -> tuple[Any, ...]:
        if len(_expect(data, list, "a list")) != len(codecs):
            raise CodecError(f"should have {len(codecs)} entries, not {len(data)}")
        return tuple(_inside(i, codec.read, data[i]) for i, codec in enumerate(codecs))

    return _Codec(lambda items: [c.write(x) for c, x in zip(codecs, items, strict=True)], read_fixed)


def _record(kind: Any) -> _Codec:
    stored = [each for each in fields(kind) if each.init]
    codecs = {each.name: _codec(each.type) for each in stored}
    defaults = {each.name: each.default for each in stored if "since" in each.metadata}

    writers = [(name, codec.write, defaults.get(name, _ALWAYS)) for name, codec in codecs.items()]

    def write(value: object) -> dict[str, Any]:
        data = {}
        for name, write_field, default in writers:
            item = getattr(value, name)
            if default is _ALWAYS or item != default:
                data[name] = write_field(item)
        return data

    def read(data: dict[str, Any]) -> Any:
        if _expect(data, dict, "an object").keys() != codecs.keys():
            if missing := [name for name in codecs if name not in data and name not in defaults]:
                raise CodecError(f"lacks {missing[0]!r}")
            if unknown := data.keys() - codecs.keys():
                raise CodecError(f"has the unknown key {_quoted(min(unknown))}")
        return kind(**{name: _inside(name, codecs[name].read, item) for name, item in data.items()})

    return _Codec(write, read)


def _union(members: tuple[Any, ...]) -> _Codec:
    if NoneType in members:
        others = tuple(member for member in members if member is not NoneType)
        write, read = _codec(others[0]) if len(others) == 1 else _union(others)
        return _Codec(lambda x: None if x is None else write(x), lambda x: None if x is None else read(x))
    tags = {member: tag(member) for member in members}
    read_tag = _one_of({name: member for member, name in tags.items()})

    def read_tagged(data: dict[str, Any]) -> Any:
        member = _inside("type", read_tag, _expect(data, dict, "an object").get("type"))
        return _codec(member).read({key: value for key, value in data.items() if key != "type"})

    return _Codec(lambda value: {"type": tags[type(value)], **_codec(type(value)).write(value)}, read_tagged)


def _codec(kind: Any) -> _Codec:
    if kind not in _codecs:
        _codecs[kind] = _make_codec(kind)
    return _codecs[kind]


def _make_codec(kind: Any) -> _Codec:
    origin, members = get_origin(kind), get_args(kind)
    if kind is int:
        return _Codec(lambda number: number if -_SAFE < number < _SAFE else str(number), _read_int)
    if kind is bool or kind is str:
        return _Codec(kind, lambda data: _expect(data, kind, "text" if kind is str else "true or false"))
    if origin is Literal:
        return _Codec(lambda value: value, _one_of({member: member for member in members}))
    if origin is tuple:
        return _tuple(members)
    if origin in (Union, UnionType):
        return _union(members)
    if isinstance(kind, type) and issubclass(kind, Enum):
        return _Codec(attrgetter("_value_"), _one_of({member.value: member for member in kind}))
    if is_dataclass(kind):
        return _record(kind)
    raise TypeError(f"no codec for {kind!r}")
