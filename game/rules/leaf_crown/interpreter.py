"""The meaning of each word of an effect. Moves and previews both come through here.

A bot rehearses thousands of moves, so each effect is read only once, and becomes a function of the turn.
"""

from collections.abc import Callable
from functools import lru_cache
from operator import attrgetter
from typing import assert_never

from game.rules.cards import JOKER
from game.rules.leaf_crown import events, operations
from game.rules.leaf_crown import vocabulary as words
from game.rules.leaf_crown.effect import Effect
from game.rules.leaf_crown.operations import Operation
from game.rules.leaf_crown.turn import Turn, scaled
from game.rules.leaf_crown.vocabulary import Amount, Condition, Figure, Selector, Trigger

Step = Callable[[Turn], None]
Measure = Callable[[Turn], int]
Test = Callable[[Turn], bool]
Pick = Callable[[Turn], tuple[int, ...]]

_FIGURES: dict[Figure, Measure] = {
    Figure.VALUE: attrgetter("combo.value"),
    Figure.MULTIPLIER: attrgetter("combo.multiplier"),
    Figure.OVERKILL: attrgetter("overkill"),
    Figure.ABSORBED: attrgetter("absorbed"),
    Figure.SHIELD: attrgetter("shield"),
    Figure.METER: attrgetter("meter"),
    Figure.HEALTH: attrgetter("health"),
    Figure.SUITS: lambda turn: len(turn.combo.suits),
    Figure.LARGEST_SET: attrgetter("combo.largest_set"),
    Figure.UNPAID: attrgetter("unpaid"),
    Figure.ROUNDS: attrgetter("rounds"),
    Figure.DECK: lambda turn: len(turn.deck),
    Figure.CARDS: lambda turn: len(turn.deck) + len(turn.hand),
}


def fire(turn: Turn, trigger: Trigger) -> None:
    for effect in turn.effects[trigger]:
        run(turn, effect)
    for effect in turn.gifts:
        if effect.trigger is trigger:
            run(turn, effect)


def use_powers(turn: Turn) -> None:
    suits = turn.combo.suits
    for suit, power in turn.ruleset.powers.items():
        if (suit in suits or suit in turn.granted) and suit not in turn.cancelled:
            turn.power = suit
            run(turn, power)
    turn.power = None
    fire(turn, Trigger.POWER)


def run(turn: Turn, effect: Effect) -> None:
    applies, steps = _read(effect)
    if applies is not None and not applies(turn):
        return
    if turn.log is None or effect.source is None:
        for step in steps:
            step(turn)
        return
    # The source is named only if it changed something. A change to the blow has no event of its own.
    start = len(turn.log)
    blow = (turn.attack, turn.pierced)
    for step in steps:
        step(turn)
    if len(turn.log) > start or blow != (turn.attack, turn.pierced):
        turn.log.insert(start, events.Invoked(*effect.source, effect.text))


@lru_cache(maxsize=256)
def _read(effect: Effect) -> tuple[Test | None, tuple[Step, ...]]:
    applies = None if effect.when is None else _test(effect.when)
    return applies, tuple(map(_step, effect.operations))


def _step(operation: Operation) -> Step:
    match operation:
        case operations.MultiplyDamage(hundredths):
            return _with_amount(Turn.multiply_damage, hundredths)
        case operations.AddDamage(amount):
            return _with_amount(Turn.add_damage, amount)
        case operations.AddAttack(amount):
            return _with_amount(Turn.add_attack, amount)
        case operations.AddShield(amount):
            return _with_amount(Turn.shift_shield, amount)
        case operations.SpendShield(amount):
            return _with_amount(Turn.spend_shield, amount)
        case operations.AddMeter(amount):
            return _with_amount(Turn.add_meter, amount)
        case operations.AddPoints(amount):
            return _with_amount(Turn.reward, amount)
        case operations.Wound(amount):
            return _with_amount(Turn.wound, amount)
        case operations.HealRoyal(amount):
            return _with_amount(Turn.heal, amount)
        case operations.Draw(count):
            return _with_amount(Turn.draw, count)
        case operations.Recover(count):
            return _with_amount(Turn.recover, count)
        case operations.CancelSuit(suit):
            return lambda turn: turn.cancel(suit or turn.enemy.suit)
        case operations.GrantSuit(granted):
            return lambda turn: turn.grant(granted)
        case operations.Pierce():
            return Turn.pierce
        case operations.Recruit():
            return Turn.recruit
        case operations.MakeCard(rank, suit, pile):
            return lambda turn: turn.make_card(rank, suit or turn.enemy.suit, pile)
        case operations.ChangeCards(cards, new_rank, new_suit):
            pick = _pick(cards)
            return lambda turn: turn.change_cards(pick(turn), new_rank, new_suit)
        case operations.DestroyCards(cards):
            pick = _pick(cards)
            return lambda turn: turn.destroy_cards(pick(turn))
        case operations.Forfeit(cards):
            pick = _pick(cards)
            return lambda turn: turn.forfeit(pick(turn))
        case _:
            assert_never(operation)


def _with_amount(change: Callable[[Turn, int], None], amount: Amount) -> Step:
    if isinstance(amount, int):
        return lambda turn: change(turn, amount)
    measure = _measure(amount)
    return lambda turn: change(turn, measure(turn))


def _measure(amount: Amount) -> Measure:
    match amount:
        case int():
            return lambda _: amount
        case Figure():
            return _FIGURES[amount]
        case words.AtMost(limited, limit):
            measure = _measure(limited)
            return lambda turn: min(measure(turn), limit)
        case words.Scaled(whole, hundredths):
            measure, share = _measure(whole), _measure(hundredths)
            return lambda turn: scaled(measure(turn), share(turn))
        case words.ForEach(cards, each):
            pick = _pick(cards)
            return lambda turn: len(pick(turn)) * each


def _test(condition: Condition) -> Test:
    match condition:
        case words.AtLeast(amount, least):
            left, right = _measure(amount), _measure(least)
            return lambda turn: left(turn) >= right(turn)
        case words.Equal(amount, other):
            left, right = _measure(amount), _measure(other)
            return lambda turn: left(turn) == right(turn)
        case words.OneOf(amount, numbers):
            measure = _measure(amount)
            return lambda turn: measure(turn) in numbers
        case words.HasSuit(suit):
            return lambda turn: suit in turn.combo.suits
        case words.IsCombo(shape):
            if shape is None:
                return lambda turn: turn.combo.is_named
            shapes = (shape,) if isinstance(shape, str) else shape
            return lambda turn: turn.combo.shape in shapes
        case words.Not(opposite):
            test = _test(opposite)
            return lambda turn: not test(turn)


def _pick(selector: Selector) -> Pick:
    match selector:
        case words.Chosen():
            return _chosen
        case words.Held():
            return attrgetter("held")
        case words.LatestDiscards(count):
            measure = _measure(count)
            return lambda turn: turn.latest_discards(measure(turn))
        case words.OfSuit(cards, suit):
            pick = _pick(cards)
            return lambda turn: tuple([card for card in pick(turn) if turn.faces[card].suit == suit])
        case words.OfRanks(cards, lowest, highest):
            pick, ranks = _pick(cards), range(lowest, highest + 1)
            return lambda turn: tuple([card for card in pick(turn) if turn.faces[card].rank in ranks])
        case words.Highest(cards):
            pick = _pick(cards)
            return lambda turn: tuple([card for _, card in _ranked(turn, pick)[-1:]])
        case words.Lowest(cards):
            pick = _pick(cards)
            return lambda turn: tuple([card for rank, card in _ranked(turn, pick) if rank != JOKER][:1])


def _chosen(turn: Turn) -> tuple[int, ...]:
    if turn.table == turn.chosen:
        return turn.chosen
    return tuple([card for card in turn.chosen if card in turn.table or card in turn.discards])


def _ranked(turn: Turn, pick: Pick) -> list[tuple[int, int]]:
    """Each card's rank and id, from the lowest up."""
    return sorted([(turn.faces[card].rank, card) for card in pick(turn)])
