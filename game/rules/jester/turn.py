"""A move in the making: the run as it changes, and the events so far."""

from game.rules.jester.events import Event, Rolled, reveals
from game.rules.jester.follow import follow
from game.rules.jester.luck import Dice, generator
from game.rules.jester.model import State, View
from game.rules.rng import Rng


class Turn:
    def __init__(self, state: State) -> None:
        self._view = state.view
        self._key = state.key
        self._events: list[Event] = []
        self._dice: list[Dice] = []
        self.draw = state.draw
        self.chain = 0  # how many triggers this move's effects have set off

    @property
    def view(self) -> View:
        """Only `emit` changes it."""
        return self._view

    def emit(self, event: Event) -> None:
        self._view = follow(self._view, event)
        self._events.append(event)

    def finish(self) -> tuple[State, tuple[Event, ...]]:
        if any(dice.were_rolled for dice in self._dice) and not any(map(reveals, self._events)):
            self.emit(Rolled())
        return State(self._view, self.draw, self._key), tuple(self._events)

    def rng(self, purpose: str) -> Rng:
        return generator(self._key, f"{purpose} {self._view.act}")

    def run_rng(self, purpose: str) -> Rng:
        """The same in every act."""
        return generator(self._key, purpose)

    def dice(self, occasion: str) -> Dice:
        """For what happens once with so many hands and discards left: a play, a discard or a payout."""
        self._dice.append(Dice(self._key, self._view, occasion))
        return self._dice[-1]

    def fresh_dice(self, occasion: str) -> Dice:
        """For what may happen many times between two plays, such as a sale."""
        view = self._view
        shop = view.shop
        marks = (view.money, sum(view.levels), len(view.cards), len(view.items), len(view.jesters))
        return self.dice(f"{occasion} {marks} {shop.paid_rerolls + shop.free_rerolls} {len(self._events)}")

    def money_after(self, amount: int) -> int:
        return min(self._view.money + amount, self._view.ruleset.max_count)
