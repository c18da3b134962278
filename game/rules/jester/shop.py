"""Stocking the shop, and all that is bought, sold, opened or used."""

from game.rules.jester import events
from game.rules.jester.changes import fire, settle
from game.rules.jester.effects import Trigger
from game.rules.jester.interpreter import Interpreter
from game.rules.jester.luck import Luck
from game.rules.jester.model import View
from game.rules.jester.turn import Turn
from game.rules.jester.wares import ITEM_SHELVES, Shelf, Source, SourceKind, Ware
from game.rules.rng import Rng


def open_doors(turn: Turn) -> None:
    view = turn.view
    ruleset = view.ruleset
    prop = view.prop
    if ruleset.audience_of(view.act) == ruleset.prop_audience:
        unowned = [Ware(Shelf.PROP, id) for id in ruleset.props if id not in view.props]
        prop = turn.rng("prop").choice(unowned) if unowned else None
    packs = [Ware(Shelf.PACK, id) for id in ruleset.packs]
    turn.emit(events.Stocked((*_fresh_offers(turn), *packs, prop)))


def reroll(turn: Turn) -> None:
    view = turn.view
    paid = view.shop.paid_rerolls
    free = view.shop.free_rerolls
    if view.reroll_is_free:
        free += 1
    else:
        paid += 1
    turn.emit(events.Rerolled(view.reroll_price, view.money - view.reroll_price, paid, free))
    kept = view.offers[len(view.ruleset.shelf) :]
    turn.emit(events.Stocked((*_fresh_offers(turn), *kept)))
    fire(turn, Trigger.REROLL)


def buy(turn: Turn, offer: int) -> None:
    if ware := turn.view.offers[offer]:
        acquire(turn, ware, turn.view.price(ware))


def buy_and_use(turn: Turn, offer: int) -> None:
    if ware := turn.view.offers[offer]:
        _pay(turn, ware, turn.view.price(ware))
        _use(turn, ware)


def acquire(turn: Turn, ware: Ware, price: int) -> None:
    view = turn.view
    _pay(turn, ware, price)
    match ware.shelf:
        case Shelf.JESTER:
            turn.emit(events.Hired(view.hired(ware.id), None))
        case Shelf.PROP:
            turn.emit(events.PropGained(ware.id))
        case Shelf.PACK:
            pack = view.ruleset.packs[ware.id]
            choices = turn.rng(pack.id).shuffled(view.stock_of(pack.holds))
            turn.emit(events.PackOpened(choices[: pack.size]))
        case Shelf.MASK | Shelf.DECREE:
            turn.emit(events.ItemGained(ware, None))


def close_pack(turn: Turn, pick: Ware | None) -> None:
    turn.emit(events.PackClosed(pick))
    if pick and pick.shelf is Shelf.MASK:
        _use(turn, pick)
    elif pick:
        turn.emit(events.ItemGained(pick, None))


def use_item(turn: Turn, slot: int, cards: tuple[int, ...]) -> None:
    item = turn.view.items[slot]
    turn.emit(events.ItemUsed(slot, item))
    _use(turn, item, cards)


def interpret_item(view: View, item: Ware, cards: tuple[int, ...], luck: Luck) -> Interpreter:
    """Act out the effects of a mask or a decree, on the cards chosen for it."""
    source = Source(SourceKind(item.shelf.value), item.id)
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


def _use(turn: Turn, item: Ware, cards: tuple[int, ...] = ()) -> None:
    settle(turn, interpret_item(turn.view, item, cards, turn.fresh_dice(Trigger.USE)))
    if item.shelf is Shelf.MASK:
        fire(turn, Trigger.MASK_USED)


def _fresh_offers(turn: Turn) -> list[Ware | None]:
    """One for each place that a reroll changes. A place stays empty if its pool has run out."""
    view = turn.view
    places = view.ruleset.shelf
    rng = turn.rng(f"shop {view.shop.paid_rerolls + view.shop.free_rerolls}")
    pools = {shelf: iter(rng.shuffled(view.stock_of(shelf))) for shelf in ITEM_SHELVES}
    pools[Shelf.JESTER] = iter(_draw_jesters(view, rng, places.count(Shelf.JESTER)))
    return [next(pools[shelf], None) for shelf in places]


def _draw_jesters(view: View, rng: Rng, count: int) -> list[Ware]:
    odds = {rarity: percent for rarity, percent in view.ruleset.rarity_percent.items() if percent}
    tickets = [rarity for rarity, percent in odds.items() for _ in range(percent)]
    pools = {rarity: view.unowned_jesters(rarity) for rarity in odds}
    offers: list[Ware] = []
    while len(offers) < count and any(pools.values()):
        if pool := pools[rng.choice(tickets)]:
            offers.append(Ware(Shelf.JESTER, pool.pop(rng.below(len(pool)))))
    return offers
