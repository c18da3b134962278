"""Choreography as generators: do something, then `yield` the seconds until the next thing."""

from collections import deque
from collections.abc import Iterator
from math import inf
from typing import TypeAlias

Beats: TypeAlias = Iterator[float]

_HURRIED = 5


class Timeline:
    def __init__(self) -> None:
        self._queue: deque[Beats] = deque()
        self._wait = 0.0
        self.haste = 1

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    @property
    def seconds_to_next_beat(self) -> float:
        return self._wait / self.haste if self._queue else inf

    def play(self, beats: Beats) -> None:
        """After whatever is playing."""
        self._queue.append(beats)

    def hurry(self) -> None:
        if self._queue:
            self.haste *= _HURRIED

    def finish(self) -> None:
        self.advance(inf)

    def clear(self) -> None:
        self._queue.clear()
        self._wait = 0
        self.haste = 1

    def advance(self, seconds: float) -> bool:
        """Whether a beat was played."""
        if not self._queue:
            return False
        self._wait -= seconds * self.haste
        played = False
        while self._queue and self._wait <= 0:
            played = True
            beats = self._queue[0]
            pause = next(beats, None)
            if pause is not None:
                self._wait += pause
            elif self._queue and self._queue[0] is beats:  # a last beat may have cleared the queue
                self._queue.popleft()
        if not self._queue:
            self.clear()
        return played
