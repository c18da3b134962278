"""What one step of a score gives."""

from enum import StrEnum
from typing import NamedTuple

from game.rules.jester.mult import ONCE, Mult


class Kind(StrEnum):
    """What a gain, or a jester, is mostly for. The ground colour of a jester's card tells this."""

    CHIPS = "chips"
    MULT = "mult"
    TIMES = "times"
    MONEY = "money"
    COPY = "copy"
    TRICK = "trick"


class Gain(NamedTuple):
    """What one effect gives, in the order it is applied. `times` is in hundredths: 150 is ×1.5."""

    chips: int = 0
    mult: int = 0
    times: int = ONCE
    money: int = 0
    passes: int = 0
    levels: int = 0

    def scaled(self, count: int) -> "Gain":
        """So many of it. A factor grows by its excess each time: three of ×1.1 are ×1.3."""
        chips, mult, times, money, passes, levels = self
        times = max(0, ONCE + (times - ONCE) * count)
        return Gain(chips * count, mult * count, times, money * count, passes * count, levels * count)

    def parts(self, repeats: int = 1) -> list[tuple[Kind, str]]:
        """Each thing that it gives, in words, when it is given so many times in a row."""
        total = self.scaled(repeats)
        factor = Mult.of(self.times**repeats, 2 * repeats)
        parts = (
            (total.chips, Kind.CHIPS, f"+{total.chips:,} chips"),
            (total.mult, Kind.MULT, f"+{total.mult:,} mult"),
            (factor != Mult(1), Kind.TIMES, f"×{factor} mult"),
            (total.money, Kind.MONEY, f"+${total.money:,}"),
            (total.passes, Kind.TRICK, "again"),
            (total.levels, Kind.TRICK, f"+{total.levels} level"),
        )
        return [(kind, words) for amount, kind, words in parts if amount]

    def __str__(self) -> str:
        return ", ".join(words for _, words in self.parts()) or "nothing"


NOTHING = Gain()
