"""Asks a `Question`. Closing the panel in any way declines."""

from collections.abc import Callable

from game.screens.question import Question
from game.ui.flow import Button, Flow
from game.ui.panel import Panel
from game.ui.widgets import MAIN


class ConfirmPanel(Panel):
    def __init__(self, question: Question, on_accept: Callable[[], object], fill: str) -> None:
        super().__init__()
        self.title = question.title
        self.fill = fill
        self._question = question
        self._on_accept = on_accept

    def content(self, flow: Flow) -> None:
        flow.text(self._question.text)

    def actions(self) -> list[Button]:
        # Accepting has no shortcut, so that the key that raised the question cannot also answer it.
        return [
            Button(self._question.decline, self.close, id="confirm:decline"),
            Button(self._question.accept, self.closing(self._on_accept), MAIN, id="confirm:accept"),
        ]
