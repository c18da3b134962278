"""The board that a day's deals are posted on, and one deal on it."""

from game.art.medals import medal
from game.art.palette import GOLD, LAVENDER, MUTED, NIGHT, PAPER
from game.art.picture import Picture, Sheet, picture
from game.art.plates import slab
from game.art.shapes import line, path
from game.art.tableau import cameo
from game.art.type import text_width
from game.runs.diary import Mark
from game.runs.today import DayEntry
from game.screens import routes
from game.screens.context import Context
from game.screens.game import tile_of
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.motion import SNAP
from game.ui.pieces import Pose
from game.ui.scene import Scene
from game.ui.text import LEFT, label

ROOMY = 150  # from this width, a cell has its words beside its picture
_GUTTER = 8


@picture
def bill(sheet: Sheet) -> None:
    """The board that today's deals are posted on. Its corners are scooped."""
    width, height = sheet.width, sheet.height

    def scooped(inset: float, r: float) -> str:
        wide, tall, arc = width - 2 * (inset + r), height - 2 * (inset + r), f"a{r} {r} 0 0 0"
        sides = f"h{wide}{arc} {r} {r}v{tall}{arc} {-r} {r}h{-wide}{arc} {-r} {-r}v{-tall}{arc} {r} {-r}z"
        return f"M{inset + r} {inset}{sides}"

    sheet.svg(
        path(scooped(1, 8), NIGHT, 0.86) + line(scooped(1, 8), GOLD, 1.4) + line(scooped(4, 7), GOLD, 1, 0.25)
    )


def deal_cell(scene: Scene, context: Context, game: str, entry: DayEntry, box: Box) -> None:
    tile = tile_of(game)
    state = "Under way" if entry.in_progress else entry.mark.label
    note = (state, LAVENDER) if entry.in_progress or entry.mark else (entry.twist_name, MUTED)
    mark = captioned(scene, box, tile.title, PAPER, *note)
    id = f"daily:{game}"
    if entry.mark.is_medal:
        sinking(scene, id, medal(mark.w, entry.mark), mark)
    else:
        sinking(scene, id, cameo(mark.w, mark.w, tile.tableau), mark)
        if badge := (Mark.BEGUN if entry.in_progress else entry.mark):
            corner = Box.around(mark.right - 2, mark.bottom - 9, 20, 20)
            scene.draw(slab(20, 20, (NIGHT,), 10), corner, z=1)
            scene.draw(medal(20, badge), corner, z=1)
    play = context.going(routes.Daily(game))
    scene.add(Control(id, f"Daily Deal {tile.title}", box, play, description=f"{entry.twist_name}. {state}."))


def captioned(scene: Scene, box: Box, title: str, colour: str, note: str, note_colour: str) -> Box:
    """Write a cell's words, and return the square that is left for its picture."""
    if box.w < ROOMY:
        words, mark = box.cut_bottom(18)
        label(scene, title, words.inset(3, 0), 13, colour, "bold", role=None)
        return mark.inset(1).at_most(60, 60).fit(1)
    mark, words = box.inset(4, 0).cut_left(min(box.h - 6, 56, box.w - 126), _GUTTER)
    lines = 1 if text_width(note, "bold", 12) < words.w - 1 else 2
    upper, lower = words.at_most(words.w, (22 + 15 * lines) * scene.text_scale).rows((22, 17 * lines))
    label(scene, title, upper, 17, colour, "display", LEFT, role=None)
    label(scene, note, lower, 13, note_colour, "bold", LEFT, role=None)
    return mark.fit(1)


def sinking(scene: Scene, id: str, picture: Picture, box: Box) -> None:
    """A picture that sinks while the control with this id is pressed."""
    scene.piece(id, picture, Pose(box.cx, box.cy, picture.width), motion=SNAP)
