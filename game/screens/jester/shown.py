"""The table as the player sees it, which trails the run while a move is acted out."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.rules.jester import RULES
from game.rules.jester.events import ActWon, Event, PaidOut, PayLine, PrizeGiven
from game.rules.jester.hands import Hand
from game.rules.jester.model import View
from game.rules.jester.mult import Mult
from game.rules.jester.tally import Tally
from game.screens.jester.heckles import Heckle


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


class Payout(NamedTuple):
    """All that a won act brought."""

    lines: tuple[PayLine, ...] = ()
    prize: str = ""  # for a whim that was kept
    bonus: int = 0  # points, for spare hands

    @staticmethod
    def of(told: Sequence[Event]) -> "Payout":
        payout = Payout()
        for event in told:
            match event:
                case PaidOut(lines):
                    payout = payout._replace(lines=lines)
                case PrizeGiven(prize):
                    payout = payout._replace(prize=prize)
                case ActWon(bonus=bonus):
                    payout = payout._replace(bonus=bonus)
        return payout


class Receipt(NamedTuple):
    """A payout, and how many of its lines have been counted."""

    payout: Payout
    counted: int


class Plot(Enum):
    ENTRANCE = auto()
    DOUBLE_ACT = auto()
    BEHEADING = auto()
    OVATION = auto()


class Cue(Enum):
    """How far a scene has got."""

    CURTAIN = auto()
    ENTER = auto()
    CLIMAX = auto()
    BOW = auto()


class Spectacle(NamedTuple):
    """A scene in front of the curtain."""

    plot: Plot
    cue: Cue
    cast: tuple[str, ...]  # the id of a boss, of two jesters, or of the fool's costume
    title: str = ""
    text: str = ""
    line: str = ""  # that is spoken; a blank keeps its place


class Shown:
    """Only `follow` and `settle` change the view. All the rest is presentation."""

    def __init__(self, view: View) -> None:
        self.dealt = view.hand  # the cards of the latest draw
        self.last: Tally | None = None  # the last hand of this act
        self.heckle = Heckle()
        self.payout = Payout()  # that the shop keeps a slip of
        self.introduced: set[str] = set()  # the double acts that have had their scene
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
        self.acting: tuple[str, ...] = ()  # the ids of the jesters or the boss who are scoring
        self.breaking: tuple[int, ...] = ()  # cards that will vanish where they lie
        self.hand_is_cleared = False  # once the act is won
        self.reading: Reading | None = None
        self.receipt: Receipt | None = None
        self.laid_out: int | None = None  # offers, while they are being dealt
        self.spectacle: Spectacle | None = None

    def forget(self) -> None:
        """After an undo or a seek, nothing that was shown before applies."""
        self.dealt = ()
        self.last = None
        self.hinted = ()
