"""The bot of the Revels. It reads what content does from its declarations, and knows no id."""

from game.rules.jester.actions import Action
from game.rules.jester.bots.revels import playing, shopping, wagers
from game.rules.jester.model import Phase, Stage, View
from game.rules.protocol import Thought
from game.rules.rng import Rng


def advise(view: View, rng: Rng) -> Thought[Action]:
    if view.phase is Phase.SHOP:
        return (yield from shopping.advise(view))
    if view.wager and view.wager.stage is Stage.OFFERED:
        return (yield from wagers.advise(view, rng))
    yield
    return playing.advise(view)
