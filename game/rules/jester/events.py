"""What happened, in order. `money` and `score` are always the running totals afterwards."""

from dataclasses import dataclass
from typing import TypeAlias

from game.rules.jester.cards import Card
from game.rules.jester.effects import Owned
from game.rules.jester.hands import Hand
from game.rules.jester.tally import Tally
from game.rules.jester.wares import Ware
from game.rules.protocol import Outcome


@dataclass(frozen=True)
class ActBegan:
    act: int


@dataclass(frozen=True)
class Drew:
    cards: tuple[int, ...]


@dataclass(frozen=True)
class Played:
    tally: Tally
    score: int


@dataclass(frozen=True)
class Discarded:
    cards: tuple[int, ...]


@dataclass(frozen=True)
class Shattered:
    card: int


@dataclass(frozen=True)
class Earned:
    """A jester paid for something other than a hand or an act."""

    jester: str
    amount: int
    money: int


@dataclass(frozen=True)
class Changed:
    before: Owned
    after: Owned


@dataclass(frozen=True)
class Destroyed:
    jester: str


@dataclass(frozen=True)
class Taxed:
    amount: int
    money: int


@dataclass(frozen=True)
class ActWon:
    act: int
    score: int


@dataclass(frozen=True)
class PaidOut:
    lines: tuple[tuple[str, int], ...]
    money: int


@dataclass(frozen=True)
class Stocked:
    offers: tuple[Ware | None, ...]


@dataclass(frozen=True)
class Bought:
    ware: Ware
    price: int
    money: int


@dataclass(frozen=True)
class Sold:
    ware: Ware
    price: int
    money: int


@dataclass(frozen=True)
class Moved:
    jester: str
    to: int


@dataclass(frozen=True)
class PackOpened:
    choices: tuple[Ware, ...]


@dataclass(frozen=True)
class PackClosed:
    pick: Ware | None


@dataclass(frozen=True)
class LevelledUp:
    hand: Hand
    level: int


@dataclass(frozen=True)
class Edited:
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Banished:
    cards: tuple[int, ...]


@dataclass(frozen=True)
class Ended:
    outcome: Outcome


Event: TypeAlias = (
    ActBegan
    | Drew
    | Played
    | Discarded
    | Shattered
    | Earned
    | Changed
    | Destroyed
    | Taxed
    | ActWon
    | PaidOut
    | Stocked
    | Bought
    | Sold
    | Moved
    | PackOpened
    | PackClosed
    | LevelledUp
    | Edited
    | Banished
    | Ended
)


def reveals(event: Event) -> bool:
    """Plays and payouts may roll dice, so they count even when nothing is drawn."""
    return isinstance(event, Drew | Played | PaidOut | Stocked | PackOpened | Ended)
