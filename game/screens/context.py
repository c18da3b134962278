"""What every screen is given."""

from collections.abc import Callable
from functools import partial

from game.screens.routes import Route
from game.screens.session import Session
from game.ui.director import Director


class Context:
    """It never changes, so a kept part may take it, provided that the part reads no settings from it."""

    def __init__(self, director: Director, session: Session, go: Callable[[Route], None]) -> None:
        self.director = director
        self.host = director.host
        self.feedback = director.feedback
        self.session = session
        self.go = go

    def going(self, route: Route) -> Callable[[], None]:
        """For a button that leads there."""
        return partial(self.go, route)
