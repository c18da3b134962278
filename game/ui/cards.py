"""Cards on a table: how one lies, and how a row of them overlaps, fans and makes way for a drag."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple, TypeVar

from game.art.palette import GOLD, SHADOW
from game.art.picture import Picture
from game.art.plates import halo, outline
from game.ui.geometry import CARD, STRIP, Box, clamp
from game.ui.pieces import Layer, Pose
from game.ui.scene import Scene

T = TypeVar("T")

LIFT = 0.18  # of a selected card's height
DEAL_GAP = 0.045  # seconds between the cards of a deal
SELECTED = "#FFE14D"


def card_key(card: int) -> str:
    return f"card:{card}"


def empty_slot(scene: Scene, slot: Box, alpha: float) -> None:
    """Where a card could lie."""
    scene.draw(outline(slot.w, slot.h, GOLD, slot.w * 0.08, 1.5, dashed=True), slot, alpha=alpha)


def card(
    scene: Scene,
    key: Hashable,
    picture: Picture,
    slot: Box,
    *,
    selected: bool = False,
    glow: str | None = None,
    angle: float = 0,
    alpha: float = 1,
    over: Sequence[Layer] = (),
    enter: Pose | None = None,
    leave: Pose | None = None,
    back: Picture | None = None,
    delay: float = 0,
    z: float = 0,
) -> None:
    """A piece with a shadow. A selected one lifts, straightens and glows. The caller adds its control."""
    width, height = picture.width, picture.height
    lifted = selected or bool(scene.held and scene.held.id == key)
    spread = width * (0.16 if lifted else 0.07)
    under = [Layer(halo(width, height, SHADOW, spread), spread * 0.3, spread * 0.55, 0.6 if lifted else 0.75)]
    if selected and not glow:
        glow = SELECTED
    if glow:
        under.append(Layer(halo(width + 6, height + 6, glow, 12), alpha=0.8))
        over = (Layer(outline(width + 4, height + 4, glow, width * 0.07 + 2)), *over)
    if selected:
        pose = Pose(slot.cx, slot.cy - slot.h * LIFT, slot.w * 1.05, 0, alpha)
    else:
        pose = Pose.of(slot, angle, alpha)
    scene.piece(
        key, picture, pose, under=under, over=over, enter=enter, leave=leave, back=back, delay=delay, z=z
    )


class Row(NamedTuple):
    """Where a row's cards lie. It is centred in its box, or runs past the right edge if it must scroll."""

    first: Box
    step: float
    cards: int

    @staticmethod
    def of(box: Box, cards: int, width: float, gap: float = 8, least: float = STRIP) -> "Row":
        step = clamp((box.w - width) / max(1, cards - 1), min(least, width), width + gap)
        x = max(box.x, box.cx - (width + step * (cards - 1)) / 2)
        return Row(Box(x, box.bottom - width / CARD, width, width / CARD), step, cards)

    @property
    def right(self) -> float:
        return self.slot(self.cards - 1).right

    def slot(self, index: int) -> Box:
        return self.first.moved(index * self.step, 0)

    def strip(self, index: int, selected: bool = False) -> Box:
        """The part of a card that shows, and so its control's box."""
        x, y, width, height = self.slot(index)
        rise = height * LIFT if selected else 0
        is_last = index == self.cards - 1
        return Box(x, y - rise, width if is_last else min(width, self.step), height + rise)

    def bend(self, index: int) -> float:
        """From -1 at the left end to 1 at the right, for fanning."""
        return 2 * index / (self.cards - 1) - 1 if self.cards > 1 else 0

    def index_at(self, x: float) -> int:
        """The slot whose middle is nearest."""
        return int(clamp(round((x - self.first.cx) / self.step), 0, max(0, self.cards - 1)))


def moved_to(items: Sequence[T], item: T, index: int) -> tuple[T, ...]:
    """The items, with this one taken out if it was there and put in at the index."""
    rest = [other for other in items if other != item]
    rest.insert(max(0, index), item)
    return tuple(rest)
