"""Dealing, moving and looking: the calls of the shared protocol."""

from dataclasses import dataclass

from game.rules.clash.changes import hidden, with_changes
from game.rules.clash.events import Drew, Event, Lost, Offered, TurnBegan
from game.rules.clash.legal import check, refusal
from game.rules.clash.model import Action, Creature, Ending, Options, Side, State, View, altered, owner
from game.rules.clash.resolution import Resolution
from game.rules.clash.turn import after, begin_turn
from game.rules.clash.verify import verify_options
from game.rules.protocol import RefusedError
from game.rules.rng import Rng, stream


@dataclass(frozen=True)
class Preview:
    """Each seat's health and board after a move. No card rolls dice, so it is exact."""

    health: tuple[int, ...]
    boards: tuple[tuple[Creature, ...], ...]
    ending: Ending | None
    attacks: tuple[tuple[int, ...], ...] = ()  # what each of those creatures would deal, with auras


def start(options: Options, seed: str) -> tuple[State, tuple[Event, ...]]:
    verify_options(options)
    decks = [
        Rng(stream(seed, f"clash deck {seat}")).shuffled(id for id in options.cards if owner(id) == seat)
        for seat in (0, 1)
    ]
    return deal(options, decks[0], decks[1], first=Rng(stream(seed, "clash first")).below(2))


def deal(
    options: Options, deck: tuple[int, ...], other_deck: tuple[int, ...], first: int
) -> tuple[State, tuple[Event, ...]]:
    """Open a duel with the decks in this order."""
    ruleset = options.ruleset

    def side(seat: int, cards: tuple[int, ...]) -> Side:
        return Side(cards, health=ruleset.health, pool=0 if seat == first else ruleset.head_start)

    sides = side(0, deck), side(1, other_deck)
    events: list[Event] = []
    duel = Resolution(State(options, sides, first, options.mode, options.starting_resources), events)
    for seat in (first, 1 - first) * ruleset.opening_hand:
        duel.draw(seat)
    begin_turn(duel)
    return duel.finish(), tuple(events)


def apply(state: State, action: Action) -> tuple[State, tuple[Event, ...]]:
    if reason := refusal(state, action):
        raise RefusedError(reason)
    events: list[Event] = []
    return after(state, action, events), tuple(events)


def view(state: State, seat: int) -> View:
    sides = [altered(side, deck=hidden(len(side.deck))) for side in state.sides]
    other = sides[1 - seat]
    sides[1 - seat] = altered(other, hand=hidden(len(other.hand)), offer=hidden(len(other.offer)))
    return View(**{**vars(state), "sides": tuple(sides), "seat": seat})


def follow(view: View, event: Event) -> View:
    return with_changes(view, event.changes)


def preview(view: View, action: Action) -> Preview:
    if reason := check(view, action):
        raise RefusedError(reason)
    result = after(view, action)
    health = tuple(side.health for side in result.sides)
    boards = tuple(side.board for side in result.sides)
    attacks = tuple(tuple(map(result.attack_of, board)) for board in boards)
    return Preview(health, boards, result.ending, attacks)


def reveals(event: Event) -> bool:
    return isinstance(event, Drew | Offered | TurnBegan | Lost)


def opponent(state: State) -> str | None:
    is_bot = state.active == 1 and state.options.opponent != "human" and not state.ending
    return state.options.opponent if is_bot else None
