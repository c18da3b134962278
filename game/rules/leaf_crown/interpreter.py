"""The meaning of each word of the vocabulary. Moves and previews both come through here."""

from typing import assert_never

from game.rules.cards import JOKER
from game.rules.leaf_crown import events
from game.rules.leaf_crown import vocabulary as words
from game.rules.leaf_crown.turn import Turn
from game.rules.leaf_crown.vocabulary import Amount, Condition, Effect, Figure, Operation, Selector, Trigger


def fire(turn: Turn, trigger: Trigger) -> None:
    for effect in turn.effects[trigger]:
        run(turn, effect)
    for effect in turn.gifts:
        if effect.trigger is trigger:
            run(turn, effect)


def use_powers(turn: Turn) -> None:
    for suit, power in turn.ruleset.powers.items():
        if turn.has_suit(suit) and suit not in turn.cancelled:
            turn.power = suit
            run(turn, power)
    turn.power = None
    fire(turn, Trigger.POWER)


def run(turn: Turn, effect: Effect) -> None:
    if effect.when is not None and not holds(turn, effect.when):
        return
    if turn.log is None or effect.source is None:
        for operation in effect.operations:
            _perform(turn, operation)
        return
    # The source is named only if it changed something. A change to the blow has no event of its own.
    start = len(turn.log)
    blow = (turn.attack, turn.pierced)
    for operation in effect.operations:
        _perform(turn, operation)
    if len(turn.log) > start or blow != (turn.attack, turn.pierced):
        turn.log.insert(start, events.Invoked(*effect.source, effect.text))


def _perform(turn: Turn, operation: Operation) -> None:
    match operation:
        case words.MultiplyDamage():
            turn.set_damage(_scaled(turn.damage, measure(turn, operation.hundredths)))
        case words.AddShield():
            turn.shift_shield(measure(turn, operation.amount))
        case words.Draw():
            turn.draw(measure(turn, operation.count), by_effect=True)
        case words.Recover():
            turn.recover(measure(turn, operation.count))
        case words.CancelSuit():
            suit = operation.suit or turn.enemy.suit
            turn.barred += (suit,)
            if turn.has_suit(suit) and suit not in turn.cancelled:
                turn.cancelled += (suit,)
                turn.report(events.Cancelled, suit)
        case words.SpendShield():
            turn.shift_shield(-measure(turn, operation.amount))
        case words.AddDamage():
            turn.set_damage(turn.damage + measure(turn, operation.amount))
        case words.AddAttack():
            # A royal that strikes no blow has none to make harder.
            if turn.attack:
                turn.attack = max(0, turn.attack + measure(turn, operation.amount))
        case words.GrantSuit():
            if not turn.has_suit(operation.suit) and operation.suit not in turn.barred:
                turn.granted += (operation.suit,)
                turn.report(events.Granted, operation.suit)
        case words.Pierce():
            turn.pierced = turn.shield > 0
        case words.Wound():
            damage = min(measure(turn, operation.amount), turn.health - 1)
            if damage > 0:
                turn.health -= damage
                turn.report(events.Wounded, damage, turn.health)
        case words.Recruit():
            turn.recruit()
        case words.Forfeit():
            turn.forfeit(select(turn, operation.cards))
        case words.HealRoyal():
            gain = min(measure(turn, operation.amount), turn.enemy.health - turn.health)
            if gain > 0:
                turn.health += gain
                turn.report(events.Healed, gain, turn.health)
        case words.AddMeter():
            before = turn.meter
            turn.shift_meter(measure(turn, operation.amount))
            if turn.meter != before:
                turn.report(events.MeterChanged, turn.meter - before, turn.meter)
        case words.AddPoints():
            points = measure(turn, operation.amount)
            if points > 0:
                turn.score += points
                turn.report(events.Rewarded, points, turn.score)
        case words.MakeCard():
            turn.make_card(operation.rank, operation.suit or turn.enemy.suit, operation.pile)
        case words.ChangeCards():
            turn.change_cards(select(turn, operation.cards), operation.rank, operation.suit)
        case words.DestroyCards():
            turn.destroy_cards(select(turn, operation.cards))
        case _:
            assert_never(operation)


def measure(turn: Turn, amount: Amount) -> int:
    match amount:
        case int():
            return amount
        case Figure.VALUE:
            return turn.combo.value
        case Figure.MULTIPLIER:
            return turn.combo.multiplier
        case Figure.ABSORBED:
            return turn.absorbed
        case words.AtMost():
            return min(measure(turn, amount.amount), amount.limit)
        case words.Scaled():
            return _scaled(measure(turn, amount.amount), measure(turn, amount.hundredths))
        case words.ForEach():
            return len(select(turn, amount.cards)) * amount.amount
        case Figure.OVERKILL:
            return turn.overkill
        case Figure.SHIELD:
            return turn.shield
        case Figure.METER:
            return turn.meter
        case Figure.HEALTH:
            return turn.health
        case Figure.SUITS:
            return len(turn.combo.suits)
        case Figure.LARGEST_SET:
            return turn.combo.largest_set
        case Figure.UNPAID:
            return turn.unpaid
        case Figure.ROUNDS:
            return turn.rounds
        case Figure.DECK:
            return len(turn.deck)


def holds(turn: Turn, condition: Condition) -> bool:
    match condition:
        case words.AtLeast(amount, least):
            return measure(turn, amount) >= measure(turn, least)
        case words.Equal(amount, other):
            return measure(turn, amount) == measure(turn, other)
        case words.OneOf(amount, numbers):
            return measure(turn, amount) in numbers
        case words.HasSuit(suit):
            return suit in turn.combo.suits
        case words.IsCombo(shape):
            if isinstance(shape, tuple):
                return turn.combo.shape in shape
            return turn.combo.is_named if shape is None else turn.combo.shape == shape
        case words.Not(opposite):
            return not holds(turn, opposite)


def select(turn: Turn, selector: Selector) -> tuple[int, ...]:
    match selector:
        case words.Chosen():
            return tuple(card for card in turn.chosen if card in turn.table or card in turn.discards)
        case words.Held():
            return turn.held
        case words.LatestDiscards(count):
            return turn.latest_discards(measure(turn, count))
        case words.OfSuit(cards, suit):
            return tuple(card for card in select(turn, cards) if turn.faces[card].suit == suit)
        case words.Highest(cards):
            ranked = sorted(select(turn, cards), key=lambda card: (turn.faces[card].rank, card))
            return tuple(ranked[-1:])
        case words.Lowest(cards):
            ranked = sorted(select(turn, cards), key=lambda card: (turn.faces[card].rank, card))
            return tuple([card for card in ranked if turn.faces[card].rank != JOKER][:1])
        case words.OfRanks(cards, lowest, highest):
            return tuple(card for card in select(turn, cards) if lowest <= turn.faces[card].rank <= highest)


def _scaled(amount: int, hundredths: int) -> int:
    return (amount * hundredths + 50) // 100
