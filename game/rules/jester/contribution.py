"""What each jester was worth over a run, by scoring the same hands, with the same rolls, without it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from game.rules.jester.actions import Action, Play
from game.rules.jester.engine import apply, start
from game.rules.jester.events import Earned, Event, Paid, PayLine, Played
from game.rules.jester.luck import Dice
from game.rules.jester.model import Options, State
from game.rules.jester.scoring import Scorer
from game.rules.jester.tuples import removed
from game.rules.jester.wares import Source, SourceKind


@dataclass(frozen=True)
class Worth:
    """Over the `hands` played while it was owned: the `score` lost without it, and the `money` it paid."""

    jester: str
    hands: int = 0
    score: int = 0
    money: int = 0


def worth(options: Options, seed: str, actions: Iterable[Action]) -> list[Worth]:
    """Every jester that saw a hand played or paid anything, the most valuable first."""
    return totals(entry for move in by_move(options, seed, actions) for entry in move)


def by_move(options: Options, seed: str, actions: Iterable[Action]) -> Iterator[list[Worth]]:
    """Each move's entries, worked out only as they are asked for."""
    state, _ = start(options, seed)
    for action in actions:
        after, events = apply(state, action)
        yield [entry for event in events for entry in _entries(state, action, event)]
        state = after


def totals(entries: Iterable[Worth]) -> list[Worth]:
    ledger: dict[str, Worth] = {}
    for entry in entries:
        old = ledger.get(entry.jester, Worth(entry.jester))
        ledger[old.jester] = Worth(
            old.jester, old.hands + entry.hands, old.score + entry.score, old.money + entry.money
        )
    return sorted(ledger.values(), key=lambda entry: (-entry.score, -entry.money))


def _entries(state: State, action: Action, event: Event) -> Iterable[Worth]:
    view = state.view
    if isinstance(event, Played) and isinstance(action, Play):
        for slot, owned in enumerate(view.jesters):
            without = Scorer(
                replace(view, jesters=removed(view.jesters, slot)), Dice(state.key, view, "play")
            )
            money = sum(step.gain.money for step in event.tally.steps if step.slot == slot)
            yield Worth(owned.id, 1, event.tally.score - without.tally(action).score, money)
    match event:
        case Earned(source, amount) | Paid(PayLine(source=Source() as source, amount=amount)):
            if source.kind is SourceKind.JESTER:
                yield Worth(source.id, money=amount)
