"""How each kind of row in a panel is laid out. `Flow` keeps them between scenes, and wires their controls."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from math import ceil

from game.art.palette import GOLD, GOLD_LIGHT, GOLD_SHADE, LEAF, MUTED, PAPER, SHADOW
from game.art.picture import Picture
from game.art.plates import key_cap, outline, pill, slab
from game.art.type import text_width
from game.ui.controls import Control
from game.ui.geometry import TOUCH, Box
from game.ui.motion import SNAP
from game.ui.pieces import Pose
from game.ui.scene import Scene
from game.ui.text import BODY, LEFT, RIGHT, height_of, label
from game.ui.widgets import MAIN, QUIET, Tone, button

GAP = 8
KNOB_ROOM = 14  # at each end of a slider's track
_ICON_ROOM = 26
_LETTER_WIDTH = 9  # on average, in a field


@dataclass(frozen=True, slots=True)
class Button:
    text: str
    on_tap: Callable[[], object]
    tone: Tone = QUIET
    icon: str = ""
    refusal: str | None = None
    shortcut: str = ""
    name: str = ""
    _: KW_ONLY
    id: str

    @property
    def look(self) -> "Button":
        """A copy with no callback, so that it equals the last scene's."""
        return Button(
            self.text, unwired, self.tone, self.icon, self.refusal, self.shortcut, self.name, id=self.id
        )

    def place(self, scene: Scene, box: Box) -> None:
        button(
            scene,
            self.text,
            box,
            self.on_tap,
            self.tone,
            id=self.id,
            icon=self.icon,
            refusal=self.refusal,
            shortcut=self.shortcut,
            name=self.name,
        )


def unwired() -> None:
    """Stands in for a callback, which would never equal the last scene's."""


class Column:
    """Hands out strips from the top down."""

    def __init__(self, scene: Scene, x: float, width: float, y: float = 0) -> None:
        self.scene, self.x, self.width, self.y = scene, x, width, y

    @property
    def row_height(self) -> float:
        return TOUCH + 4 + 16 * (self.scene.text_scale - 1)

    def take(self, height: float, gap: float = GAP) -> Box:
        """The next strip, to fill as the caller likes."""
        box = Box(self.x, self.y, self.width, height)
        self.y += height + gap
        return box

    def cells_across(self, count: int, least: float) -> int:
        """For cells at least this wide, in as few and as even rows as they fit."""
        most = max(1, int((self.width + GAP) / (least + GAP)))
        rows = ceil(count / most)
        return ceil(count / rows) if rows else 1

    def grid(self, count: int, least: float, height: float) -> Iterator[Box]:
        across = self.cells_across(count, least)
        for first in range(0, count, across):
            yield from self.take(height).columns(across, GAP)[: count - first]


def heading(column: Column, text: str) -> None:
    if column.y > GAP:
        column.y += 12
    box = column.take(height_of(column.scene, text, column.width, 20, "display") + 4)
    label(column.scene, text, box, 20, GOLD, "display", LEFT, role="heading")


def paragraph(column: Column, text: str, colour: str, size: float, align: float) -> None:
    box = column.take(height_of(column.scene, text, column.width, size) + 4, 10)
    label(column.scene, text, box, size, colour, align=align)


def pair(column: Column, name: str, value: str, colour: str) -> None:
    scene = column.scene
    value_width = min(text_width(value, "bold", BODY * scene.text_scale) + 4, column.width * 0.6)
    name_height = height_of(scene, name, column.width - value_width - GAP)
    value_height = height_of(scene, value, value_width, face="bold")
    box = column.take(max(name_height, value_height) + 4)
    right, left = box.cut_right(value_width, GAP)
    label(scene, name, left, colour=MUTED, align=LEFT, role=None)
    label(scene, value, right, colour=colour, face="bold", align=RIGHT, role=None)
    scene.say(f"{name}: {value}", box)


def entry(column: Column, picture: Picture, title: str, text: str, colour: str) -> None:
    scene = column.scene
    width = column.width - picture.width - 14
    title_height = height_of(scene, title, width, 18, "display")
    height = title_height + 10 + height_of(scene, text, width, 15)
    box = column.take(max(picture.height, height), 14)
    left, right = box.cut_left(picture.width, 14)
    scene.draw(picture, left)
    top, bottom = right.centred(width, height).cut_top(title_height, 10)
    label(scene, title, top, 18, colour, "display", LEFT, role=None)
    label(scene, text, bottom, 15, align=LEFT, role=None)
    scene.say(f"{title}. {text}", box)


def item(column: Column, title: str, note: str, action: Button, colour: str) -> None:
    scene = column.scene
    button_width = 108
    width = column.width - button_width - GAP
    title_height = height_of(scene, title, width, face="bold")
    height = title_height + 8 + height_of(scene, note, width, 13)
    right, left = column.take(max(TOUCH, height), 12).cut_right(button_width, GAP)
    top, bottom = left.centred(width, height).cut_top(title_height, 8)
    label(scene, title, top, colour=colour, face="bold", align=LEFT)
    label(scene, note, bottom, 13, MUTED, align=LEFT)
    action.place(scene, right.centred(button_width, TOUCH))


def pictures(column: Column, named: Sequence[tuple[Picture, str]], across: int, height: float) -> None:
    for (picture, name), cell in zip(named, column.take(height).columns(across, GAP), strict=False):
        column.scene.draw(picture, cell)
        column.scene.say(name, cell, "img")


def buttons(column: Column, actions: Sequence[Button]) -> None:
    least: float = TOUCH
    for action in actions:
        words = text_width(action.text, "bold", 15 * column.scene.text_scale)
        least = max(least, words + 20 + (_ICON_ROOM if action.icon else 0))
    for action, box in zip(actions, column.grid(len(actions), least, column.row_height), strict=True):
        action.place(column.scene, box)


def switch(column: Column, id: str, name: str, on: bool) -> None:
    scene = column.scene
    box = column.take(max(TOUCH, height_of(scene, name, column.width - 64) + 4), 4)
    right, left = box.cut_right(52, 12)
    track = right.centred(52, 30)
    label(scene, name, left, align=LEFT, role=None)
    scene.draw(slab(52, 30, (LEAF,), 15) if on else pill(52, 30, SHADOW, PAPER, 15), track)
    knob = scene.tween(id, on, 0.12)
    cap = key_cap(24, 24, PAPER if on else MUTED, SHADOW, 12)
    scene.live(lambda canvas: canvas.draw(cap, track.x + 15 + 22 * knob.value, track.cy), follows=[knob])
    scene.add(Control(id, name, box, role="switch", pressed=on))


def choice(column: Column, name: str, options: Sequence[tuple[str, str, bool]]) -> None:
    """Each option is an id, a label, and whether it is the chosen one."""
    scene = column.scene
    column.y += 4
    label(scene, name, column.take(height_of(scene, name, column.width)), colour=MUTED, align=LEFT)
    widest = max(text_width(text, "bold", 14 * scene.text_scale) for _, text, _ in options)
    cells = column.grid(len(options), max(TOUCH, widest + 14), column.row_height)
    for (id, text, is_chosen), box in zip(options, cells, strict=True):
        button(scene, text, box, unwired, MAIN if is_chosen else QUIET, id=id, pressed=is_chosen, size=15)


def track(scene: Scene, id: str, name: str, box: Box, value: int, most: int) -> None:
    """A slider with no caption."""
    groove = box.centred(box.w - 2 * KNOB_ROOM, 8)
    fill = slab(groove.w, groove.h, (GOLD_SHADE, GOLD), 4)
    share = value / max(1, most)
    filled = groove._replace(w=groove.w * share)
    scene.draw(pill(groove.w, groove.h, SHADOW), groove)
    scene.live(lambda canvas: canvas.part(fill, (0, 0, fill.width * share, 8), filled))
    scene.draw(key_cap(26, 26, GOLD, GOLD_LIGHT, 13), Box(filled.right, groove.cy, 0, 0))
    scene.add(Control(id, name, box, role="slider", value=str(value), most=most))


def slider(column: Column, id: str, name: str, shown: str, value: int, most: int) -> None:
    column.y += 4
    pair(column, name, shown, PAPER)
    column.y -= GAP
    track(column.scene, id, name, column.take(TOUCH, 4), value, most)


def field(column: Column, id: str, name: str, text: str, most: int, lines: int, is_editable: bool) -> None:
    scene = column.scene
    column.y += 4
    label(scene, name, column.take(height_of(scene, name, column.width)), colour=MUTED, align=LEFT, role=None)
    box = column.take(TOUCH + 22 * (lines - 1), 12)
    scene.piece(id, pill(box.w, box.h, SHADOW), Pose.of(box), motion=SNAP)
    scene.draw(outline(box.w, box.h, GOLD_SHADE, 12, 1.5), box)
    if scene.draws_fields:
        inner = box.inset(12, 4)
        end = text[-int(lines * inner.w / _LETTER_WIDTH) :].replace("\n", " ")
        label(scene, _in_lines(end + "|" if is_editable else end, lines), inner, align=LEFT, role=None)
    control = Control(id, name, box, role="textarea" if lines > 1 else "textbox", value=text, most=most)
    control.refusal = None if is_editable else "Select this text to copy it."
    scene.add(control)


def _in_lines(text: str, lines: int) -> str:
    length = max(1, ceil(len(text) / lines))
    return "\n".join(text[start : start + length] for start in range(0, len(text), length))
