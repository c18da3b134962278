"""What the commands share: how they refuse input, and how they print."""

import json
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path


class BadInputError(Exception):
    """Ends the program with status 2, and its message as the only line."""


@contextmanager
def checking_input() -> Iterator[None]:
    """Inside, a `ValueError` is the input's fault. Anywhere else it is ours, and keeps its traceback."""
    try:
        yield
    except ValueError as error:
        raise BadInputError(str(error)) from None


@contextmanager
def progress_line() -> Iterator[Callable[[str], None]]:
    """Gives a function that rewrites one line on a terminal. The line is wiped at the end."""
    width = 0

    def show(line: str) -> None:
        nonlocal width
        if sys.stderr.isatty():
            width = max(width, len(line))
            print(f"\r{line}", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if width:
            print(f"\r{' ' * width}\r", end="", file=sys.stderr, flush=True)


def whole_number(text: str, what: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise ValueError(f"{what} should be a whole number, not {text[:40]!r}") from None


def assignment(text: str, flag: str, example: str) -> tuple[str, str]:
    """The two sides of KEY=VALUE, with the key in snake_case."""
    key, equals, value = text.partition("=")
    if not equals:
        raise ValueError(f"{flag} should look like {example}, not {text[:40]!r}")
    return snake_case(key), value.strip()


def snake_case(text: str) -> str:
    return "_".join(text.lower().replace("-", " ").split())


def write_export(name: str, export: str) -> None:
    try:
        Path(name).write_text(export + "\n", encoding="utf-8")
    except OSError as error:
        raise BadInputError(f"cannot write {name}: {error.strerror}") from None


def report(figures: Mapping[str, object], *, as_json: bool) -> None:
    if as_json:
        print(json.dumps(figures))
        return
    width = max(map(len, figures))
    for name, value in figures.items():
        print(f"{name:{width}}  {round(value, 4) if isinstance(value, float) else value}")
