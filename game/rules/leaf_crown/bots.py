"""Players for hints and simulations."""

from game.rules.leaf_crown import sight
from game.rules.leaf_crown.model import Action, Discard, Play, View
from game.rules.protocol import Advice, Bot, Thought
from game.rules.rng import Rng


def at_random(view: View, rng: Rng) -> Thought[Action]:
    """Any attack, and any one card at a time in defence."""
    yield from ()
    if view.owed:
        return Advice(Discard((rng.choice(view.hand),)), "Chosen at random.")
    return Advice(Play(rng.choice(list(sight.attacks(view.hand)))), "Chosen at random.")


BOTS: dict[str, Bot[View, Action]] = {"random": at_random, "best": at_random}
