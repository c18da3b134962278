"""Carrying out what effects have decided, as events. A card that is made or destroyed sets off more."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from game.rules.jester import events, operations, stock
from game.rules.jester.cards import Card
from game.rules.jester.effects import Trigger
from game.rules.jester.hands import most_played
from game.rules.jester.interpreter import Interpreter, Pending
from game.rules.jester.model import Phase
from game.rules.jester.parts import company_of
from game.rules.jester.tuples import inserted, without
from game.rules.jester.turn import Turn
from game.rules.jester.wares import Owned, Shelf, Source, SourceKind, Ware

T = TypeVar("T")


def fire(turn: Turn, trigger: Trigger, card: Card | None = None) -> None:
    """Act out a trigger that involves no play or discard."""
    if company_of(turn.view).parts[trigger]:
        interpreter = Interpreter(turn.view, turn.fresh_dice(trigger))
        interpreter.look_at()
        if card:
            interpreter.context.card = interpreter.see(card)
        interpreter.fire(trigger)
        settle(turn, interpreter)


def settle(turn: Turn, interpreter: Interpreter) -> None:
    """Bring the run up to date with all that an interpreter has acted out."""
    doomed = {
        jester
        for pending in interpreter.pending
        if isinstance(pending.operation, operations.DestroyJesters)
        for jester in pending.jesters
    }
    for before, after in zip(interpreter.view.jesters, interpreter.context.jesters, strict=True):
        if before != after and before.source not in doomed:
            turn.emit(events.Changed(before, after))
    for pending in interpreter.pending:
        _carry_out(turn, pending)


def _carry_out(turn: Turn, pending: Pending) -> None:
    view = turn.view
    source = pending.source
    # An earlier operation may have destroyed what this one chose.
    cards = without(pending.cards, view.gone)
    jesters = [owned for owned in view.jesters if owned.source in pending.jesters]
    makings = range(min(pending.amount, view.ruleset.max_repeats))
    match pending.operation:
        case operations.Earn(money):
            total = turn.money_after(money * pending.amount)
            turn.emit(events.Earned(source, total - view.money, total))
        case operations.Charge(money):
            if taken := min(money * pending.amount, max(0, view.money)):
                turn.emit(events.Taxed(taken, view.money - taken, source))
        case operations.LevelUp(named, levels):
            hand = pending.poker_hand if named is None else named
            level = min(view.levels[hand] + levels * pending.amount, view.ruleset.max_count)
            turn.emit(events.LevelledUp(hand, level, source))

        case operations.MakeCard(edit, to_hand):
            for _ in makings:
                _make_card(turn, edit(_choose(turn, source, view.ruleset.deck)), to_hand, source)
        case operations.CopyCards(_, edit, to_hand):
            for _ in makings:
                for card in pending.cards:
                    _make_card(turn, edit(view.cards[card]), to_hand, source)
        case operations.ChangeCards(_, edit) if cards:
            turn.emit(events.Edited(tuple(edit(view.cards[card]) for card in cards), source))
        case operations.DestroyCards() if cards:
            _destroy_cards(turn, cards, source)

        case operations.MakeJester() as operation:
            for _ in makings:
                _make_jester(turn, operation, source)
        case operations.CopyJesters():
            for _ in makings:
                for owned in jesters:
                    _hire(turn, replace(owned, copy=turn.view.hired(owned.id).copy), source)
        case operations.DestroyJesters():
            for owned in jesters:
                turn.emit(events.Destroyed(owned))

        case operations.MakeItem(shelf, id):
            for _ in makings:
                if len(turn.view.items) < turn.view.perks.mask_slots:
                    turn.emit(events.ItemGained(_item(turn, shelf, id, source), source))
        case operations.ChangeItems(_, shelf, id):
            for slot in _item_slots(view.items, pending.items):
                turn.emit(events.ItemChanged(slot, view.items[slot], _item(turn, shelf, id, source), source))
        case operations.DestroyItems():
            for slot in reversed(_item_slots(view.items, pending.items)):
                turn.emit(events.ItemDestroyed(slot, view.items[slot], source))

        case operations.ThrowCards():
            if thrown := tuple(card for card in cards if card in view.hand):
                turn.emit(events.Thrown(thrown, source))
        case operations.ReturnCards():
            if returned := tuple(card for card in cards if card in view.played):
                turn.emit(events.Returned(returned, source))
        case operations.FinishJesters(finish):
            for owned in jesters:
                turn.emit(events.Changed(owned, replace(owned, finish=finish)))
        case operations.RaiseFavourite(levels):
            hand = most_played(view.plays)
            level = min(view.levels[hand] + levels * pending.amount, view.ruleset.max_count)
            turn.emit(events.LevelledUp(hand, level, source))
        case operations.Grant(hands, discards):
            hands = max(0, view.hands + hands * pending.amount)
            discards = max(0, view.discards + discards * pending.amount)
            if view.boss.only_discards == 0:
                discards = 0
            if (hands, discards) != (view.hands, view.discards):
                turn.emit(events.Granted(hands, discards, source))
        case operations.HeadStart(most_percent) if view.scores:
            turn.emit(events.HeadStart(min(view.scores[-1], view.target * most_percent // 100), source))
        case operations.Please(favour, forgives):
            favour = max(0, min(view.favour + favour * pending.amount, view.ruleset.max_favour))
            grudges = view.grudges[: max(0, len(view.grudges) - forgives)]
            if (favour, grudges) != (view.favour, view.grudges):
                turn.emit(events.FavourChanged(favour, grudges, source))
        case operations.OpenPack(pack) if view.phase is Phase.SHOP:
            rng = turn.rng(f"{pack} from {source.id}")
            turn.emit(events.PackOpened(stock.pack_choices(view, view.ruleset.packs[pack], rng)))


def _choose(turn: Turn, source: Source, choices: Sequence[T]) -> T:
    roll = turn.fresh_dice("choice")(source)
    return choices[roll(len(choices))]


def _set_off(turn: Turn, trigger: Trigger, card: Card) -> None:
    if turn.chain < turn.view.ruleset.max_chain:
        turn.chain += 1
        fire(turn, trigger, card)


def _make_card(turn: Turn, face: Card, to_hand: bool, source: Source) -> None:
    view = turn.view
    if len(view.cards) >= view.ruleset.max_cards:
        return
    card = replace(face, id=len(view.cards))
    if view.is_dealt and not to_hand:
        place = turn.rng(f"made {card.id}").below(len(turn.draw) + 1)
        turn.draw = inserted(turn.draw, place, card.id)
    turn.emit(events.CardMade(card, to_hand, source))
    _set_off(turn, Trigger.CARD_MADE, card)


def _destroy_cards(turn: Turn, cards: tuple[int, ...], source: Source) -> None:
    cards = cards[: max(0, len(turn.view.deck) - turn.view.ruleset.safe_deck)]
    if not cards:
        return
    turn.draw = without(turn.draw, cards)
    if source.kind is SourceKind.ENHANCEMENT:
        for card in cards:
            turn.emit(events.Shattered(card))
    else:
        turn.emit(events.Banished(cards, source))
    for card in cards:
        _set_off(turn, Trigger.CARD_DESTROYED, turn.view.cards[card])


def _make_jester(turn: Turn, operation: operations.MakeJester, source: Source) -> None:
    view = turn.view
    if operation.id:
        _hire(turn, view.hired(operation.id), source)
    elif choices := view.unowned_jesters(operation.rarity):
        _hire(turn, view.hired(_choose(turn, source, choices)), source)


def _hire(turn: Turn, jester: Owned, source: Source) -> None:
    if len(turn.view.jesters) < turn.view.perks.jester_slots:
        turn.emit(events.Hired(jester, source))


def _item(turn: Turn, shelf: Shelf, id: str | None, source: Source) -> Ware:
    return Ware(shelf, id) if id else _choose(turn, source, turn.view.stock_of(shelf))


def _item_slots(items: Sequence[Ware], chosen: Sequence[Ware]) -> list[int]:
    """Where the chosen items lie. Equal items cannot be told apart, so the leftmost stands for any."""
    wanted = list(chosen)
    slots = []
    for slot, item in enumerate(items):
        if item in wanted:
            wanted.remove(item)
            slots.append(slot)
    return slots
