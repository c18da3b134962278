"""A frame's share of the jobs and uploads: first what the player is waiting for, then what may be of use."""

from collections.abc import Iterable
from math import inf

from game.art.picture import Picture
from game.host.jobs import Priority
from game.host.scheduler import Scheduler
from game.ui.ahead import PaintAhead
from game.ui.budget import Budget
from game.ui.screen import Screen
from game.ui.textures import MAX_BYTES, UPLOAD_BYTES, Textures

_JOB_SECONDS = 0.008  # of each frame, for jobs that no worker has
_SPARE_SECONDS = 0.0005  # beside a worker, all that is left for spare time is importing ahead
_SLICE_GROWTH = 0.0005  # of an urgent job's slice beside a worker, with each frame that it goes on
_BLANK_JOB_SECONDS = 0.5  # while nothing is on the screen there is no movement to keep smooth
_ORDERS = 5  # pictures sent for in one frame


class Chores:
    def __init__(self, scheduler: Scheduler, textures: Textures, budget: Budget) -> None:
        self.is_idle = False  # this frame had time to spare, and found nothing to do with it
        self._scheduler = scheduler
        self._textures = textures
        self._budget = budget
        self._ahead = PaintAhead(textures, budget)
        self._slices = 0  # frames in a row that have gone into urgent jobs

    def begin_frame(self, *, is_budgeted: bool) -> None:
        self.is_idle = False
        self._textures.orders_left = _ORDERS if is_budgeted else inf

    def fill_blank(self, pictures: Iterable[Picture]) -> bool:
        """Paint for a window that shows nothing yet. Returns whether all is ready."""
        self._textures.require(pictures)
        self._scheduler.work(_BLANK_JOB_SECONDS)
        self._textures.next_frame()
        self._textures.upload(MAX_BYTES, Priority.AHEAD, lambda: False)
        return not self._textures.is_awaited

    def do_urgent(self) -> bool:
        """Returns whether any picture was uploaded."""
        is_unfinished = self._scheduler.work(self._slice_seconds(), Priority.ANSWER)
        self._slices = self._slices + 1 if is_unfinished else 0
        allowed = UPLOAD_BYTES // 8 if self._budget.is_spent() else UPLOAD_BYTES
        self._textures.next_frame()
        return self._textures.upload(allowed, Priority.ON_SCREEN, self._budget.is_spent)

    def do_spare(self, top: Screen, *, may_stall: bool) -> None:
        """For a frame that has done nothing else. A job's slice may outlast the whole budget."""
        has_worked = self._textures.upload(UPLOAD_BYTES // 2, Priority.AHEAD, self._budget.is_spent)
        if not (top.stage.is_waiting or (has_worked and self._budget.is_half_spent())):
            has_worked |= self._ahead.advance(top)
        self.is_idle = not has_worked and self._scheduler.is_idle
        self._scheduler.send_orders()
        if may_stall and not self._scheduler.has_worker:
            self._scheduler.work(_JOB_SECONDS)
        elif may_stall and not has_worked:
            self._scheduler.work(_SPARE_SECONDS)

    def _slice_seconds(self) -> float:
        """Beside a worker most work here is short, so its slices start small. They grow if it goes on."""
        if not self._scheduler.has_worker:
            return _JOB_SECONDS
        return min(_SLICE_GROWTH * (1 + self._slices), _JOB_SECONDS)
