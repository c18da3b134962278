"""The opponents. Each is given only its own view, and keeps nothing between moves."""

from collections.abc import Callable
from typing import TypeAlias

from game.rules.clash.bots import hard, master, simple
from game.rules.clash.bots.houses import hard as houses_hard
from game.rules.clash.bots.houses import master as houses_master
from game.rules.clash.bots.houses.appraisal import SOUND, Appraiser
from game.rules.clash.bots.houses.sorting import sort_cards
from game.rules.clash.bots.reasons import explain
from game.rules.clash.bots.search import Mind, Thinking
from game.rules.clash.lineup import courtier_of
from game.rules.clash.model import Action, View
from game.rules.protocol import Advice, Bot, Thought
from game.rules.rng import Rng

Chooser: TypeAlias = Callable[[View, Rng], Thinking[Action]]


def _houses_hard(view: View, _: Rng) -> Thinking[Action]:
    return houses_hard.choose(Mind(), view, Appraiser(view, view.seat))


def _houses_master(view: View, _: Rng) -> Thinking[Action]:
    return houses_master.choose(Mind(), view, Appraiser(view, view.seat))


def _courtier(view: View, _: Rng) -> Thinking[Action]:
    """Hard, in the manner of whoever sits opposite the player."""
    courtier = courtier_of(view)
    return houses_hard.choose(
        Mind(), view, Appraiser(view, view.seat, courtier.manner if courtier else SOUND)
    )


def _either(in_classic: Chooser, in_houses: Chooser) -> Chooser:
    def choose(view: View, rng: Rng) -> Thinking[Action]:
        if not view.options.ruleset.houses:
            return (yield from in_classic(view, rng))
        return sort_cards(view) or (yield from in_houses(view, rng))

    return choose


def _advising(choose: Chooser) -> Bot[View, Action]:
    def bot(view: View, rng: Rng) -> Thought[Action]:
        action = yield from choose(view, rng)
        return Advice(action, explain(view, action))

    return bot


# Each gives a move alone, for work that has no use for the reason.
CHOOSERS: dict[str, Chooser] = {
    "random": simple.at_random,
    "easy": _either(simple.easy, simple.easy),
    "normal": _either(simple.normal, simple.normal),
    "hard": _either(hard.choose, _houses_hard),
    "master": _either(master.choose, _houses_master),
    "best": _either(master.choose, _houses_master),
    "courtier": _either(hard.choose, _courtier),
    "rush": _either(simple.rush, simple.rush),
}
BOTS = {name: _advising(choose) for name, choose in CHOOSERS.items()}
