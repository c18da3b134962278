"""The kinds of content that a ruleset pools. One whose effects could not work is refused as it is made."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, NamedTuple, TypedDict, Unpack

from game.rules.cards import Suit
from game.rules.jester.cards import Edit, Enhancement, Seal
from game.rules.jester.context import Condition, Count, Fact
from game.rules.jester.effects import CARD_PLAY, Effect, Trigger
from game.rules.jester.gains import Kind
from game.rules.jester.hands import Hand
from game.rules.jester.mult import ONCE, Mult
from game.rules.jester.operations import AddSellValue, ChangeCards, DestroyCards
from game.rules.jester.wares import Finish, Rarity, Shelf

_RUN_TRIGGERS = frozenset(Trigger) - {Trigger.USE}
_BOSS_TRIGGERS = CARD_PLAY | {Trigger.ACT_BEGAN}
_ENHANCEMENT_TRIGGERS = CARD_PLAY - {Trigger.BEFORE_SCORING, Trigger.HAND_SCORED}


class DeclarationError(ValueError):
    """Content that could not work. The message names it, and says why."""


class Perks(NamedTuple):
    """Standing figures of the rules. A ruleset gives the base, and props and jesters add to it."""

    hands: int = 0
    discards: int = 0
    hand_size: int = 0
    jester_slots: int = 0
    mask_slots: int = 0
    credit: int = 0
    free_rerolls: int = 0
    reroll_discount: int = 0
    shorter_hands: int = 0
    all_faces: int = 0
    skipping_straights: int = 0
    two_colours: int = 0  # a card counts as both suits of its colour
    all_score: int = 0
    shared_levels: int = 0  # every poker hand has the level of the highest
    roving_partners: int = 0  # a double act need not stand side by side
    partner_percent: int = 0  # the chance that a shelf has the partner of a jester owned
    target_percent: int = 0
    markup: int = 0
    fee: int = 0
    max_interest: int = 0

    def plus(self, others: Iterable["Perks"]) -> "Perks":
        return Perks(*map(sum, zip(self, *others, strict=True)))


@dataclass(frozen=True)
class Content:
    id: str
    name: str
    text: str


@dataclass(frozen=True)
class Active(Content):
    """Content that may have effects."""

    _: KW_ONLY
    effects: tuple[Effect, ...] = ()

    def _check_effects(self, triggers: Collection[Trigger], facts: Fact = Fact.NONE) -> None:
        if not __debug__:  # a page imports only what the tests have checked
            return
        for effect in self.effects:
            if effect.trigger not in triggers:
                allowed = ", ".join(trigger.name for trigger in Trigger if trigger in triggers)
                raise DeclarationError(f"{self.id} cannot act at {effect.trigger.name}: use {allowed}")
            if problem := effect.problem(facts):
                raise DeclarationError(f"{self.id}: {problem}")

    def _gain_kind(self) -> Kind | None:
        for effect in self.effects:
            if parts := effect.operation.gain.parts():
                kind, _ = parts[-1]
                return kind
            if isinstance(effect.operation, AddSellValue):
                return Kind.MONEY
        return None


@dataclass(frozen=True)
class Jester(Active):
    rarity: Rarity
    price: int
    counter: int = 0
    perks: Perks | None = None
    copies: Callable[[int], int] | None = None  # from its own slot to the one it points at
    flavour: str = ""

    def __post_init__(self) -> None:
        self._check_effects(_RUN_TRIGGERS, Fact.JESTER)

    @property
    def kind(self) -> Kind:
        if self.copies:
            return Kind.COPY
        saves_money = self.perks and (self.perks.credit or self.perks.free_rerolls)
        return self._gain_kind() or (Kind.MONEY if saves_money else Kind.TRICK)


class Traits(TypedDict, total=False):
    """What a jester's declaration may add, by keyword."""

    counter: int
    perks: Perks
    copies: Callable[[int], int]
    flavour: str


def filled(text: str, effects: Iterable[Effect]) -> str:
    """`{0}` stands for what the first effect gives, and so on, so a text cannot fall behind its effects."""
    return text.format(*map(_amount, effects)) if "{" in text else text


def _amount(effect: Effect) -> str:
    """A factor that is scaled is told by its excess: "×0.2" more for each."""
    gain = effect.operation.gain
    if effect.per and gain.times > ONCE:
        return f"×{Mult.of(gain.times - ONCE, 2)}"
    return " and ".join(words for _, words in gain.parts())


class DeclareJester(NamedTuple):
    """Declares jesters of one rarity."""

    rarity: Rarity

    def __call__(
        self, id: str, name: str, price: int, text: str, *effects: Effect, **traits: Unpack[Traits]
    ) -> Jester:
        return Jester(id, name, filled(text, effects), self.rarity, price, effects=effects, **traits)


common = DeclareJester(Rarity.COMMON)
uncommon = DeclareJester(Rarity.UNCOMMON)
rare = DeclareJester(Rarity.RARE)
legendary = DeclareJester(Rarity.LEGENDARY)


@dataclass(frozen=True)
class Mask(Active):
    hand: Hand  # it is on sale once this hand is known
    price: int

    def __post_init__(self) -> None:
        self._check_effects({Trigger.USE})


@dataclass(frozen=True)
class Decree(Active):
    gist: str  # a word or two to put under a small card
    most: int  # cards that it is used on; with 0 it takes none, and can be used in the shop
    price: int

    def __post_init__(self) -> None:
        self._check_effects({Trigger.USE}, Fact.CARDS | Fact.HAND if self.most else Fact.NONE)

    @property
    def edit(self) -> Edit | None:
        """What it does to cards, if it changes any."""
        operations = (effect.operation for effect in self.effects)
        return next((each.edit for each in operations if isinstance(each, ChangeCards)), None)

    @property
    def destroys(self) -> bool:
        return any(isinstance(effect.operation, DestroyCards) for effect in self.effects)


@dataclass(frozen=True)
class Prop(Active):
    perks: Perks
    price: int

    def __post_init__(self) -> None:
        self._check_effects(_RUN_TRIGGERS)


@dataclass(frozen=True)
class Pack(Content):
    holds: Shelf
    size: int
    price: int
    first_act: int | None = 0  # before which it is never on sale; with None, it is only ever a gift
    rarities: tuple[Rarity, ...] = ()  # of the jesters that it holds


@dataclass(frozen=True)
class EnhancementRule(Active):
    """What an enhancement does. Its effects belong to each card that has it."""

    id: Enhancement
    every_suit: bool = False
    always_scores: bool = False

    def __post_init__(self) -> None:
        self._check_effects(_ENHANCEMENT_TRIGGERS, Fact.CARD)

    @property
    def kind(self) -> Kind:
        return self._gain_kind() or Kind.TRICK


@dataclass(frozen=True)
class Rank(Content):
    fee: int
    growth: int  # of the targets from one venue to the next, in percent


@dataclass(frozen=True)
class Boss(Active):
    """Its fields are standing rules, and its effects are what it does as things happen."""

    first_venue: int = 1
    final: bool = False  # presides over the last venue, and no other
    target: int = 100  # percent
    small_target: bool = False
    only_hands: int | None = None
    only_discards: int | None = None
    hands: int = 0
    hand_size: int = 0
    debuffs: Suit | None = None
    bans_repeats: bool = False
    chipless_faces: bool = False
    silences: bool = False  # the leftmost jester
    silences_last: bool = False

    def __post_init__(self) -> None:
        self._check_effects(_BOSS_TRIGGERS)


@dataclass(frozen=True)
class SealRule(Active):
    id: Seal
    dealt_first: bool = False

    def __post_init__(self) -> None:
        self._check_effects(_ENHANCEMENT_TRIGGERS, Fact.CARD)


@dataclass(frozen=True)
class FinishRule(Active):
    """Its effects belong to each jester that has it, and follow the jester's own."""

    id: Finish

    def __post_init__(self) -> None:
        self._check_effects(_RUN_TRIGGERS, Fact.JESTER)


@dataclass(frozen=True)
class DoubleAct(Active):
    """Its effects follow those of the partner further right. "This jester" is the first partner."""

    partners: tuple[str, str]

    def __post_init__(self) -> None:
        self._check_effects(_RUN_TRIGGERS, Fact.JESTER)


@dataclass(frozen=True)
class Whim(Active):
    """A wager on one act. It is kept if the act is won with nothing forbidden done, and the goal reached."""

    speech: str
    favour: int = 1  # for keeping it; a harder whim has a greater prize too
    forbids: Condition | None = None  # of a play
    forbids_discards: bool = False
    goal: int = 0
    play_counts: Count | None = None  # towards the goal
    discard_counts: Count | None = None
    target_percent: int = 0
    silences: bool = False  # the leftmost jester
    royal: bool = True  # whether it can be kept under every boss

    def __post_init__(self) -> None:
        self._check_effects({Trigger.AFTER_SCORING, Trigger.DISCARD})
        if bool(self.goal) != bool(self.play_counts or self.discard_counts):
            raise DeclarationError(f"{self.id} needs both a goal and something that counts, or neither")


@dataclass(frozen=True)
class Prize(Active):
    stakes: int  # it is offered for whims that give this much favour
    least_favour: int = 0

    def __post_init__(self) -> None:
        self._check_effects({Trigger.USE}, Fact.SHOP)


@dataclass(frozen=True)
class Scandal(Active):
    """Its `USE` effects happen at once. Its perks and its other effects last for the run."""

    cost: str
    perks: Perks
    price: int = 0

    def __post_init__(self) -> None:
        self._check_effects(frozenset(Trigger), Fact.SHOP)


@dataclass(frozen=True)
class Twist(Active):
    """A costume, a challenge, a short deal or a difficulty. `changes` replaces fields of the ruleset."""

    perks: Perks | None = None
    troupe: tuple[str, ...] = ()
    changes: Mapping[str, Any] = field(default_factory=dict, hash=False)

    def __post_init__(self) -> None:
        self._check_effects(_RUN_TRIGGERS)


# Ordinary acts are played under this boss, who changes nothing.
NOBODY = Boss("", "", "")
