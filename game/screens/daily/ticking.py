"""A panel that counts down to the next day's deals."""

from game.screens.context import Context
from game.screens.daily.dates import next_deals
from game.ui.panel import Panel


class TickingPanel(Panel):
    """It keeps `today` and `countdown` true for as long as it is open."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.today = context.session.dailies()
        self.countdown = next_deals(self.today.turns_at - context.host.now())

    def update(self, seconds: float) -> None:
        countdown = next_deals(self.today.turns_at - self._context.host.now())
        if (self._context.session.today(), countdown) != (self.today.day, self.countdown):
            self.today = self._context.session.dailies()
            self.countdown = next_deals(self.today.turns_at - self._context.host.now())
            self.refresh()
