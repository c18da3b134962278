"""A duel's options and state, and the moves that change it."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Literal, NamedTuple

from game.rules.clash.cards import Card
from game.rules.clash.content import CLASSIC, RULESETS
from game.rules.clash.declarations import HouseId
from game.rules.clash.effects import AttackBonus, Aura, Discount, Hoard, Selector
from game.rules.clash.ruleset import Mode, Ruleset, WinMode
from game.rules.codec import added

if TYPE_CHECKING:
    from dataclasses import replace

    altered = replace
else:
    _new = object.__new__
    _set = object.__setattr__  # which a frozen class cannot refuse

    def altered(record, /, **changes):
        """`dataclasses.replace`, five times as fast: the bots spend much of their time here."""
        copy = _new(type(record))
        _set(copy, "__dict__", record.__dict__ | changes)
        return copy


Opponent = Literal["easy", "normal", "hard", "master", "human"]
Format = Literal["classic", "houses", "gauntlet"]
Phase = Literal["draw", "play", "attack", "end", "mulligan", "reward"]
Cause = Literal["health", "collection", "sudden_death", "time"]

# In Classic, a card's permanent id is its place in the deck list, plus `SPAN` for seat 1.
SPAN = 60
HIDDEN = -1  # in a view, any card that the seat may not see


def owner(card: int) -> int:
    return card // SPAN % 2


class CardsById(dict[int, Card]):
    """What each id stands for. It lists the cards of the two decks.

    A card that is made in play has a higher id, which spells out its owner and its place in the pool.
    So it can be looked up here too, and a state need not store what it is.
    """

    pool: tuple[Card, ...]

    @cached_property
    def _places(self) -> dict[str, int]:
        return {card.id: place for place, card in enumerate(self.pool)}

    def made_id(self, card_id: str, seat: int, serial: int) -> int:
        return 2 * SPAN * (1 + serial * len(self.pool) + self._places[card_id]) + seat * SPAN

    def dealt_id(self, card_id: str, seat: int, copy: int = 1) -> int:
        """Where decks differ, the cards that are dealt have ids of the same sort. Copies count from 1."""
        return self.made_id(card_id, seat, 0) + copy

    def __missing__(self, id: int) -> Card:
        if id < 2 * SPAN:
            raise KeyError(id)
        return self.pool[(id // (2 * SPAN) - 1) % len(self.pool)]


class _SpelledCards(CardsById):
    """Houses lists no cards beforehand, so each is remembered once it has been looked up."""

    def __missing__(self, id: int) -> Card:
        card = self[id] = super().__missing__(id)
        return card


@dataclass(frozen=True, kw_only=True)
class Options:
    """`theme` is a theme's id, or any short name. A `deck_size` of None is the mode's own.

    `deck` and `rival_deck` are card ids, and an empty one is its house's starter.
    """

    edition: int = 1
    theme: str = "dragon"
    deck_size: int | None = None
    starting_resources: int = 1
    mode: Mode = "health"
    collection_target: int = 5
    opponent: Opponent = "normal"
    cards_per_turn: Literal["many", "one"] = "many"
    energy: bool = False
    locations: bool = False
    draft: bool = False
    format: Format = added(2, "classic")
    house: HouseId = added(2, "dragon")
    rival_house: HouseId = added(2, "pirate")
    difficulty: int = added(2, 1)
    deck: tuple[str, ...] = added(2, ())
    rival_deck: tuple[str, ...] = added(2, ())
    twist: str = added(2, "")

    @cached_property
    def ruleset(self) -> Ruleset:
        if self.format in RULESETS.modes:
            return RULESETS.choose(self.format, self.edition)
        from game.rules.clash.houses.ruleset import HOUSE_RULESETS  # Classic need not load these

        return HOUSE_RULESETS.choose(self.format, self.edition)

    @property
    def size(self) -> int:
        return self.ruleset.win_modes[self.mode].deck_size if self.deck_size is None else self.deck_size

    @cached_property
    def cards(self) -> CardsById:
        deck = self.ruleset.deck(self.size, energy=self.energy, locations=self.locations)
        listed = {seat * SPAN + place: card for seat in (0, 1) for place, card in enumerate(deck)}
        cards = CardsById(listed) if listed else _SpelledCards()
        cards.pool = tuple(self.ruleset.cards.values())
        return cards


class Law(NamedTuple):
    """What the location changes."""

    attack: int = 0
    discount: int = 0


@dataclass(frozen=True)
class Creature:
    card: int
    attack: int
    health: int
    defence: int  # its health when unhurt
    shielded: bool
    status: Literal["resting", "ready", "spent"]


@dataclass(frozen=True)
class Side:
    deck: tuple[int, ...]  # the top card first
    hand: tuple[int, ...] = ()
    offer: tuple[int, ...] = ()  # the cards to draft from
    board: tuple[Creature, ...] = ()
    ramp: tuple[int, ...] = ()  # the resource cards played
    discards: tuple[int, ...] = ()
    health: int = CLASSIC.health
    block: int = 0
    pool: int = 0  # between turns, what carries over
    refund: int = 0
    energy: int = 0
    dealt: int = 0
    sigils: tuple[int, int, int, int] = (0, 0, 0, 0)  # cards played of each
    made: tuple[int, ...] = added(2, ())  # every card made for this side in play, wherever it is
    max_health: int = added(2, CLASSIC.health)
    power: int | None = added(2, None)
    power_used: bool = added(2, False)  # this turn
    rules: tuple[int, ...] = added(2, ())  # cards that hold all duel long, the house's trait first

    @property
    def matches(self) -> int:
        """By Classic's numbers. `State.matches` holds for any ruleset."""
        return sum(count // CLASSIC.match_size for count in self.sigils)

    @property
    def most_carried(self) -> int:
        """By Classic's numbers. `State.most_carried` holds for any ruleset."""
        return CLASSIC.carry + len(self.ramp)


@dataclass(frozen=True)
class Ending:
    winner: int | None
    cause: Cause
    tied: bool = False  # both won at once, so the player whose effect it was lost


@dataclass(frozen=True)
class Gauntlet:
    """What lasts from one duel of a run to the next."""

    deck: tuple[str, ...]
    scores: tuple[int, ...] = ()  # of the duels won
    offer: tuple[str, ...] = ()  # the cards that may be added, between two duels

    @property
    def won(self) -> int:
        return len(self.scores)


@dataclass(frozen=True)
class State:
    """Both decks are shuffled at the start and no card rolls dice, so a duel keeps no generator.

    The two mulligans are turns -1 and 0. In a Gauntlet, `ending` is that of the latest duel.
    """

    options: Options
    sides: tuple[Side, Side]
    active: int
    mode: Mode  # this and `starting_resources` can change in play; the options keep how the duel began
    starting_resources: int
    turn: int = 1  # two to a round
    phase: Phase = "play"
    played: int = 0  # cards, this turn
    discarded: bool = False  # whether the active side has discarded this turn
    location: int | None = None
    last_turn: int | None = None  # set once both decks are empty
    adjusted: bool = False
    ending: Ending | None = None
    gauntlet: Gauntlet | None = added(2, None)
    luck: int = added(2, 0)  # a Gauntlet's later deals and offers come from this; a view has 0

    @property
    def is_over(self) -> bool:
        return self.ending is not None and self.phase != "reward"

    @property
    def round(self) -> int:
        return (self.turn + 1) // 2

    @property
    def first(self) -> int:
        """The seat that started."""
        return self.active if self.turn % 2 else 1 - self.active

    @property
    def win_mode(self) -> WinMode:
        return self.options.ruleset.win_modes[self.mode]

    @property
    def law(self) -> Law:
        auras = () if self.location is None else self.options.cards[self.location].auras
        attack = sum([aura.amount for aura in auras if isinstance(aura, AttackBonus)])
        discount = sum([aura.amount for aura in auras if isinstance(aura, Discount)])
        return Law(attack, discount)

    def capacity(self, seat: int) -> int:
        turns = self.round if seat == self.first else self.turn // 2
        grown = self.starting_resources + max(0, turns - 1) + len(self.sides[seat].ramp)
        return min(self.options.ruleset.max_capacity, grown)

    def matches(self, seat: int) -> int:
        size = self.options.ruleset.match_size
        sun, moon, star, tide = self.sides[seat].sigils
        return sun // size + moon // size + star // size + tide // size

    def most_carried(self, seat: int) -> int:
        side = self.sides[seat]
        most = self.options.ruleset.carry + len(side.ramp)
        for rule in side.rules:
            for aura in self.options.cards[rule].auras:
                if isinstance(aura, Hoard):
                    most += aura.amount
        return most

    def price(self, card: int, overpay: bool = False) -> int:
        face = self.options.cards[card]
        cost = face.cost
        if self.location is not None or face.tribe in self.options.ruleset.discounted_tribes:
            cost = max(0, cost - self._discount(owner(card), face))
        return cost + face.overpay.extra if overpay and face.overpay else cost

    def attack_of(self, creature: Creature) -> int:
        """The damage that it deals: its own attack, and what auras add."""
        attack = creature.attack
        for source, aura in self._auras():
            if isinstance(aura, AttackBonus) and self.reaches(aura.to, owner(source), source, creature.card):
                attack += aura.amount
        return attack

    def creature(self, card: int) -> Creature | None:
        for creature in self.sides[owner(card)].board:
            if creature.card == card:
                return creature
        return None

    def reaches(self, selector: Selector, seat: int, source: int, card: int) -> bool:
        """Whether a selector on the card `source`, acting for this seat, takes in a creature."""
        if card == source:
            return selector.itself
        if selector.tribe and self.options.cards[card].tribe != selector.tribe:
            return False
        return selector.allies if owner(card) == seat else selector.enemies

    def selected(self, selector: Selector, seat: int, source: int) -> list[Creature]:
        """The creatures that a selector takes in, the enemy's first."""
        creatures = [*self.sides[1 - seat].board] if selector.enemies else []
        if selector.allies or selector.itself:
            creatures += self.sides[seat].board
        return [each for each in creatures if self.reaches(selector, seat, source, each.card)]

    def _discount(self, seat: int, card: Card) -> int:
        total = 0
        for source, aura in self._auras():
            if isinstance(aura, Discount) and aura.tribe in ("", card.tribe):
                total += aura.amount if aura.for_both or owner(source) == seat else 0
        return total

    def _auras(self) -> list[tuple[int, Aura]]:
        """Each aura in play, after the card that gives it."""
        cards = self.options.cards
        sources = [] if self.location is None else [self.location]
        if self.options.ruleset.has_creature_auras:
            for side in self.sides:
                sources += side.rules
                for creature in side.board:
                    if cards[creature.card].auras:
                        sources.append(creature.card)
        return [(source, aura) for source in sources for aura in cards[source].auras] if sources else []


@dataclass(frozen=True, kw_only=True)
class View(State):
    """The state as one seat knows it: both decks, and the other hand and offer, are all `HIDDEN`."""

    seat: int


@dataclass(frozen=True)
class Play:
    """`target` is a creature's id; None is the opponent, or no one for a card that takes no target."""

    card: int
    target: int | None = None
    overpay: bool = False


@dataclass(frozen=True)
class Attack:
    """`target` is a creature's id; None is the opponent."""

    card: int
    target: int | None = None


@dataclass(frozen=True)
class EndTurn:
    """With a hand over the limit, the turn passes once enough has been discarded."""


@dataclass(frozen=True)
class Discard:
    card: int


@dataclass(frozen=True)
class Pick:
    card: int


@dataclass(frozen=True)
class SetMode:
    mode: Mode


@dataclass(frozen=True)
class SetResources:
    amount: int


@dataclass(frozen=True)
class Mulligan:
    """These cards go under the deck, and as many are drawn. With none, the hand is kept."""

    cards: tuple[int, ...] = ()


@dataclass(frozen=True)
class UsePower:
    """`target` is as for `Play`."""

    target: int | None = None


@dataclass(frozen=True)
class AddCard:
    card: str


@dataclass(frozen=True)
class RemoveCard:
    """Every copy goes."""

    card: str


@dataclass(frozen=True)
class ImproveCard:
    """Every copy is improved."""

    card: str


@dataclass(frozen=True)
class KeepDeck:
    """Go on to the next duel with the deck as it is."""


Reward = AddCard | RemoveCard | ImproveCard | KeepDeck
Action = Play | Attack | EndTurn | Discard | Pick | SetMode | SetResources | Mulligan | UsePower | Reward
