"""A run of Leaf Crown, what the player sees of it, and what the player can do. Cards and royals are ids."""

from dataclasses import dataclass
from functools import cached_property

from game.rules.cards import Suit
from game.rules.codec import added
from game.rules.leaf_crown.combos import Score
from game.rules.leaf_crown.content import Card, Mode
from game.rules.leaf_crown.modes import RULESETS
from game.rules.leaf_crown.ruleset import Amendment, Enemy, Intent, Ruleset
from game.rules.protocol import ImpossibleError


@dataclass(frozen=True)
class Options:
    mode: Mode = Mode.CLASSIC
    edition: int = 1
    difficulty: int = added(2, 1)
    twist: str = added(2, "")  # the id of one makes the run a short deal

    @property
    def ruleset(self) -> Ruleset:
        if self.twist and self.difficulty != 1:
            raise ImpossibleError("a twist has no difficulties: leave the difficulty at 1")
        return RULESETS.choose(self.mode, self.edition).at_difficulty(self.difficulty).with_twist(self.twist)

    @property
    def twist_rule(self) -> Amendment | None:
        return self.ruleset.twists.get(self.twist)


@dataclass(frozen=True)
class Edit:
    """The face of a card that an effect changed or made. A made card takes the next unused id."""

    card: int
    rank: int
    suit: Suit


@dataclass(frozen=True)
class Ally:
    """A royal that was recruited, and the card that it became."""

    card: int
    royal: int


@dataclass(frozen=True)
class Tally:
    """Counts of how a run with heirlooms was played. No rule reads them."""

    moves: int = 0
    attacks: int = 0
    high_cards: int = 0
    blooms: int = 0
    grafts: int = 0
    offered: tuple[str, ...] = ()


def faces_of(cards: tuple[Card, ...], edits: tuple[Edit, ...]) -> tuple[Card, ...]:
    """The face of every card, by id, once these edits are made."""
    if not edits:
        return cards
    faces = dict(enumerate(cards))
    for edit in edits:
        faces[edit.card] = Card(edit.rank, edit.suit)
    return tuple(faces.values())


@dataclass(frozen=True)
class State:
    options: Options
    rng: int  # shuffles the discards that return to the deck
    deck: tuple[int, ...]  # the top card first
    hand: tuple[int, ...]
    discards: tuple[int, ...]  # the most recent last
    royals: tuple[int, ...]  # in the order that they are met
    health: int
    falls: tuple[int, ...] = ()  # the score as each royal fell
    shield: int = 0
    meter: int = 0
    score: int = 0
    owed: int = 0  # the value still to be discarded in defence
    edits: tuple[Edit, ...] = added(2, ())  # the most recent last
    destroyed: tuple[int, ...] = added(2, ())
    rounds: int = added(2, 0)  # the attacks that a royal with intents has survived
    recruits: tuple[Ally, ...] = added(2, ())
    heirlooms: tuple[str, ...] = added(2, ())
    offer: tuple[str, ...] = added(2, ())  # the heirlooms to choose from, before play goes on
    offer_rng: int = added(2, 0)
    tally: Tally | None = added(2, None)

    @property
    def won(self) -> bool:
        return len(self.falls) == len(self.royals)

    @property
    def royal(self) -> int:
        """The royal on the table; after a win, the last to fall."""
        return self.royals[-1 if self.won else len(self.falls)]


@dataclass(frozen=True)
class View:
    options: Options
    deck: int  # how many cards it holds
    hand: tuple[int, ...]
    discards: tuple[int, ...]
    royal: int
    fallen: tuple[int, ...]
    royals_left: int  # counting the one on the table
    health: int
    shield: int
    meter: int
    score: int
    owed: int
    edits: tuple[Edit, ...] = ()
    destroyed: tuple[int, ...] = ()
    rounds: int = 0
    recruits: tuple[Ally, ...] = ()
    heirlooms: tuple[str, ...] = ()
    offer: tuple[str, ...] = ()

    @cached_property
    def ruleset(self) -> Ruleset:
        return self.options.ruleset.with_heirlooms(self.heirlooms)

    @cached_property
    def faces(self) -> tuple[Card, ...]:
        return faces_of(self.ruleset.cards, self.edits)

    @property
    def enemy(self) -> Enemy:
        return self.ruleset.royals[self.royal]

    @property
    def intent(self) -> Intent | None:
        """What the royal will do after the next attack."""
        return self.enemy.intent(self.rounds)

    @cached_property
    def blow(self) -> int:
        """How hard it will strike then, before the shield and whatever the play itself changes."""
        return self.ruleset.blow(self.royal, self.rounds)

    @property
    def can_bloom(self) -> bool:
        return self.ruleset.bloom is not None and self.meter == self.ruleset.full_meter

    @property
    def over(self) -> bool:
        return not self.royals_left or not self.hand

    def recruit_of(self, card: int) -> Enemy | None:
        return next((self.ruleset.royals[ally.royal] for ally in self.recruits if ally.card == card), None)


@dataclass(frozen=True)
class Play:
    """Attack with these cards. Their order does not matter."""

    cards: tuple[int, ...]


@dataclass(frozen=True)
class Discard:
    """Give up these cards, in defence if any is owed."""

    cards: tuple[int, ...]


@dataclass(frozen=True)
class Bloom:
    """Spend the full meter, and attack with these cards."""

    cards: tuple[int, ...]


@dataclass(frozen=True)
class Take:
    """Take one of the heirlooms on offer."""

    heirloom: str


@dataclass(frozen=True)
class Graft:
    """Turn the offer down, and put copies of this card from the hand under the deck."""

    card: int


Attack = Play | Bloom
Action = Play | Discard | Bloom | Take | Graft


@dataclass(frozen=True)
class PlayPreview(Score):
    """The play's score, and all else that it will do."""

    shielded: int
    drawn: int  # by a diamond, before any refill
    recovered: int
    cancelled: Suit | None  # a suit in the play whose power the royal cancels
    bounty: int  # above 0 if the royal falls; not counted in `points`
    absorbed: int
    owed: int
    total: int = 0  # all that the score will rise by
    falls: bool = False
    loses: bool = False  # it ends the run in defeat
    doomed: bool = False  # it loses, or leaves a defence that cannot be survived
    attack: int = 0  # the blow, before the shield
    health: int = 0  # the royal's, afterwards
    recruits: bool = False
    rules: tuple[str, ...] = ()  # the names of the heirlooms, royals and intents whose rules will act


@dataclass(frozen=True)
class DiscardPreview:
    value: int
    owed: int  # afterwards
    cooled: int
    loses: bool = False
    doomed: bool = False


@dataclass(frozen=True)
class ChoicePreview:
    deck: int  # how many cards it will hold
    loses: bool = False
    doomed: bool = False
