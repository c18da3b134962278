"""The opponents. Each is given only its own view, and keeps nothing between moves."""

from collections.abc import Callable

from game.rules.clash.bots import hard, master, simple
from game.rules.clash.bots.reasons import explain
from game.rules.clash.bots.search import Thinking
from game.rules.clash.model import Action, View
from game.rules.protocol import Advice, Bot, Thought
from game.rules.rng import Rng


def _advising(choose: Callable[[View, Rng], Thinking[Action]]) -> Bot[View, Action]:
    def bot(view: View, rng: Rng) -> Thought[Action]:
        action = yield from choose(view, rng)
        return Advice(action, explain(view, action))

    return bot


BOTS = {
    "random": _advising(simple.at_random),
    "easy": _advising(simple.easy),
    "normal": _advising(simple.normal),
    "hard": _advising(hard.choose),
    "master": _advising(master.choose),
}
BOTS["best"] = BOTS["master"]
