"""A run's options, what the player can see of it, and the little that is hidden."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum

from game.rules.codec import added
from game.rules.jester.cards import Card
from game.rules.jester.classic import CLASSIC
from game.rules.jester.declarations import NOBODY, Boss, DoubleAct, Jester, Perks, Rank, Whim
from game.rules.jester.hands import Hand
from game.rules.jester.lasting import target_rises, total_perks
from game.rules.jester.modes import PLAIN_COSTUME, ruleset_for
from game.rules.jester.mood import Mood, mood_of
from game.rules.jester.pairings import Pairing, pairings
from game.rules.jester.ruleset import Ruleset
from game.rules.jester.wares import Owned, Rarity, Shelf, Ware


@dataclass(frozen=True)
class Options:
    """`rank` is "fool", "courtier" or "favourite". A `debug` run may cheat, and sets no records.

    `mode` is "classic" or "revels". The Revels have no ranks, and take the options after it instead.
    A `twist` is the id of one of their short deals, and goes with no costume, challenge or difficulty.
    """

    rank: str = "fool"
    debug: bool = False
    edition: int = 1
    mode: str = added(2, "classic")
    costume: str = added(2, PLAIN_COSTUME)
    challenge: str = added(2, "")
    difficulty: int = added(2, 1)
    twist: str = added(2, "")

    @property
    def ruleset(self) -> Ruleset:
        return ruleset_for(self.edition, self.mode, self.costume, self.challenge, self.difficulty, self.twist)


class Phase(StrEnum):
    ACT = "act"
    SHOP = "shop"
    TRIUMPH = "triumph"  # the King is beaten, and the encore is on offer
    OVER = "over"


class Ending(StrEnum):
    LOST = "lost"
    RETIRED = "retired"  # on beating the King
    ENCORE_LOST = "encore_lost"  # the run is won all the same


class Stage(StrEnum):
    OFFERED = "offered"
    ACCEPTED = "accepted"
    BROKEN = "broken"


@dataclass(frozen=True)
class Wager:
    """The King's whim for one act, and the prize for keeping it."""

    whim: str
    prize: str
    stage: Stage = Stage.OFFERED
    progress: int = 0


@dataclass(frozen=True)
class Shop:
    """One visit. A bought offer leaves None in its place."""

    shelf: tuple[Ware | None, ...] = ()
    paid_rerolls: int = 0
    free_rerolls: int = 0
    pack: tuple[Ware, ...] = ()


@dataclass(frozen=True)
class View:
    """All of a run but the order of the draw pile and the dice.

    Cards are named by id, their place in `cards`. In the shop, `act` is the act to come.
    """

    options: Options
    phase: Phase = Phase.ACT
    act: int = 0
    bosses: tuple[str, ...] = ()  # one for each venue so far
    scores: tuple[int, ...] = ()  # one for each act won
    best_hand: int = 0
    money: int = CLASSIC.starting_money
    jesters: tuple[Owned, ...] = ()
    items: tuple[Ware, ...] = ()  # masks and decrees
    props: tuple[str, ...] = ()
    levels: tuple[int, ...] = (1,) * len(Hand)
    plays: tuple[int, ...] = (0,) * len(Hand)
    cards: tuple[Card, ...] = field(default=CLASSIC.deck, hash=False)  # left out so that hashing is quick
    gone: tuple[int, ...] = ()
    hand: tuple[int, ...] = ()
    played: tuple[int, ...] = ()
    discarded: tuple[int, ...] = ()
    hand_size: int = CLASSIC.base.hand_size
    hands: int = 0
    discards: int = 0
    score: int = 0
    made: tuple[Hand, ...] = ()  # in this act
    shop: Shop = Shop()
    prop: Ware | None = None  # on sale; unlike the shelf, it outlasts a visit
    wager: Wager | None = added(2, None)
    favour: int = added(2, 0)
    grudges: tuple[str, ...] = added(2, ())  # the whims broken and not yet forgiven
    scandals: tuple[str, ...] = added(2, ())

    @staticmethod
    def opening(options: Options) -> "View":
        """A run before anything has happened."""
        ruleset = options.ruleset
        return View(
            options,
            money=ruleset.starting_money,
            cards=ruleset.deck,
            hand_size=ruleset.base.hand_size,
            favour=ruleset.starting_favour,
        )

    def but(self, **changes: object) -> "View":
        """As `dataclasses.replace`, which takes ten times as long. Every event and every trial needs one."""
        changed = object.__new__(View)
        changed.__dict__.update(self.__dict__, **changes)
        return changed

    @property
    def ruleset(self) -> Ruleset:
        return self.options.ruleset

    @property
    def content(self) -> Ruleset:
        """The ruleset, by the name that released programs use."""
        return self.ruleset

    @property
    def rank(self) -> Rank:
        return self.ruleset.ranks[self.options.rank]

    @property
    def venue(self) -> int:
        return self.ruleset.venue_of(self.act)

    @property
    def venue_boss(self) -> Boss:
        """Who presides over this venue's Royal Command."""
        return self.ruleset.bosses[self.bosses[-1]]

    @property
    def boss(self) -> Boss:
        """Whose rule is in force now."""
        return self.act_boss if self.phase is Phase.ACT else NOBODY

    @property
    def act_boss(self) -> Boss:
        """Who presides over `act`, even while it is still to come."""
        return self.venue_boss if self.ruleset.is_royal(self.act) else NOBODY

    @property
    def target(self) -> int:
        return self.target_of(self.act, self.act_boss)

    @property
    def lasting_rises(self) -> tuple[int, ...]:
        """The percentages by which the run's twists, props and scandals change every target."""
        return target_rises(self.ruleset, self.props, self.scandals)

    @property
    def whim(self) -> Whim | None:
        """The whim that was accepted for this act, even if it has been broken since."""
        if self.wager is None or self.wager.stage is Stage.OFFERED:
            return None
        return self.ruleset.whims[self.wager.whim]

    @property
    def is_wagering(self) -> bool:
        return self.wager is not None and self.wager.stage is Stage.ACCEPTED

    @property
    def double_acts(self) -> tuple[Pairing, ...]:
        """Those that are performing."""
        ruleset = self.ruleset
        if not ruleset.double_acts:
            return ()
        silenced = self.silenced
        heard = (None if slot in silenced else owned.id for slot, owned in enumerate(self.jesters))
        return pairings(ruleset, tuple(heard))

    @property
    def silenced(self) -> tuple[int, ...]:
        """The slots whose jesters sit out this act."""
        if self.phase is Phase.SHOP:
            return ()
        boss = self.boss
        whim = self.whim
        slots = (0,) if boss.silences or (whim and whim.silences) else ()
        return (*slots, len(self.jesters) - 1) if boss.silences_last else slots

    @property
    def mood(self) -> Mood:
        return mood_of(self.score, self.target, self.hands)

    @property
    def troupe(self) -> list[Jester]:
        """The declarations of the jesters owned, in order."""
        declared = self.ruleset.jesters
        return [declared[owned.id] for owned in self.jesters]

    @property
    def perks(self) -> Perks:
        return self.perks_with(self.troupe)

    @property
    def is_dealt(self) -> bool:
        """Whether the cards are out on the table, as they are everywhere but in the shop."""
        return self.phase is not Phase.SHOP

    @property
    def deck(self) -> list[Card]:
        """Every card that is still in the run."""
        return [card for card in self.cards if card.id not in self.gone]

    @property
    def pile(self) -> list[Card]:
        """The draw pile, in no telling order."""
        out = {*self.gone, *self.hand, *self.played, *self.discarded}
        return [card for card in self.cards if card.id not in out]

    @property
    def pile_size(self) -> int:
        return len(self.cards) - len(self.gone) - len(self.hand) - len(self.played) - len(self.discarded)

    @property
    def known_hands(self) -> list[Hand]:
        return [hand for hand in Hand if not hand.secret or self.plays[hand]]

    @property
    def interest(self) -> int:
        return min(self.max_interest, max(0, self.money) // self.ruleset.interest_step)

    @property
    def max_interest(self) -> int:
        return max(0, self.ruleset.max_interest + self.perks_with(()).max_interest)

    @property
    def fee(self) -> int:
        return max(0, self.rank.fee + self.perks.fee)

    @property
    def tip(self) -> int:
        """What the King's favour adds to each payout."""
        return self.favour // self.ruleset.favour_per_dollar

    @property
    def offers(self) -> tuple[Ware | None, ...]:
        """What `Buy` indexes: the shelf, then the prop."""
        return (*self.shop.shelf, self.prop) if self.phase is Phase.SHOP else ()

    @property
    def reroll_is_free(self) -> bool:
        return self.shop.free_rerolls < self.perks.free_rerolls

    @property
    def reroll_price(self) -> int:
        if self.reroll_is_free:
            return 0
        price = self.ruleset.first_reroll + self.shop.paid_rerolls * self.ruleset.reroll_step
        return max(0, price - self.perks.reroll_discount)

    @property
    def total(self) -> int:
        """The run's score: every act's score, added up."""
        return sum(self.scores) + (self.score if len(self.scores) == self.act else 0)

    @property
    def encores_won(self) -> int:
        """The acts won after the King was beaten."""
        return max(0, len(self.scores) - self.ruleset.acts)

    @property
    def ending(self) -> Ending | None:
        """How the run ended, if it has."""
        if self.phase is not Phase.OVER:
            return None
        if len(self.scores) < self.ruleset.acts:
            return Ending.LOST
        return Ending.RETIRED if self.act < self.ruleset.acts else Ending.ENCORE_LOST

    def perks_with(self, jesters: Iterable[Jester]) -> Perks:
        """The base, with what the props, the scandals and these jesters add."""
        granted = tuple([jester.perks for jester in jesters if jester.perks])
        return total_perks(self.ruleset, self.props, self.scandals, granted)

    def target_of(self, act: int, boss: Boss = NOBODY) -> int:
        """An act's target as things stand, with the King's grudges and any whim accepted."""
        ruleset = self.ruleset
        rises = list(self.lasting_rises)
        grudges = len(self.grudges)
        if act == self.act and (whim := self.whim):
            rises.append(whim.target_percent)
            if grudges and not self.is_wagering:
                grudges -= 1  # a grudge counts from the next act
        if ruleset.is_royal(act):
            rises += [ruleset.grudge_percent] * grudges
        return ruleset.target(self.rank, act, boss, rises)

    def partners_of(self, jester: str) -> list[DoubleAct]:
        """The double acts that this jester would make with one that is owned."""
        others = {owned.id for owned in self.jesters} - {jester}
        return [act for act in self.ruleset.double_acts_of(jester) if others.intersection(act.partners)]

    def is_silenced(self, slot: int) -> bool:
        return slot in self.silenced

    def is_fixed(self, slot: int) -> bool:
        """Whether a challenge forbids selling this jester."""
        owned = self.jesters[slot]
        return owned.id in self.ruleset.fixed_troupe and not owned.copy

    def is_debuffed(self, card: Card) -> bool:
        return self.ruleset.see(card, self.boss.debuffs).debuffed

    def is_chipless(self, card: Card) -> bool:
        """Whether the boss takes this card's chips."""
        if not self.boss.chipless_faces:
            return False
        heard = [jester for slot, jester in enumerate(self.troupe) if not self.is_silenced(slot)]
        return self.ruleset.see(card, self.boss.debuffs, self.perks_with(heard).all_faces > 0).face

    def hired(self, jester: str) -> Owned:
        """A jester as it would join the troupe, with the lowest copy number that is free."""
        taken = {owned.copy for owned in self.jesters if owned.id == jester}
        copy = min(set(range(len(taken) + 1)) - taken)
        return Owned(jester, self.ruleset.jesters[jester].counter, copy=copy)

    def unowned_jesters(self, rarity: Rarity | None = None) -> list[str]:
        owned = {each.id for each in self.jesters}
        pool = self.ruleset.jesters.values()
        return [each.id for each in pool if rarity in (None, each.rarity) and each.id not in owned]

    def stock_of(self, shelf: Shelf) -> list[Ware]:
        """The masks or the decrees that may turn up."""
        if shelf is Shelf.DECREE:
            return [Ware(shelf, decree) for decree in self.ruleset.decrees]
        known = self.known_hands
        return [Ware(shelf, mask.id) for mask in self.ruleset.masks.values() if mask.hand in known]

    def price(self, ware: Ware) -> int:
        listed = self.ruleset.goods[ware].price
        return max(1, listed + self.perks.markup) if listed else 0

    def jester_value(self, slot: int) -> int:
        return self.ruleset.sale_price(self.troupe[slot]) + self.jesters[slot].sell_bonus

    def set_up(self) -> "View":
        """As `act` starts, before the deal."""
        perks = self.perks
        boss = self.act_boss
        return self.but(
            phase=Phase.ACT,
            hand_size=max(1, perks.hand_size + boss.hand_size),
            hands=max(1, perks.hands + boss.hands) if boss.only_hands is None else boss.only_hands,
            discards=max(0, perks.discards) if boss.only_discards is None else boss.only_discards,
            shop=Shop(),
        )


@dataclass(frozen=True)
class State:
    """Every generator derives from `key` and its purpose, so no choice can disturb a later deal or shop."""

    view: View
    draw: tuple[int, ...]
    key: int

    @property
    def options(self) -> Options:
        return self.view.options
