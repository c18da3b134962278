"""A gilded dialog that is as tall as its content, and scrolls when that outgrows the screen."""

from abc import abstractmethod
from collections.abc import Callable, Sequence

from game.art.ornament import divider
from game.art.palette import GOLD
from game.art.plates import slab
from game.ui.canvas import Canvas
from game.ui.flow import GAP, Button, Flow
from game.ui.geometry import TOUCH, Box
from game.ui.scene import Scene
from game.ui.screen import Screen
from game.ui.scroll import Scroller
from game.ui.text import label
from game.ui.widgets import frame, icon_button

PURPLE = "#221738"


class Panel(Screen):
    modal = True
    fill = PURPLE
    width = 480.0  # at most, at the usual text size
    closable = True  # by its button, by Escape and by a tap outside

    def __init__(self) -> None:
        super().__init__()
        self._box = Box(0, 0, 0, 0)

    @abstractmethod
    def content(self, flow: Flow) -> None: ...

    def actions(self) -> Sequence[Button]:
        """Buttons that stay in view, in one row under the content."""
        return ()

    def back(self) -> None:
        if self.closable:
            self.close()

    def tap_outside(self, x: float, y: float) -> None:
        if not self._box.holds(x, y):
            self.back()

    def compose(self, scene: Scene) -> None:
        cramped = scene.safe.h < 480 or scene.safe.w < 360
        margin = 16 if cramped else 24
        room = scene.safe.inset(6 if cramped else 12)
        room = room.at_most(self.width * scene.text_scale * (1.25 if room.h < 480 else 1), 780)
        with scene.scrolling("content") as scroller:
            flow = Flow(scene, room.x + margin, room.w - 2 * margin, 4)
            self.content(flow)
        content, actions = list(scene.controls), self.actions()
        scene.controls.clear()  # the heading is read first, but can be placed only now
        header, footer = TOUCH + (14 if cramped else 34), (flow.row_height + GAP if actions else 0) + margin
        box = self._box = room.at_most(room.w, header + flow.y + footer)
        frame(scene, box, self.fill, z=-1)
        scene.notice_y = max(scene.safe.y + 4, box.y - 72)
        top, rest = box.cut_top(header)
        bottom, body = rest.cut_bottom(footer)
        self._header(scene, top.inset(margin, 0).moved(0, 10 if cramped else 18)._replace(h=TOUCH), cramped)
        scene.controls += content
        scroller.fit(body.inset(margin - 8, 0), flow.y)
        if scroller.slack:
            scene.live(_scroll_bar(scroller))
        row = Box(flow.x, bottom.y + GAP, flow.width, flow.row_height)
        for action, cell in zip(actions, row.columns(len(actions), GAP), strict=True):
            action.place(scene, cell)

    def _header(self, scene: Scene, box: Box, cramped: bool) -> None:
        label(
            scene,
            self.title,
            box.inset(TOUCH + 4 if self.closable else 12, 0),
            24,
            GOLD,
            "display",
            role="heading",
        )
        if not cramped:
            scene.draw(divider(min(200, box.w), 10), Box(box.cx, box.bottom + 3, 0, 0))
        if self.closable:
            icon_button(scene, "x", "Close", box.cut_right(TOUCH)[0], self.back)


def _scroll_bar(scroller: Scroller) -> Callable[[Canvas], None]:
    box = scroller.box
    thumb = slab(4, max(28, box.h * box.h / scroller.length), (GOLD,), 2)

    def paint(canvas: Canvas) -> None:
        travel = (box.h - thumb.height) * scroller.offset / max(1, scroller.slack)
        canvas.draw(thumb, box.right - 2, box.y + thumb.height / 2 + travel, alpha=0.7)

    return paint


class Page(Panel):
    """A panel that needs no class of its own: a title, a function that fills it, and its buttons."""

    def __init__(
        self, title: str, content: Callable[[Flow], object], *actions: Button, fill: str = PURPLE
    ) -> None:
        super().__init__()
        self.title, self.fill, self._content, self._actions = title, fill, content, actions

    def content(self, flow: Flow) -> None:
        self._content(flow)

    def actions(self) -> Sequence[Button]:
        """Each closes the page before it acts."""
        return [action._replace(on_tap=self.closing(action.on_tap)) for action in self._actions]
