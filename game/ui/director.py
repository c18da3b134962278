"""Keeps the stack of screens: composes those that changed, draws when anything moved, and tells the page."""

from game.art.palette import GOLD_LIGHT, SHADOW
from game.art.plates import outline
from game.host.protocol import AccessibleNode, Host, Viewport
from game.host.scheduler import Scheduler
from game.ui import focus, overlays
from game.ui.canvas import Canvas
from game.ui.controls import Held
from game.ui.effects import wiggle
from game.ui.feedback import Feedback, Notice
from game.ui.motion import Pace, Tween
from game.ui.scene import Scene
from game.ui.screen import Screen
from game.ui.window import Window

_LIVELY_SECONDS = 14  # ambient motion slows to a stop this long after the last input
_JOB_SECONDS = 0.008  # of each frame
_PAINT_SECONDS = 0.02
_SHORTEST = {True: 568, False: 375}  # the least heights that layouts are made for: portrait, landscape


class Director:
    def __init__(self, host: Host, canvas: Canvas) -> None:
        self.host, self.canvas = host, canvas
        self.scheduler = Scheduler(None, host.clock)
        self.feedback = Feedback(host)
        self.window = Window(host.viewport())
        self.viewport = self.window.layout
        self.pace = Pace()
        self.text_scale = 1.0
        self.screens: list[Screen] = []
        self.held: Held | None = None
        self.inspected: str | None = None
        self.settling = False  # input is being held off for a moment
        self._closing: list[Screen] = []
        self._dim = Tween(0)
        self._idle = 0.0
        self._stale = self._unmirrored = self._unrehearsed = True
        self._painting = False
        self._notices: list[Notice] = []
        self._mirrored: tuple[list[AccessibleNode], str | None] = [], None
        self._busy = False

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def scene(self) -> Scene:
        """The top screen's scene, brought up to date."""
        self._compose()
        return self.top.stage.scene

    @property
    def busy(self) -> bool:
        return self.settling or any(each.busy or each.presence.progress < 1 for each in self._running())

    def show(self, screen: Screen) -> None:
        """In place of everything."""
        if not self.screens:
            screen.presence = Tween(1)
        for old in self.screens:
            if old is not screen:
                old.cancel_jobs()
        self.screens, self._closing = [], []
        self.feedback.move_on()
        self.feedback.withdraw_offers()
        self.open(screen)

    def open(self, screen: Screen) -> None:
        """Over what is there."""
        screen.presence.move_to(1, 0.2)
        self.screens.append(screen)
        self.window.scroller.offset = 0
        self.held = self.inspected = None
        self.refresh()

    def refresh(self) -> None:
        for screen in self.screens:
            screen.refresh()

    def resize(self, viewport: Viewport) -> None:
        self.window = Window(viewport)
        self.viewport = self.window.layout
        self.refresh()

    def back(self) -> None:
        self._compose()
        self.top.back()

    def wake(self) -> None:
        """The player did something, or the picture was spoiled."""
        self._idle, self._stale, self._unmirrored = 0, True, True

    def inspect(self, id: str | None) -> None:
        if id != self.inspected:
            self.inspected = id
            self.top.refresh()

    def activate(self, id: str) -> None:
        """Every tap, key and click ends here. One that cannot act during an animation hurries it."""
        screen, control = self.top, self.scene.find(id)
        if control and control.on_tap and not control.refusal and screen.timeline.busy:
            self.catch_up()
            control = self.scene.find(id) if self.top is screen else None
        if control is None or control.on_tap is None or (control.refusal and screen.timeline.busy):
            screen.timeline.hurry()
            return
        self.inspected = None
        screen.refresh()
        if control.refusal:
            self.feedback.refuse(control.refusal)
            wiggle(screen.stage, id)
            return
        self.feedback.move_on()
        self.feedback.sound("select" if control.card else "tap")
        control.on_tap()

    def catch_up(self) -> None:
        if self.top.timeline.busy:
            self.top.timeline.finish()
            self.refresh()

    def advance(self, seconds: float) -> None:
        self._compose()
        if not self._painting:  # time stands still for that, so that no part of a movement goes unseen
            self._play(seconds)
            self._move(seconds)
            self.feedback.flush()
        self._mirror()

    def _play(self, seconds: float) -> None:
        for screen in self._running():
            if screen.timeline.advance(seconds * self.pace.speed):
                screen.refresh()
            screen.update(seconds)
            screen.jobs.submit(self.scheduler)
            self.scheduler.work(_JOB_SECONDS)
            if screen.jobs.deliver():
                screen.refresh()
        self.feedback.advance(seconds)
        self._compose()

    def _move(self, seconds: float) -> None:
        self._dim.move_to(any(screen.modal for screen in self.screens), 0.2)
        self._stale |= self._dim.advance(seconds)
        for screen in self.screens + self._closing:
            self._stale |= screen.stage.advance(seconds, screen.timeline.haste) | screen.presence.advance(
                seconds
            )
        self._closing = [screen for screen in self._closing if screen.presence.value > 0]
        self._idle += seconds
        if self._idle < _LIVELY_SECONDS and not self.pace.calm and self.screens[0].stage.scene.ambient:
            self.canvas.time += seconds * min(1, (_LIVELY_SECONDS - self._idle) / 3)
            self._stale = True

    def draw(self) -> bool:
        """Whether anything had changed, and so was drawn."""
        if not self._stale:
            return False
        self.canvas.set_ratio(self.viewport.ratio)
        if self._unrehearsed:
            # The old frame stays up while a new scene's pictures are painted, a few each frame.
            deadline = self.host.clock() + _PAINT_SECONDS
            self._painting = not self.canvas.rehearse(
                self._draw_screens, lambda: self.host.clock() < deadline
            )
            if self._painting:
                return False
        self._stale = self._unrehearsed = False
        self.canvas.begin(SHADOW)
        self._draw_screens()
        self.canvas.end()
        return True

    def _draw_screens(self) -> None:
        canvas, (base, *above) = self.canvas, self._visible()
        canvas.pan_to(self.window.seen.y)
        canvas.zoom = self._zoom()
        base.stage.draw(canvas)
        canvas.zoom = 1
        self._veil(1 - base.presence.value)
        dimmed = False
        for screen in above:
            if screen.modal and not dimmed:
                dimmed = True
                self._veil(0.72 * self._dim.value)
            canvas.opacity = screen.presence.value
            screen.stage.draw(canvas, 0 if self.pace.calm else 12 * (1 - canvas.opacity))
            canvas.opacity = 1
        if (focused := self.top.stage.scene.find(self.top.focus)) and not focused.is_field:
            ring = focused.place.inset(-4)
            canvas.draw(outline(ring.w + 3, ring.h + 3, SHADOW, 16, 6), ring.cx, ring.cy)
            canvas.draw(outline(ring.w, ring.h, GOLD_LIGHT, 15), ring.cx, ring.cy)
        self.window.draw_scroll_bar(canvas)

    def _veil(self, alpha: float) -> None:
        self.canvas.fill(SHADOW, (0, 0, self.viewport.width, self.viewport.height), alpha)

    def _running(self) -> list[Screen]:
        return [self.top] if self.top.modal else list(self.screens)

    def _visible(self) -> list[Screen]:
        """Of several dialogs, only the top one shows."""
        return [each for each in self.screens if not each.modal or each is self.top] + self._closing

    def _reserve(self) -> float:
        return max(screen.reserve(self.viewport) for screen in self.screens)

    def _zoom(self) -> float:
        """The base screen shrinks if a reserved strip leaves it less than it can be laid out in."""
        width, height, *_ = self.viewport
        left = height - self._reserve()
        return min(1, left / min(height, _SHORTEST[height > width]))

    def _viewport_of(self, screen: Screen) -> Viewport:
        reserve = self._reserve()
        if not reserve or screen is not self.screens[0]:
            return self.viewport
        zoom, (width, height, *_) = self._zoom(), self.viewport
        return self.viewport._replace(
            width=round(width / zoom), height=round((height - reserve) / zoom), bottom=0
        )

    def _compose(self) -> None:
        for screen in self.screens[1:]:
            if screen.closed:
                if screen is self.top:
                    screen.presence.move_to(0, 0.14)
                    self._closing.append(screen)
                self.screens.remove(screen)
                screen.cancel_jobs()
                self.inspected = None
                self.refresh()
        if (notices := self.feedback.notices) != self._notices:
            self._notices = notices
            self.top.refresh()
        for screen in self.screens:
            if screen.dirty:
                self._compose_one(screen)

    def _compose_one(self, screen: Screen) -> None:
        before, on_top = screen.stage.scene, screen is self.top
        scene = Scene(self._viewport_of(screen), self.text_scale, before, self.held if on_top else None)
        scene.draws_fields = not self.host.has_fields
        screen.compose(scene)
        if on_top:
            overlays.notices(scene, self.feedback, offers=not screen.modal)
            if (control := scene.find(self.inspected)) and control.tip:
                overlays.tip(scene, control, control.tip)
        screen.focus = focus.pass_on(screen.focus, before, scene)
        screen.stage.pace = self.pace
        screen.stage.show(scene)
        screen.dirty = False
        self._stale = self._unmirrored = self._unrehearsed = True

    def _mirror(self) -> None:
        top, scene = self.top, self.top.stage.scene
        if self._unmirrored and not any(each.speed for each in scene.scrollers.values()):
            self._unmirrored = False
            nodes = [AccessibleNode("dialog", "dialog", top.title, scene.box)] * top.modal
            nodes += [control.accessible_node() for control in scene.controls]
            nodes = self.window.placed(nodes)
            if (nodes, top.focus) != self._mirrored:
                self._mirrored = nodes, top.focus
                self.host.mirror(nodes, top.focus)
        if (busy := self.busy or self._unmirrored) != self._busy:
            self._busy = busy
            self.host.show_busy(busy)
