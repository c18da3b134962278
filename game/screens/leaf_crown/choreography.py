"""Acts events out, bringing what is shown up to date one beat at a time."""

from dataclasses import dataclass, replace
from typing import Any

from game.art.cards import card_back
from game.art.palette import CHIPS, DAMAGE, GOLD, GOLD_LIGHT, LEAF, MUTED, PINK
from game.art.plates import spark
from game.rules.leaf_crown import events
from game.rules.leaf_crown.events import Event
from game.rules.leaf_crown.model import View
from game.screens.leaf_crown.home_tile import VELVET
from game.screens.leaf_crown.layout import Layout
from game.ui.cards import DEAL_GAP, card_key
from game.ui.effects import STRIKE_SECONDS, burst, float_text, lunge, pop, throw, wiggle
from game.ui.feedback import Feedback
from game.ui.stage import Stage
from game.ui.timeline import Beats


@dataclass
class Shown:
    """The table as the player sees it, which trails the run while a move is acted out."""

    view: View
    dealt: tuple[int, ...] = ()  # the cards of the latest draw, in the order that they set out
    played: tuple[int, ...] = ()
    last: Event | None = None  # for the status line

    @property
    def royal_key(self) -> str:
        return f"royal:{self.view.royal}"


def act_out(event: Event, shown: Shown, places: Layout, stage: Stage, feedback: Feedback) -> Beats:
    sound, royal, hand = feedback.sound, places.royal, places.hand

    def show(**figures: Any) -> None:
        shown.view = replace(shown.view, **figures)

    def give_up(cards: tuple[int, ...]) -> None:
        show(hand=tuple(card for card in shown.view.hand if card not in cards))

    def pile(cards: tuple[int, ...]) -> None:
        show(discards=(*shown.view.discards, *sorted(cards)))

    match event:
        case events.RoyalArrived(arrived, health, left):
            show(royal=arrived, health=health, royals_left=left)
            sound("turn")
            yield 0.3
        case events.Drew(cards, deck):
            shown.dealt = cards
            show(hand=shown.view.hand + cards, deck=deck)
            sound("deal")
            yield 0.2 + DEAL_GAP * len(cards)
        case events.Played(cards):
            give_up(cards)
            shown.played, shown.last = cards, event
            sound("play")
            yield 0.3
        case events.Cancelled(suit):
            float_text(stage, f"No {suit}", royal.cx, royal.y + royal.h * 0.2, MUTED, 22)
            sound("refuse")
            yield 0.24
        case events.Doubled():
            float_text(stage, "Double damage", royal.cx, royal.y + royal.h * 0.15, GOLD_LIGHT, 22, 0.7)
            sound("mult")
            yield 0.2
        case events.Shielded(gain, shield):
            show(shield=shield)
            pop(stage, "Shield")
            float_text(stage, f"+{gain}", places.tags[2].cx, places.tags[2].y, CHIPS)
            sound("shield")
            yield 0.2
        case events.Recovered(cards, deck, discards):
            start, end = places.discards, places.deck
            throw(stage, card_back(end.w, end.h, VELVET), (start.cx, start.cy), (end.cx, end.cy), 0.35)
            float_text(stage, f"+{len(cards)}", end.cx, end.cy, LEAF)
            show(deck=deck, discards=shown.view.discards[:discards])
            sound("heal")
            yield 0.3
        case events.Struck(cards, damage, health):
            for card in cards:
                lunge(stage, card_key(card), royal.cx, royal.y + royal.h * 0.4)
            yield STRIKE_SECONDS
            show(health=health)
            wiggle(stage, shown.royal_key, 9)
            stage.shake(2 + damage / 4)
            burst(stage, royal.cx, royal.cy, DAMAGE, royal.w * 0.5)
            float_text(stage, f"−{damage}", royal.cx, royal.y + royal.h * 0.3, DAMAGE, 44)
            sound("hit")
            feedback.vibrate(15)
            yield 0.24
            shown.played = ()
            pile(cards)
        case events.Scored(worth, score, meter):
            show(score=score, meter=meter)
            pop(stage, "Score")
            colour = GOLD_LIGHT if worth.multiplier < 200 else PINK
            float_text(
                stage, f"{worth.combo} +{worth.points:,}", royal.cx, royal.y + royal.h * 0.75, colour, 28, 1.4
            )
            sound("total", 0.9 + meter / 250)
            yield 0.45
        case events.RoyalFell(fallen, bounty, score, meter, left):
            show(score=score, meter=meter, royals_left=left, fallen=(*shown.view.fallen, fallen))
            shown.last = event
            burst(stage, royal.cx, royal.cy, GOLD, royal.w, 28)
            float_text(stage, f"Defeated! +{bounty}", royal.cx, royal.y + royal.h * 0.5, GOLD, 32, 1.2)
            sound("fanfare")
            yield 0.7
        case events.StruckBack(_, _, shield, owed):
            lunge(stage, shown.royal_key, royal.cx, royal.cy + royal.h * 0.35)
            yield STRIKE_SECONDS
            show(shield=shield, owed=owed)
            shown.last = event
            target = places.status if owed else places.tags[2]
            throw(stage, spark(60, 60, DAMAGE), (royal.cx, royal.bottom), (target.cx, target.cy), 0.15)
            if owed:
                stage.shake(5)
                float_text(stage, f"Defend {owed}", hand.cx, hand.y + 20, DAMAGE, 30)
                feedback.vibrate(30)
            else:
                pop(stage, "Shield")
                float_text(stage, "Blocked", target.cx, target.y, CHIPS, 24)
            sound("hit" if owed else "shield", 0.8)
            yield 0.3
        case events.Defended(cards) | events.Discarded(cards):
            give_up(cards)
            pile(cards)
            if isinstance(event, events.Defended):
                show(owed=event.owed)
            else:
                show(meter=event.meter)
            shown.last = event
            sound("discard")
            yield 0.26
        case events.Ended():
            shown.last = event
