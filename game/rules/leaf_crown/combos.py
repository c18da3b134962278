"""What a set of cards is called, and what it multiplies by. Multipliers are in hundredths, to be exact."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from game.rules.cards import JOKER, Suit
from game.rules.leaf_crown.content import Card


@dataclass(frozen=True)
class Score:
    """What a play is worth. `multiplier` is the combo's own, in hundredths, and `meter` is its gain."""

    combo: str
    value: int
    multiplier: int
    meter: int
    damage: int
    chips: int
    points: int


class Shape(NamedTuple):
    """A kind of combo, and what the cards need in order to make it."""

    id: str
    name: str
    multiplier: int
    meter: int
    sets: tuple[int, int] = (0, 0)  # so many of one rank, and so many of another
    run: bool = False
    flush: bool = False


class Bonus(NamedTuple):
    """What leaves, jokers or five suits add to a shape. `title` renames the combo, as in "Leaf {combo}"."""

    title: str
    multiplier: int
    meter: int


@dataclass(frozen=True, kw_only=True, eq=False)
class Combos:
    shapes: tuple[Shape, ...]  # the first that fits counts, and the last fits anything
    shortest_run: int
    shortest_flush: int
    lone_leaf: Bonus
    each_leaf: Bonus  # of two or more
    many_leaves_meter: int
    each_joker: Bonus
    many_jokers_title: str
    bloom: Bonus


class Combo(NamedTuple):
    """All that follows from the faces of some cards."""

    name: str
    shape: str  # its id
    is_named: bool  # whether it is a Bloom, or has any shape but the last
    value: int
    multiplier: int
    meter: int
    suits: frozenset[Suit]
    largest_set: int = 0  # the most cards of one rank
    is_whole: bool = False  # whether every card is part of a set, the run or the flush, or it stands alone


_SUITS = len(Suit)

NO_COMBO = Combo("", "", False, 0, 100, 0, frozenset())


def multiplier_text(hundredths: int) -> str:
    """As shown: "1", "1.7", "3.15"."""
    return f"{hundredths // 100}.{hundredths % 100:02}".rstrip("0").rstrip(".")


# Most of a hand stays from one move to the next, so a bot asks about the same cards many times.
@lru_cache(maxsize=1024)
def combo_of(combos: Combos, cards: tuple[Card, ...]) -> Combo:
    ranks = tuple(sorted([card.rank for card in cards if card.rank != JOKER]))
    suits = [card.suit for card in cards]
    distinct_suits = frozenset(suits)
    size = len(cards)
    leaves = suits.count(Suit.LEAVES)
    most, second, are_all_in_sets = _sets(ranks)
    # Distinct ranks whose gaps the jokers can fill span no more places than there are cards.
    run = size >= combos.shortest_run and most == 1 and ranks[-1] - ranks[0] < size
    flush = size >= combos.shortest_flush and len(distinct_suits) - bool(leaves) <= 1
    blooms = len(distinct_suits) == _SUITS
    shape = _shape(combos, most, second, run=run, flush=flush)
    name, multiplier, meter = _with_bonuses(combos, shape, leaves, size - len(ranks), blooms=blooms)
    is_named = blooms or shape is not combos.shapes[-1]
    is_whole = size == 1 or run or flush or are_all_in_sets
    return Combo(name, shape.id, is_named, sum(ranks), multiplier, meter, distinct_suits, most, is_whole)


@lru_cache(maxsize=1024)
def _sets(ranks: tuple[int, ...]) -> tuple[int, int, bool]:
    """The sizes of the two largest sets of one rank, and whether no card is the only one of its rank."""
    sizes = sorted(map(ranks.count, set(ranks)), reverse=True)
    most, second, *_ = [*sizes, 0, 0]
    return most, second, 1 not in sizes


@lru_cache(maxsize=256)
def _with_bonuses(
    combos: Combos, shape: Shape, leaves: int, jokers: int, *, blooms: bool
) -> tuple[str, int, int]:
    """The combo's name, multiplier and meter."""
    bonuses = _bonuses(combos, leaves, jokers)
    if blooms:
        bonuses.append(combos.bloom)
    name, multiplier, meter = shape.name, shape.multiplier, shape.meter
    for bonus in bonuses:
        name = bonus.title.format(combo=name)
        multiplier += bonus.multiplier
        meter += bonus.meter
    return name, multiplier, meter


@lru_cache(maxsize=128)
def _shape(combos: Combos, most: int, second: int, *, run: bool, flush: bool) -> Shape:
    for shape in combos.shapes:
        has_sets = most >= shape.sets[0] and second >= shape.sets[1]
        if has_sets and (run or not shape.run) and (flush or not shape.flush):
            return shape
    return combos.shapes[-1]


def _bonuses(combos: Combos, leaves: int, jokers: int) -> list[Bonus]:
    bonuses = []
    if leaves == 1:
        bonuses.append(combos.lone_leaf)
    elif leaves:
        title, multiplier, meter = combos.each_leaf
        bonuses.append(Bonus(title, multiplier * leaves, meter * leaves + combos.many_leaves_meter))
    if jokers == 1:
        bonuses.append(combos.each_joker)
    elif jokers:
        _, multiplier, meter = combos.each_joker
        bonuses.append(Bonus(combos.many_jokers_title, multiplier * jokers, meter * jokers))
    return bonuses
