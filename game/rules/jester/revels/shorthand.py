"""Short ways to declare the Revels' content.

In a text, `{0}` stands for what the first effect gives, `{1}` for the second, and so on. A number is
therefore written once, and a text cannot fall behind its effect.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.rules.jester import conditions as c
from game.rules.jester.context import Condition, Count
from game.rules.jester.declarations import Jester, Perks
from game.rules.jester.effects import Effect, Trigger
from game.rules.jester.mult import ONCE, Mult
from game.rules.jester.operations import AddCounter, Again, Operation, Score
from game.rules.jester.wares import Rarity


def filled(text: str, effects: Sequence[Effect]) -> str:
    return text.format(*map(_amount, effects))


def _amount(effect: Effect) -> str:
    """A factor that is scaled is told by its excess: "×0.2" more for each."""
    gain = effect.operation.gain
    if effect.per and gain.times > ONCE:
        return f"×{Mult.of(gain.times - ONCE, 2)}"
    return " and ".join(words for _, words in gain.parts())


class DeclareJester(NamedTuple):
    rarity: Rarity

    def __call__(
        self,
        id: str,
        name: str,
        price: int,
        text: str,
        flavour: str,
        *effects: Effect,
        counter: int = 0,
        perks: Perks | None = None,
        copies: Callable[[int], int] | None = None,
    ) -> Jester:
        text = filled(text, effects)
        return Jester(id, name, text, self.rarity, price, counter, perks, copies, flavour, effects=effects)


common = DeclareJester(Rarity.COMMON)
uncommon = DeclareJester(Rarity.UNCOMMON)
rare = DeclareJester(Rarity.RARE)
legendary = DeclareJester(Rarity.LEGENDARY)


def on_hand(operation: Operation, when: Condition | None = None, per: Count | None = None) -> Effect:
    return Effect(Trigger.HAND_SCORED, operation, when, per=per)


def on_card(operation: Operation, when: Condition | None = None) -> Effect:
    return Effect(Trigger.CARD_SCORED, operation, when)


def on_held(operation: Operation, when: Condition | None = None) -> Effect:
    return Effect(Trigger.CARD_HELD, operation, when)


def again(when: Condition | None = None, passes: int = 1) -> Effect:
    return Effect(Trigger.REPEAT, Again(passes), when)


def after_hand(operation: Operation, when: Condition | None = None) -> Effect:
    return Effect(Trigger.AFTER_SCORING, operation, when)


def after_act(operation: Operation, when: Condition | None = None) -> Effect:
    return Effect(Trigger.ACT_WON, operation, when)


def growing(
    step: Score, trigger: Trigger, when: Condition | None = None, per: Count | None = None
) -> tuple[Effect, Effect]:
    """Gives `step` for each time that this has happened."""
    return on_hand(step, per=c.counter), Effect(trigger, AddCounter(1), when, per=per)
