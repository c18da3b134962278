"""What happened. A field named as one of the view's is its running total after the event.

Cards that reach the discard pile are listed in the order in which they lie there.
"""

from dataclasses import dataclass

from game.rules.cards import Suit
from game.rules.leaf_crown.effect import SourceKind
from game.rules.leaf_crown.model import Edit
from game.rules.leaf_crown.operations import Pile
from game.rules.protocol import Outcome


@dataclass(frozen=True)
class RoyalArrived:
    royal: int
    health: int
    royals_left: int


@dataclass(frozen=True)
class Drew:
    """Cards came to the hand: by an effect, or as a refill."""

    cards: tuple[int, ...]
    deck: int
    by_effect: bool = False


@dataclass(frozen=True)
class Played:
    """Cards left the hand for the table."""

    cards: tuple[int, ...]
    combo: str


@dataclass(frozen=True)
class Cancelled:
    """A suit in the play lost its power."""

    suit: Suit


@dataclass(frozen=True)
class Boosted:
    """The damage of the play changed."""

    before: int
    damage: int
    power: Suit | None  # the suit whose power did it


@dataclass(frozen=True)
class Shielded:
    gain: int  # below zero for a loss
    shield: int


@dataclass(frozen=True)
class MeterChanged:
    gain: int  # below zero for a loss
    meter: int


@dataclass(frozen=True)
class Rewarded:
    points: int
    score: int


@dataclass(frozen=True)
class Healed:
    gain: int
    health: int


@dataclass(frozen=True)
class CardMade:
    edit: Edit
    pile: Pile
    deck: int


@dataclass(frozen=True)
class CardsChanged:
    edits: tuple[Edit, ...]


@dataclass(frozen=True)
class CardsDestroyed:
    cards: tuple[int, ...]


@dataclass(frozen=True)
class Recovered:
    """These discards went under the deck, though not in this order."""

    cards: tuple[int, ...]
    deck: int
    power: Suit | None


@dataclass(frozen=True)
class Struck:
    """The play hit the royal, and its cards went to the discard pile."""

    cards: tuple[int, ...]
    damage: int
    health: int


@dataclass(frozen=True)
class Scored:
    combo: str
    multiplier: int
    points: int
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
    owed: int


@dataclass(frozen=True)
class Defended:
    cards: tuple[int, ...]
    value: int
    owed: int


@dataclass(frozen=True)
class Discarded:
    """Cards were changed freely, which cools the meter."""

    cards: tuple[int, ...]
    meter: int
    cooled: int


@dataclass(frozen=True)
class Bloomed:
    """The play spent the meter."""

    meter: int


@dataclass(frozen=True)
class Granted:
    """A suit that is not in the play lends its power."""

    suit: Suit


@dataclass(frozen=True)
class Invoked:
    """A rule acted. What it did follows."""

    kind: SourceKind
    id: str
    name: str
    text: str


@dataclass(frozen=True)
class Intended:
    """The royal shows its next intent."""

    rounds: int


@dataclass(frozen=True)
class Wounded:
    """The royal was hurt outside an attack."""

    damage: int
    health: int


@dataclass(frozen=True)
class Forfeited:
    """Cards were taken from the hand to the discard pile."""

    cards: tuple[int, ...]


@dataclass(frozen=True)
class Recruited:
    """A fallen royal changes sides. Its card is made next."""

    royal: int
    card: int


@dataclass(frozen=True)
class Rested:
    """These discards went under the deck, though not in this order."""

    cards: tuple[int, ...]
    deck: int


@dataclass(frozen=True)
class Offered:
    heirlooms: tuple[str, ...]


@dataclass(frozen=True)
class Took:
    heirloom: str


@dataclass(frozen=True)
class Grafted:
    """The offer was turned down. The copies of this card are made next."""

    card: int


@dataclass(frozen=True)
class Ended:
    outcome: Outcome


Event = (
    RoyalArrived
    | Drew
    | Played
    | Cancelled
    | Boosted
    | MeterChanged
    | Rewarded
    | Healed
    | CardMade
    | CardsChanged
    | CardsDestroyed
    | Shielded
    | Recovered
    | Struck
    | Scored
    | RoyalFell
    | StruckBack
    | Defended
    | Discarded
    | Bloomed
    | Granted
    | Invoked
    | Intended
    | Wounded
    | Forfeited
    | Recruited
    | Rested
    | Offered
    | Took
    | Grafted
    | Ended
)
