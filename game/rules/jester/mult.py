"""Mult, exactly. Every factor in the game is a whole number of hundredths, so decimals suffice."""

from dataclasses import dataclass

ONCE = 100  # a factor of 1, in hundredths


@dataclass(frozen=True, slots=True)
class Mult:
    """`units` / 10 ** `places`, with no trailing zero after the point. `str` gives every digit."""

    units: int
    places: int = 0

    @staticmethod
    def of(units: int, places: int) -> "Mult":
        while places and not units % 10:
            units, places = units // 10, places - 1
        return Mult(units, places)

    def __str__(self) -> str:
        digits = str(self.units).zfill(self.places + 1)
        return f"{digits[: -self.places]}.{digits[-self.places :]}" if self.places else digits

    def __float__(self) -> float:
        return float(str(self))

    def of_chips(self, chips: int) -> int:
        """Chips × mult, rounded down: the only rounding in a score."""
        score: int = chips * self.units // 10**self.places
        return score

    def cut(self, places: int) -> "Mult":
        """Shortened for display."""
        return Mult.of(self.of_chips(10**places), places)
