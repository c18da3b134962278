"""One hand's arithmetic, step by step."""

from dataclasses import dataclass

from game.rules.jester.cards import Card
from game.rules.jester.effects import Gain
from game.rules.jester.hands import Hand
from game.rules.jester.mult import Mult


@dataclass(frozen=True)
class Step:
    """One gain, and the chips and mult after it. It comes from the jester in `slot`, or else from `card`."""

    source: str
    gain: Gain
    chips: int
    mult: Mult
    card: int | None
    slot: int | None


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

    @property
    def score(self) -> int:
        return self.mult.of_chips(self.chips)

    @property
    def base(self) -> tuple[int, int]:
        return (0, 0) if self.void else self.hand.base(self.level)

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
