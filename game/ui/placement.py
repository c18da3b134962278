"""Finds the place where a bubble hides least."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from game.ui.controls import Control
from game.ui.geometry import Box, clamp

# What it costs to cover any part of each kind of thing.
FORBIDDEN = 10_000_000
BUTTON = 100_000
FIGURE = 200
CARD = 150  # or anything else that is large and can be tapped
MIDDLE = 600  # on top of that, for the middle of a figure or a card
SCROLLING_CONTROL = 60  # the player can move it out from under the bubble
WORDS = 5
_CLEARANCE = 3
_GRAZE = 1


class Obstacle(NamedTuple):
    left: float
    right: float
    top: float
    bottom: float
    cost: float

    @staticmethod
    def of(box: Box, cost: float) -> "Obstacle":
        x, y, width, height = box
        return Obstacle(x + _GRAZE, x + width - _GRAZE, y + _GRAZE, y + height - _GRAZE, cost)


def cost_of_hiding(control: Control) -> float:
    if control.hiding_cost is not None:
        return control.hiding_cost
    in_column = control.scroller is not None and not control.scroller.across
    if not control.takes_input:
        return WORDS if in_column or control.is_prose or control.role == "img" else FIGURE
    if in_column:
        return SCROLLING_CONTROL
    return BUTTON if control.is_button or control.on_slide else CARD


def obstacles_among(controls: Iterable[Control]) -> list[Obstacle]:
    found: list[Obstacle] = []
    for control in controls:
        if scroller := control.scroller:
            top = control.box.y - scroller.offset
            if not scroller.across and not -control.box.h < top < scroller.box.h:
                continue
        found += _obstacles_at(control.visible, cost_of_hiding(control))
    return found


@lru_cache(maxsize=512)  # a notice is checked against every control in each new scene
def _obstacles_at(box: Box, cost: float) -> tuple[Obstacle, ...]:
    if cost in (FIGURE, CARD):
        return Obstacle.of(box, cost), Obstacle.of(box.centred(box.w / 2, box.h / 2), MIDDLE)
    return (Obstacle.of(box, cost),)


def cost_at(box: Box, obstacles: list[Obstacle]) -> float:
    x, y, right, bottom = box.x, box.y, box.right, box.bottom
    return sum(
        each.cost
        for each in obstacles
        if each.left < right and each.right > x and each.top < bottom and each.bottom > y
    )


def best_height(wanted: Box, room: Box, obstacles: list[Obstacle], per_pixel: float) -> tuple[float, Box]:
    """Move a box up or down to its cheapest place in the room. Each pixel of the move has a cost too."""
    x, y, width, height = wanted
    in_line = [each for each in obstacles if each.left < x + width and each.right > x]
    tops, begun = _running_costs([(each.top, each.cost) for each in in_line])
    bottoms, ended = _running_costs([(each.bottom, each.cost) for each in in_line])
    highest, lowest = room.y, max(room.y, room.bottom - height)
    trials = {clamp(y, highest, lowest), highest, lowest}
    trials.update([top - height - _CLEARANCE for top in tops], [bottom + _CLEARANCE for bottom in bottoms])
    cost, best = min(
        # It covers whatever begins above its bottom and has not ended above its top.
        (
            begun[bisect_left(tops, at + height)]
            - ended[bisect_right(bottoms, at)]
            + abs(at - y) * per_pixel,
            at,
        )
        for at in trials
        if highest <= at <= lowest
    )
    return cost, Box(x, best, width, height)


def _running_costs(edges: list[tuple[float, float]]) -> tuple[list[float], list[float]]:
    edges.sort()
    return [edge for edge, _ in edges], [0, *accumulate([cost for _, cost in edges])]
