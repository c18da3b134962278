"""One game in play: its moves, undo, and replay."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from typing import Any, Generic, NamedTuple, Self, TypeAlias

from game.host.jobs import Job
from game.rules.protocol import (
    Action,
    Advice,
    Event,
    Options,
    Outcome,
    RefusedError,
    Rules,
    State,
    Thought,
    View,
)
from game.rules.registry import rules_of
from game.rules.rng import Rng, stream
from game.runs.history import STRIDE, History, MadeMove
from game.runs.ids import make_id
from game.runs.limits import MAX_MOVES
from game.runs.rivals import Rival
from game.runs.seeds import clean_seed, date_of, day_of, stored_seed


class Undo(Enum):
    IMPOSSIBLE = "impossible"
    FREE = "free"
    PRACTICE = "practice"  # allowed, but the run will set no record


class Crossing(Enum):
    """What an undo would step back across."""

    NOTHING = "nothing"
    DRAW = "draw"  # or anything else that showed what was hidden
    TURN = "turn"  # into the other seat's turn


class Sender(NamedTuple):
    """What a replay link says of whoever played it."""

    name: str
    practice: bool


def advise(game: str, bot: str, view: object, luck: int) -> Thought[Any]:
    return (yield from rules_of(game).bots()[bot](view, Rng(luck)))


class Run(Generic[Options, State, View, Action, Event]):
    def __init__(
        self,
        rules: Rules[Options, State, View, Action, Event],
        options: Options,
        seed: str,
        *,
        practice: bool = False,
        rival: Rival | None = None,
        exact_seed: bool = False,
        dealt: tuple[State, tuple[Event, ...]] | None = None,
    ) -> None:
        """Deal. A bad seed or impossible options raise `ValueError`.

        `exact_seed` is for a seed that has been dealt before, and must deal the same again.
        `dealt` is what `rules.start` gave for it then, if that is at hand.
        """
        self.rules = rules
        self.options = options
        self.seed = stored_seed(seed) if exact_seed else clean_seed(seed)
        self.rival = rival
        self.state, self.opening = dealt or rules.start(options, self.seed)
        # Every copy of a run has its id. The vault gives each run that it starts one of its own.
        self.id = make_id(rules.id, self.seed, rules.category_id(options))
        self.order: tuple[int, ...] = ()  # the screen's order of the hand, saved beside the run
        self.made_practice = practice
        self.revealed = 0  # the moves made at the last reveal: undo is free back to here
        self.recorded = 0  # when its result entered the records
        self.par = 0  # if it is a day's short deal
        self.hints: tuple[int, ...] | None = ()  # how many in each stage; None if they were not counted
        self.sender: Sender | None = None  # if it came in a replay link
        self._hinted: State | None = None
        self.written: list[str] = []  # the first moves as JSON, so that a save encodes only new ones
        self._history = History(rules, self.state, ())
        self._replays = True
        self._viewed: tuple[State, View] | None = None

    def resume(self, actions: Iterable[Action], state: State) -> None:
        """Stand at a snapshot. The moves that led to it are replayed later, by `catch_up`."""
        self._history = History(self.rules, self._history.state_at(0), actions)
        self.state = state
        self._replays = bool(self.actions) or state == self._history.latest

    @property
    def actions(self) -> Sequence[Action]:
        return self._history.actions

    @property
    def practice(self) -> bool:
        return self.made_practice or self.rules.is_practice(self.state)

    @property
    def is_challenge(self) -> bool:
        return self.rival is not None and self.rival.own_slot

    @property
    def daily(self) -> str | None:
        """The date, if this is a day's deal."""
        day = day_of(self.seed)
        return None if day is None else date_of(day)

    @property
    def outcome(self) -> Outcome | None:
        return self.rules.outcome(self.state)

    @property
    def result(self) -> Outcome | None:
        """The outcome, or one already earned while play goes on."""
        return self.outcome or self.rules.banked(self.state)

    @property
    def opponent(self) -> str | None:
        """The bot whose move it is, if it is not a person's."""
        return None if self.outcome else self.rules.opponent(self.state)

    def view(self) -> View:
        """What the seat to move may know."""
        # Screens ask many times for each move, and compare the same object sooner than an equal one.
        if self._viewed is None or self._viewed[0] is not self.state:
            self._viewed = self.state, self.rules.view(self.state, self.rules.seat(self.state))
        return self._viewed[1]

    def advice_job(self, bot: str = "best") -> Job[Advice[Action]]:
        """The opponent's thought on its move, and otherwise this bot's: a hint. It never varies."""
        return Job.of(advise, self.rules.id, self.opponent or bot, self.view(), self._bot_luck())

    def count_hint(self) -> None:
        """A hint was given. Asking again before the next move tells nothing new, and is not counted."""
        if self._hinted is self.state or self.hints_used == MAX_MOVES:
            return
        self._hinted = self.state
        stage = len(self.rules.stages(self.state))
        counts = list(self.hints or ())
        counts += [0] * (stage + 1 - len(counts))
        counts[stage] += 1
        self.hints = tuple(counts)

    @property
    def hints_used(self) -> int | None:
        return None if self.hints is None else sum(self.hints)

    def think(self, bot: str = "best") -> Thought[Action]:
        """The same as `advice_job`, to be done here."""
        return self.rules.bots()[self.opponent or bot](self.view(), Rng(self._bot_luck()))

    def act(self, action: Action) -> tuple[Event, ...]:
        """Make a move, a person's or the opponent's. `RefusedError` changes nothing."""
        by_opponent = self.opponent
        result = self.result
        self.state, events = self.rules.apply(self.state, action)
        self._history.append(action, self.state)
        if by_opponent or self.result != result or any(map(self.rules.reveals, events)):
            self.revealed = len(self.actions)
        return events

    def catch_up(self, moves: int = STRIDE) -> bool:
        """Replay a few more of a resumed run's moves, and say whether that work is done.

        Call it in spare frames. Undo and seeking do whatever is left of it at once.
        """
        history = self._history
        if self._replays and history.replayed < len(self.actions):
            try:
                history.replay(history.replayed + moves)
                self._replays = history.replayed < len(self.actions) or history.latest == self.state
            except RefusedError:
                self._replays = False
        return not self._replays or history.replayed == len(self.actions)

    @property
    def replays(self) -> bool:
        """Whether the moves lead to the state. If not the run plays on, with no undo, seeking or link."""
        self.catch_up(len(self.actions))
        return self._replays

    @property
    def undo_cost(self) -> Undo:
        while not self._history.decisions and not self.catch_up(1):
            pass
        if not self._replays or not self._history.decisions:
            return Undo.IMPOSSIBLE
        return Undo.FREE if self.made_practice or len(self.actions) > self.revealed else Undo.PRACTICE

    @property
    def undo_crosses(self) -> Crossing:
        """Two people at one screen set no record, but should agree before such an undo."""
        if self.undo_cost is Undo.IMPOSSIBLE or not self.replays:
            return Crossing.NOTHING
        undone = list(self.moves(self._history.decisions[-1]))
        if self.rules.seat(undone[0].before) != self.rules.seat(self.state):
            return Crossing.TURN
        if any(self.rules.reveals(event) for move in undone for event in move.events):
            return Crossing.DRAW
        return Crossing.NOTHING

    def undo(self) -> bool:
        """Step back to a person's last decision, past the opponent's moves. False if there is none."""
        if not self.replays or (cost := self.undo_cost) is Undo.IMPOSSIBLE:
            return False
        self.made_practice |= cost is Undo.PRACTICE
        self._cut(self._history.decisions[-1])
        return True

    def state_at(self, moves: int) -> State:
        """The state after that many moves, from 0 to `len(actions)`."""
        return self._history.state_at(moves)

    def moves(self, start: int = 0) -> Iterator[MadeMove[State, Action, Event]]:
        """Each move from that place on, with its events, replayed only as it is asked for."""
        return self._history.moves(start) if self._replays else iter(())

    def taken_over(self, moves: int) -> Self:
        """A practice run that goes on from that many of these moves, against this run's score."""
        dealt = self.state_at(0), self.opening
        run = type(self)(
            self.rules, self.options, self.seed, rival=self.as_rival(), exact_seed=True, dealt=dealt
        )
        run.written = list(self.written)
        run.branch_off(make_id(self.id, "taken over", moves))
        run.par = self.par
        run._history = self._history.fork()
        run._cut(moves)
        return run

    def branch_off(self, id: str) -> None:
        """Go on as a practice run of its own, apart from the run that this was a copy of."""
        self.id = id
        self.made_practice = True
        self.recorded = 0

    def as_rival(self, name: str = "") -> Rival:
        """Under the player's name, unless it is somebody else's run."""
        sender = self.sender or Sender(name, self.practice)
        result = self.result
        return Rival(
            self.rules.stages(self.state),
            result.score if result else self.rules.score(self.state),
            finished=result is not None,
            name=sender.name,
            result=result.result if result else "",
            hints=self.hints_used,
            practice=sender.practice,
        )

    def is_same_deal(self, other: "AnyRun") -> bool:
        return (self.rules.id, self.seed, self.options) == (other.rules.id, other.seed, other.options)

    def _bot_luck(self) -> int:
        return stream(self.seed, f"bot {len(self.actions)}")

    def _cut(self, moves: int) -> None:
        self._history.cut(moves)
        self.state = self._history.latest
        self.revealed = min(self.revealed, moves)
        del self.written[moves:]


AnyRun: TypeAlias = Run[Any, Any, Any, Any, Any]
