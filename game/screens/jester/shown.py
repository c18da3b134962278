"""The table as the player sees it, which trails the run while a move is acted out."""

from typing import NamedTuple

from game.rules.jester import RULES
from game.rules.jester.events import Event, PayLine
from game.rules.jester.hands import Hand
from game.rules.jester.model import View
from game.rules.jester.mult import Mult
from game.rules.jester.tally import Tally


class Reading(NamedTuple):
    """What the chips and mult counters say. With a `total`, the two have merged into it."""

    hand: Hand
    level: int
    chips: int
    mult: Mult
    total: int | None = None

    @staticmethod
    def base(view: View, hand: Hand, level: int) -> "Reading":
        chips, mult = view.ruleset.hand_base(hand, level)
        return Reading(hand, level, chips, Mult(mult))


class Receipt(NamedTuple):
    """An act as it was won, and how many lines of its payout have been counted."""

    won: View
    lines: tuple[PayLine, ...]
    counted: int


class Shown:
    """Only `follow` and `settle` change the view. All the rest is presentation."""

    def __init__(self, view: View) -> None:
        self.dealt = view.hand  # the cards of the latest draw
        self.last: Tally | None = None  # the last hand of this act
        self.receipt: Receipt | None = None
        self.hinted: tuple[str, ...] = ()  # the ids of what a hint points at
        self.settle(view)

    @property
    def troupe_view(self) -> View:
        """While a hand scores, jesters go on showing what they were about to give it."""
        return self.before_play or self.view

    def follow(self, event: Event) -> None:
        self.view: View = RULES.follow(self.view, event)

    def settle(self, view: View) -> None:
        """Show this view, with nothing under way."""
        self.view = view
        self.before_play: View | None = None  # while a hand scores
        self.played: tuple[int, ...] = ()  # the cards on the mat
        self.scoring: tuple[int, ...] | None = None  # of those played, once they are known
        self.acting_card: int | None = None
        self.acting_piece: str | None = None  # the id of the jester or boss that is scoring
        self.breaking: tuple[int, ...] = ()  # cards that will vanish where they lie
        self.hand_is_cleared = False  # once the act is won
        self.reading: Reading | None = None

    def forget(self) -> None:
        """After an undo or a seek, nothing that was shown before applies."""
        self.dealt = ()
        self.last = None
        self.receipt = None
        self.hinted = ()
