"""Credits and licences."""

from game.art.credits import acknowledgements
from game.ui.flow import Flow
from game.ui.panel import Page


def credits_page() -> Page:
    return Page("Credits", lambda flow: flow.keep(_credits))


def _credits(flow: Flow) -> None:
    for heading, paragraph in acknowledgements().items():
        flow.heading(heading)
        flow.text(paragraph, size=15)
