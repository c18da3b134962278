"""The row of games at the top of a panel that has a page for each."""

from game.art.palette import GOLD, GOLD_LIGHT, GOLD_SHADE, MUTED
from game.art.plates import slab
from game.art.tableau import cameo
from game.screens.context import Context
from game.screens.game import GAME_ORDER, tile_of
from game.screens.routes import GameRoute
from game.ui.controls import Control
from game.ui.flow import Flow
from game.ui.geometry import TOUCH
from game.ui.motion import SNAP
from game.ui.pieces import Pose
from game.ui.text import LEFT, label

_ROOMY = 140  # from this width, a tab has its name beside its picture


def game_tabs(flow: Flow, context: Context, chosen: str, route_to: type[GameRoute]) -> None:
    scene = flow.scene
    is_roomy = flow.width / len(GAME_ORDER) >= _ROOMY * scene.text_scale
    row = flow.take(TOUCH + 4 if is_roomy else TOUCH + 20 * scene.text_scale)
    scene.draw(slab(row.w, 1, (GOLD_SHADE,), 0), row.cut_bottom(1)[0])
    for game, cell in zip(GAME_ORDER, row.columns(len(GAME_ORDER)), strict=True):
        tile, is_chosen, id = tile_of(game), game == chosen, f"game:{game}"
        underline, room = cell.cut_bottom(3, 2)
        colour = GOLD_LIGHT if is_chosen else MUTED
        if is_roomy:
            face, words = room.inset(6, 0).cut_left(38, 8)
            label(scene, tile.title, words, 16, colour, "bold", LEFT, role=None)
        else:
            face, words = room.cut_top(38, 2)
            label(scene, tile.title, words, 14, colour, "bold", role=None)
        pose = Pose(face.cx, face.cy, 38, alpha=1 if is_chosen else 0.55)
        scene.piece(id, cameo(38, 38, tile.tableau), pose, motion=SNAP)
        if is_chosen:
            scene.draw(slab(underline.w, 3, (GOLD,), 1.5), underline)
        scene.add(Control(id, tile.title, cell, context.going(route_to(game)), pressed=is_chosen))
