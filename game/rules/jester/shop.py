"""Stocking the shop, and all that is bought, sold, opened or worn."""

from dataclasses import replace
from typing import TypeVar

from game.rules.jester import court
from game.rules.jester.effects import Owned, Rarity, Timing
from game.rules.jester.events import Bought, LevelledUp, Moved, PackClosed, PackOpened, Sold, Stocked
from game.rules.jester.model import Shop, View
from game.rules.jester.turn import Turn
from game.rules.jester.wares import ITEM_SELL_VALUE, PACK_SIZE, Shelf, Ware
from game.rules.rng import Rng

T = TypeVar("T")

RARITY_PERCENT = {Rarity.COMMON: 75, Rarity.UNCOMMON: 20, Rarity.RARE: 5}
REROLLED = (Shelf.JESTER,) * 3 + (Shelf.MASK,) * 2 + (Shelf.DECREE,) * 2

_RARITIES = [rarity for rarity, percent in RARITY_PERCENT.items() for _ in range(percent)]


def replaced(items: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    return (*items[:place], item, *items[place + 1 :])


def removed(items: tuple[T, ...], place: int) -> tuple[T, ...]:
    return items[:place] + items[place + 1 :]


def open_doors(turn: Turn) -> None:
    view = turn.view
    if court.audience_of(view.act) == 1:
        unowned = [Ware(Shelf.PROP, prop) for prop in view.content.props if prop not in view.props]
        turn.set(prop=turn.rng("prop").choice(unowned) if unowned else None)
    packs = tuple(Ware(Shelf.PACK, pack) for pack in view.content.packs)
    _stock(turn, Shop((None,) * len(REROLLED) + packs))


def reroll(turn: Turn) -> None:
    view, shop = turn.view, turn.view.shop
    turn.set(money=view.money - view.reroll_price)
    if view.reroll_is_free:
        _stock(turn, replace(shop, free_rerolls=shop.free_rerolls + 1))
    else:
        _stock(turn, replace(shop, paid_rerolls=shop.paid_rerolls + 1))


def buy(turn: Turn, offer: int) -> None:
    if ware := turn.view.offers[offer]:
        acquire(turn, ware, turn.view.price(ware))


def acquire(turn: Turn, ware: Ware, price: int) -> None:
    """Nothing is on sale twice, so whichever place offers this ware is left empty."""
    view = turn.view
    shop = replace(view.shop, shelf=tuple(None if offer == ware else offer for offer in view.shop.shelf))
    turn.set(money=view.money - price, shop=shop, prop=None if view.prop == ware else view.prop)
    turn.tell(Bought(ware, price, turn.view.money))
    match ware.shelf:
        case Shelf.JESTER:
            turn.set(jesters=(*view.jesters, hired(view, ware.id)))
        case Shelf.PROP:
            turn.set(props=(*view.props, ware.id))
        case Shelf.PACK:
            choices = turn.rng(ware.id).shuffled(stock_of(view, view.content.packs[ware.id].holds))
            turn.set(shop=replace(shop, pack=choices[:PACK_SIZE]))
            turn.tell(PackOpened(choices[:PACK_SIZE]))
        case _:
            turn.set(items=(*view.items, ware))


def hired(view: View, jester: str) -> Owned:
    return Owned(jester, view.content.jesters[jester].counter)


def close_pack(turn: Turn, pick: Ware | None) -> None:
    turn.set(shop=replace(turn.view.shop, pack=()))
    turn.tell(PackClosed(pick))
    if pick and pick.shelf is Shelf.MASK:
        wear(turn, pick)
    elif pick:
        turn.set(items=(*turn.view.items, pick))


def wear(turn: Turn, mask: Ware) -> None:
    view = turn.view
    hand = view.content.masks[mask.id].hand
    turn.set(levels=replaced(view.levels, hand, view.levels[hand] + 1))
    turn.tell(LevelledUp(hand, turn.view.levels[hand]))
    turn.cue(Timing.MASK)


def move(turn: Turn, slot: int, to: int) -> None:
    jester, others = turn.view.jesters[slot], removed(turn.view.jesters, slot)
    turn.set(jesters=(*others[:to], jester, *others[to:]))
    turn.tell(Moved(jester.id, to))


def sell_jester(turn: Turn, slot: int) -> None:
    view = turn.view
    turn.set(jesters=removed(view.jesters, slot))
    _sell(turn, Ware(Shelf.JESTER, view.jesters[slot].id), view.jester_value(slot))
    turn.cue(Timing.SALE)


def sell_item(turn: Turn, slot: int) -> None:
    view = turn.view
    turn.set(items=removed(view.items, slot))
    _sell(turn, view.items[slot], ITEM_SELL_VALUE)


def stock_of(view: View, shelf: Shelf) -> list[Ware]:
    """The masks or the decrees that may turn up."""
    if shelf is Shelf.DECREE:
        return [Ware(shelf, decree) for decree in view.content.decrees]
    known = view.known_hands
    return [Ware(shelf, mask.id) for mask in view.content.masks.values() if mask.hand in known]


def _sell(turn: Turn, ware: Ware, price: int) -> None:
    turn.set(money=turn.view.money + price)
    turn.tell(Sold(ware, price, turn.view.money))


def _stock(turn: Turn, shop: Shop) -> None:
    view, rng = turn.view, turn.rng(f"shop {shop.paid_rerolls + shop.free_rerolls}")
    masks, decrees = (
        rng.shuffled(stock_of(view, shelf))[: REROLLED.count(shelf)] for shelf in (Shelf.MASK, Shelf.DECREE)
    )
    turn.set(shop=replace(shop, shelf=(*_jesters(view, rng), *masks, *decrees, *shop.shelf[len(REROLLED) :])))
    turn.tell(Stocked(turn.view.offers))


def _jesters(view: View, rng: Rng) -> list[Ware]:
    taken = {owned.id for owned in view.jesters}
    offers: list[Ware] = []
    while len(offers) < REROLLED.count(Shelf.JESTER):
        rarity = rng.choice(_RARITIES)
        if free := [j.id for j in view.content.jesters.values() if j.rarity is rarity and j.id not in taken]:
            offers.append(Ware(Shelf.JESTER, rng.choice(free)))
            taken.add(offers[-1].id)
    return offers
