"""Bots, which see only the view. Hints come from `best`."""

from collections.abc import Mapping

from game.rules.jester.actions import Action, BuyAndUse, Discard, NextAct, Play, Retire, Take, Win
from game.rules.jester.bots import revels, shopper, tactician
from game.rules.jester.hands import MAX_PLAYED
from game.rules.jester.legal import actions
from game.rules.jester.model import Phase, View
from game.rules.protocol import Advice, Bot, Thought
from game.rules.rng import Rng


def at_random(view: View, rng: Rng) -> Thought[Action]:
    yield
    if view.phase is Phase.ACT:
        cards = rng.shuffled(view.hand)[: 1 + rng.below(MAX_PLAYED)]
        action = Discard(cards) if view.discards and rng.one_in(2) else Play(cards)
        return Advice(action, "Any cards will do.")
    # It never cheats, and it takes no short cut that would change how a seed's random game goes.
    honest = [action for action in actions(view) if not isinstance(action, Take | Win | BuyAndUse)]
    return Advice(rng.choice(honest), "Any move will do.")


def best(view: View, rng: Rng) -> Thought[Action]:
    if view.phase is Phase.TRIUMPH:
        return Advice(Retire(), "The run is won. The encore is only for glory.")
    if view.ruleset.whims:
        return (yield from revels.advise(view, rng))
    if view.phase is Phase.SHOP:
        return (yield from shopper.advise(view))
    return (yield from tactician.advise(view, rng))


def four_shops(view: View, rng: Rng) -> Thought[Action]:
    """As `best`, but it leaves every shop after the fourth: a measure of how much the later shops matter."""
    if view.phase is Phase.SHOP and view.act > 4 and not view.shop.pack:
        return Advice(NextAct(), "Four shops are enough.")
    return (yield from best(view, rng))


BOTS: Mapping[str, Bot[View, Action]] = {"random": at_random, "best": best, "four_shops": four_shops}
