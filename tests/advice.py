"""The bots' moves. Many tests play the same games, so each position is thought about once."""

from functools import cache

from game.rules import decide


def bot_move(run, bot="best"):
    job = run.advice_job(bot)
    return _move_of(job.function, job.arguments)


@cache
def _move_of(function, arguments):
    return decide(function(*arguments)).action
