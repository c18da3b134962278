"""Brings a view up to date with one event. It copies what the event carries, and works no rule out."""

from dataclasses import replace

from game.rules.leaf_crown import events
from game.rules.leaf_crown.events import Event
from game.rules.leaf_crown.model import Ally, View
from game.rules.leaf_crown.operations import Pile
from game.rules.leaf_crown.turn import without


def follow(view: View, event: Event) -> View:
    match event:
        case events.RoyalArrived(royal, health, royals_left):
            return replace(view, royal=royal, health=health, royals_left=royals_left, rounds=0)
        case events.Drew(cards, deck):
            return replace(view, hand=view.hand + cards, deck=deck)
        case events.Played(cards):
            return replace(view, hand=without(view.hand, cards))
        case events.Shielded(shield=shield):
            return replace(view, shield=shield)
        case events.MeterChanged(meter=meter) | events.Bloomed(meter=meter):
            return replace(view, meter=meter)
        case events.Rewarded(score=score):
            return replace(view, score=score)
        case events.Healed(health=health) | events.Wounded(health=health):
            return replace(view, health=health)
        case events.Recovered(cards, deck) | events.Rested(cards, deck):
            return replace(view, discards=without(view.discards, cards), deck=deck)
        case events.CardMade(edit, pile, deck):
            hand = (*view.hand, edit.card) if pile is Pile.HAND else view.hand
            discards = (*view.discards, edit.card) if pile is Pile.DISCARDS else view.discards
            return replace(view, edits=(*view.edits, edit), deck=deck, hand=hand, discards=discards)
        case events.CardsChanged(edits):
            return replace(view, edits=view.edits + edits)
        case events.CardsDestroyed(cards):
            hand = without(view.hand, cards)
            discards = without(view.discards, cards)
            return replace(view, hand=hand, discards=discards, destroyed=view.destroyed + cards)
        case events.Struck(cards, health=health):
            return replace(view, discards=view.discards + cards, health=health)
        case events.Scored(score=score, meter=meter):
            return replace(view, score=score, meter=meter)
        case events.RoyalFell(royal, score=score, meter=meter, royals_left=royals_left):
            return replace(
                view, fallen=(*view.fallen, royal), score=score, meter=meter, royals_left=royals_left
            )
        case events.StruckBack(owed=owed):
            return replace(view, owed=owed)
        case events.Defended(cards, owed=owed):
            return replace(view, hand=without(view.hand, cards), discards=view.discards + cards, owed=owed)
        case events.Discarded(cards, meter):
            return replace(view, hand=without(view.hand, cards), discards=view.discards + cards, meter=meter)
        case events.Forfeited(cards):
            return replace(view, hand=without(view.hand, cards), discards=view.discards + cards)
        case events.Intended(rounds):
            return replace(view, rounds=rounds)
        case events.Recruited(royal, card):
            return replace(view, recruits=(*view.recruits, Ally(card, royal)))
        case events.Offered(heirlooms):
            return replace(view, offer=heirlooms)
        case events.Took(heirloom):
            return replace(view, offer=(), heirlooms=(*view.heirlooms, heirloom))
        case events.Grafted():
            return replace(view, offer=())
        case events.Cancelled() | events.Granted() | events.Boosted() | events.Invoked() | events.Ended():
            return view
