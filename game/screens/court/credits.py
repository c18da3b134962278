"""Credits and licences."""

from game.art.credits import acknowledgements
from game.screens.sections import keep
from game.ui.flow import Flow
from game.ui.panel import Page


def credits_page() -> Page:
    return Page("Credits", lambda flow: keep(flow, _credits))


def _credits(flow: Flow) -> None:
    for heading, paragraph in acknowledgements().items():
        flow.heading(heading)
        flow.text(paragraph, size=15)
