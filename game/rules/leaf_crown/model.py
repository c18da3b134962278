"""A run of Leaf Crown, what the player sees of it, and what the player can do. Cards and royals are ids."""

from dataclasses import dataclass
from functools import cached_property

from game.rules.cards import Suit
from game.rules.codec import added
from game.rules.leaf_crown.combos import Score
from game.rules.leaf_crown.content import Card, Mode
from game.rules.leaf_crown.modes import RULESETS
from game.rules.leaf_crown.ruleset import Enemy, Ruleset


@dataclass(frozen=True)
class Options:
    mode: Mode = Mode.CLASSIC
    edition: int = 1

    @property
    def ruleset(self) -> Ruleset:
        return RULESETS.choose(self.mode, self.edition)


@dataclass(frozen=True)
class Edit:
    """The face of a card that an effect changed or made. A made card takes the next unused id."""

    card: int
    rank: int
    suit: Suit


def faces_of(ruleset: Ruleset, edits: tuple[Edit, ...]) -> tuple[Card, ...]:
    """The face of every card in a run, by id."""
    if not edits:
        return ruleset.cards
    faces = dict(enumerate(ruleset.cards))
    for edit in edits:
        faces[edit.card] = Card(edit.rank, edit.suit)
    return tuple(faces.values())


@dataclass(frozen=True)
class State:
    options: Options
    rng: int  # shuffles what hearts recover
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

    @cached_property
    def ruleset(self) -> Ruleset:
        return self.options.ruleset

    @cached_property
    def faces(self) -> tuple[Card, ...]:
        return faces_of(self.ruleset, self.edits)

    @property
    def enemy(self) -> Enemy:
        return self.ruleset.royals[self.royal]

    @property
    def over(self) -> bool:
        return not self.royals_left or not self.hand


@dataclass(frozen=True)
class Play:
    """Attack with these cards. Their order does not matter."""

    cards: tuple[int, ...]


@dataclass(frozen=True)
class Discard:
    """Give up these cards, in defence if any is owed."""

    cards: tuple[int, ...]


Action = Play | Discard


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


@dataclass(frozen=True)
class DiscardPreview:
    value: int
    owed: int  # afterwards
    cooled: int
    loses: bool = False
    doomed: bool = False
