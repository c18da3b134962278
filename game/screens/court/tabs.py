"""The row of games at the top of a panel that has a page for each."""

from game.screens.context import Context
from game.screens.game import GAME_ORDER, tile_of
from game.screens.routes import GameRoute
from game.ui.flow import Flow


def game_tabs(flow: Flow, context: Context, chosen: str, route_to: type[GameRoute]) -> None:
    titles = {game: tile_of(game).title for game in GAME_ORDER}
    flow.choice("Game", titles, chosen, lambda game: context.go(route_to(game)), id="game")
