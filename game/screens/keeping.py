"""Tells the player, once, if this browser may erase the saves. Only the panel says more."""

from game.screens import routes
from game.screens.context import Context
from game.screens.game import GAME_ORDER


class SavesWatch:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._seen: object = None  # the Home that last had nothing to lose
        self._is_done = False

    def update(self) -> None:
        """Call once a frame at Home. It waits for a quiet moment, and for something to lose."""
        context = self._context
        director = context.director
        if self._is_done or director.screens[0] is self._seen:
            return
        if len(director.screens) > 1 or director.busy or context.feedback.notices:
            return
        self._seen = director.screens[0]
        if self._has_something_to_lose():
            self._is_done = True
            self._warn()

    def _has_something_to_lose(self) -> bool:
        session = self._context.session
        has_run = any(each.in_progress or each.challenge for each in map(session.summary, GAME_ORDER))
        has_daily = any(deal.in_progress for deal in session.dailies().deals.values())
        return has_run or has_daily or session.has_finished_a_run()

    def _warn(self) -> None:
        context = self._context
        context.host.ask_to_keep_saves()
        risk = context.host.saves_risk()
        flag = f"saves:{risk}"
        if risk and flag not in context.session.settings.flags:
            context.session.remember(flag)
            warning = "This browser may erase your saved games."
            context.feedback.notify(warning, "Keep Them", context.going(routes.KeepSaves()))
