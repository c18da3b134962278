"""Lays a panel's content out from the top down, at whatever height its text needs."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from game.art.palette import GOLD, GOLD_LIGHT, GOLD_SHADE, LEAF, MUTED, PAPER, SHADOW
from game.art.picture import Picture
from game.art.plates import key_cap, outline, pill, slab
from game.art.type import text_width
from game.ui.controls import Control
from game.ui.geometry import TOUCH, Box, clamp
from game.ui.motion import SNAP
from game.ui.pieces import Pose
from game.ui.scene import Scene
from game.ui.text import BODY, LEFT, RIGHT, height_of, label
from game.ui.widgets import MAIN, QUIET, Tone, button

T = TypeVar("T")

GAP = 8


class Button(NamedTuple):
    text: str
    on_tap: Callable[[], object]
    tone: Tone = QUIET
    icon: str = ""
    refusal: str | None = None
    shortcut: str = ""
    name: str = ""
    id: str = ""

    def place(self, scene: Scene, box: Box) -> None:
        text, on_tap, tone, icon, refusal, shortcut, name, id = self
        button(
            scene, text, box, on_tap, tone, icon=icon, refusal=refusal, shortcut=shortcut, name=name, id=id
        )


def slider(
    scene: Scene,
    name: str,
    box: Box,
    value: int,
    most: int,
    on_change: Callable[[int], object],
    step: int = 1,
    *,
    id: str = "",
) -> None:
    track = box.inset(14, 0).centred(box.w - 28, 8)
    fill = slab(track.w, track.h, (GOLD_SHADE, GOLD), 4)
    share = value / max(1, most)
    scene.draw(pill(track.w, track.h, SHADOW), track)
    scene.live(
        lambda canvas: canvas.part(fill, (0, 0, fill.width * share, 8), track._replace(w=track.w * share))
    )
    scene.draw(key_cap(26, 26, GOLD, GOLD_LIGHT, 13), Box(track.x + track.w * share, track.cy, 0, 0))

    def turn(to: float) -> None:
        if (chosen := int(clamp(round(to / step) * step, 0, most))) != value:
            on_change(chosen)

    control = Control(id or name, name, box, role="slider", value=str(value), most=most)
    control.on_slide = lambda part: turn((part * box.w - 14) / track.w * most)
    control.on_nudge = lambda way: turn(value + way * step)
    scene.add(control)


class Flow:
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

    def heading(self, text: str) -> None:
        self.y += 12 * (self.y > GAP)
        box = self.take(height_of(self.scene, text, self.width, 20, "display") + 4)
        label(self.scene, text, box, 20, GOLD, "display", LEFT, role="heading")

    def text(self, text: str, colour: str = PAPER, size: float = BODY, align: float = LEFT) -> None:
        box = self.take(height_of(self.scene, text, self.width, size) + 4, 10)
        label(self.scene, text, box, size, colour, align=align)

    def pair(self, name: str, value: str, colour: str = PAPER) -> None:
        """A name on the left, and its value on the right."""
        scene = self.scene
        wide = min(text_width(value, "bold", BODY * scene.text_scale) + 4, self.width * 0.6)
        tall = max(
            height_of(scene, name, self.width - wide - GAP), height_of(scene, value, wide, face="bold")
        )
        box = self.take(tall + 4)
        right, left = box.cut_right(wide, GAP)
        label(scene, name, left, colour=MUTED, align=LEFT, role=None)
        label(scene, value, right, colour=colour, face="bold", align=RIGHT, role=None)
        scene.say(f"{name}: {value}", box)

    def entry(self, picture: Picture, title: str, text: str, colour: str = GOLD) -> None:
        """A picture, with a title and text beside it."""
        scene, width = self.scene, self.width - picture.width - 14
        head, body = height_of(scene, title, width, 18, "display"), height_of(scene, text, width, 15)
        box = self.take(max(picture.height, head + body + 10), 14)
        left, right = box.cut_left(picture.width, 14)
        scene.draw(picture, left)
        top, bottom = right.centred(width, head + body + 10).cut_top(head, 10)
        label(scene, title, top, 18, colour, "display", LEFT, role=None)
        label(scene, text, bottom, 15, align=LEFT, role=None)
        scene.say(f"{title}. {text}", box)

    def item(self, title: str, note: str, action: Button, colour: str = PAPER) -> None:
        """A line of a list, with a smaller line under it and a button beside them."""
        scene, width = self.scene, self.width - 116
        head, body = height_of(scene, title, width, face="bold"), height_of(scene, note, width, 13)
        right, left = self.take(max(TOUCH, head + body + 8), 12).cut_right(108, GAP)
        top, bottom = left.centred(width, head + body + 8).cut_top(head, 8)
        label(scene, title, top, colour=colour, face="bold", align=LEFT)
        label(scene, note, bottom, 13, MUTED, align=LEFT)
        action.place(scene, right.centred(108, TOUCH))

    def exhibit(self, pictures: Sequence[tuple[Picture, str]]) -> None:
        """Pictures of one size in a grid, each with its name for those who cannot see it."""
        first = pictures[0][0]
        for (picture, name), cell in zip(
            pictures, self.grid(len(pictures), first.width, first.height), strict=True
        ):
            self.scene.draw(picture, cell)
            self.scene.say(name, cell, "img")

    def grid(self, count: int, least: float, height: float) -> Iterator[Box]:
        """Cells at least this wide, in as few and as even rows as they fit."""
        rows = -(-count // max(1, int((self.width + GAP) / (least + GAP))))
        across = -(-count // max(1, rows))
        for first in range(0, count, max(1, across)):
            yield from self.take(height).columns(across, GAP)[: count - first]

    def buttons(self, *buttons: Button) -> None:
        """Side by side, as far as their words allow."""
        scale = self.scene.text_scale
        least = max(
            (text_width(each.text, "bold", 15 * scale) + 20 + 26 * bool(each.icon) for each in buttons),
            default=0,
        )
        for each, box in zip(
            buttons, self.grid(len(buttons), max(TOUCH, least), self.row_height), strict=True
        ):
            each.place(self.scene, box)

    def switch(self, name: str, on: bool, on_change: Callable[[bool], object], *, id: str = "") -> None:
        scene = self.scene
        box = self.take(max(TOUCH, height_of(scene, name, self.width - 64) + 4), 4)
        right, left = box.cut_right(52, 12)
        track = right.centred(52, 30)
        label(scene, name, left, align=LEFT, role=None)
        scene.draw(slab(52, 30, (LEAF,), 15) if on else pill(52, 30, SHADOW, PAPER, 15), track)
        knob = scene.tween(id or name, on, 0.12)
        cap = key_cap(24, 24, PAPER if on else MUTED, SHADOW, 12)
        scene.live(lambda canvas: canvas.draw(cap, track.x + 15 + 22 * knob.value, track.cy))
        scene.add(Control(id or name, name, box, partial(on_change, not on), "switch", pressed=on))

    def choice(
        self,
        name: str,
        options: Mapping[T, str],
        chosen: T,
        on_change: Callable[[T], object],
        *,
        id: str = "",
    ) -> None:
        """One of a few values, each with its label."""
        scene = self.scene
        self.y += 4
        label(scene, name, self.take(height_of(scene, name, self.width)), colour=MUTED, align=LEFT)
        least = max(
            TOUCH, *(text_width(text, "bold", 14 * scene.text_scale) + 14 for text in options.values())
        )
        for (value, text), box in zip(
            options.items(), self.grid(len(options), least, self.row_height), strict=True
        ):
            on, pick = value == chosen, partial(on_change, value)
            button(
                scene,
                text,
                box,
                pick,
                MAIN if on else QUIET,
                id=f"{id}:{value}" if id else f"{name}:{text}",
                pressed=on,
                size=15,
            )

    def slider(
        self,
        name: str,
        shown: str,
        value: int,
        most: int,
        on_change: Callable[[int], object],
        step: int = 1,
        *,
        id: str = "",
    ) -> None:
        self.y += 4
        self.pair(name, shown)
        self.y -= GAP
        slider(self.scene, name, self.take(TOUCH, 4), value, most, on_change, step, id=id)

    def field(
        self,
        name: str,
        text: str,
        on_type: Callable[[str], object] | None,
        most: int,
        *,
        lines: int = 1,
        id: str = "",
    ) -> None:
        """Text to type, or with no `on_type`, to select and copy. In a page it is a real input."""
        scene = self.scene
        self.y += 4
        label(scene, name, self.take(height_of(scene, name, self.width)), colour=MUTED, align=LEFT, role=None)
        box = self.take(TOUCH + 22 * (lines - 1), 12)
        scene.piece(id or name, pill(box.w, box.h, SHADOW), Pose.of(box), motion=SNAP)
        scene.draw(outline(box.w, box.h, GOLD_SHADE, 12, 1.5), box)
        if scene.draws_fields:
            tail = text[-int(lines * (box.w - 24) / 9) :].replace("\n", " ") + "|" * bool(on_type)
            step = -(-len(tail) // lines) or 1
            shown = "\n".join(tail[i : i + step] for i in range(0, len(tail), step))
            label(scene, shown, box.inset(12, 4), align=LEFT, role=None)
        control = Control(
            id or name, name, box, role="textarea" if lines > 1 else "textbox", value=text, most=most
        )
        control.on_type, control.refusal = on_type, None if on_type else "Select this text to copy it."
        scene.add(control)
