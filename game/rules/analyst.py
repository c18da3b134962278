"""What the review needs to know of a game. Each game's `review` package has one `Analyst`."""

from abc import ABC, abstractmethod
from collections.abc import Generator, Mapping
from math import fsum
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from game.rules.portable import exp
from game.rules.rng import Rng

State = TypeVar("State")
View = TypeVar("View")
Action = TypeVar("Action")
T = TypeVar("T")

Steps: TypeAlias = Generator[None, None, T]
Features: TypeAlias = Mapping[str, float]

_SUREST = 7.0  # in log-odds: a curve never claims more than about 999 to 1


class Measure(NamedTuple):
    """What a position is worth: a chance from 0 to 1, or points where nothing can be lost."""

    name: str
    points_per_step: int = 0  # 0 for a chance

    @property
    def is_chance(self) -> bool:
        return not self.points_per_step

    def step_at(self, value: float) -> float:
        """The size of one unit of log-odds here, so that a move weighs alike when far ahead or level."""
        return self.points_per_step or max(0.004, value * (1 - value))


class Doubt(NamedTuple):
    """How far out the values of two moves may be, however many deals are tried. See `Measure.step_at`."""

    at_a_glance: float
    played_out: float


def weighted(weights: Features, features: Features) -> float:
    return fsum([weights.get(name, 0.0) * amount for name, amount in features.items()])


def chance(log_odds: float) -> float:
    return 1 / (1 + exp(-max(-_SUREST, min(_SUREST, log_odds))))


class Analyst(ABC, Generic[State, View, Action]):
    """Values one seat's positions. A state that it is given is always a re-deal, never the real one.

    It adds what each call costs to `work`, by a fixed tariff, so that a budget never depends on a clock.
    """

    measure: Measure
    game_work: int  # what a whole game by the best bot costs, by the same tariff
    game_decisions: int  # and how many moves it makes

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.work = 0

    @abstractmethod
    def prospects(self, view: View) -> Steps[float]:
        """How the best bot would fare from here, where the seat is to move or the game is over."""

    @abstractmethod
    def value(self, view: View, action: Action, deal: State, rng: Rng, *, play_out: bool) -> Steps[float]:
        """A move's worth in one re-deal of the view: at a glance, or once a bot has played on a little."""

    @abstractmethod
    def doubt(self, view: View) -> Doubt: ...

    @abstractmethod
    def advise(self, view: View, rng: Rng) -> Steps[tuple[Action, str]]:
        """The best bot's move, and its reason."""

    @abstractmethod
    def obvious_move(self, view: View) -> Steps[Action | None]:
        """What a player might do without thought. The run's best move is the one that gains most on it."""

    @abstractmethod
    def next_decision(self, deal: State, action: Action, rng: Rng) -> Steps[View]:
        """Make the move, and any opponent's replies."""

    @abstractmethod
    def describe(self, view: View, action: Action) -> str:
        """A move in a few words, as an order: "Buy Cupid"."""

    @abstractmethod
    def explain(self, view: View, better: Action, worse: Action, hint: str) -> str:
        """Why one move beats another. `hint` is the bot's reason for the better, if it chose that."""

    @abstractmethod
    def place(self, view: View) -> str:
        """Where in the run this is: "Round 4"."""

    def is_judged(self, action: Action) -> bool:
        """False of a cheat, or a change to the rules."""
        return True

    def is_same_move(self, action: Action, other: Action) -> bool:
        return action == other
