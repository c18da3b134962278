"""The navigator's way into a day's deal: the card, the guide for a newcomer, and then the table."""

from game.runs import AnyRun, Run, Vault
from game.runs.par import short_deal
from game.runs.seeds import day_of
from game.screens import routes
from game.screens.catalogue import game_of, rules_of
from game.screens.context import Context
from game.screens.daily.ahead import find_in_turn
from game.screens.daily.card import DailyCard


def open_daily(route: routes.DailyRoute, context: Context, vault: Vault) -> None:
    day = vault.today() if route.day is None else route.day
    play = routes.PlayDaily(route.game, day, route.rival, route.seed)  # midnight may pass before it is dealt
    if isinstance(route, routes.PlayDaily):
        _play(play, day, context, vault)
    elif not route.rival and (run := _left_unfinished(route.game, day, vault)):
        context.go(routes.Sit(run))
    else:
        has_guide = _needs_guide(route.game, day, vault)
        context.director.open(DailyCard(context, play, day, has_guide=has_guide))


def _play(route: routes.PlayDaily, day: int, context: Context, vault: Vault) -> None:
    game = route.game
    options = short_deal(game, day).options
    deal = vault.deals.get(game, day)
    if _needs_guide(game, day, vault):
        context.go(routes.Learn(game, route, options))
        find_in_turn(context.director.screens[0], context, [(game, day)])
    elif deal is None:
        _wait_for(route, day, context)
    elif route.seed not in (None, deal.seed):
        context.go(routes.Sit(vault.restart(Run(rules_of(game), options, route.seed or ""), route.rival)))
        context.feedback.notify("This link is not that day’s own deal, so it is practice.")
    else:
        context.go(routes.Sit(vault.daily(rules_of(game), deal, route.rival)))


def _needs_guide(game: str, day: int, vault: Vault) -> bool:
    guide = game_of(game).guide_for(short_deal(game, day).options)
    return guide.flag(game) not in vault.settings.flags and not vault.records(game).diary.months


def _wait_for(route: routes.PlayDaily, day: int, context: Context) -> None:
    top = context.director.top
    if isinstance(top, DailyCard) and top.play == route:
        top.is_eager = True
        top.refresh()
    else:
        context.go(routes.Home())  # so that closing the card does not lead back to a finished guide
        context.director.open(DailyCard(context, route, day, is_eager=True))


def _left_unfinished(game: str, day: int, vault: Vault) -> AnyRun | None:
    """That day's try, if it is under way or its Results were never left. It may be version 1's daily."""
    rules = rules_of(game)
    for seed in vault.daily_seeds(game):
        if day_of(seed) == day and (run := vault.daily_under_way(rules, seed) or vault.find(rules, seed)):
            return run
    return None
