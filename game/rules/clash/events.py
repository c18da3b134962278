"""What has happened, with running totals. Only `Drew` and `Offered` name cards that one seat may not see."""

from dataclasses import dataclass, field
from typing import Literal

from game.rules.clash.cards import Sigil
from game.rules.clash.changes import Change
from game.rules.clash.model import Creature, Ending
from game.rules.clash.ruleset import Mode


@dataclass(frozen=True)
class Event:
    """An event's own fields say what happened. `changes` says what that did to the view."""

    changes: tuple[Change, ...] = field(default=(), kw_only=True, compare=False, repr=False)


@dataclass(frozen=True)
class TurnBegan(Event):
    seat: int
    turn: int
    pool: int
    energy: int


@dataclass(frozen=True)
class Drew(Event):
    seat: int
    card: int


@dataclass(frozen=True)
class Offered(Event):
    seat: int
    cards: tuple[int, ...]


@dataclass(frozen=True)
class Played(Event):
    seat: int
    card: int
    target: int | None
    overpaid: bool
    pool: int
    energy: int


@dataclass(frozen=True)
class Collected(Event):
    """A played card's sigil was counted: `count` of them so far."""

    seat: int
    sigil: Sigil
    count: int
    matches: int


@dataclass(frozen=True)
class Summoned(Event):
    creature: Creature
    made: bool = False  # by an effect, and not played from a hand


@dataclass(frozen=True)
class Located(Event):
    card: int


@dataclass(frozen=True)
class Ramped(Event):
    seat: int
    card: int
    pool: int


@dataclass(frozen=True)
class Promised(Event):
    """A refund falls due next turn."""

    seat: int
    refund: int


@dataclass(frozen=True)
class Attacked(Event):
    seat: int
    card: int
    target: int | None


@dataclass(frozen=True)
class Hurt(Event):
    """A player lost `amount` health after `blocked` was stopped. `dealt` is the other side's total."""

    seat: int
    amount: int
    blocked: int
    health: int
    dealt: int


@dataclass(frozen=True)
class Healed(Event):
    seat: int
    amount: int
    health: int


@dataclass(frozen=True)
class Braced(Event):
    seat: int
    amount: int
    block: int


@dataclass(frozen=True)
class Wounded(Event):
    """An `amount` of 0 broke the creature's shield."""

    creature: Creature
    amount: int


@dataclass(frozen=True)
class Boosted(Event):
    creature: Creature
    amount: int
    attack: int = 0  # what it deals, with auras


@dataclass(frozen=True)
class Mended(Event):
    creature: Creature
    amount: int


@dataclass(frozen=True)
class Transformed(Event):
    """The creature `card` gave its place to another."""

    card: int
    creature: Creature


@dataclass(frozen=True)
class Gained(Event):
    """A card was made in a hand, in sight of both players."""

    card: int


@dataclass(frozen=True)
class Lost(Event):
    """An effect took a card from a hand to the discards."""

    seat: int
    card: int


@dataclass(frozen=True)
class Died(Event):
    card: int


@dataclass(frozen=True)
class Discarded(Event):
    """From the hand if `chosen`; otherwise a spell that has resolved, or a location that was replaced."""

    card: int
    chosen: bool


@dataclass(frozen=True)
class Overflowed(Event):
    """A turn cannot end until `excess` more cards are discarded."""

    seat: int
    excess: int


@dataclass(frozen=True)
class TurnEnded(Event):
    seat: int
    carried: int


@dataclass(frozen=True)
class Adjusted(Event):
    mode: Mode
    starting_resources: int
    pool: int


@dataclass(frozen=True)
class Ended(Event):
    ending: Ending


@dataclass(frozen=True)
class Mulliganed(Event):
    """`count` cards went under the deck. Their replacements are drawn next."""

    seat: int
    count: int


@dataclass(frozen=True)
class PowerUsed(Event):
    seat: int
    card: int
    target: int | None


@dataclass(frozen=True)
class Triggered(Event):
    """What follows is the work of this creature, rule or discarded card."""

    card: int
    seat: int


@dataclass(frozen=True)
class Funded(Event):
    seat: int
    amount: int
    pool: int


@dataclass(frozen=True)
class Charged(Event):
    seat: int
    amount: int
    energy: int


@dataclass(frozen=True)
class Shielded(Event):
    creature: Creature


@dataclass(frozen=True)
class Upgraded(Event):
    """It follows the creature's `Boosted`."""

    creature: Creature


@dataclass(frozen=True)
class Plundered(Event):
    """`seat` took the top card of the other deck, in sight of both. `card` is its id in the taker's hand."""

    seat: int
    card: int


@dataclass(frozen=True)
class Exhausted(Event):
    """There was no card to draw. A `Hurt` follows."""

    seat: int


@dataclass(frozen=True)
class RewardOffered(Event):
    cards: tuple[str, ...]


@dataclass(frozen=True)
class DeckChanged(Event):
    change: Literal["added", "removed", "improved", "kept"]
    card: str


@dataclass(frozen=True)
class DuelBegan(Event):
    """The table was cleared for a Gauntlet's second duel, or a later one."""

    number: int
    first: int
