"""The dice that effects roll. Each source has its own, so that one's rolls never depend on another's."""

from collections.abc import Callable
from typing import TypeAlias

from game.rules.jester.context import Roll
from game.rules.jester.model import View
from game.rules.jester.wares import Source, SourceKind
from game.rules.rng import Rng, stream

Luck: TypeAlias = Callable[[Source], Roll]


def worst_luck(_source: Source) -> Roll:
    return lambda _: 0


def best_luck(_source: Source) -> Roll:
    return lambda sides: sides - 1


def middling_luck(_source: Source) -> Roll:
    return lambda sides: (sides - 1) // 2


def generator(key: int, purpose: str) -> Rng:
    return Rng(stream(str(key), purpose))


class Dice:
    """A run's real luck on one occasion. No two plays, discards or payouts share their dice."""

    def __init__(self, key: int, view: View, occasion: str) -> None:
        self._key = key
        self._view = view
        self._occasion = occasion
        self.were_rolled = False

    def __call__(self, source: Source) -> Roll:
        view = self._view
        if view.ruleset.grants_moves:
            # The hands and discards left can come round again, but the cards spent only grow.
            spent = f"{len(view.made)} {len(view.discarded)} {len(view.gone)}"
            return self._roll(f"{self._occasion} {view.act} {spent} {source.kind} {source.id} {source.copy}")
        if source.kind is SourceKind.ENHANCEMENT and self._occasion == "play":
            # Released runs fix these dice: they have their own purpose, and their lowest face is the hit.
            roll = self._roll(f"{source.id} {view.hands - 1} {view.act}")
            return lambda sides: sides - 1 - roll(sides)
        name = f"{source.id}#{source.copy}" if source.copy else source.id
        return self._roll(f"{self._occasion} {view.act} {view.hands} {view.discards} {name}")

    def _roll(self, purpose: str) -> Roll:
        rng: Rng | None = None  # most dice are never rolled, and seeding them takes time

        def roll(sides: int) -> int:
            nonlocal rng
            rng = rng or generator(self._key, purpose)
            self.were_rolled = True
            return rng.below(sides)

        return roll
