"""Work that is too long for a frame, as a value that can be done anywhere.

def count_up(limit: int) -> Generator[None, None, int]:
    for _ in range(limit):
        yield  # other jobs may take a turn here
    return limit

Job.of(count_up, 1000)
"""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, Generic, ParamSpec, TypeAlias, TypeVar

P = ParamSpec("P")
T = TypeVar("T")
Result = TypeVar("Result")

Steps: TypeAlias = Generator[object, None, T]


class Priority(IntEnum):
    """The lowest goes first. Jobs of one priority take turns."""

    ON_SCREEN = 0  # a picture that a scene is waiting for
    ANSWER = 1  # what the player is waiting for: a hint, an opponent's move
    AHEAD = 2  # a picture that may be needed soon
    BACKGROUND = 3  # long work, while play goes on


@dataclass(frozen=True)
class Job(Generic[Result]):
    """A module-level generator function and its arguments.

    It may run in another runtime. So it must depend on its arguments alone, and those and its result
    must be values that `game.host.encoding` can carry.
    """

    function: Callable[..., Steps[Result]]
    arguments: tuple[object, ...]
    keywords: dict[str, object]

    @staticmethod
    def of(function: Callable[P, Steps[T]], *arguments: P.args, **keywords: P.kwargs) -> "Job[T]":
        return Job(function, arguments, keywords)

    def steps(self) -> Steps[Result]:
        return self.function(*self.arguments, **self.keywords)


class JobQueue:
    """Jobs under way in this runtime, each under a number."""

    def __init__(self) -> None:
        self._lanes: list[dict[int, Steps[Any]]] = [{} for _ in Priority]

    def __bool__(self) -> bool:
        return any(self._lanes)

    def add(self, number: int, steps: Steps[Any], priority: int) -> None:
        self._lanes[priority][number] = steps

    def remove(self, number: int) -> Steps[Any] | None:
        for lane in self._lanes:
            if number in lane:
                return lane.pop(number)
        return None

    def move(self, number: int, priority: int) -> None:
        if steps := self.remove(number):
            self.add(number, steps, priority)

    def next_up(self) -> int:
        """The number of the job that `step` will advance."""
        return next(number for lane in self._lanes for number in lane)

    def step(self) -> tuple[bool, Any]:
        """Do one slice of the next job. Returns whether that finished it, and if so its result."""
        lane = next(filter(None, self._lanes))
        number = next(iter(lane))
        steps = lane.pop(number)
        try:
            next(steps)
        except StopIteration as finished:
            return True, finished.value
        lane[number] = steps  # at the back of its lane
        return False, None
