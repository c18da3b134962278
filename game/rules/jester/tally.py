"""One hand's arithmetic, step by step."""

from dataclasses import dataclass

from game.rules.jester.cards import Card
from game.rules.jester.gains import Gain
from game.rules.jester.hands import Hand
from game.rules.jester.mult import Mult
from game.rules.jester.wares import Source


@dataclass(frozen=True)
class Step:
    """One gain, and the chips and mult after it.

    `by` is whose effect it is, and is None for a card's own chips. `slot` is set if that is a jester.
    `source` says the same in words.
    """

    source: str
    gain: Gain
    chips: int
    mult: Mult
    card: int | None
    slot: int | None
    by: Source | None = None


@dataclass(frozen=True)
class Tally:
    """`level` is the hand's level as it was played; a step may raise it. A `void` hand scores nothing."""

    hand: Hand
    level: int
    cards: tuple[Card, ...]
    scoring: tuple[int, ...]
    steps: tuple[Step, ...]
    chips: int
    mult: Mult
    void: bool = False
    base: tuple[int, int] = (0, 0)  # the chips and mult before the first step

    @property
    def score(self) -> int:
        return self.mult.of_chips(self.chips)

    @property
    def product(self) -> Mult:
        """Chips × mult exactly, before it is rounded down to the score."""
        return Mult.of(self.chips * self.mult.units, self.mult.places)

    @property
    def is_rounded(self) -> bool:
        return self.product.places > 0

    def rows(self) -> list[tuple[str, str, int, Mult]]:
        """The base, then each step: its source, what it gave, and the running chips and mult."""
        chips, mult = self.base
        opening = (self.hand.title, "void" if self.void else f"level {self.level}", chips, Mult(mult))
        return [opening, *((step.source, str(step.gain), step.chips, step.mult) for step in self.steps)]


@dataclass(frozen=True)
class Preview:
    """A play with the worst luck and with the best."""

    low: Tally
    high: Tally
