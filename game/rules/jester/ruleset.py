"""A ruleset: every number and pool that decides what a seed and its moves come to."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import prod
from typing import TypeAlias

from game.rules.cards import JACK, Suit
from game.rules.jester.cards import COLOUR_BITS, EVERY_SUIT, SUIT_BITS, Card, Enhancement, SeenCard
from game.rules.jester.declarations import (
    NOBODY,
    Active,
    Boss,
    DeclarationError,
    Decree,
    DoubleAct,
    EnhancementRule,
    FinishRule,
    Jester,
    Mask,
    Pack,
    Perks,
    Prize,
    Prop,
    Rank,
    Scandal,
    SealRule,
    Twist,
    Whim,
)
from game.rules.jester.effects import Trigger
from game.rules.jester.gains import Kind
from game.rules.jester.hands import Hand, HandValue
from game.rules.jester.operations import (
    ChangeItems,
    CopyCards,
    CopyJesters,
    Grant,
    MakeCard,
    MakeItem,
    MakeJester,
    OpenPack,
)
from game.rules.jester.wares import ITEM_SHELVES, Rarity, Shelf, Source, SourceKind, Ware

Goods: TypeAlias = Jester | Mask | Decree | Prop | Pack | Scandal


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
    max_steps: int = 10**6  # of a score, after which no card scores again
    safe_deck: int = 0  # no effect destroys a card of a deck this small

    # What Classic goes without.
    seals: Mapping[str, SealRule] = field(default_factory=dict)
    finishes: Mapping[str, FinishRule] = field(default_factory=dict)
    double_acts: Mapping[str, DoubleAct] = field(default_factory=dict)
    scandals: Mapping[str, Scandal] = field(default_factory=dict)
    venue_targets: tuple[int, ...] = ()  # each venue's first, in place of an even growth
    first_acts: Mapping[Shelf, int] = field(default_factory=dict)  # before which a shelf is not stocked
    one_pack: bool = False  # is on sale, and not one of each
    rarity_step: Mapping[Rarity, int] = field(default_factory=dict)  # added to the odds at each venue
    first_partner_act: int = 0
    favourite_mask_percent: int = 0  # the chance that the first mask is for the hand played most
    spare_hand_percent: int = 0  # of the target, that each unused hand adds to a won act's score
    has_encore: bool = True

    # The King.
    whims: Mapping[str, Whim] = field(default_factory=dict)
    prizes: Mapping[str, Prize] = field(default_factory=dict)
    first_whim_act: int = 0
    whims_are_orders: bool = False
    starting_favour: int = 0
    max_favour: int = 0
    broken_favour: int = 0  # lost with a broken whim
    favour_per_dollar: int = 1  # of his tip
    grudge_percent: int = 0  # by which each raises a Royal Command's target

    # What a run may choose, and what it chose.
    costumes: Mapping[str, Twist] = field(default_factory=dict)
    challenges: Mapping[str, Twist] = field(default_factory=dict)
    short_deals: Mapping[str, Twist] = field(default_factory=dict)
    difficulties: tuple[Twist, ...] = ()
    twists: tuple[Twist, ...] = ()
    fixed_troupe: tuple[str, ...] = ()  # who cannot be sold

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
                    case OpenPack(id) if id not in self.packs:
                        raise DeclarationError(f"{owner.id} opens the unknown pack {id!r}")
        for act in self.double_acts.values():
            if unknown := set(act.partners) - self.jesters.keys():
                raise DeclarationError(f"{act.id} needs the unknown jester {min(unknown)!r}")

    def twisted(self, twist: Twist) -> "Ruleset":
        base = self.base.plus([twist.perks]) if twist.perks else self.base
        return replace(self, base=base, twists=(*self.twists, twist), **twist.changes)

    @cached_property
    def goods(self) -> Mapping[Ware, Goods]:
        shelves: dict[Shelf, Mapping[str, Goods]] = {
            Shelf.JESTER: self.jesters,
            Shelf.MASK: self.masks,
            Shelf.DECREE: self.decrees,
            Shelf.PROP: self.props,
            Shelf.PACK: self.packs,
            Shelf.SCANDAL: self.scandals,
        }
        return {Ware(shelf, id): each for shelf, pool in shelves.items() for id, each in pool.items()}

    @cached_property
    def catalogue(self) -> tuple[Ware, ...]:
        """What a debug run may take."""
        return tuple(ware for ware in self.goods if ware.shelf not in (Shelf.PACK, Shelf.SCANDAL))

    @cached_property
    def makes_cards(self) -> bool:
        return self._has(MakeCard, CopyCards)

    @cached_property
    def makes_jesters(self) -> bool:
        return self._has(MakeJester, CopyJesters)

    @cached_property
    def grants_moves(self) -> bool:
        return self._has(Grant)

    @cached_property
    def held_enhancements(self) -> frozenset[Enhancement]:
        """Those that act from the hand."""
        rules = self.enhancements.values()
        return frozenset(
            rule.id for rule in rules if any(each.trigger is Trigger.CARD_HELD for each in rule.effects)
        )

    @cached_property
    def always_scoring(self) -> frozenset[Enhancement]:
        return frozenset(rule.id for rule in self.enhancements.values() if rule.always_scores)

    def double_acts_of(self, jester: str) -> list[DoubleAct]:
        return self._double_acts_by_jester.get(jester, [])

    def rerolled_at(self, act: int) -> tuple[Shelf, ...]:
        """The places that a reroll changes, in the shop before this act."""
        return tuple(shelf for shelf in self.shelf if self.is_stocked(shelf, act))

    def shelf_at(self, act: int) -> tuple[Shelf, ...]:
        """Every place but the prop's."""
        if not self.is_stocked(Shelf.PACK, act):
            return self.rerolled_at(act)
        return self.rerolled_at(act) + (Shelf.PACK,) * (1 if self.one_pack else len(self.packs))

    def is_stocked(self, shelf: Shelf, act: int) -> bool:
        return act >= self.first_acts.get(shelf, 0)

    def rarity_odds(self, venue: int) -> dict[Rarity, int]:
        steps = min(venue, len(self.venues)) - 1
        odds = self.rarity_percent.items()
        return {rarity: percent + steps * self.rarity_step.get(rarity, 0) for rarity, percent in odds}

    def declaration_of(self, source: Source) -> Active:
        return self._pools[source.kind][source.id]

    def name_of(self, source: Source) -> str:
        return self.declaration_of(source).name

    def sale_price(self, jester: Jester) -> int:
        return max(self.least_sale, jester.price * self.sale_percent // 100)

    def hand_base(self, hand: Hand, level: int) -> tuple[int, int]:
        """The chips and mult that scoring starts from."""
        return self.hand_values[hand].at(level)

    def see(
        self,
        card: Card,
        debuffed_suit: Suit | None = None,
        all_faces: bool = False,
        two_colours: bool = False,
    ) -> SeenCard:
        """What a card counts as. A debuffed one keeps only its rank and its printed suit."""
        chips = self.rank_chips[card.rank]
        multiplies = card.enhancement in self._multiplying
        is_wild = card.enhancement is not None and self.enhancements[card.enhancement].every_suit
        if debuffed_suit is not None and (is_wild or card.suit is debuffed_suit):
            return SeenCard(card, card.height, chips, SUIT_BITS[card.suit], False, True, multiplies)
        bits = COLOUR_BITS if two_colours else SUIT_BITS
        suits = EVERY_SUIT if is_wild else bits[card.suit]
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

    def target(self, rank: Rank, act: int, boss: Boss = NOBODY, rises: Sequence[int] = ()) -> int:
        """Each of the `rises` is a percentage of the target as all the others leave it."""
        venue = self.venue_of(act)
        percent = self.audience_percent[0 if boss.small_target else self.audience_of(act)]
        encore = max(0, venue - len(self.venues))
        steepening = self.encore_growth ** (encore * (encore + 1) // 2)
        listed = (self.venue_targets or (self.first_target,))[:venue]
        beyond = venue - len(listed)
        plain = _to_ten(listed[-1] * rank.growth**beyond * percent * steepening, 100 ** (beyond + 1))
        return _to_ten(plain * boss.target * prod([100 + rise for rise in rises]), 100 ** (len(rises) + 1))

    @cached_property
    def _pools(self) -> Mapping[SourceKind, Mapping[str, Active]]:
        return {
            SourceKind.JESTER: self.jesters,
            SourceKind.MASK: self.masks,
            SourceKind.DECREE: self.decrees,
            SourceKind.PROP: self.props,
            SourceKind.BOSS: self.bosses,
            SourceKind.ENHANCEMENT: self.enhancements,
            SourceKind.SEAL: self.seals,
            SourceKind.FINISH: self.finishes,
            SourceKind.DOUBLE_ACT: self.double_acts,
            SourceKind.WHIM: self.whims,
            SourceKind.PRIZE: self.prizes,
            SourceKind.SCANDAL: self.scandals,
            SourceKind.TWIST: {twist.id: twist for twist in self.twists},
        }

    @cached_property
    def _double_acts_by_jester(self) -> Mapping[str, list[DoubleAct]]:
        acts: dict[str, list[DoubleAct]] = {}
        for act in self.double_acts.values():
            for partner in act.partners:
                acts.setdefault(partner, []).append(act)
        return acts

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
