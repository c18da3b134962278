from functools import cache

from game.rules import rules_of
from game.runs import finish
from game.runs.par import Deal, middling_win, trials


@cache
def trials_of(game, day):
    return finish(trials(game, day))


def proof_of(game, day):
    """The bot's win that sets par. Copy its moves; do not change it."""
    return middling_win(trials_of(game, day))


def deal_of(game, day):
    proof = proof_of(game, day)
    return Deal(game, day, proof.seed, proof.par)


def dealt(vault, day=None, game="leaf-crown"):
    return vault.daily(rules_of(game), deal_of(game, vault.today() if day is None else day))


def won(vault, run, day=None):
    """Finish a daily with the moves that set its par."""
    proof = proof_of(run.rules.id, vault.today() if day is None else day)
    for action in proof.actions[len(run.actions) :]:
        run.act(action)
    vault.save(run)
    return run
