"""Why this browser may erase the saves, and the ways out."""

from functools import partial

from game.screens import routes
from game.screens.context import Context
from game.ui.flow import Button, Flow
from game.ui.panel import Panel
from game.ui.widgets import MAIN

_IDLE_WEEK = "This browser may erase a site’s saved games after seven days without a visit."
_EMBED = "The game is inside another site’s page, so this browser may erase its saves when it quits."
_INSTALL = (
    "An installed game keeps them. In the browser’s Share menu, choose Add to Home Screen, or on a Mac, "
    "Add to Dock."
)
_CARRY = "Your games do not move by themselves: export them here, and import them in Settings there."


class KeepSavesPanel(Panel):
    title = "Keep Your Games"

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._risk = context.host.saves_risk()

    def content(self, flow: Flow) -> None:
        if self._risk == "idle_week":
            flow.text(_IDLE_WEEK)
            flow.heading("Install the game")
            flow.text(f"{_INSTALL} {_CARRY}")
        else:
            flow.text(_EMBED)
        if self._risk == "embed_with_site":
            self._own_site(flow)
        flow.heading("Keep a copy")
        flow.text("An export holds your runs, records and settings. Import brings them back.")

    def actions(self) -> list[Button]:
        export = self._context.going(routes.ExportAll())
        return [Button("Export All", export, MAIN, "download-simple", shortcut="Enter", id="export-all")]

    def _own_site(self, flow: Flow) -> None:
        host = self._context.host
        flow.heading("Play on the game’s own site")
        flow.text(f"Saves last longer there, and the game can be installed. {_CARRY}")
        # A frame may be forbidden to open a tab, and is not told.
        flow.field("Its address", host.site_url, None, len(host.site_url), id="site")
        flow.buttons(
            Button("Copy", partial(host.copy, host.site_url), icon="copy", id="copy-site"),
            Button("Open Site", host.open_site, icon="link", id="open-site"),
        )
