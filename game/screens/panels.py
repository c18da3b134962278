"""The navigator's other half: the routes that open a panel. Each is imported when it is first needed."""

from typing import TYPE_CHECKING

from game.runs import Vault, export_run
from game.screens import routes
from game.screens.catalogue import game_of, rules_of
from game.screens.context import Context
from game.screens.session import Draft
from game.ui.panel import PURPLE
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.screens.table import AnyTable


def open_panel(route: routes.Route, context: Context, vault: Vault, table: "AnyTable | None") -> None:
    director = context.director
    panel = _panel_for(route, context, vault, table)
    if panel not in director.screens:
        director.open(panel)


def _panel_for(route: routes.Route, context: Context, vault: Vault, table: "AnyTable | None") -> Screen:
    top = context.director.top
    match route:
        case routes.SetUp(game):
            from game.screens.court.set_up import SetUpPanel

            rules = rules_of(game)
            draft = context.session.drafts.get(game) or Draft(vault.last_options(rules))
            return SetUpPanel(context, rules, game_of(game), draft)
        case routes.Rules(game):
            from game.screens.court.rules import rules_page

            options = table.run.options if table and table.rules.id == game else None
            return rules_page(game, game_of(game), context.session, options)
        case routes.Keys(game):
            from game.screens.court.rules import keys_page

            return keys_page(game, game_of(game))
        case routes.Records(game) | routes.SetAside(game):
            from game.screens.court.records import RecordsPanel

            asides_first = isinstance(route, routes.SetAside)
            records = top if isinstance(top, RecordsPanel) else RecordsPanel(context, asides_first)
            records.turn_to(game)
            return records
        case routes.Collection(game):
            from game.screens.court.collection import CollectionPanel

            collection = top if isinstance(top, CollectionPanel) else CollectionPanel(context)
            collection.turn_to(game)
            return collection
        case routes.Gallery(game):
            from game.screens.court.gallery import GalleryPanel

            gallery = top if isinstance(top, GalleryPanel) else GalleryPanel(context)
            gallery.turn_to(game, game_of(game))
            return gallery
        case routes.FaceDeck(game, deck) if deck_page := game_of(game).deck_page:
            return deck_page(context, deck)
        case routes.Menu() if table:
            from game.screens.table.menu import Menu

            return Menu(context, table)
        case routes.Results() if table and (result := table.run.result):
            from game.screens.court.results import Results

            return Results(context, table, result)
        case routes.Calendar():
            from game.screens.daily.calendar import CalendarPanel

            # A card that was opened from the calendar goes back to it.
            under = [screen for screen in context.director.screens if isinstance(screen, CalendarPanel)]
            return under[0] if under else CalendarPanel(context)
        case routes.Settings():
            from game.screens.court.settings import SettingsPanel

            return SettingsPanel(context)
        case routes.Credits():
            from game.screens.court.credits import credits_page

            return credits_page()
        case routes.KeepSaves():
            from game.screens.court.keeping import KeepSavesPanel

            return KeepSavesPanel(context)
        case routes.Import():
            from game.screens.court.importing import ImportPanel

            return ImportPanel(context)
        case routes.Share(run):
            from game.screens.sharing.panels import SharePanel

            return SharePanel(context, run, game_of(run.rules.id))
        case routes.Export(run):
            from game.screens.court.sharing import ExportPanel

            return ExportPanel(context, run.rules.id, export_run(run))
        case routes.ExportAll():
            from game.screens.court.sharing import ExportPanel

            return ExportPanel(context, "all", vault.exporting())
        case routes.Confirm(question, on_accept):
            from game.screens.court.confirm import ConfirmPanel

            return ConfirmPanel(question, on_accept, table.fill if table else PURPLE)
    raise ValueError(f"there is no way from here to {route}")
