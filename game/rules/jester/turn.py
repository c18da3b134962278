"""An action in the making: the run as it changes, and the events so far."""

from dataclasses import replace
from typing import Any

from game.rules.jester.effects import Timing
from game.rules.jester.events import Changed, Destroyed, Earned, Event
from game.rules.jester.model import State
from game.rules.jester.troupe import Luck, Roll, Troupe
from game.rules.rng import Rng, stream


def generator(key: int, purpose: str) -> Rng:
    return Rng(stream(str(key), purpose))


def luck(state: State, occasion: str) -> Luck:
    """The jesters' dice for one action. No two plays, discards or payouts of a run share a moment."""
    view = state.view
    moment = f"{occasion} {view.act} {view.hands} {view.discards}"

    def dice(jester: str) -> Roll:
        return generator(state.key, f"{moment} {jester}").below

    return dice


class Turn:
    def __init__(self, state: State) -> None:
        self.view, self.draw, self.key = state.view, state.draw, state.key
        self.events: list[Event] = []

    @property
    def state(self) -> State:
        return State(self.view, self.draw, self.key)

    def set(self, **changes: Any) -> None:
        self.view = replace(self.view, **changes)

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def rng(self, purpose: str) -> Rng:
        return generator(self.key, f"{purpose} {self.view.act}")

    def troupe(self, occasion: str) -> Troupe:
        return Troupe(self.view, luck(self.state, occasion))

    def cue(self, timing: Timing, troupe: Troupe | None = None) -> None:
        """Let the jesters of one timing act outside a score, where all that they can give is money."""
        troupe = troupe or self.troupe(timing)
        for slot, gain in troupe.cue(timing):
            self.set(money=self.view.money + gain.money)
            self.tell(Earned(self.view.jesters[slot].id, gain.money, self.view.money))
        self.settle(troupe)

    def settle(self, troupe: Troupe) -> None:
        """Keep what the jesters did to themselves."""
        jesters = troupe.scene.jesters
        for slot, (before, after) in enumerate(zip(self.view.jesters, jesters, strict=True)):
            if slot in troupe.destroyed:
                self.tell(Destroyed(after.id))
            elif before != after:
                self.tell(Changed(before, after))
        self.set(jesters=tuple(owned for slot, owned in enumerate(jesters) if slot not in troupe.destroyed))
