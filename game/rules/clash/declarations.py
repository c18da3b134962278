"""The kinds of thing that Houses declares, besides cards."""

from dataclasses import dataclass
from typing import Literal

from game.rules.clash.cards import Card

HouseId = Literal["dragon", "pirate", "forest", "cosmic"]


def deck(listing: str) -> tuple[str, ...]:
    """Card ids from a list such as "2 page, herald"."""
    ids: list[str] = []
    for entry in listing.split(","):
        *count, id = entry.split()
        ids += [id] * (int(count[0]) if count else 1)
    return tuple(ids)


@dataclass(frozen=True, kw_only=True)
class House:
    id: HouseId
    name: str
    plan: str  # how it wins
    weakness: str  # what beats it
    power: Card  # used at most once a turn
    trait: Card  # a rule that always holds for it
    cards: tuple[str, ...]  # those that only it may hold
    starter: tuple[str, ...]
    patron: str  # the courtier who plays it in a single duel
    gauntlet_health: int  # the houses are even in a duel, but not over seven with a deck that improves


@dataclass(frozen=True)
class Manner:
    """How much a bot cares about each thing, as a percentage of what sound play would."""

    name: str = "Sound"
    text: str = "Plays by the book."
    own_health: int = 100
    enemy_health: int = 100
    own_creatures: int = 100
    enemy_creatures: int = 100
    savings: int = 100  # cards in hand, unspent resources and charge


@dataclass(frozen=True, kw_only=True)
class Courtier:
    """An opponent, who has the trait of their house and a power of their own."""

    id: str
    name: str  # without "the"
    house: HouseId
    health: int
    deck: tuple[str, ...]
    power: Card
    prize: str  # a card of that deck, which is on offer to whoever wins
    manner: Manner


@dataclass(frozen=True)
class Difficulty:
    """One rule of the Gauntlet. It holds at its own level and at all those above."""

    name: str
    text: str
    own_health: int = 0
    rival_health: int = 0
    offers: int = 0
    improves_prizes: bool = False  # in the courtiers' decks
    rival_rules: tuple[Card, ...] = ()
    from_duel: int = 1  # the first in which the courtier has those rules


@dataclass(frozen=True, kw_only=True)
class Twist:
    """One short duel with a given deck, against a courtier, under an odd rule."""

    id: str
    name: str
    text: str
    house: HouseId
    deck: tuple[str, ...]
    courtier: str
    health: int = 20
    rival_health: int = 20
    rules: tuple[Card, ...] = ()
    rival_rules: tuple[Card, ...] = ()


@dataclass(frozen=True)
class Scoring:
    """What a duel of Houses is worth. Any win beats any loss, and nothing is gained by dragging one out."""

    win: int = 100
    per_health: int = 5  # left after a win
    per_round: int = 10  # that a win came before `slow_round`
    slow_round: int = 15
    per_damage: int = 2  # without a win, up to the rival's full health
