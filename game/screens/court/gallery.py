"""Every card and character, with a page for each game."""

from game.screens import routes
from game.screens.context import Context
from game.screens.court.tabs import game_tabs
from game.screens.game import Game
from game.ui.flow import Flow
from game.ui.panel import Panel

_CLASSIC = "Classic"


class GalleryPanel(Panel):
    """Call `turn_to` before opening it."""

    title = "Gallery"
    width = 560

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context

    def turn_to(self, game_id: str, game: Game) -> None:
        self._game_id = game_id
        self._galleries = {_CLASSIC: game.gallery, **game.mode_galleries}
        self._mode = _CLASSIC
        self.refresh()

    def content(self, flow: Flow) -> None:
        flow.keep(game_tabs, self._context, self._game_id, routes.Gallery)
        if len(self._galleries) > 1:
            modes = dict(enumerate(self._galleries))
            chosen = list(self._galleries).index(self._mode)
            flow.choice("Mode", modes, chosen, lambda place: self._choose(modes[place]), id="mode")
        flow.keep(self._galleries[self._mode], self._context.session.settings)

    def _choose(self, mode: str) -> None:
        self._mode = mode
