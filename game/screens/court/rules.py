"""A game's pages of rules and keys."""

from typing import Any

from game.runs import Settings
from game.screens.game import Game, tile_of
from game.screens.session import Session
from game.ui.flow import Flow
from game.ui.panel import Page

_SHARED_KEYS = {
    "Tab, arrows": "Move the focus",
    "Space": "Select or press",
    "U": "Undo",
    "H": "Hint",
    "?": "Rules",
    "M, Escape": "Menu",
}


def rules_page(game_id: str, game: Game, session: Session, options: Any = None) -> Page:
    tile = tile_of(game_id)
    page = Page(
        f"{tile.title} Rules", lambda flow: flow.keep(_rules, game, session.settings, options), fill=tile.fill
    )
    page.width = 600
    return page


def keys_page(game_id: str, game: Game) -> Page:
    return Page("Keys", lambda flow: flow.keep(_keys, game), fill=tile_of(game_id).fill)


def _rules(flow: Flow, game: Game, settings: Settings, options: Any) -> None:
    if options and game.mode_rules:
        game.mode_rules(flow, settings, options)
    else:
        game.rules_page(flow, settings)
    flow.heading("Keys")
    _keys(flow, game)


def _keys(flow: Flow, game: Game) -> None:
    for keys, effect in {**game.shortcuts, **_SHARED_KEYS}.items():
        flow.pair(effect, keys)
