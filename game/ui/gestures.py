"""Turns one pointer into taps, holds, hovers, drags and scrolls."""

from collections.abc import Hashable
from dataclasses import dataclass
from math import hypot

from game.host.signals import Pointer, Wheel
from game.ui.carrying import Carried
from game.ui.controls import Control, Held
from game.ui.director import Director
from game.ui.geometry import CARD, Box, Point
from game.ui.screen import Screen
from game.ui.scroll import Scroller

DRAG_PIXELS = 10
HOLD_SECONDS = 0.35
BOUNCE_SECONDS = 0.22  # a second tap this soon, on what the first one put under the finger, was not meant


@dataclass
class _Press:
    screen: Screen
    id: str | None
    x: float
    y: float
    since: float
    inspecting: bool = False
    scroller: Scroller | None = None
    drag: Carried | None = None
    speed: float = 0
    zone: Hashable = None


class Gestures:
    def __init__(self, director: Director) -> None:
        self._director = director
        self._time = 0.0
        self._at = Point(0, 0)
        self._moved = 0.0
        self._press: _Press | None = None
        self._tapped: _Press | None = None
        self._hover: _Press | None = None

    def pointer(self, event: Pointer) -> None:
        if self._press and self._press.screen is not self._director.top:
            self.cancel()
        if event.phase == "down":
            self._down(event)
        elif event.phase == "cancel":
            self.cancel()
        elif self._press:
            (self._move if event.phase == "move" else self._up)(self._press, event)
        elif not event.touch:
            self._hover_over(self._director.scene.control_at(event.x, event.y))
        self._at = Point(event.x, event.y)

    def wheel(self, event: Wheel) -> None:
        if scroller := self._director.scene.scroller_at(event.x, event.y):
            scroller.slide(event.dy + event.dx * scroller.across)

    def cancel(self) -> None:
        """Forget the press. Whatever was being dragged goes home."""
        press, self._press = self._press, None
        if press:
            press.screen.stage.sink(press.id, 0)
            self._director.inspect(None)
            if press.drag:
                self._director.held = None
                press.screen.refresh()
                self._director.host.point("default")

    def advance(self, seconds: float) -> None:
        self._time += seconds
        director, press = self._director, self._press or self._hover
        director.settling = bool(self._tapped and self._time - self._tapped.since < BOUNCE_SECONDS)
        if press is None or press.screen is not director.top:
            return
        if press.drag:
            press.drag.advance(director.scene, self._at, seconds)
            press.screen.stage.carry(*press.drag.centre(self._at))
        elif not press.inspecting and not press.scroller and self._time - press.since >= HOLD_SECONDS:
            control = director.scene.find(press.id)
            # A slow press on a plain button is still a press.
            if control and control.tip and (control.tip.text or press is self._hover):
                press.inspecting = True
                director.inspect(press.id)

    def _down(self, event: Pointer) -> None:
        self.cancel()
        self._hover_over(None)
        director = self._director
        control = director.scene.control_at(event.x, event.y)
        press = _Press(director.top, control.id if control else None, event.x, event.y, self._time)
        director.top.focus = None
        director.inspect(None)
        if self._bounced(press):
            return
        self._press, self._moved = press, self._time
        for scroller in director.scene.scrollers.values():
            scroller.speed = 0
        if control and control.on_slide:
            self._slide(control, event.x)
        elif control and not control.refusal:
            director.top.stage.sink(control.id, 3)

    def _bounced(self, press: _Press) -> bool:
        last = self._tapped
        if last is None or press.since - last.since >= BOUNCE_SECONDS:
            return False
        near = hypot(press.x - last.x, press.y - last.y) < DRAG_PIXELS
        return near and (press.screen, press.id) != (last.screen, last.id)

    def _move(self, press: _Press, event: Pointer) -> None:
        control = self._director.scene.find(press.id)
        if press.drag:
            self._carry(press, press.drag, event)
        elif press.scroller:
            distance = self._at[0] - event.x if press.scroller.across else self._at[1] - event.y
            press.scroller.slide(distance)
            press.speed = distance / max(self._time - self._moved, 1 / 60)
            self._moved = self._time
        elif control and control.on_slide:
            self._slide(control, event.x)
        elif hypot(event.x - press.x, event.y - press.y) >= DRAG_PIXELS:
            self._begin(press, control, event)

    def _begin(self, press: _Press, control: Control | None, event: Pointer) -> None:
        director, stage = self._director, press.screen.stage
        scroller = director.scene.scroller_at(press.x, press.y)
        across = abs(event.x - press.x) > abs(event.y - press.y)
        # In a row that scrolls, a sideways swipe scrolls: a card is picked up by pulling or holding it.
        if scroller and scroller.across == across and not (press.inspecting and control and control.drag):
            press.scroller = scroller
        elif control and control.drag and press.id:
            director.catch_up()
            control, pose = director.scene.find(press.id), stage.where(press.id)
            if not (control and control.drag and pose):
                return
            piece = Box.around(pose.x, pose.y, pose.width, pose.width / CARD)
            press.drag = Carried(control, control.drag, piece, Point(press.x, press.y))
            director.host.point("grabbing")
            director.feedback.move_on()
        else:
            return
        stage.sink(press.id, 0)
        director.inspect(None)
        self._move(press, event)

    def _carry(self, press: _Press, carried: Carried, event: Pointer) -> None:
        x, y = carried.aim(Point(event.x, event.y))
        zone = carried.drag.zone(x, y)
        if self._director.held is None or zone != press.zone:
            press.screen.refresh()
        press.zone, self._director.held = zone, Held(carried.id, x, y, carried.key)

    def _slide(self, control: Control, x: float) -> None:
        if control.on_slide:
            control.on_slide(max(0, min(1, (x - control.place.x) / control.place.w)))
            self._director.top.refresh()

    def _up(self, press: _Press, event: Pointer) -> None:
        director = self._director
        control = director.scene.find(press.id)
        self.cancel()
        if press.drag:
            if control and control.drag:
                control.drag.drop(*press.drag.aim(Point(event.x, event.y)))
        elif press.scroller:
            press.scroller.speed = press.speed if self._time - self._moved < 0.1 else 0
        elif press.inspecting:
            return
        elif control is None or not control.takes_input:
            self._tapped, press.since = press, self._time
            press.screen.timeline.hurry()
            if control:
                director.inspect(control.id)
            elif press.id is None:
                press.screen.tap_outside(press.x, press.y)
        elif control.is_at(event.x, event.y):
            self._tapped, press.since = press, self._time
            if control.is_field:
                press.screen.focus = control.id
            director.activate(control.id)

    def _hover_over(self, control: Control | None) -> None:
        director, before = self._director, self._hover
        if (before.id if before else None) == (control.id if control else None):
            return
        if before:
            before.screen.stage.sink(before.id, 0)
        self._hover = _Press(director.top, control.id, 0, 0, self._time) if control else None
        live = bool(control and control.takes_input and not control.refusal)
        if control and live:
            director.top.stage.sink(control.id, -5 if control.card else -1)
        director.host.point("pointer" if live else "default")
        director.inspect(None)
