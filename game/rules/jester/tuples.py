"""Changed copies of tuples."""

from collections.abc import Container
from typing import TypeVar

T = TypeVar("T")


def replaced(items: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    return (*items[:place], item, *items[place + 1 :])


def inserted(items: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    return (*items[:place], item, *items[place:])


def removed(items: tuple[T, ...], place: int) -> tuple[T, ...]:
    return items[:place] + items[place + 1 :]


def without(items: tuple[T, ...], taken: Container[T]) -> tuple[T, ...]:
    return tuple(item for item in items if item not in taken)
