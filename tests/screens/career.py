"""Players with a past: runs that bots have played, and that Results has yet to study."""

from functools import cache

from game.rules import clash, jester, leaf_crown, rules_of
from game.runs import Run
from tests.runs.helpers import advance
from tests.screens.player import Player

DEEP = {
    "jester": jester.Options(mode="revels"),
    "leaf-crown": leaf_crown.Options(leaf_crown.Mode.SUCCESSION),
    "clash": clash.Options(format="gauntlet"),
}


@cache
def _moves(game, options, seed, bot):
    run = Run(rules_of(game), options, seed)
    while not run.result:
        advance(run, 1, bot=bot)
    return tuple(run.actions), run.result.result


@cache
def winning_seed(game, options):
    """Found afresh, since the deep modes' numbers may be tuned."""
    seeds = (f"CAREER-{number}" for number in range(40))
    return next(seed for seed in seeds if _moves(game, options, seed, "best")[1] == "won")


def played(vault, game, options=None, seed=None, bot="best"):
    """A run that has been played to its result and recorded. With no seed, it is a win."""
    options = options or DEEP[game]
    seed = seed or winning_seed(game, options)
    run = vault.start(rules_of(game), options, seed)
    for action in _moves(game, options, seed, bot)[0]:
        run.act(action)
    vault.save(run)
    return run


def at_results(game, player=None, **choices):
    player = player or Player(speed=0)
    player.sit(played(player.vault, game, **choices))
    player.rest()
    if not player.dialog:  # Jester offers an encore first
        player.table.act(jester.Retire())
        player.rest()
    return player


def seasoned(game, *names):
    """At Home, after a win and some quick defeats."""
    player = Player(speed=0)
    for number in range(3):
        played(player.vault, game, seed=f"LOSS-{number}", bot="random")
        player.host.date += 86_400
    at_results(game, player).tap("Home", *names)
    return player
