"""Dealing, moving and looking: the calls of the shared protocol."""

from dataclasses import dataclass

from game.rules.clash import gauntlet, lineup
from game.rules.clash.changes import hidden, with_changes
from game.rules.clash.events import Drew, Event, Lost, Offered, Plundered, RewardOffered, TurnBegan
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
    if options.ruleset.houses:
        return _start_houses(options, seed)
    decks = [
        Rng(stream(seed, f"clash deck {seat}")).shuffled(id for id in options.cards if owner(id) == seat)
        for seat in (0, 1)
    ]
    return deal(options, decks[0], decks[1], first=Rng(stream(seed, "clash first")).below(2))


def _start_houses(options: Options, seed: str) -> tuple[State, tuple[Event, ...]]:
    luck = stream(seed, "clash houses")
    run = gauntlet.begin(options)
    empty = State(options, (Side(()), Side(())), 0, options.mode, options.starting_resources)
    events: list[Event] = []
    duel = Resolution(altered(empty, gauntlet=run, luck=luck if run else 0), events)
    lineup.seat_players(duel, luck)
    lineup.open_duel(duel)
    return duel.finish(), tuple(events)


def deal(
    options: Options, deck: tuple[int, ...], other_deck: tuple[int, ...], first: int
) -> tuple[State, tuple[Event, ...]]:
    """Open a duel with the decks in this order."""
    ruleset = options.ruleset

    def side(seat: int, cards: tuple[int, ...]) -> Side:
        pool = 0 if seat == first else ruleset.head_start
        return Side(cards, health=ruleset.health, max_health=ruleset.health, pool=pool)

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
    return View(**{**vars(state), "sides": tuple(sides), "luck": 0, "seat": seat})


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
    return isinstance(event, Drew | Offered | TurnBegan | Lost | Plundered | RewardOffered)


def opponent(state: State) -> str | None:
    options = state.options
    if state.active == 0 or options.opponent == "human" or state.ending:
        return None
    return "courtier" if state.gauntlet or options.twist else options.opponent
