"""The shop, a whim and the encore come up under a finger that may still be hurrying the show."""

_TO_NOTICE = 0.85  # seconds after the show
_TO_STOP = 0.65  # after each press meanwhile, so that not even a slow run of taps gets through


class StrayTaps:
    def __init__(self) -> None:
        self._seconds = 0.0

    @property
    def is_guarding(self) -> bool:
        return self._seconds > 0

    def guard(self) -> None:
        self._seconds = _TO_NOTICE

    def note_press(self) -> None:
        if self.is_guarding:
            self._seconds = max(self._seconds, _TO_STOP)

    def drops_press(self) -> bool:
        self.note_press()
        return self.is_guarding

    def advance(self, seconds: float) -> bool:
        """Whether the guard has just ended."""
        was_guarding = self.is_guarding
        self._seconds = max(0, self._seconds - seconds)
        return was_guarding and not self.is_guarding
