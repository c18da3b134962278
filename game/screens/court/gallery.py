"""Every card and character, with a page for each game."""

from game.screens import routes
from game.screens.context import Context
from game.screens.court.tabs import game_tabs
from game.screens.game import Game
from game.ui.flow import Flow
from game.ui.panel import Panel


class GalleryPanel(Panel):
    """Call `turn_to` before opening it."""

    title = "Gallery"
    width = 560

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context

    def turn_to(self, game_id: str, game: Game) -> None:
        self._game_id = game_id
        self._exhibits = game.gallery
        self.refresh()

    def content(self, flow: Flow) -> None:
        flow.keep(game_tabs, self._context, self._game_id, routes.Gallery)
        flow.keep(self._exhibits, self._context.session.settings)
