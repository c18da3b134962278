from dataclasses import replace
from functools import cache

from game.rules import rules_of
from game.runs import Run, link_to
from game.runs.address import address_of_link
from game.runs.challenges import challenge_to
from game.screens import routes
from tests.runs.helpers import advance
from tests.screens.player import Player

WIDE_NAME = "W" * 20


@cache
def finished(game="leaf-crown", bot="best"):
    rules = rules_of(game)
    return advance(Run(rules, rules.options_type(), "OPAL-7K3QX"), bot=bot)


def challenge(game="leaf-crown", name="Ann", **changes):
    run = finished(game, "best" if game == "leaf-crown" else "random")
    return challenge_to(run, replace(run.as_rival(name), **changes))


def opening(link, **keywords):
    query, fragment = address_of_link(link.removeprefix("https://example.org/court/"))
    return Player(query, fragment=fragment, speed=0, **keywords)


def accepted(game="leaf-crown", name="Ann", moves=0):
    player = opening(challenge(game, name))
    player.tap("Play", "Skip Guide")
    return moved_on(player, moves)


def moved_on(player, moves=10**6, bot="random"):
    """A bot makes the moves, out of sight."""
    advance(player.run, moves, bot=bot)
    player.sit(player.run)
    player.table.save()
    player.rest()
    return player


def answered(*names, name="Ann"):
    player = moved_on(accepted(name=name))
    player.tap(*names)
    return player


def returned():
    """The poster of a deal that the player has finished."""
    player = answered("Home")
    player.go(routes.Read(challenge(name=WIDE_NAME)))
    player.rest()
    return player


SCENES = {
    "sharing-poster": lambda: opening(challenge("jester")),
    "sharing-poster-extremes": lambda: opening(
        challenge("clash", WIDE_NAME, score=10**399, hints=20_000, practice=True, unlisted=500)
    ),
    "sharing-poster-returned": returned,
    "sharing-greeting": lambda: opening(link_to(finished(), name="Анна")),
    "sharing-race": lambda: accepted(moves=12),
    "sharing-race-jester": lambda: accepted("jester", WIDE_NAME),
    "sharing-race-clash": lambda: accepted("clash"),
    "sharing-results": answered,
    "sharing-send-it-back": lambda: answered("Send It Back"),
    "sharing-picture": lambda: answered("Send It Back", "Picture"),
    "sharing-more": lambda: answered("Send It Back", "More"),
}
