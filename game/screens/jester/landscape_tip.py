"""The advice, given once, to turn an upright phone."""

from collections.abc import Callable

from game.host.protocol import Viewport
from game.runs import Settings
from game.ui.feedback import Feedback

_FLAG = "tip:landscape"
_PHONE_WIDTH = 500


class LandscapeTip:
    def __init__(self, feedback: Feedback, remember: Callable[[str], object]) -> None:
        self._feedback = feedback
        self._remember = remember
        self._is_up = False

    def offer(self, viewport: Viewport, settings: Settings) -> None:
        is_upright_phone = viewport.width < min(viewport.height, _PHONE_WIDTH)
        if is_upright_phone and _FLAG not in settings.flags:
            self._remember(_FLAG)
            self._is_up = True
            self._feedback.notify(
                "The table is roomier with your phone on its side.", "Got It", self.withdraw
            )

    def withdraw(self) -> None:
        for notice in self._feedback.notices if self._is_up else ():
            if notice.on_accept == self.withdraw:
                self._feedback.dismiss(notice)
                self._is_up = False
