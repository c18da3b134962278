"""What a player is asked before doing something that cannot be taken back."""

from typing import NamedTuple


class Question(NamedTuple):
    title: str
    text: str
    accept: str  # the label of the button that goes ahead
    decline: str = "Keep Playing"
    is_risky: bool = True  # if so, declining is the main button, and takes Enter

    @staticmethod
    def losing(text: str) -> "Question":
        """Before a move that loses at once. The text says how it would."""
        return Question("This Move Loses", text, "Do It Anyway", "Think Again")
