"""The shape that every game's rules share."""

from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeAlias, TypeVar

from game.rules.rng import Rng

if TYPE_CHECKING:  # only a review loads it
    from game.rules.analyst import Analyst

Options = TypeVar("Options")
State = TypeVar("State")
View = TypeVar("View")
Action = TypeVar("Action")
Event = TypeVar("Event")
Result = TypeVar("Result")


class RefusedError(ValueError):
    """An action broke a rule. The message is the reason that `check` gives."""


class ImpossibleError(ValueError):
    """Options or a state that no play could have reached. The message names the cause."""


@dataclass(frozen=True)
class Outcome:
    """How a game ended, for seat 0."""

    result: Literal["won", "lost", "drawn"]
    reason: str
    score: int


@dataclass(frozen=True)
class StageScore:
    """The running score as a royal fell or an act was won: what two runs of one deal are compared by."""

    name: str
    score: int


@dataclass(frozen=True)
class Advice(Generic[Action]):
    """A bot's move, and why, in words fit for a hint."""

    action: Action
    reason: str


@dataclass(frozen=True)
class ShortDeal(Generic[Options]):
    """A game of about five minutes with a twist, such as the daily deals."""

    name: str
    text: str  # the twist, in a sentence or two
    options: Options


# A bot yields between slices of thought, so that frames can be drawn, and returns its advice.
Thought: TypeAlias = Generator[None, None, Advice[Action]]
Bot: TypeAlias = Callable[[View, Rng], Thought[Action]]


def finish(work: Generator[object, None, Result]) -> Result:
    """Do at once what could have been done in slices."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: Result = done.value
            return result


def decide(thought: Thought[Action]) -> Advice[Action]:
    """Let a bot think to the end."""
    return finish(thought)


def _no_review(*_: object) -> Any:
    raise ValueError("this game has no review")


@dataclass(frozen=True, kw_only=True)
class Rules(Generic[Options, State, View, Action, Event]):
    """One game, as the shared layers see it. Every call is pure.

    Options, states and actions are frozen dataclasses that `codec` can read and write. Every option
    has a default, and one of them is `edition`, the rules edition; a state keeps its `options`.
    """

    id: str
    title: str
    options_type: type[Options]
    state_type: type[State]
    action_types: tuple[type[Action], ...]  # saves and links name these and their fields: never rename one

    start: Callable[[Options, str], tuple[State, tuple[Event, ...]]]
    check: Callable[[View, Action], str | None]
    apply: Callable[[State, Action], tuple[State, tuple[Event, ...]]]
    actions: Callable[[View], Iterator[Action]]
    view: Callable[[State, int], View]
    preview: Callable[[View, Action], object]
    outcome: Callable[[State], Outcome | None]

    verify: Callable[[State], None]  # raises ImpossibleError
    reveals: Callable[[Event], bool]  # whether an event shows what was hidden, and so ends free undo
    stages: Callable[[State], tuple[StageScore, ...]]
    summary: Callable[[State], str]  # one short line on where a run stands
    category: Callable[[Options], str]  # runs whose bests are comparable share one: "Classic"
    bots: Callable[[], Mapping[str, Bot[View, Action]]]  # a call, so that start-up need not load them

    seat: Callable[[State], int] = lambda _: 0  # whose move it is
    opponent: Callable[[State], str | None] = lambda _: None  # the bot to move, if it is not a person's move
    is_practice: Callable[[State], bool] = lambda _: False  # whether the rules themselves bar a record
    banked: Callable[[State], Outcome | None] = lambda _: None  # a result already earned while play goes on
    figures: Callable[[Sequence[State]], Mapping[str, float]] = lambda _: {}  # of many finished games
    # What happened in one game that its last state does not keep, and a closer study from the sums of that.
    counts: Callable[[Options, str, Sequence[Action]], Mapping[str, int]] = lambda *_: {}
    study: Callable[[Sequence[State], Mapping[str, int]], Mapping[str, object]] = lambda *_: {}
    # The view with one event's changes made, so that a screen can show a move a step at a time.
    follow: Callable[[View, Event], View] = lambda view, _: view
    category_id: Callable[[Options], str] = lambda _: "all"  # the key that a category's records are stored by
    score: Callable[[State], int] = lambda _: 0  # the score so far, while there is no outcome
    latest_edition: int = 1  # the default options keep to edition 1, so that a seed always deals the same
    short_deals: Callable[[], Mapping[str, ShortDeal[Options]]] = dict  # by the id of the twist
    # The house and cards that a deck link's bytes stand for. It raises ValueError with a sentence.
    read_deck: Callable[[bytes], tuple[str, tuple[str, ...]]] = lambda _: ("", ())
    # A state that the seat could not tell from the real one: all that it cannot see is dealt afresh.
    redeal: Callable[[View, Rng], State] = _no_review
    analyst: "Callable[[Options, int], Analyst[State, View, Action]]" = _no_review  # values a seat's moves


AnyRules: TypeAlias = Rules[Any, Any, Any, Any, Any]
