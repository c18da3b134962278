"""What an effect may look at, and the queries by which it looks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Flag, auto
from typing import Generic, TypeAlias, TypeVar

from game.rules.jester.cards import SeenCard
from game.rules.jester.hands import Hand
from game.rules.jester.wares import Owned, Rarity, Ware

T = TypeVar("T")

# Uniform below its argument. The highest result is the one that an effect hopes for.
Roll: TypeAlias = Callable[[int], int]


class Fact(Flag):
    """What exists only at some triggers, or for some owners. An effect that needs more is refused."""

    NONE = 0
    SCORE = auto()
    REPEAT = auto()
    CARD = auto()
    HELD_CARD = auto()
    CARDS = auto()
    POKER_HAND = auto()
    HAND = auto()
    JESTER = auto()
    RESULT = auto()
    DEAL = auto()
    SHOP = auto()


FACT_WORDS = {
    Fact.SCORE: "a score that is being counted",
    Fact.REPEAT: "a card that may score again",
    Fact.CARD: "one card to look at",
    Fact.HELD_CARD: "a card left in hand to look at",
    Fact.CARDS: "cards that were played, discarded or chosen",
    Fact.POKER_HAND: "a poker hand",
    Fact.HAND: "a dealt hand",
    Fact.JESTER: "a jester as its owner",
    Fact.RESULT: "a hand that has been scored",
    Fact.DEAL: "an act that has just begun",
    Fact.SHOP: "an open shop",
}


@dataclass(slots=True)
class Context:
    """The run as an effect finds it. The fields after `roll` are set only where their `Fact` holds."""

    jesters: list[Owned]
    rarities: Sequence[Rarity]
    sale_prices: Sequence[int]  # of each jester, before its own bonus
    jester_slots: int
    items: Sequence[Ware]
    deck: Callable[[], Sequence[SeenCard]]
    money: int
    hands: int
    discards: int
    pile: int
    interest: int
    royal: bool
    deck_size: int
    made: Sequence[Hand]  # earlier in this act
    plays: Sequence[int]
    favour: int
    scandals: int
    double_acts: int  # that are performing
    is_wagering: bool  # a whim is accepted, and not yet broken
    roll: Roll
    card: SeenCard
    slot: int = 0  # of the jester whose effect it is, even when a copier acts
    cards: Sequence[SeenCard] = ()
    held: Sequence[SeenCard] = ()
    poker_hand: Hand = Hand.HIGH_CARD
    scoring: Sequence[SeenCard] = ()
    contains: Sequence[Hand] = ()
    times_played: int = 0
    percent_of_target: int = 0  # the act's score, with the hand just played


@dataclass(frozen=True, slots=True)
class Query(Generic[T]):
    """A question that an effect asks of its context."""

    name: str
    read: Callable[[Context], T]
    needs: Fact = Fact.NONE
    rolls: bool = False


Condition: TypeAlias = Query[bool]
Count: TypeAlias = Query[int]
CardSelector: TypeAlias = Query[Sequence[SeenCard]]
JesterSelector: TypeAlias = Query[Sequence[int]]  # gives slots
ItemSelector: TypeAlias = Query[Sequence[Ware]]


def query(needs: Fact = Fact.NONE) -> Callable[[Callable[[Context], T]], Query[T]]:
    """Make a query of a function."""
    return lambda read: Query(read.__name__, read, needs)
