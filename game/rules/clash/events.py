"""What has happened, with running totals. Only `Drew` and `Offered` name cards that one seat may not see."""

from dataclasses import dataclass

from game.rules.clash.cards import Sigil
from game.rules.clash.model import Creature, Ending, Mode


@dataclass(frozen=True)
class TurnBegan:
    seat: int
    turn: int
    pool: int
    energy: int


@dataclass(frozen=True)
class Drew:
    seat: int
    card: int


@dataclass(frozen=True)
class Offered:
    seat: int
    cards: tuple[int, ...]


@dataclass(frozen=True)
class Played:
    seat: int
    card: int
    target: int | None
    overpaid: bool
    pool: int
    energy: int


@dataclass(frozen=True)
class Collected:
    """A played card's sigil was counted: `count` of them so far."""

    seat: int
    sigil: Sigil
    count: int
    matches: int


@dataclass(frozen=True)
class Summoned:
    creature: Creature


@dataclass(frozen=True)
class Located:
    card: int


@dataclass(frozen=True)
class Ramped:
    seat: int
    card: int
    pool: int


@dataclass(frozen=True)
class Promised:
    """A refund falls due next turn."""

    seat: int
    refund: int


@dataclass(frozen=True)
class Attacked:
    seat: int
    card: int
    target: int | None


@dataclass(frozen=True)
class Hurt:
    """A player lost `amount` health after `blocked` was stopped. `dealt` is the other side's total."""

    seat: int
    amount: int
    blocked: int
    health: int
    dealt: int


@dataclass(frozen=True)
class Healed:
    seat: int
    amount: int
    health: int


@dataclass(frozen=True)
class Braced:
    seat: int
    amount: int
    block: int


@dataclass(frozen=True)
class Wounded:
    """An `amount` of 0 broke the creature's shield."""

    creature: Creature
    amount: int


@dataclass(frozen=True)
class Boosted:
    creature: Creature
    amount: int


@dataclass(frozen=True)
class Died:
    card: int


@dataclass(frozen=True)
class Discarded:
    """From the hand if `chosen`; otherwise a spell that has resolved, or a location that was replaced."""

    card: int
    chosen: bool


@dataclass(frozen=True)
class Overflowed:
    """A turn cannot end until `excess` more cards are discarded."""

    seat: int
    excess: int


@dataclass(frozen=True)
class TurnEnded:
    seat: int
    carried: int


@dataclass(frozen=True)
class Adjusted:
    mode: Mode
    starting_resources: int
    pool: int


@dataclass(frozen=True)
class Ended:
    ending: Ending


Event = (
    TurnBegan
    | Drew
    | Offered
    | Played
    | Collected
    | Summoned
    | Located
    | Ramped
    | Promised
    | Attacked
    | Hurt
    | Healed
    | Braced
    | Wounded
    | Boosted
    | Died
    | Discarded
    | Overflowed
    | TurnEnded
    | Adjusted
    | Ended
)
