"""A table's menu, and its pages of rules and keys."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.art.palette import MUTED
from game.runs.documents import export_run
from game.screens.game import game_of
from game.screens.records import RecordsPanel
from game.screens.set_up import SetUpPanel
from game.screens.settings import SettingsPanel
from game.screens.transfer import ImportPanel, export_page, share_page
from game.ui.flow import Button, Flow
from game.ui.panel import Page, Panel
from game.ui.widgets import MAIN

if TYPE_CHECKING:
    from game.screens.table import AnyTable

_KEYS = {
    "Tab, arrows": "Move the focus",
    "Space": "Select or press",
    "U": "Undo",
    "H": "Hint",
    "?": "Rules",
    "M, Escape": "Menu",
}


def rules_page(table: "AnyTable") -> Page:
    game = game_of(table.rules.id)

    def content(flow: Flow) -> None:
        game.rules_page(flow)
        flow.heading("Keys")
        _list_keys(table, flow)

    page = Page(f"{table.title} Rules", content, fill=table.fill)
    page.width = 600
    return page


def _list_keys(table: "AnyTable", flow: Flow) -> None:
    for keys, effect in {**game_of(table.rules.id).shortcuts, **_KEYS}.items():
        flow.pair(effect, keys)


class Menu(Panel):
    title = "Menu"

    def __init__(self, table: "AnyTable") -> None:
        super().__init__()
        self._table, self.fill = table, table.fill

    def content(self, flow: Flow) -> None:
        table, court, run, game = self._table, self._table.court, self._table.run, self._table.rules.id

        def opening(text: str, icon: str, panel: Callable[[], Panel], refusal: str | None = None) -> Button:
            return Button(text, lambda: court.director.open(panel()), icon=icon, refusal=refusal)

        muted = court.settings.muted
        flow.pair("Seed", run.seed)
        if run.practice:
            flow.text("This is practice, and sets no record.", MUTED, 15)
        flow.buttons(
            *(entry._replace(on_tap=self.closing(entry.on_tap)) for entry in table.menu_buttons()),
            opening("Rules", "book-open", partial(rules_page, table)),
            Button("How to Play", partial(court.learn, game), icon="graduation-cap"),
            opening("New Game", "plus", partial(SetUpPanel, court, game)),
            opening("Share", "share-network", partial(share_page, court, run), table.no_replay),
            opening("Export", "download-simple", lambda: export_page(court, game, export_run(run))),
            opening("Import", "upload-simple", partial(ImportPanel, court)),
            opening("Records", "trophy", partial(RecordsPanel, court, game)),
            opening("Keys", "keyboard", partial(Page, "Keys", partial(_list_keys, table), fill=self.fill)),
            opening("Settings", "gear", partial(SettingsPanel, court)),
            Button(
                "Unmute" if muted else "Mute",
                partial(court.change, muted=not muted),
                icon="speaker-slash" if muted else "speaker-high",
                id="mute",
            ),
            *[Button("Full Screen", court.host.toggle_fullscreen, icon="corners-out")]
            * court.host.can_fullscreen(),
        )

    def actions(self) -> list[Button]:
        return [
            Button("Home", self._table.court.go_home, icon="house"),
            Button("Resume", self.close, MAIN, "play", shortcut="m"),
        ]
