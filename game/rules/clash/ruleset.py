"""Every number and pool of a duel, as one value."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from game.rules.clash.cards import Card, DeclarationError
from game.rules.clash.declarations import Courtier, Difficulty, House, Scoring, Twist
from game.rules.clash.effects import HELD_KINDS, Discount, MakesCard, Operation, Plunder, Trigger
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

    # What Houses changes. The defaults are Classic's.
    second_player_cards: int = 0  # more in the opening hand
    exhaustion: int = 0  # damage for drawing from an empty deck
    has_mulligan: bool = False
    has_sigils: bool = True
    is_adjustable: bool = True  # whether the win mode and the resources can be changed in play
    tells_triggers: bool = False  # whether an event names the source of each triggered ability
    houses: Mapping[str, House] = field(default_factory=dict)
    common: tuple[str, ...] = ()  # the cards that any house may hold
    courtiers: tuple[Courtier, ...] = ()  # in the Gauntlet's order
    difficulties: tuple[Difficulty, ...] = ()
    twists: Mapping[str, Twist] = field(default_factory=dict)
    offers: int = 0  # cards to choose from after a win in the Gauntlet
    min_deck: int = 0  # the fewest cards that removals may leave
    scoring: Scoring = field(default_factory=Scoring)

    def __post_init__(self) -> None:
        for id in (*self.order, *self.ultimates.values(), *self.locations.values()):
            if id not in self.cards:
                raise DeclarationError(f"the deck list has the unknown card {id!r}")
        for card in self.cards.values():
            for named in card.named_cards:
                if self.cards.get(named.id) != named:
                    raise DeclarationError(f"{card.id}: it names {named.id!r}, which is not in the ruleset")

    @cached_property
    def creature_triggers(self) -> frozenset[Trigger]:
        """The engine looks through the boards only for these."""
        lasting = [card for card in self.cards.values() if card.kind in ("creature", "rule")]
        return frozenset(trigger for card in lasting for trigger in card.by_trigger)

    @cached_property
    def makeable(self) -> frozenset[str]:
        """The ids of the cards that other cards make."""
        if self.uses(Plunder):
            return frozenset(id for id, card in self.cards.items() if card.kind in HELD_KINDS)
        return frozenset(each.card.id for each in self._operations if isinstance(each, MakesCard))

    @cached_property
    def _operations(self) -> tuple[Operation, ...]:
        abilities = [ability for card in self.cards.values() for ability in card.abilities]
        return tuple(operation for ability in abilities for operation in ability.operations)

    @cached_property
    def _operation_types(self) -> frozenset[type[Operation]]:
        return frozenset(map(type, self._operations))

    def uses(self, operation: type[Operation]) -> bool:
        """Whether any card does this."""
        return operation in self._operation_types

    @cached_property
    def has_creature_auras(self) -> bool:
        return any(card.auras for card in self.cards.values() if card.kind != "location")

    @cached_property
    def discounted_tribes(self) -> frozenset[str]:
        """The tribes whose price a creature or a rule can lower. Cards of no tribe count as the tribe ""."""
        auras = [aura for card in self.cards.values() if card.kind != "location" for aura in card.auras]
        tribes = frozenset(aura.tribe for aura in auras if isinstance(aura, Discount))
        return frozenset(card.tribe for card in self.cards.values()) if "" in tribes else tribes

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
