"""SplitMix64. Ours, because `random` may deal differently in another Python."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

_SPAN = 1 << 64
_MASK = _SPAN - 1


def stream(seed: str, purpose: str) -> int:
    """The opening state of one purpose's generator: FNV-1a of the purpose and the seed.

    Letter case and outer spaces in a seed do not matter.
    """
    state = 0xCBF29CE484222325
    for byte in f"{purpose}\0{seed.strip().upper()}".encode(errors="replace"):
        state = ((state ^ byte) * 0x100000001B3) & _MASK
    return state


class Rng:
    """A generator in use. A game's state keeps only `state`, an integer, and so stays immutable."""

    __slots__ = ("state",)

    def __init__(self, state: int) -> None:
        self.state = state & _MASK

    def next(self) -> int:
        self.state = mixed = (self.state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return mixed ^ (mixed >> 31)

    def below(self, bound: int) -> int:
        """Uniform from 0 to `bound` - 1."""
        fair = _SPAN - _SPAN % bound  # the values above would favour small results
        while (value := self.next()) >= fair:
            pass
        return value % bound

    def one_in(self, odds: int) -> bool:
        return self.below(odds) == 0

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        pile = list(items)
        for last in range(len(pile) - 1, 0, -1):
            other = self.below(last + 1)
            pile[last], pile[other] = pile[other], pile[last]
        return tuple(pile)
