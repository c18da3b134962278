"""What every screen and panel has."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterator
from typing import TypeVar

from game.host.protocol import Viewport
from game.ui.motion import Tween
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.timeline import Timeline

T = TypeVar("T")


class Screen(ABC):
    title = ""
    modal = False  # a dialog, which dims what is under it

    def __init__(self) -> None:
        self.stage = Stage()
        self.timeline = Timeline()
        self.job: Iterator[object] | None = None
        self.presence = Tween(0)
        self.focus: str | None = None
        self.dirty = True
        self.closed = False

    @abstractmethod
    def compose(self, scene: Scene) -> None:
        """Describe the screen. This runs after every input and every beat, and must change nothing."""

    @property
    def busy(self) -> bool:
        """Whether it is about to change by itself."""
        return self.timeline.busy or self.job is not None

    def work(self, steps: Generator[object, None, T], then: Callable[[T], object]) -> None:
        """Do a long job a slice each frame, in place of any other, and pass its result on."""

        def job() -> Iterator[object]:
            result = yield from steps
            self.job = None
            then(result)
            self.refresh()

        self.job = job()

    def refresh(self) -> None:
        self.dirty = True

    def close(self) -> None:
        self.closed = True

    def closing(self, then: Callable[[], object]) -> Callable[[], None]:
        """For a button that closes this screen and then does something."""

        def both() -> None:
            self.close()
            then()

        return both

    def back(self) -> None:
        """The Back button and, unless a screen says otherwise, Escape."""
        self.close()

    def escape(self) -> None:
        self.back()

    def update(self, seconds: float) -> None:  # noqa: B027 (optional)
        """Each frame, while no dialog covers it."""

    def reserve(self, viewport: Viewport) -> float:
        """The height of a strip at the bottom that the screen under this one must leave free."""
        return 0

    def tap_outside(self, x: float, y: float) -> None:  # noqa: B027 (optional)
        """A tap that met no control."""
