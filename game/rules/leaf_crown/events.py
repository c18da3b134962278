"""What happened. A field named as one of the view's is its running total after the event."""

from dataclasses import dataclass

from game.rules.cards import Suit
from game.rules.leaf_crown.combos import Score
from game.rules.protocol import Outcome


@dataclass(frozen=True)
class RoyalArrived:
    royal: int
    health: int
    royals_left: int


@dataclass(frozen=True)
class Drew:
    """Cards came to the hand: by the power of diamonds, or as a refill."""

    cards: tuple[int, ...]
    deck: int
    by_diamond: bool = False


@dataclass(frozen=True)
class Played:
    """Cards left the hand for the table."""

    cards: tuple[int, ...]
    worth: Score


@dataclass(frozen=True)
class Cancelled:
    """The royal cancelled the power of its own suit."""

    suit: Suit


@dataclass(frozen=True)
class Doubled:
    """The power of clubs."""

    damage: int


@dataclass(frozen=True)
class Shielded:
    """The power of spades."""

    gain: int
    shield: int


@dataclass(frozen=True)
class Recovered:
    """The power of hearts: these discards went under the deck, though not in this order."""

    cards: tuple[int, ...]
    deck: int
    discards: int


@dataclass(frozen=True)
class Struck:
    """The play hit the royal, and its cards went to the discard pile."""

    cards: tuple[int, ...]
    damage: int
    health: int
    discards: int


@dataclass(frozen=True)
class Scored:
    worth: Score
    score: int
    meter: int


@dataclass(frozen=True)
class RoyalFell:
    royal: int
    bounty: int
    score: int
    meter: int
    royals_left: int


@dataclass(frozen=True)
class StruckBack:
    """The royal attacked. If nothing is owed, the shield blocked it all."""

    attack: int
    absorbed: int
    shield: int
    owed: int


@dataclass(frozen=True)
class Defended:
    cards: tuple[int, ...]
    value: int
    owed: int
    discards: int


@dataclass(frozen=True)
class Discarded:
    """Cards were changed freely, which cools the meter."""

    cards: tuple[int, ...]
    meter: int
    discards: int


@dataclass(frozen=True)
class Ended:
    outcome: Outcome


Event = (
    RoyalArrived
    | Drew
    | Played
    | Cancelled
    | Doubled
    | Shielded
    | Recovered
    | Struck
    | Scored
    | RoyalFell
    | StruckBack
    | Defended
    | Discarded
    | Ended
)
