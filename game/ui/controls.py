"""One description of a control serves hit-testing, the keyboard's focus and the page's mirror."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import NamedTuple

from game.art.picture import Picture
from game.host.protocol import AccessibleNode, Role
from game.ui.geometry import Box, clamp
from game.ui.scroll import Scroller

FIGURES = frozenset({"img", "text", "heading", "meter"})  # the roles that take no input
FIELDS = frozenset({"textbox", "textarea"})


class Tip(NamedTuple):
    """What a hold, a hover or the keyboard's focus shows."""

    title: str
    text: str
    picture: Picture | None = None


class Drag(NamedTuple):
    """Lets the piece whose key is the control's id follow the finger.

    `zone` says what a drop at a point would mean, and the screen is composed again only when that
    changes. Screens keep no drag state (they read `scene.held`), so a cancelled drag leaves none.

    The point is the piece's centre, which suits sorting a row. With `from_finger` it is the finger,
    which suits aiming, and the piece is held clear of it and of any control there that has a zone.
    """

    zone: Callable[[float, float], Hashable]
    drop: Callable[[float, float], object]
    from_finger: bool = False


class Held(NamedTuple):
    """The control being dragged, and the point that it aims at."""

    id: str
    x: float
    y: float
    key: Hashable = None  # the control's


@dataclass(slots=True, eq=False)
class Control:
    id: str
    name: str
    box: Box  # for a card in an overlapped row, the strip that shows
    on_tap: Callable[[], object] | None = None
    role: Role = "button"
    refusal: str | None = None  # why it is disabled
    pressed: bool | None = None
    description: str = ""  # the tip's text is used if there is none
    shortcut: str = ""  # a key, or several with spaces between; Enter marks the main action
    card: bool = False  # Enter passes a card by, and goes to the main action
    tip: Tip | None = None
    drag: Drag | None = None
    on_nudge: Callable[[int], object] | None = None  # arrows on a slider; Shift and arrows on a card
    on_slide: Callable[[float], object] | None = None  # the share of its width that a finger is at
    on_type: Callable[[str], object] | None = None
    value: str = ""
    most: int = 0
    scroller: Scroller | None = None
    key: Hashable = None  # what it stands for, as a typed value, so that nobody need parse its id
    narrow: bool = False  # like a card, it may show only a strip of itself
    # If a bubble must hide something, words matter least and a button most.
    is_prose: bool = False
    is_button: bool = False
    hiding_cost: float | None = None  # of a bubble over it, where the usual for its kind would not do

    @property
    def takes_input(self) -> bool:
        return self.role not in FIGURES

    @property
    def is_field(self) -> bool:
        return self.role in FIELDS

    @property
    def place(self) -> Box:
        """Where it is on the screen, after scrolling."""
        return self.box.moved(*self.scroller.shift) if self.scroller else self.box

    @property
    def visible(self) -> Box:
        """The part of its place that is not scrolled out of view."""
        return self.place.overlap(self.scroller.box) if self.scroller else self.box

    def is_at(self, x: float, y: float) -> bool:
        if self.scroller is None:
            return self.box.holds(x, y)
        dx, dy = self.scroller.shift
        return self.box.holds(x - dx, y - dy) and self.scroller.box.holds(x, y)

    def accessible_node(self) -> AccessibleNode:
        x, y, width, height = self.box
        if self.is_field:  # a real input would show outside its panel
            x, y, width, height = self.visible
        elif self.scroller:
            dx, dy = self.scroller.shift
            x, y = x + dx, y + dy
        return AccessibleNode(
            self.id,
            self.role,
            self.name,
            # To a tenth of a pixel. `round(x, 1)` goes through decimal digits, and is several times slower.
            (round(x * 10) / 10, round(y * 10) / 10, round(width * 10) / 10, round(height * 10) / 10),
            self.pressed,
            self.refusal is not None,
            self.refusal or self.description or (self.tip.text if self.tip else ""),
            self.value,
            self.most,
            _scrolled_away(y, height, self.scroller),
        )


def _scrolled_away(y: float, height: float, scroller: Scroller | None) -> tuple[int, int]:
    if scroller is None or scroller.across or not height:
        return 0, 0
    _, top, _, room = scroller.box
    above = clamp((top - y) / height, 0, 1)
    below = clamp((y + height - top - room) / height, 0, 1)
    return int(100 * above), int(100 * below)
