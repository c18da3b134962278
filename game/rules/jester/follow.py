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
            return view.but(money=money, levels=replaced(view.levels, hand, level))
        case events.BossAnnounced(boss):
            return view.but(bosses=(*view.bosses, boss))
        case events.ActBegan(act, size, hands, discards):
            view = view.but(phase=Phase.ACT, act=act, shop=Shop())
            return view.but(hand_size=size, hands=hands, discards=discards)
        case events.Drew(cards):
            return view.but(hand=view.hand + cards)
        case events.PlayBegan(tally, hands):
            cards = tuple(card.id for card in tally.cards)
            return view.but(hands=hands, hand=without(view.hand, cards), played=view.played + cards)
        case events.Played(_, score, best_hand, plays, made):
            return view.but(score=score, best_hand=best_hand, plays=plays, made=made)
        case events.Discarded(cards, discards):
            kept = without(view.hand, cards)
            return view.but(discards=discards, hand=kept, discarded=view.discarded + cards)
        case events.ActWon(_, score, phase):
            return view.but(score=score, scores=(*view.scores, score), phase=phase)
        case events.Ended():
            return view.but(phase=Phase.OVER)

        # Cards, money and levels.
        case events.CardMade(card, in_hand):
            held = (*view.hand, card.id) if in_hand else view.hand
            return view.but(cards=(*view.cards, card), hand=held)
        case events.Edited(edited):
            by_id = {card.id: card for card in edited}
            return view.but(cards=tuple(by_id.get(card.id, card) for card in view.cards))
        case events.Banished(cards):
            return _destroy(view, cards)
        case events.Shattered(shattered):
            return _destroy(view, (shattered,))
        case events.Earned(money=money) | events.Taxed(money=money):
            return view.but(money=money)
        case events.Paid(line):
            return view.but(money=line.money)
        case events.LevelledUp(hand, level):
            return view.but(levels=replaced(view.levels, hand, level))

        # Jesters, items and props.
        case events.Hired(jester):
            return view.but(jesters=(*view.jesters, jester))
        case events.Changed(before, after):
            return view.but(jesters=replaced(view.jesters, view.jesters.index(before), after))
        case events.Moved(jester, to):
            return view.but(jesters=inserted(without(view.jesters, (jester,)), to, jester))
        case events.Destroyed(jester):
            return view.but(jesters=without(view.jesters, (jester,)))
        case events.ItemGained(ware):
            return view.but(items=(*view.items, ware))
        case events.ItemUsed(slot) | events.ItemDestroyed(slot):
            return view.but(items=removed(view.items, slot))
        case events.ItemChanged(slot, _, ware):
            return view.but(items=replaced(view.items, slot, ware))
        case events.PropGained(prop):
            return view.but(props=(*view.props, prop))

        # The shop.
        case events.ShopOpened(act):
            view = view.but(hand=(), played=(), discarded=(), made=(), wager=None)
            return view.but(phase=Phase.SHOP, act=act, score=0, hands=0, discards=0)
        case events.Stocked(offers):
            return view.but(shop=replace(view.shop, shelf=offers[:-1]), prop=offers[-1])
        case events.Rerolled(_, money, paid, free):
            return view.but(money=money, shop=replace(view.shop, paid_rerolls=paid, free_rerolls=free))
        case events.Bought(ware, _, money):
            # Nothing is on sale twice, so whichever place offers this ware is left empty.
            shelf = tuple(None if offer == ware else offer for offer in view.shop.shelf)
            on_sale = None if view.prop == ware else view.prop
            return view.but(money=money, shop=replace(view.shop, shelf=shelf), prop=on_sale)
        case events.Sold(ware, _, money, slot):
            if ware.shelf is Shelf.JESTER:
                return view.but(money=money, jesters=removed(view.jesters, slot))
            return view.but(money=money, items=removed(view.items, slot))
        case events.PackOpened(choices):
            return view.but(shop=replace(view.shop, pack=choices))
        case events.PackClosed():
            return view.but(shop=replace(view.shop, pack=()))

        # The King.
        case events.WhimOffered(wager) | events.WhimAccepted(wager) | events.WhimAdvanced(wager):
            return view.but(wager=wager)
        case events.WhimDeclined():
            return view.but(wager=None)
        case events.WhimBroken(wager, favour, grudges) | events.WhimKept(wager, favour, grudges):
            return view.but(wager=wager, favour=favour, grudges=grudges)
        case events.FavourChanged(favour, grudges):
            return view.but(favour=favour, grudges=grudges)
        case events.ScandalBroke(scandal):
            return view.but(scandals=(*view.scandals, scandal))

        # What effects do to an act.
        case events.Thrown(cards):
            return view.but(hand=without(view.hand, cards), discarded=view.discarded + cards)
        case events.Returned(cards):
            return view.but(hand=view.hand + cards, played=without(view.played, cards))
        case events.Granted(hands, discards):
            return view.but(hands=hands, discards=discards)
        case events.HeadStart(score):
            return view.but(score=score)

        case events.PaidOut() | events.Rolled() | events.PrizeGiven() | events.DoubleActFormed():
            return view


def _destroy(view: View, cards: tuple[int, ...]) -> View:
    return view.but(
        gone=view.gone + cards,
        hand=without(view.hand, cards),
        played=without(view.played, cards),
        discarded=without(view.discarded, cards),
    )
