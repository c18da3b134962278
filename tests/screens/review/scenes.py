"""The review's screens, for the layout audit and the contact sheets."""

from dataclasses import replace
from functools import cache

from game.rules import decide
from game.runs import Run
from game.screens import routes
from game.screens.review.bar import ReviewBar
from tests.review.games import deal
from tests.screens.player import Player


@cache
def careless_run(mode):
    """The bot's opening, and then a few moves at random."""
    run = deal(mode, "CARELESS")
    if mode == "houses":  # against a weaker opponent, no slip would cost anything
        run = Run(run.rules, replace(run.options, opponent="hard"), run.seed)
    while not run.result and len(run.actions) < 22:
        run.act(decide(run.think("best" if len(run.actions) < 12 else "random")).action)
    return run


def study_of(player):
    return next(screen for screen in player.director.screens if isinstance(screen, ReviewBar)).study


def finished(player):
    while not study_of(player).review.is_done:
        player.wait(0.1)
    player.rest()
    return player


def summary(mode):
    player = Player(speed=0)
    player.go(routes.Review(careless_run(mode)))
    return finished(player)


def costliest(mode):
    player = summary(mode)
    player.tap(f"show:{study_of(player).faults[0].move}")
    return player


SCENES = {
    "review-summary": lambda: summary("revels"),
    "review-moment": lambda: costliest("succession"),
}
