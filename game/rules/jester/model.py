"""A run's options, what the player can see of it, and the little that is hidden."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from game.rules.jester import court
from game.rules.jester.cards import DECK, Card
from game.rules.jester.court import NOBODY, Boss, Mood, Rank
from game.rules.jester.editions import LATEST, Edition, edition
from game.rules.jester.effects import Jester, Owned, Perks
from game.rules.jester.hands import Hand
from game.rules.jester.wares import Ware

BASE = Perks(hands=4, discards=3, hand_size=8, jester_slots=5, mask_slots=2)
STARTING_MONEY = 4
INTEREST_STEP = 5
MAX_INTEREST = 5
FIRST_REROLL = 2
SMALLEST_DECK = 5


@dataclass(frozen=True)
class Options:
    """`rank` is "fool", "courtier" or "favourite". A `debug` run may cheat, and sets no records."""

    rank: str = "fool"
    debug: bool = False
    edition: int = LATEST


class Phase(StrEnum):
    ACT = "act"
    SHOP = "shop"
    TRIUMPH = "triumph"  # the King is beaten, and the encore is on offer
    OVER = "over"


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
    money: int = STARTING_MONEY
    jesters: tuple[Owned, ...] = ()
    items: tuple[Ware, ...] = ()  # masks and decrees
    props: tuple[str, ...] = ()
    levels: tuple[int, ...] = (1,) * len(Hand)
    plays: tuple[int, ...] = (0,) * len(Hand)
    cards: tuple[Card, ...] = field(default=DECK, hash=False)  # views key caches: keep their hash cheap
    gone: tuple[int, ...] = ()
    hand: tuple[int, ...] = ()
    played: tuple[int, ...] = ()
    discarded: tuple[int, ...] = ()
    hand_size: int = BASE.hand_size
    hands: int = 0
    discards: int = 0
    score: int = 0
    made: tuple[Hand, ...] = ()  # in this act
    shop: Shop = Shop()
    prop: Ware | None = None  # on sale; unlike the shelf, it outlasts a visit

    @property
    def content(self) -> Edition:
        return edition(self.options.edition)

    @property
    def rank(self) -> Rank:
        return self.content.ranks[self.options.rank]

    @property
    def venue(self) -> int:
        return court.venue_of(self.act)

    @property
    def venue_boss(self) -> Boss:
        """Who presides over this venue's Royal Command."""
        return self.content.bosses[self.bosses[-1]]

    @property
    def boss(self) -> Boss:
        """Whose rule is in force now."""
        return self.venue_boss if self.phase is Phase.ACT and court.is_royal(self.act) else NOBODY

    @property
    def target(self) -> int:
        return court.target(self.rank, self.act, self.venue_boss if court.is_royal(self.act) else NOBODY)

    @property
    def mood(self) -> Mood:
        return court.mood(self.score, self.target, self.hands)

    @property
    def troupe(self) -> list[Jester]:
        """The declarations of the jesters owned, in order."""
        declared = self.content.jesters
        return [declared[owned.id] for owned in self.jesters]

    @property
    def perks(self) -> Perks:
        props = [self.content.props[prop].perks for prop in self.props]
        return BASE.plus(props + [jester.perks for jester in self.troupe if jester.perks])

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
        return min(MAX_INTEREST, max(0, self.money) // INTEREST_STEP)

    @property
    def offers(self) -> tuple[Ware | None, ...]:
        """What `Buy` indexes: the shelf, then the prop."""
        return (*self.shop.shelf, self.prop) if self.phase is Phase.SHOP else ()

    @property
    def reroll_is_free(self) -> bool:
        return self.shop.free_rerolls < self.perks.free_rerolls

    @property
    def reroll_price(self) -> int:
        price = FIRST_REROLL + self.shop.paid_rerolls - self.perks.reroll_discount
        return 0 if self.reroll_is_free else max(0, price)

    @property
    def total(self) -> int:
        """The run's score: every act's score, added up."""
        return sum(self.scores) + (self.score if len(self.scores) == self.act else 0)

    def price(self, ware: Ware) -> int:
        return self.content.goods[ware].price

    def jester_value(self, slot: int) -> int:
        return self.troupe[slot].sell_value(self.jesters[slot])

    def set_up(self) -> "View":
        """As `act` starts, before the deal."""
        perks = self.perks
        boss = self.venue_boss if court.is_royal(self.act) else NOBODY
        return replace(
            self,
            phase=Phase.ACT,
            hand_size=perks.hand_size + boss.hand_size,
            hands=perks.hands + boss.hands if boss.only_hands is None else boss.only_hands,
            discards=perks.discards if boss.only_discards is None else boss.only_discards,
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
