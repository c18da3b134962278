"""A duel's options and state, and the moves that change it."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from game.rules.clash.cards import Card, Law
from game.rules.clash.content import EDITIONS, LATEST

if TYPE_CHECKING:
    from dataclasses import replace

    altered = replace
else:

    def altered(record, /, **changes):
        """`dataclasses.replace`, five times as fast: the bots spend much of their time here."""
        copy = object.__new__(type(record))
        copy.__dict__.update(record.__dict__, **changes)
        return copy


Mode = Literal["health", "collection", "sudden_death"]
Opponent = Literal["easy", "normal", "hard", "master", "human"]
Phase = Literal["draw", "play", "attack", "end"]
Cause = Literal["health", "collection", "sudden_death", "time"]

HEALTH = 20
OPENING_HAND = 5
HAND_LIMIT = 7
BOARD_LIMIT = 5
MAX_CAPACITY = 10
MAX_ENERGY = 6
CARRY = 1
MATCH = 3
DRAFT_OFFER = 3
LAST_ROUNDS = 5
DECK_SIZES = range(20, 61)
STARTING_RESOURCES = range(11)
COLLECTION_TARGETS = range(3, 7)

# A card's permanent id is its place in the deck list, and that much more than `SPAN` for seat 1.
SPAN = DECK_SIZES[-1]
HIDDEN = -1  # in a view, any card that the seat may not see

MODE_NAMES: dict[Mode, str] = {"health": "Health", "collection": "Collection", "sudden_death": "Sudden Death"}
_NO_LAW = Law()


def owner(card: int) -> int:
    return card // SPAN


@dataclass(frozen=True, kw_only=True)
class Options:
    """`theme` is a theme's id, or any short name. A `deck_size` of None is the mode's own."""

    edition: int = LATEST
    theme: str = "dragon"
    deck_size: int | None = None
    starting_resources: int = 1
    mode: Mode = "health"
    collection_target: int = 5
    opponent: Opponent = "normal"
    cards_per_turn: Literal["many", "one"] = "many"
    energy: bool = False
    locations: bool = False
    draft: bool = False

    @property
    def size(self) -> int:
        if self.deck_size is None:
            return 20 if self.mode == "sudden_death" else 30
        return self.deck_size

    @cached_property
    def cards(self) -> dict[int, Card]:
        """What each id stands for."""
        deck = EDITIONS[self.edition].deck(self.size, energy=self.energy, locations=self.locations)
        return {seat * SPAN + place: card for seat in (0, 1) for place, card in enumerate(deck)}


@dataclass(frozen=True)
class Creature:
    card: int
    attack: int
    health: int
    defence: int  # its health when unhurt
    shielded: bool
    status: Literal["resting", "ready", "spent"]


@dataclass(frozen=True)
class Side:
    deck: tuple[int, ...]  # the top card first
    hand: tuple[int, ...] = ()
    offer: tuple[int, ...] = ()  # the cards to draft from
    board: tuple[Creature, ...] = ()
    ramp: tuple[int, ...] = ()  # the resource cards played
    discards: tuple[int, ...] = ()
    health: int = HEALTH
    block: int = 0
    pool: int = 0  # between turns, what carries over
    refund: int = 0
    energy: int = 0
    dealt: int = 0
    sigils: tuple[int, int, int, int] = (0, 0, 0, 0)  # cards played of each

    @property
    def matches(self) -> int:
        sun, moon, star, tide = self.sigils
        return sun // MATCH + moon // MATCH + star // MATCH + tide // MATCH

    @property
    def most_carried(self) -> int:
        return CARRY + len(self.ramp)


@dataclass(frozen=True)
class Ending:
    winner: int | None
    cause: Cause
    tied: bool = False  # both won at once, so the player whose effect it was lost


@dataclass(frozen=True)
class State:
    """Both decks are shuffled at the start and no card rolls dice, so a duel keeps no generator."""

    options: Options
    sides: tuple[Side, Side]
    active: int
    mode: Mode  # this and `starting_resources` can change in play; the options keep how the duel began
    starting_resources: int
    turn: int = 1  # two to a round
    phase: Phase = "play"
    played: int = 0  # cards, this turn
    discarded: bool = False  # whether the active side has discarded this turn
    location: int | None = None
    last_turn: int | None = None  # set once both decks are empty
    adjusted: bool = False
    ending: Ending | None = None

    @property
    def round(self) -> int:
        return (self.turn + 1) // 2

    @property
    def first(self) -> int:
        """The seat that started."""
        return self.active if self.turn % 2 else 1 - self.active

    @property
    def law(self) -> Law:
        return _NO_LAW if self.location is None else self.options.cards[self.location].law or _NO_LAW

    def capacity(self, seat: int) -> int:
        turns = self.round if seat == self.first else self.turn // 2
        return min(MAX_CAPACITY, self.starting_resources + max(0, turns - 1) + len(self.sides[seat].ramp))

    def price(self, card: int, overpay: bool = False) -> int:
        face = self.options.cards[card]
        cost = face.cost if self.location is None else max(0, face.cost - self.law.discount)
        return cost + face.overpay.extra if overpay and face.overpay else cost

    def creature(self, card: int) -> Creature | None:
        for creature in self.sides[0 if card < SPAN else 1].board:
            if creature.card == card:
                return creature
        return None


@dataclass(frozen=True, kw_only=True)
class View(State):
    """The state as one seat knows it: both decks, and the other hand and offer, are all `HIDDEN`."""

    seat: int


@dataclass(frozen=True)
class Play:
    """`target` is a creature's id; None is the opponent, or no one for a card that takes no target."""

    card: int
    target: int | None = None
    overpay: bool = False


@dataclass(frozen=True)
class Attack:
    """`target` is a creature's id; None is the opponent."""

    card: int
    target: int | None = None


@dataclass(frozen=True)
class EndTurn:
    """With a hand over the limit, the turn passes once enough has been discarded."""


@dataclass(frozen=True)
class Discard:
    card: int


@dataclass(frozen=True)
class Pick:
    card: int


@dataclass(frozen=True)
class SetMode:
    mode: Mode


@dataclass(frozen=True)
class SetResources:
    amount: int


Action = Play | Attack | EndTurn | Discard | Pick | SetMode | SetResources
