"""The vocabulary that jesters are declared in: when an effect acts, on what condition, giving what."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from game.rules.jester.cards import Standing
from game.rules.jester.hands import Hand
from game.rules.jester.mult import ONCE, Mult


class Rarity(StrEnum):
    COMMON = "common"
    UNCOMMON = "uncommon"
    RARE = "rare"


class Kind(StrEnum):
    """What a jester is mostly for. Its card's ground colour tells this."""

    CHIPS = "chips"
    MULT = "mult"
    TIMES = "times"
    MONEY = "money"
    COPY = "copy"
    TRICK = "trick"


class Timing(StrEnum):
    BEFORE = "before"
    REPEAT = "repeat"
    CARD = "card"
    HELD = "held"
    MAIN = "main"
    AFTER = "after"
    DISCARD = "discard"
    MASK = "mask"
    SALE = "sale"
    END = "end"


# These happen outside the play of cards: they are never copied and never silenced.
OFFSTAGE = (Timing.MASK, Timing.SALE, Timing.END)


class Gain(NamedTuple):
    """What one effect gives, in the order it is applied. `times` is in hundredths: 150 is ×1.5."""

    chips: int = 0
    mult: int = 0
    times: int = ONCE
    money: int = 0
    passes: int = 0
    levels: int = 0

    def scaled(self, count: int) -> "Gain":
        """So many of it. A factor grows by its excess each time: three of ×1.1 are ×1.3."""
        chips, mult, times, money, passes, levels = self
        times = ONCE + (times - ONCE) * count
        return Gain(chips * count, mult * count, times, money * count, passes * count, levels * count)

    def parts(self) -> list[tuple[Kind, str]]:
        """Each thing it gives, in words."""
        parts = (
            (self.chips, Kind.CHIPS, f"+{self.chips:,} chips"),
            (self.mult, Kind.MULT, f"+{self.mult:,} mult"),
            (self.times - ONCE, Kind.TIMES, f"×{Mult.of(self.times, 2)} mult"),
            (self.money, Kind.MONEY, f"+${self.money:,}"),
            (self.passes, Kind.TRICK, "again"),
            (self.levels, Kind.TRICK, f"+{self.levels} level"),
        )
        return [(kind, words) for amount, kind, words in parts if amount]

    def __str__(self) -> str:
        return ", ".join(words for _, words in self.parts()) or "nothing"


class Perks(NamedTuple):
    """Standing changes to the rules, which props and jesters grant. They add up."""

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

    def plus(self, others: Iterable["Perks"]) -> "Perks":
        return Perks(*map(sum, zip(self, *others, strict=True)))


@dataclass(frozen=True, slots=True)
class Owned:
    """A jester in a slot."""

    id: str
    counter: int = 0
    sell_bonus: int = 0


@dataclass(slots=True)
class Scene:
    """All that an effect may look at. `slot` is the jester whose effect it is, even when a copier acts."""

    jesters: list[Owned]
    declared: Sequence["Jester"]
    slots: int
    money: int
    hands: int
    discards: int
    pile: int
    interest: int
    royal: bool
    roll: Callable[[int], int]  # uniform below its argument; the highest is what an effect hopes for
    card: Standing
    slot: int = 0
    cards: Sequence[Standing] = ()  # as played or discarded
    scoring: Sequence[Standing] = ()
    held: Sequence[Standing] = ()
    contains: Sequence[Hand] = ()
    times_played: int = 0


Condition: TypeAlias = Callable[[Scene], bool]
Count: TypeAlias = Callable[[Scene], int]


@dataclass(frozen=True, slots=True)
class Gives:
    """An effect on the score or the purse. Copiers repeat these."""

    timing: Timing
    gain: Gain
    when: Condition | None = None
    per: Count | None = None  # scales the gain
    each: Count | None = None  # gives it so many separate times, so that factors compound
    odds: int = 1


@dataclass(frozen=True, slots=True)
class Changes:
    """An effect on the jester itself. These are never copied."""

    timing: Timing
    counter: int = 0  # added, down to no less than 0
    resets: bool = False
    sell_bonus: int = 0
    everyone: bool = False  # changes every owned jester alike
    destroys: bool = False
    when: Condition | None = None
    odds: int = 1


Effect: TypeAlias = Gives | Changes


def slug(name: str) -> str:
    return name.lower().replace(" ", "_").replace("-", "_")


@dataclass(frozen=True)
class Content:
    """Something declared. One with the same id and a later `since` replaces it from that edition on."""

    id: str
    name: str
    text: str
    since: int = field(default=1, kw_only=True)


@dataclass(frozen=True)
class Jester(Content):
    rarity: Rarity
    price: int
    effects: tuple[Effect, ...]
    counter: int
    perks: Perks | None
    copies: Callable[[int], int] | None  # from its own slot to the one it points at

    @property
    def kind(self) -> Kind:
        if self.copies:
            return Kind.COPY
        for effect in self.effects:
            if isinstance(effect, Gives):
                return effect.gain.parts()[-1][0]
            if effect.sell_bonus:
                return Kind.MONEY
        return Kind.MONEY if self.perks and (self.perks.credit or self.perks.free_rerolls) else Kind.TRICK

    def sell_value(self, owned: Owned) -> int:
        return max(1, self.price // 2) + owned.sell_bonus


class Declare(NamedTuple):
    """Declares jesters of one rarity. An id is the name in snake_case."""

    rarity: Rarity

    def __call__(
        self,
        name: str,
        price: int,
        text: str,
        *effects: Effect,
        counter: int = 0,
        perks: Perks | None = None,
        copies: Callable[[int], int] | None = None,
        since: int = 1,
    ) -> Jester:
        return Jester(
            slug(name), name, text, self.rarity, price, effects, counter, perks, copies, since=since
        )


common, uncommon, rare = map(Declare, Rarity)
