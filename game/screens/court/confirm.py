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
        question = self._question
        accept = self.closing(self._on_accept)
        # Accepting never takes Enter, so that the key that raised the question cannot also go ahead.
        if question.is_risky:
            return [
                Button(question.accept, accept, id="confirm:accept"),
                Button(question.decline, self.close, MAIN, shortcut="Enter", id="confirm:decline"),
            ]
        return [
            Button(question.decline, self.close, id="confirm:decline"),
            Button(question.accept, accept, MAIN, id="confirm:accept"),
        ]
