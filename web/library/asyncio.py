"""As much of asyncio as a pygbag game uses. The page is the event loop, and a turn of it is a frame."""

from collections.abc import Coroutine, Generator
from types import coroutine

_running: list[Coroutine[None, None, object]] = []


def run(main: Coroutine[None, None, object]) -> None:
    """Returns at once, as pygbag's does."""
    _running.append(main)


@coroutine
def sleep(delay: float) -> Generator[None, None, None]:
    if delay:
        raise ValueError("a page can only sleep until its next frame: use sleep(0)")
    yield


def step() -> None:
    for task in _running[:]:
        try:
            task.send(None)
        except StopIteration:
            _running.remove(task)
