"""Notices, which lie over any screen at the place where they hide least."""

from collections.abc import Iterator
from functools import partial
from math import inf
from typing import NamedTuple

from game.art.type import text_width
from game.ui.feedback import Feedback, Notice
from game.ui.geometry import TOUCH, Box
from game.ui.placement import FORBIDDEN, WORDS, Obstacle, best_height, cost_at, obstacles_among
from game.ui.scene import OVERLAY, Scene
from game.ui.text import CENTRE, LEFT, SMALLEST, height_of, label
from game.ui.widgets import bubble, button, icon_button

_PAD = 12
_OFFER = 104  # the width of its button
_BUTTONS = _OFFER + TOUCH + 16  # with Dismiss
_SIZE = 15
_NOTICE_MOVE = 0.01  # the cost of each pixel from its usual place


class _Spot(NamedTuple):
    box: Box
    size: float  # of its text
    pad: float
    hidden: float = 0  # the cost of what it covered when it was placed


def add_notices(scene: Scene, feedback: Feedback, *, offers: bool) -> None:
    """Over a dialog there are no `offers`, which would lead away from it."""
    shown = [notice for notice in feedback.notices if offers or not notice.offer]
    if not shown or scene.is_held_back:
        return
    obstacles = obstacles_among(scene.controls)
    room = scene.safe.overlap(scene.seen).inset(6, 2)
    for notice in shown:
        spot = scene.earlier_bubbles.get(notice)
        # It stays where it is while it is being read, unless something that matters comes under it.
        is_clear = spot and cost_at(spot.box, obstacles) <= spot.hidden + 4 * WORDS
        if not (spot and is_clear and room.holds(spot.box.cx, spot.box.cy)):
            spot = _find_spot(scene, notice, room, obstacles)
        scene.bubbles[notice] = spot
        obstacles.append(Obstacle.of(spot.box, FORBIDDEN))
        _draw_notice(scene, feedback, notice, spot)


def _find_spot(scene: Scene, notice: Notice, room: Box, obstacles: list[Obstacle]) -> _Spot:
    found: list[tuple[float, _Spot]] = []
    least = inf
    for awkwardness, spot in _shapes(scene, notice, room):
        if least <= awkwardness + WORDS:
            break
        cost, box = scene.keep(_try_shape, spot.box, room, obstacles.copy())
        found.append((cost + awkwardness, spot._replace(box=box)))
        least = min(least, cost + awkwardness)
    best = min(found)[1]
    return best._replace(hidden=cost_at(best.box, obstacles))


def _try_shape(scene: Scene, box: Box, room: Box, obstacles: list[Obstacle]) -> tuple[float, Box]:
    """As a part, so that a long search can pause between two shapes."""
    return best_height(box, room, obstacles, _NOTICE_MOVE)


def _shapes(scene: Scene, notice: Notice, room: Box) -> Iterator[tuple[float, _Spot]]:
    """From the best looking to the most cramped, each with a cost for its looks."""
    buttons = _BUTTONS if notice.offer else 0
    awkwardness = 0.0
    for size, pad in (_SIZE, _PAD), (13 / scene.text_scale, 6), (SMALLEST / scene.text_scale, 4):
        beside = 2 * pad + buttons
        one_line = text_width(notice.text, "body", round(size * scene.text_scale)) + beside + 6
        limits = 520, min(room.w - TOUCH - 28, 400), 230 + buttons, 150 + buttons
        for width in sorted({min(one_line, limit, room.w) for limit in limits}, reverse=True):
            words = height_of(scene, notice.text, width - beside, size)
            height = max(words, TOUCH if buttons else 0) + 2 * pad
            y = min(scene.notice_y, scene.notice_floor - height)
            for x in room.cx - width / 2, room.x, room.right - width:
                yield awkwardness, _Spot(Box(x, y, width, height), size, pad)
                awkwardness += 1


def _draw_notice(scene: Scene, feedback: Feedback, notice: Notice, spot: _Spot) -> None:
    bubble(scene, spot.box)
    inner = spot.box.inset(spot.pad)
    if not notice.offer:
        label(scene, notice.text, inner, spot.size, align=CENTRE, z=OVERLAY)
        return

    def accept() -> None:
        feedback.dismiss(notice)
        if notice.on_accept:
            notice.on_accept()

    buttons, words = inner.cut_right(_BUTTONS)
    close, rest = buttons.centred(_BUTTONS, TOUCH).cut_right(TOUCH, 8)
    offer, _ = rest.cut_right(_OFFER)
    dismiss = partial(feedback.dismiss, notice)
    label(scene, notice.text, words, spot.size, align=LEFT, z=OVERLAY)
    button(scene, notice.offer, offer, accept, id=f"notice:{notice.number}", size=15, z=OVERLAY)
    icon_button(scene, "x", "Dismiss", close, dismiss, id=f"dismiss:{notice.number}", z=OVERLAY)
