"""Keeps the stack of screens: runs them, composes those that changed, and draws when anything moved."""

from collections.abc import Iterator
from math import inf

from game.art.picture import Picture
from game.host.jobs import Priority
from game.host.protocol import Host, Viewport
from game.host.scheduler import Scheduler
from game.ui import focus
from game.ui.ahead import PaintAhead
from game.ui.budget import Budget
from game.ui.canvas import Canvas
from game.ui.compositor import Compositor
from game.ui.controls import Held
from game.ui.effects import wiggle
from game.ui.feedback import Feedback, Notice
from game.ui.mirror import Mirror
from game.ui.motion import Pace, Tween
from game.ui.notices import add_notices
from game.ui.scene import OutOfTimeError, Scene
from game.ui.screen import Screen
from game.ui.textures import MAX_BYTES, UPLOAD_BYTES, Textures
from game.ui.tips import add_tip
from game.ui.window import Window

_LIVELY_SECONDS = 14  # ambient motion slows to a stop this long after the last input
_REST_SECONDS = 1.5  # with nothing but ambient motion for this long, the game is at rest
_JOB_SECONDS = 0.008  # of each frame, for jobs that no worker has
_SPARE_SECONDS = 0.0005  # beside a worker, all that is left for spare time is importing ahead
_BLANK_JOB_SECONDS = 0.5  # while nothing is on the screen there is no movement to keep smooth
_MAX_OWED_SECONDS = 0.1
_MAX_ATTEMPTS = 12  # frames spent on one scene, after which it is finished however long that takes
_WORKER_START_SECONDS = 1.5  # a worker that is not up by then is not waited for
_ORDERS = 5  # pictures sent for in one frame
_SHORTEST = {True: 568, False: 375}  # the least heights that layouts are made for: portrait, landscape


class Director:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.window = Window(host.viewport())
        self.viewport = self.window.layout
        self.scheduler = Scheduler(host.worker, host.clock)
        self.textures = Textures(host.display, self.scheduler, self.viewport.ratio)
        self.canvas = Canvas(host.display, self.textures)
        self.feedback = Feedback(host)
        self.budget = Budget(host.clock)
        self.pace = Pace()
        self.text_scale = 1.0
        self.screens: list[Screen] = []
        self.held: Held | None = None
        self.inspected: str | None = None
        self.settling = False  # input is being held off for a moment
        self._compositor = Compositor(self.canvas)
        self._mirror = Mirror(host, self.budget)
        self._ahead = PaintAhead(self.textures)
        self._notices: list[Notice] = []
        self._since_start = 0.0
        self._since_input = 0.0
        self._since_change = 0.0
        self._has_composed = False  # in this frame
        self._is_stale = True
        self._is_blank = True  # at the start, and after textures are lost: nothing can be drawn yet

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def scene(self) -> Scene:
        """The top screen's scene, brought up to date."""
        self._compose()
        return self.top.stage.scene

    @property
    def is_composing(self) -> bool:
        """Whether asking for `scene` would do at once what is being spread over frames."""
        is_closing = any(screen.closed for screen in self.screens[1:])
        return self._is_budgeted and (is_closing or any(screen.is_outdated for screen in self.screens))

    @property
    def busy(self) -> bool:
        """Whether what is seen is about to change by itself."""
        if self.settling or self._is_blank or self.textures.has_rough or self.feedback.has_speech:
            return True
        if any(screen.is_outdated or screen.stage.is_waiting for screen in self.screens):
            return True
        return any(screen.busy or screen.presence.progress < 1 for screen in self._running())

    @property
    def has_time_to_spare(self) -> bool:
        """Whether this frame has little else to do, so that a slice of work will not make it late."""
        is_still = self._since_change > 0 and not (self._has_composed or self._mirror.is_stale)
        return not self._is_budgeted or (is_still and not self.textures.pending)

    def show(self, screen: Screen) -> None:
        """In place of everything."""
        if self.screens:
            self._compositor.replace(self.screens)
        else:
            screen.presence = Tween(1)
        for old in self.screens:
            if old is not screen:
                old.cancel_jobs()
        self.screens = []
        self.feedback.move_on()
        self.feedback.withdraw_offers()
        self.open(screen)

    def open(self, screen: Screen) -> None:
        """Over what is there. It fades in once its pictures are painted."""
        screen.stage.require = self.textures.require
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
        self.textures.set_ratio(self.viewport.ratio)
        self.refresh()

    def lose_textures(self) -> None:
        self.textures.forget()
        self.host.display.rebuild()
        self._is_blank = True

    def back(self) -> None:
        self._compose()
        self.top.back()

    def wake(self) -> None:
        """The player did something, or the picture was spoiled."""
        self._since_input = self._since_change = 0
        self._is_stale = self._mirror.is_stale = True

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
        self.inspected = screen.suggested = None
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
        self.budget.begin_frame()
        self.textures.orders_left = _ORDERS if self._is_budgeted else inf
        self.scheduler.receive(seconds)
        self._compose(within_budget=self._is_budgeted)
        self._play(seconds)
        self._work()
        self._sound_and_speak()
        self._move(seconds)
        self._mirror.update(self.top, self.window, is_busy=self.busy, has_composed=self._has_composed)
        if not (self._has_composed or self.textures.is_awaited or self.budget.is_spent()):
            self.host.collect_garbage(at_rest=self._since_change > _REST_SECONDS)
        self._has_composed = False
        self.budget.end_frame()
        if self.top.stage.scene.is_unfinished and not self.top.is_outdated:
            self.top.refresh()

    def draw(self) -> bool:
        """Whether anything had changed, and so was drawn."""
        if self._is_blank or not self._is_stale:
            return False
        began = self.host.clock()
        self._compositor.draw(self.screens, self.window, self._zoom(), self.pace.calm)
        self.budget.note_drawing(self.host.clock() - began)
        self.textures.tidy(self._pictures_in_use())
        self._is_stale = self.textures.is_awaited  # the frame may have lacked something
        return True

    @property
    def _is_budgeted(self) -> bool:
        return self.budget.is_limited and not self._is_blank

    def _play(self, seconds: float) -> None:
        is_composing = any(screen.is_outdated for screen in self.screens)
        for screen in self._running():
            # A beat is not played before the last has been seen. The time is made up afterwards.
            screen.owed_seconds += seconds
            if is_composing or screen.stage.is_waiting:
                screen.owed_seconds = min(screen.owed_seconds, _MAX_OWED_SECONDS)
            else:
                if screen.timeline.advance(screen.owed_seconds * self.pace.speed):
                    screen.refresh()
                screen.owed_seconds = 0
            if is_composing:
                continue
            screen.update(seconds)
            if screen.jobs.deliver():
                screen.refresh()
        self.feedback.advance(seconds)
        if not is_composing:
            self._compose(within_budget=self._is_budgeted)

    def _work(self) -> None:
        for screen in self.screens:
            screen.jobs.submit(self.scheduler)
        if self._is_blank:
            if self.host.worker and not self._since_start:
                # A backdrop takes as long to paint as the rest of the first frame, so the worker finishes it.
                self.textures.rough_out(self._pictures_in_use())
            self.textures.require(self._pictures_in_use())
            self.scheduler.work(_BLANK_JOB_SECONDS)
            self.textures.upload(MAX_BYTES)
            self._is_blank = self.textures.is_awaited
            self._is_stale = True
            return
        can_sharpen = self.scheduler.has_worker or self._since_start > _WORKER_START_SECONDS
        if self.textures.has_rough and can_sharpen:
            self.textures.sharpen()
            self._is_stale = True
        if not (self.budget.is_spent() or self.top.stage.is_waiting):
            self._ahead.advance(self.top)
        self._do_jobs()
        self.textures.upload(UPLOAD_BYTES // 8 if self.budget.is_spent() else UPLOAD_BYTES)

    def _do_jobs(self) -> None:
        # Work that nobody is waiting for must not make a movement stutter.
        is_moving = self._has_composed or not self._since_change
        self.scheduler.work(_JOB_SECONDS, Priority.ANSWER)
        if not is_moving:
            self.scheduler.work(_SPARE_SECONDS if self.scheduler.has_worker else _JOB_SECONDS)

    def _sound_and_speak(self) -> None:
        self.feedback.play_sounds()
        # The page lays out what is announced, so that waits for a frame with no input or composing in it.
        is_crowded = self._has_composed or not self._since_input
        if not (self._is_budgeted and is_crowded):
            self.feedback.announce()

    def _move(self, seconds: float) -> None:
        if self._compositor.advance(self.screens, seconds):
            self._is_stale = True
            self._since_change = 0
        else:
            self._since_change += seconds
        self._since_start += seconds
        self._since_input += seconds
        lively_seconds = _LIVELY_SECONDS - self._since_input
        if lively_seconds > 0 and not self.pace.calm and self._compositor.is_ambient(self.screens):
            self.canvas.time += seconds * min(1, lively_seconds / 3)
            self._is_stale = True

    def _pictures_in_use(self) -> Iterator[Picture]:
        for screen in (*self.screens, *self._compositor.departing):
            yield from screen.stage.pictures()

    def _running(self) -> list[Screen]:
        return [self.top] if self.top.modal else list(self.screens)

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

    def _compose(self, *, within_budget: bool = False) -> None:
        for screen in self.screens[1:]:
            if screen.closed:
                if screen is self.top:
                    self._compositor.fade_out(screen)
                self.screens.remove(screen)
                screen.cancel_jobs()
                self.inspected = None
                self.refresh()
        if (notices := self.feedback.notices) != self._notices:
            self._notices = notices
            self.top.refresh()
        for screen in self.screens:
            if screen.is_outdated:
                self._has_composed = True
                self._bring_up_to_date(screen, within_budget and screen.attempts < _MAX_ATTEMPTS)
            if screen.is_outdated:
                return  # a screen may read the scene of one under it

    def _bring_up_to_date(self, screen: Screen, may_pause: bool) -> None:
        """Composing and staging may each wait for a later frame. The last scene goes on moving meanwhile."""
        screen.attempts += 1
        # Its first part is composed whatever that costs, so composing needs more room than the rest.
        if screen.dirty and not (may_pause and self.budget.is_half_spent()):
            self._compose_one(screen, may_pause)
        if screen.draft and not screen.dirty and not (may_pause and self.budget.is_spent()):
            self._stage(screen, screen.draft)

    def _compose_one(self, screen: Screen, may_pause: bool) -> None:
        before, on_top = screen.stage.scene, screen is self.top
        scene = Scene(self._viewport_of(screen), self.text_scale, before, self.held if on_top else None)
        scene.draws_fields = not self.host.has_fields
        scene.seen = self.window.seen
        if may_pause:
            scene.is_out_of_time = self.budget.is_spent
        if screen.draft:
            scene.resume(screen.draft)
        screen.draft = scene
        try:
            screen.compose(scene)
            if on_top:
                add_notices(scene, self.feedback, offers=not screen.modal)
                if (control := scene.find(self.inspected)) and control.tip:
                    add_tip(scene, control, control.tip)
        except OutOfTimeError:
            return
        screen.dirty = False

    def _stage(self, screen: Screen, scene: Scene) -> None:
        screen.focus = focus.pass_on(screen.focus, screen.stage.scene, scene)
        screen.stage.pace = self.pace
        screen.stage.show(scene)
        screen.draft = None
        screen.attempts = 0
        self._is_stale = self._mirror.is_stale = True
