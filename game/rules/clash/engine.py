"""Dealing, moving and looking: the calls of the shared protocol."""

from dataclasses import dataclass

from game.rules.clash.content import EDITIONS
from game.rules.clash.events import Drew, Event, Offered, TurnBegan
from game.rules.clash.legal import check, refusal
from game.rules.clash.model import (
    HIDDEN,
    OPENING_HAND,
    Action,
    Creature,
    Ending,
    Options,
    Side,
    State,
    View,
    altered,
    owner,
)
from game.rules.clash.table import Table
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
    head_start = EDITIONS[options.edition].head_start
    sides = Side(deck, pool=head_start * first), Side(other_deck, pool=head_start * (1 - first))
    events: list[Event] = []
    table = Table(State(options, sides, first, options.mode, options.starting_resources), events)
    for seat in (first, 1 - first) * OPENING_HAND:
        table.draw(seat)
    begin_turn(table)
    return table.settled(), tuple(events)


def apply(state: State, action: Action) -> tuple[State, tuple[Event, ...]]:
    if reason := refusal(state, action):
        raise RefusedError(reason)
    events: list[Event] = []
    return after(state, action, events), tuple(events)


def view(state: State, seat: int) -> View:
    sides = [altered(side, deck=_hidden(side.deck)) for side in state.sides]
    other = sides[1 - seat]
    sides[1 - seat] = altered(other, hand=_hidden(other.hand), offer=_hidden(other.offer))
    return View(**{**vars(state), "sides": tuple(sides), "seat": seat})


def _hidden(cards: tuple[int, ...]) -> tuple[int, ...]:
    return (HIDDEN,) * len(cards)


def preview(view: View, action: Action) -> Preview:
    if reason := check(view, action):
        raise RefusedError(reason)
    result = after(view, action)
    health, boards = zip(*((side.health, side.board) for side in result.sides), strict=True)
    return Preview(health, boards, result.ending)


def reveals(event: Event) -> bool:
    return isinstance(event, Drew | Offered | TurnBegan)


def opponent(state: State) -> str | None:
    is_bot = state.active == 1 and state.options.opponent != "human" and not state.ending
    return state.options.opponent if is_bot else None
