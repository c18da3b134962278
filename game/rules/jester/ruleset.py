"""A ruleset: every number and pool that decides what a seed and its moves come to."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

from game.rules.cards import JACK, Suit
from game.rules.jester.cards import EVERY_SUIT, SUIT_BITS, Card, Enhancement, SeenCard
from game.rules.jester.declarations import (
    NOBODY,
    Active,
    Boss,
    DeclarationError,
    Decree,
    EnhancementRule,
    Jester,
    Mask,
    Pack,
    Perks,
    Prop,
    Rank,
)
from game.rules.jester.effects import Trigger
from game.rules.jester.gains import Kind
from game.rules.jester.hands import Hand, HandValue
from game.rules.jester.operations import ChangeItems, CopyCards, CopyJesters, MakeCard, MakeItem, MakeJester
from game.rules.jester.wares import ITEM_SHELVES, Rarity, Shelf, Source, SourceKind, Ware

Goods: TypeAlias = Jester | Mask | Decree | Prop | Pack


@dataclass(frozen=True, eq=False, kw_only=True)
class Ruleset:
    # The pools, by id. Deals depend on their order.
    jesters: Mapping[str, Jester]
    masks: Mapping[str, Mask]
    decrees: Mapping[str, Decree]
    props: Mapping[str, Prop]
    packs: Mapping[str, Pack]
    bosses: Mapping[str, Boss]
    ranks: Mapping[str, Rank]
    enhancements: Mapping[str, EnhancementRule]
    debug_troupe: tuple[str, ...]

    # Cards and hands.
    base: Perks
    deck: tuple[Card, ...]
    smallest_deck: int  # that a decree may leave
    rank_chips: Mapping[int, int]
    hand_values: Mapping[Hand, HandValue]

    # The climb. The last audience of each venue is its Royal Command.
    venues: tuple[str, ...]
    audiences: tuple[str, ...]
    audience_percent: tuple[int, ...]  # of the venue's first target
    first_target: int
    encore_growth: int  # each encore multiplies the targets' growth by this
    last_act: int  # bounds debug runs and imported saves

    # Money.
    starting_money: int
    hand_pay: int  # for each unused hand
    discard_pay: int
    interest_step: int
    max_interest: int
    sale_percent: int  # of a jester's price
    least_sale: int
    item_sell_value: int

    # The shop. One of every pack follows the shelf's rerolled places.
    shelf: tuple[Shelf, ...]
    rarity_percent: Mapping[Rarity, int]
    prop_audience: int  # a new prop goes on sale before this audience of each venue
    first_reroll: int
    reroll_step: int

    # Bounds, so that no combination of effects can run away.
    max_repeats: int  # of one effect, and of one card's scoring
    max_chain: int  # triggers that effects may set off in one move
    max_cards: int  # in a run, destroyed ones included
    max_count: int  # for money, levels and counters

    def __post_init__(self) -> None:
        for owner in self._active():
            for effect in owner.effects:
                match effect.operation:
                    case MakeJester(id=str(id)) if id not in self.jesters:
                        raise DeclarationError(f"{owner.id} makes the unknown jester {id!r}")
                    case MakeItem(shelf=shelf, id=id) | ChangeItems(shelf=shelf, id=id):
                        if shelf not in ITEM_SHELVES:
                            raise DeclarationError(f"{owner.id} makes a {shelf}, which is not an item")
                        if id and Ware(shelf, id) not in self.goods:
                            raise DeclarationError(f"{owner.id} makes the unknown {shelf} {id!r}")

    @cached_property
    def goods(self) -> Mapping[Ware, Goods]:
        shelves: dict[Shelf, Mapping[str, Goods]] = {
            Shelf.JESTER: self.jesters,
            Shelf.MASK: self.masks,
            Shelf.DECREE: self.decrees,
            Shelf.PROP: self.props,
            Shelf.PACK: self.packs,
        }
        return {Ware(shelf, id): each for shelf, pool in shelves.items() for id, each in pool.items()}

    @cached_property
    def catalogue(self) -> tuple[Ware, ...]:
        """What a debug run may take."""
        return tuple(ware for ware in self.goods if ware.shelf is not Shelf.PACK)

    @cached_property
    def makes_cards(self) -> bool:
        return self._has(MakeCard, CopyCards)

    @cached_property
    def makes_jesters(self) -> bool:
        return self._has(MakeJester, CopyJesters)

    @cached_property
    def has_held_enhancements(self) -> bool:
        effects = (effect for rule in self.enhancements.values() for effect in rule.effects)
        return any(effect.trigger is Trigger.CARD_HELD for effect in effects)

    def declaration_of(self, source: Source) -> Active:
        return self._pools[source.kind][source.id]

    def name_of(self, source: Source) -> str:
        return self.declaration_of(source).name

    def sale_price(self, jester: Jester) -> int:
        return max(self.least_sale, jester.price * self.sale_percent // 100)

    def hand_base(self, hand: Hand, level: int) -> tuple[int, int]:
        """The chips and mult that scoring starts from."""
        return self.hand_values[hand].at(level)

    def see(self, card: Card, debuffed_suit: Suit | None = None, all_faces: bool = False) -> SeenCard:
        """What a card counts as. A debuffed one keeps only its rank and its printed suit."""
        chips = self.rank_chips[card.rank]
        multiplies = card.enhancement in self._multiplying
        is_wild = card.enhancement is not None and self.enhancements[card.enhancement].every_suit
        if debuffed_suit is not None and (is_wild or card.suit is debuffed_suit):
            return SeenCard(card, card.height, chips, SUIT_BITS[card.suit], False, True, multiplies)
        suits = EVERY_SUIT if is_wild else SUIT_BITS[card.suit]
        return SeenCard(card, card.height, chips, suits, all_faces or card.rank >= JACK, False, multiplies)

    @property
    def acts(self) -> int:
        """How many must be won to beat the King."""
        return len(self.venues) * len(self.audiences)

    def venue_of(self, act: int) -> int:
        """Acts count from 0 and venues from 1."""
        return act // len(self.audiences) + 1

    def audience_of(self, act: int) -> int:
        return act % len(self.audiences)

    def is_royal(self, act: int) -> bool:
        return self.audience_of(act) == len(self.audiences) - 1

    def venue_name(self, venue: int) -> str:
        encore = venue - len(self.venues)
        return f"Encore {encore}" if encore > 0 else self.venues[venue - 1]

    def act_name(self, act: int) -> str:
        return f"{self.venue_name(self.venue_of(act))}, {self.audiences[self.audience_of(act)]}"

    def target(self, rank: Rank, act: int, boss: Boss = NOBODY) -> int:
        venue = self.venue_of(act)
        percent = self.audience_percent[0 if boss.small_target else self.audience_of(act)]
        encore = max(0, venue - len(self.venues))
        steepening = self.encore_growth ** (encore * (encore + 1) // 2)
        plain = _to_ten(self.first_target * rank.growth ** (venue - 1) * percent * steepening, 100**venue)
        return _to_ten(plain * boss.target, 100)

    @cached_property
    def _pools(self) -> Mapping[SourceKind, Mapping[str, Active]]:
        return {
            SourceKind.JESTER: self.jesters,
            SourceKind.MASK: self.masks,
            SourceKind.DECREE: self.decrees,
            SourceKind.PROP: self.props,
            SourceKind.BOSS: self.bosses,
            SourceKind.ENHANCEMENT: self.enhancements,
        }

    @cached_property
    def _multiplying(self) -> frozenset[Enhancement]:
        return frozenset(rule.id for rule in self.enhancements.values() if rule.kind is Kind.TIMES)

    def _active(self) -> Iterator[Active]:
        for pool in self._pools.values():
            yield from pool.values()

    def _has(self, *operations: type) -> bool:
        effects = (effect for owner in self._active() for effect in owner.effects)
        return any(isinstance(effect.operation, operations) for effect in effects)


def _to_ten(numerator: int, denominator: int) -> int:
    """To the nearest 10, halves up."""
    return (numerator + 5 * denominator) // (10 * denominator) * 10
