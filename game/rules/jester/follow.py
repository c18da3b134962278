"""Applying an event to a view. The engine changes its own view in no other way, so a screen that follows
a move's events always arrives where the engine did. Nothing here knows a rule."""

from dataclasses import replace

from game.rules.jester import events
from game.rules.jester.events import Event
from game.rules.jester.model import Phase, Shop, View
from game.rules.jester.tuples import inserted, removed, replaced, without
from game.rules.jester.wares import Shelf


def follow(view: View, event: Event) -> View:
    match event:
        # An act.
        case events.StepScored(_, hand, level, money):
            if money == view.money and level == view.levels[hand]:
                return view
            return replace(view, money=money, levels=replaced(view.levels, hand, level))
        case events.BossAnnounced(boss):
            return replace(view, bosses=(*view.bosses, boss))
        case events.ActBegan(act, size, hands, discards):
            view = replace(view, phase=Phase.ACT, act=act, shop=Shop())
            return replace(view, hand_size=size, hands=hands, discards=discards)
        case events.Drew(cards):
            return replace(view, hand=view.hand + cards)
        case events.PlayBegan(tally, hands):
            cards = tuple(card.id for card in tally.cards)
            return replace(view, hands=hands, hand=without(view.hand, cards), played=view.played + cards)
        case events.Played(_, score, best_hand, plays, made):
            return replace(view, score=score, best_hand=best_hand, plays=plays, made=made)
        case events.Discarded(cards, discards):
            kept = without(view.hand, cards)
            return replace(view, discards=discards, hand=kept, discarded=view.discarded + cards)
        case events.ActWon(_, score, phase):
            return replace(view, score=score, scores=(*view.scores, score), phase=phase)
        case events.Ended():
            return replace(view, phase=Phase.OVER)

        # Cards, money and levels.
        case events.CardMade(card, in_hand):
            held = (*view.hand, card.id) if in_hand else view.hand
            return replace(view, cards=(*view.cards, card), hand=held)
        case events.Edited(edited):
            by_id = {card.id: card for card in edited}
            return replace(view, cards=tuple(by_id.get(card.id, card) for card in view.cards))
        case events.Banished(cards):
            return _destroy(view, cards)
        case events.Shattered(shattered):
            return _destroy(view, (shattered,))
        case events.Earned(money=money) | events.Taxed(money=money):
            return replace(view, money=money)
        case events.Paid(line):
            return replace(view, money=line.money)
        case events.LevelledUp(hand, level):
            return replace(view, levels=replaced(view.levels, hand, level))

        # Jesters, items and props.
        case events.Hired(jester):
            return replace(view, jesters=(*view.jesters, jester))
        case events.Changed(before, after):
            return replace(view, jesters=replaced(view.jesters, view.jesters.index(before), after))
        case events.Moved(jester, to):
            return replace(view, jesters=inserted(without(view.jesters, (jester,)), to, jester))
        case events.Destroyed(jester):
            return replace(view, jesters=without(view.jesters, (jester,)))
        case events.ItemGained(ware):
            return replace(view, items=(*view.items, ware))
        case events.ItemUsed(slot) | events.ItemDestroyed(slot):
            return replace(view, items=removed(view.items, slot))
        case events.ItemChanged(slot, _, ware):
            return replace(view, items=replaced(view.items, slot, ware))
        case events.PropGained(prop):
            return replace(view, props=(*view.props, prop))

        # The shop.
        case events.ShopOpened(act):
            view = replace(view, hand=(), played=(), discarded=(), made=(), wager=None)
            return replace(view, phase=Phase.SHOP, act=act, score=0, hands=0, discards=0)
        case events.Stocked(offers):
            return replace(view, shop=replace(view.shop, shelf=offers[:-1]), prop=offers[-1])
        case events.Rerolled(_, money, paid, free):
            return replace(view, money=money, shop=replace(view.shop, paid_rerolls=paid, free_rerolls=free))
        case events.Bought(ware, _, money):
            # Nothing is on sale twice, so whichever place offers this ware is left empty.
            shelf = tuple(None if offer == ware else offer for offer in view.shop.shelf)
            on_sale = None if view.prop == ware else view.prop
            return replace(view, money=money, shop=replace(view.shop, shelf=shelf), prop=on_sale)
        case events.Sold(ware, _, money, slot):
            if ware.shelf is Shelf.JESTER:
                return replace(view, money=money, jesters=removed(view.jesters, slot))
            return replace(view, money=money, items=removed(view.items, slot))
        case events.PackOpened(choices):
            return replace(view, shop=replace(view.shop, pack=choices))
        case events.PackClosed():
            return replace(view, shop=replace(view.shop, pack=()))

        # The King.
        case events.WhimOffered(wager) | events.WhimAccepted(wager) | events.WhimAdvanced(wager):
            return replace(view, wager=wager)
        case events.WhimDeclined():
            return replace(view, wager=None)
        case events.WhimBroken(wager, favour, grudges) | events.WhimKept(wager, favour, grudges):
            return replace(view, wager=wager, favour=favour, grudges=grudges)
        case events.FavourChanged(favour, grudges):
            return replace(view, favour=favour, grudges=grudges)
        case events.ScandalBroke(scandal):
            return replace(view, scandals=(*view.scandals, scandal))

        # What effects do to an act.
        case events.Thrown(cards):
            return replace(view, hand=without(view.hand, cards), discarded=view.discarded + cards)
        case events.Returned(cards):
            return replace(view, hand=view.hand + cards, played=without(view.played, cards))
        case events.Granted(hands, discards):
            return replace(view, hands=hands, discards=discards)
        case events.HeadStart(score):
            return replace(view, score=score)

        case events.PaidOut() | events.Rolled() | events.PrizeGiven() | events.DoubleActFormed():
            return view


def _destroy(view: View, cards: tuple[int, ...]) -> View:
    return replace(
        view,
        gone=view.gone + cards,
        hand=without(view.hand, cards),
        played=without(view.played, cards),
        discarded=without(view.discarded, cards),
    )
