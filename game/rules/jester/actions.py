"""What the player can do."""

from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True)
class Play:
    """`cards` score in this order. `held` orders the rest of the hand; left empty, they stay as dealt."""

    cards: tuple[int, ...]
    held: tuple[int, ...] = ()


@dataclass(frozen=True)
class Discard:
    cards: tuple[int, ...]


@dataclass(frozen=True)
class Use:
    """Use the mask or decree in a slot; a decree names its cards."""

    slot: int
    cards: tuple[int, ...] = ()


@dataclass(frozen=True)
class Move:
    """Take the jester out of one slot, and put it back so that it lands in another."""

    slot: int
    to: int


@dataclass(frozen=True)
class SellJester:
    slot: int


@dataclass(frozen=True)
class SellItem:
    slot: int


@dataclass(frozen=True)
class Buy:
    """`offer` is a place in `View.offers`."""

    offer: int


@dataclass(frozen=True)
class Reroll:
    pass


@dataclass(frozen=True)
class Pick:
    """Take one of the open pack's cards."""

    choice: int


@dataclass(frozen=True)
class Skip:
    """Close the open pack, taking nothing."""


@dataclass(frozen=True)
class NextAct:
    pass


@dataclass(frozen=True)
class Encore:
    pass


@dataclass(frozen=True)
class Retire:
    """Decline the encore."""


@dataclass(frozen=True)
class Win:
    """In a debug run, clear the act."""


@dataclass(frozen=True)
class Take:
    """In a debug run, take anything for nothing. `ware` is a place in the ruleset's catalogue."""

    ware: int


@dataclass(frozen=True)
class BuyAndUse:
    """Buy a mask and use it at once, which needs no free slot."""

    offer: int


@dataclass(frozen=True)
class Accept:
    """Take the King's wager. It is answered with the opening hand in sight."""


@dataclass(frozen=True)
class Decline:
    """Turn the King's wager down. Any move that touches the cards does so too."""


# Links number the actions in this order: only ever append.
Action: TypeAlias = (
    Play
    | Discard
    | Use
    | Move
    | SellJester
    | SellItem
    | Buy
    | Reroll
    | Pick
    | Skip
    | NextAct
    | Encore
    | Retire
    | Win
    | Take
    | BuyAndUse
    | Accept
    | Decline
)
