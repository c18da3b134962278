"""Every number and pool of a duel, as one value."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from game.rules.clash.cards import Card, DeclarationError
from game.rules.clash.effects import MakesCard, Trigger
from game.rules.rulesets import revised

Mode = Literal["health", "collection", "sudden_death"]


@dataclass(frozen=True)
class WinMode:
    """The ways to win, besides taking all the opponent's health."""

    id: Mode
    name: str
    deck_size: int  # unless the options give one
    by_matches: bool = False  # collecting enough matches of sigils
    by_empty_deck: bool = False  # ending a turn in the lead, with no deck left


@dataclass(frozen=True, kw_only=True)
class Ruleset:
    """All that decides what a seed and its moves come to. A released one never changes."""

    cards: Mapping[str, Card]  # with those that only other cards make
    order: tuple[str, ...]  # a deck is the start of this list
    ultimates: Mapping[int, str]  # the places in `order` that each variant takes over
    locations: Mapping[int, str]
    win_modes: Mapping[str, WinMode]

    health: int
    opening_hand: int
    hand_limit: int
    board_limit: int
    head_start: int  # resources that the second player carries into their first turn
    max_capacity: int
    max_energy: int
    carry: int  # unspent resources kept for the next turn, before any resource card
    match_size: int
    draft_offer: int
    last_rounds: int  # played after both decks are empty
    attack_ends_play: bool
    victory_points: int
    points_per_health: int

    # What the options may ask for.
    deck_sizes: range
    starting_resources: range
    collection_targets: range

    # These keep any mix of cards finite.
    max_chain: int  # triggered abilities in one move
    max_made: int  # cards made for one side in a duel
    max_figure: int  # any attack, defence, pool, block or refund

    def __post_init__(self) -> None:
        for id in (*self.order, *self.ultimates.values(), *self.locations.values()):
            if id not in self.cards:
                raise DeclarationError(f"the deck list has the unknown card {id!r}")
        for card in self.cards.values():
            operations = [each for ability in card.abilities for each in ability.operations]
            for named in (named for operation in operations for named in operation.named_cards):
                if self.cards.get(named.id) != named:
                    raise DeclarationError(f"{card.id}: it names {named.id!r}, which is not in the ruleset")

    @cached_property
    def creature_triggers(self) -> frozenset[Trigger]:
        """The engine looks through the boards only for these."""
        creatures = [card for card in self.cards.values() if card.kind == "creature"]
        return frozenset(trigger for card in creatures for trigger in card.by_trigger)

    @cached_property
    def makeable(self) -> frozenset[str]:
        """The ids of the cards that other cards make."""
        abilities = [ability for card in self.cards.values() for ability in card.abilities]
        operations = [operation for ability in abilities for operation in ability.operations]
        return frozenset(each.card.id for each in operations if isinstance(each, MakesCard))

    @cached_property
    def has_creature_auras(self) -> bool:
        return any(card.auras for card in self.cards.values() if card.kind == "creature")

    def deck(self, size: int, *, energy: bool, locations: bool) -> tuple[Card, ...]:
        swaps: dict[int, str] = {}
        if energy:
            swaps |= self.ultimates
        if locations:
            swaps |= self.locations
        return tuple(self.cards[swaps.get(place, id)] for place, id in enumerate(self.order[:size]))

    def with_card(self, card: Card, at: tuple[int, ...] = ()) -> "Ruleset":
        """A later ruleset, with a card retuned or added, and put at these places of the deck list."""
        order = tuple(card.id if place in at else id for place, id in enumerate(self.order))
        return replace(self, cards=revised(self.cards, card), order=order)
