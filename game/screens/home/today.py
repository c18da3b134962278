"""The playbill: today's deals, their medals, and the streak."""

from game.art.icons import icon
from game.art.palette import GOLD, GOLD_LIGHT, MUTED
from game.art.type import text_width
from game.runs.today import Today
from game.screens import routes
from game.screens.context import Context
from game.screens.daily.board import ROOMY, bill, captioned, deal_cell, sinking
from game.screens.game import GAME_ORDER, tile_of
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.scene import Scene
from game.ui.text import counted, label

_FLAME = "#FF9A3C"


def playbill(scene: Scene, context: Context, today: Today, box: Box) -> None:
    scene.draw(bill(box.w, box.h), box, z=-1)
    room = box.inset(6, 4)
    if box.h > box.w * 0.6:
        first, *cells = room.rows(len(GAME_ORDER) + 1)
    elif room.w >= ROOMY * (len(GAME_ORDER) + 1):
        first, *cells = room.columns(len(GAME_ORDER) + 1)
    else:
        titles = "Today’s deals", *(tile_of(game).title for game in GAME_ORDER)
        first, *cells = room.at_most(480).columns([text_width(title, "bold", 1) + 1.5 for title in titles])
    scene.keep(_calendar, context, today, first)
    for game, cell in zip(GAME_ORDER, cells, strict=True):
        scene.keep(deal_cell, context, game, today.deals[game], cell)


def _calendar(scene: Scene, context: Context, today: Today, box: Box) -> None:
    streak = f"{counted(today.streak, 'day')} in a row"
    note = streak if today.streak else today.name
    mark = captioned(scene, box, "Today’s deals", GOLD_LIGHT, note, GOLD)
    if today.streak:
        count = f"{today.streak:,}"
        # The streak is written beside the flame only where it is not written in the caption.
        width = 0 if box.w >= ROOMY else min(text_width(count, "display", 22) + 4, box.w - mark.w)
        flame, digits = mark.centred(mark.w * 0.8 + width, mark.h).cut_left(mark.w * 0.8)
        label(scene, count if width else "", digits, 22, GOLD_LIGHT, "display", role=None)
        sinking(scene, "calendar", icon(flame.w, flame.w, "fire", _FLAME if today.kept else MUTED), flame)
    else:
        sinking(scene, "calendar", icon(mark.w * 0.75, mark.w * 0.75, "calendar", GOLD), mark)
    description = f"Today’s deals are {today.name}. Your streak is {counted(today.streak, 'day')}."
    scene.add(Control("calendar", "Calendar", box, context.going(routes.Calendar()), description=description))
