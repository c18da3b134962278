"""Opening the shop, and all that is bought, sold, opened or used."""

from game.rules.jester import events, stock
from game.rules.jester.changes import fire, settle
from game.rules.jester.effects import Trigger
from game.rules.jester.interpreter import Interpreter
from game.rules.jester.luck import Luck
from game.rules.jester.model import View
from game.rules.jester.turn import Turn
from game.rules.jester.wares import Shelf, Source, SourceKind, Ware


def open_doors(turn: Turn) -> None:
    turn.emit(
        events.Stocked((*stock.fresh_offers(turn), *stock.packs_on_sale(turn), stock.prop_on_sale(turn)))
    )


def reroll(turn: Turn) -> None:
    view = turn.view
    paid = view.shop.paid_rerolls
    free = view.shop.free_rerolls
    if view.reroll_is_free:
        free += 1
    else:
        paid += 1
    turn.emit(events.Rerolled(view.reroll_price, view.money - view.reroll_price, paid, free))
    kept = view.offers[len(view.ruleset.rerolled_at(view.act)) :]
    turn.emit(events.Stocked((*stock.fresh_offers(turn), *kept)))
    fire(turn, Trigger.REROLL)


def buy(turn: Turn, offer: int) -> None:
    if ware := turn.view.offers[offer]:
        acquire(turn, ware, turn.view.price(ware))


def buy_and_use(turn: Turn, offer: int) -> None:
    if ware := turn.view.offers[offer]:
        _pay(turn, ware, turn.view.price(ware))
        use_ware(turn, ware)


def acquire(turn: Turn, ware: Ware, price: int) -> None:
    _pay(turn, ware, price)
    receive(turn, ware)


def receive(turn: Turn, ware: Ware) -> None:
    view = turn.view
    match ware.shelf:
        case Shelf.JESTER:
            turn.emit(events.Hired(view.hired(ware.id), None))
        case Shelf.PROP:
            turn.emit(events.PropGained(ware.id))
        case Shelf.PACK:
            pack = view.ruleset.packs[ware.id]
            turn.emit(events.PackOpened(stock.pack_choices(view, pack, turn.rng(pack.id))))
        case Shelf.SCANDAL:
            turn.emit(events.ScandalBroke(ware.id))
            use(turn, Source(SourceKind.SCANDAL, ware.id))
        case Shelf.MASK | Shelf.DECREE:
            turn.emit(events.ItemGained(ware, None))


def close_pack(turn: Turn, pick: Ware | None) -> None:
    turn.emit(events.PackClosed(pick))
    if pick and pick.shelf is Shelf.MASK:
        use_ware(turn, pick)
    elif pick:
        receive(turn, pick)


def use_item(turn: Turn, slot: int, cards: tuple[int, ...]) -> None:
    item = turn.view.items[slot]
    turn.emit(events.ItemUsed(slot, item))
    use_ware(turn, item, cards)


def interpret_item(view: View, item: Ware, cards: tuple[int, ...], luck: Luck) -> Interpreter:
    """Act out the effects of a mask or a decree, on the cards chosen for it."""
    return interpret_use(view, Source(SourceKind(item.shelf.value), item.id), cards, luck)


def use(turn: Turn, source: Source) -> None:
    """Act out what a scandal or a prize does at once."""
    settle(turn, interpret_use(turn.view, source, (), turn.fresh_dice(Trigger.USE)))


def interpret_use(view: View, source: Source, cards: tuple[int, ...], luck: Luck) -> Interpreter:
    interpreter = Interpreter(view, luck)
    interpreter.add(source, view.ruleset.declaration_of(source))
    interpreter.look_at(cards)
    interpreter.fire(Trigger.USE)
    return interpreter


def sell_jester(turn: Turn, slot: int) -> None:
    view = turn.view
    price = view.jester_value(slot)
    turn.emit(events.Sold(Ware(Shelf.JESTER, view.jesters[slot].id), price, turn.money_after(price), slot))
    fire(turn, Trigger.JESTER_SOLD)


def sell_item(turn: Turn, slot: int) -> None:
    price = turn.view.ruleset.item_sell_value
    turn.emit(events.Sold(turn.view.items[slot], price, turn.money_after(price), slot))


def _pay(turn: Turn, ware: Ware, price: int) -> None:
    turn.emit(events.Bought(ware, price, turn.view.money - price))


def use_ware(turn: Turn, item: Ware, cards: tuple[int, ...] = ()) -> None:
    settle(turn, interpret_item(turn.view, item, cards, turn.fresh_dice(Trigger.USE)))
    fire(turn, Trigger.MASK_USED if item.shelf is Shelf.MASK else Trigger.DECREE_USED)
