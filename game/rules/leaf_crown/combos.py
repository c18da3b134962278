"""What a set of cards is called, and what it scores."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.rules.cards import JOKER, Suit
from game.rules.leaf_crown import content
from game.rules.leaf_crown.content import Bonus, Card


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


def meter_multiplier(meter: int) -> int:
    """The "Combo x" that this much meter gives, in hundredths."""
    return 100 + meter // content.METER_STEP * content.STEP_MULTIPLIER


def multiplier_text(hundredths: int) -> str:
    """As shown: "1", "1.7", "3.15"."""
    return f"{hundredths // 100}.{hundredths % 100:02}".rstrip("0").rstrip(".")


def score(cards: Sequence[Card], meter: int = 0, cancelled: Suit | None = None) -> Score:
    """Score one or more cards with the meter as it stood before them. `cancelled` has no power."""
    name, multiplier, gain = _combo(cards)
    value = sum(card.rank for card in cards)
    doubled = cancelled != Suit.CLUBS and any(card.suit == Suit.CLUBS for card in cards)
    damage = value * 2 if doubled else value
    exact = max(1, value) * content.CHIPS_PER_VALUE * multiplier * meter_multiplier(meter)
    chips = (exact + 5_000) // 10_000  # two factors in hundredths; halves round up
    return Score(name, value, multiplier, gain, damage, chips, chips + damage * content.POINTS_PER_DAMAGE)


def _shape(cards: Sequence[Card]) -> Bonus:
    ranks = [card.rank for card in cards if card.rank != JOKER]
    distinct = set(ranks)
    most, second, *_ = sorted([0, 0, *map(ranks.count, distinct)], reverse=True)
    # Distinct ranks whose gaps the jokers can fill span no more places than there are cards.
    run = len(cards) >= content.SHORTEST_RUN and most == 1 and max(ranks) - min(ranks) < len(cards)
    flush = len(cards) >= content.SHORTEST_FLUSH and len({card.suit for card in cards} - {Suit.LEAVES}) <= 1
    fits = (most >= 4, most == 3 and second >= 2, run and flush, most == 3, run, flush, most == 2, True)
    return content.SHAPES[fits.index(True)]


def _combo(cards: Sequence[Card]) -> Bonus:
    name, multiplier, meter = _shape(cards)
    suits = [card.suit for card in cards]
    leaves = suits.count(Suit.LEAVES)
    if leaves == 1:
        name = f"{name} {content.LONE_LEAF.name}"
        multiplier += content.LONE_LEAF.multiplier
        meter += content.LONE_LEAF.meter
    elif leaves:
        name = f"{content.EACH_LEAF.name} {name}"
        multiplier += content.EACH_LEAF.multiplier * leaves
        meter += content.EACH_LEAF.meter * leaves + content.MANY_LEAVES_METER
    if jokers := sum(card.rank == JOKER for card in cards):
        name = f"{'Double ' if jokers > 1 else ''}{content.EACH_JOKER.name} {name}"
        multiplier += content.EACH_JOKER.multiplier * jokers
        meter += content.EACH_JOKER.meter * jokers
    if len(set(suits)) == len(Suit):
        name = content.BLOOM.name
        multiplier += content.BLOOM.multiplier
        meter += content.BLOOM.meter
    return Bonus(name, multiplier, meter)
