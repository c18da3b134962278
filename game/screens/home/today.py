"""The playbill: today's deals, their medals, and the streak."""

from game.art.icons import icon
from game.art.medals import medal
from game.art.palette import GOLD, GOLD_LIGHT, LAVENDER, MUTED, PAPER
from game.art.picture import Picture
from game.art.plates import slab
from game.art.tableau import cameo
from game.art.type import text_width
from game.runs.diary import Mark
from game.runs.today import DayEntry, Today
from game.screens import routes
from game.screens.context import Context
from game.screens.game import GAME_ORDER, tile_of
from game.screens.home.art import NIGHT, bill
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.motion import SNAP
from game.ui.pieces import Pose
from game.ui.scene import Scene
from game.ui.text import LEFT, counted, label

_FLAME = "#FF9A3C"
_ROOMY = 150  # from this width, a cell has its words beside its picture
_GUTTER = 8


def playbill(scene: Scene, context: Context, today: Today, box: Box) -> None:
    scene.draw(bill(box.w, box.h), box, z=-1)
    room = box.inset(6, 4)
    if box.h > box.w * 0.6:
        first, *cells = room.rows(len(GAME_ORDER) + 1)
    elif room.w >= _ROOMY * (len(GAME_ORDER) + 1):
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
    mark = _captioned(scene, box, "Today’s deals", GOLD_LIGHT, note, GOLD)
    if today.streak:
        count = f"{today.streak:,}"
        # The streak is written beside the flame only where it is not written in the caption.
        width = 0 if box.w >= _ROOMY else min(text_width(count, "display", 22) + 4, box.w - mark.w)
        flame, digits = mark.centred(mark.w * 0.8 + width, mark.h).cut_left(mark.w * 0.8)
        label(scene, count if width else "", digits, 22, GOLD_LIGHT, "display", role=None)
        _sinking(scene, "calendar", icon(flame.w, flame.w, "fire", _FLAME if today.kept else MUTED), flame)
    else:
        _sinking(scene, "calendar", icon(mark.w * 0.75, mark.w * 0.75, "calendar", GOLD), mark)
    description = f"Today’s deals are {today.name}. Your streak is {counted(today.streak, 'day')}."
    scene.add(Control("calendar", "Calendar", box, context.going(routes.Calendar()), description=description))


def deal_cell(scene: Scene, context: Context, game: str, entry: DayEntry, box: Box) -> None:
    tile = tile_of(game)
    state = "Under way" if entry.in_progress else entry.mark.label
    note = (state, LAVENDER) if entry.in_progress or entry.mark else (entry.twist_name, MUTED)
    mark = _captioned(scene, box, tile.title, PAPER, *note)
    id = f"daily:{game}"
    if entry.mark.is_medal:
        _sinking(scene, id, medal(mark.w, entry.mark), mark)
    else:
        _sinking(scene, id, cameo(mark.w, mark.w, tile.tableau), mark)
        if badge := (Mark.BEGUN if entry.in_progress else entry.mark):
            corner = Box.around(mark.right - 2, mark.bottom - 9, 20, 20)
            scene.draw(slab(20, 20, (NIGHT,), 10), corner, z=1)
            scene.draw(medal(20, badge), corner, z=1)
    play = context.going(routes.Daily(game))
    scene.add(Control(id, f"Daily Deal {tile.title}", box, play, description=f"{entry.twist_name}. {state}."))


def _captioned(scene: Scene, box: Box, title: str, colour: str, note: str, note_colour: str) -> Box:
    """Write a cell's words, and return the square that is left for its picture."""
    if box.w < _ROOMY:
        words, mark = box.cut_bottom(18)
        label(scene, title, words.inset(1, 0), 13, colour, "bold", role=None)
        return mark.inset(1).at_most(60, 60).fit(1)
    mark, words = box.inset(4, 0).cut_left(min(box.h - 6, 56, box.w - 126), _GUTTER)
    lines = 1 if text_width(note, "bold", 12) < words.w - 1 else 2
    upper, lower = words.at_most(words.w, (22 + 15 * lines) * scene.text_scale).rows((22, 17 * lines))
    label(scene, title, upper, 17, colour, "display", LEFT, role=None)
    label(scene, note, lower, 13, note_colour, "bold", LEFT, role=None)
    return mark.fit(1)


def _sinking(scene: Scene, id: str, picture: Picture, box: Box) -> None:
    """A picture that sinks while the control with this id is pressed."""
    scene.piece(id, picture, Pose(box.cx, box.cy, picture.width), motion=SNAP)
