"""Finds deals in a screen's spare time, so that the player need not wait for them."""

from collections.abc import Iterable

from game.host.jobs import Job, Priority
from game.rules.registry import GAMES
from game.runs.par import Deal, find_deal
from game.screens.context import Context
from game.ui.screen import Screen


def find_ahead(screen: Screen, context: Context) -> None:
    """Today's, and then tomorrow's. Every game must be loaded."""
    today = context.session.today()
    find_in_turn(screen, context, [(game, day) for day in (today, today + 1) for game in GAMES])


def find_in_turn(screen: Screen, context: Context, wanted: Iterable[tuple[str, int]]) -> None:
    """One at a time, so that little work is lost when the screen ends."""
    known = context.session.deals
    missing = [(game, day) for game, day in wanted if not known.get(game, day)]

    def keep(deal: Deal) -> None:
        known.add(deal)
        find_in_turn(screen, context, missing[1:])

    if missing:
        screen.start_job("daily deal", Job.of(find_deal, *missing[0]), keep, Priority.BACKGROUND)
