"""Acts events out, bringing what is shown up to date one beat at a time."""

from game.art.cards import card_back
from game.art.palette import CHIPS, DAMAGE, GOLD, GOLD_LIGHT, LEAF, MUTED, PINK
from game.art.plates import spark
from game.rules.leaf_crown import RULES, events
from game.rules.leaf_crown.events import Event
from game.screens.leaf_crown.home_tile import VELVET
from game.screens.leaf_crown.layout import Layout
from game.screens.leaf_crown.royal import royal_key
from game.screens.leaf_crown.scenery import COMBO, HEALTH, SCORE, SHIELD
from game.screens.leaf_crown.shown import Shown
from game.ui.cards import DEAL_GAP, card_key
from game.ui.effects import STRIKE_SECONDS, burst, float_text, lunge, pop, throw, wiggle
from game.ui.feedback import Feedback
from game.ui.stage import Stage
from game.ui.timeline import Beats

_BIG_COMBO = 200  # a multiplier, in hundredths
_IN_THE_STATUS = (
    events.Played,
    events.RoyalFell,
    events.StruckBack,
    events.Defended,
    events.Discarded,
    events.Ended,
)


def act_out(event: Event, shown: Shown, places: Layout, stage: Stage, feedback: Feedback) -> Beats:
    yield from _wind_up(event, shown, places, stage)
    shown.view = RULES.follow(shown.view, event)
    if isinstance(event, _IN_THE_STATUS):
        shown.last = event
    yield from _land(event, shown, places, stage, feedback)


def _wind_up(event: Event, shown: Shown, places: Layout, stage: Stage) -> Beats:
    """A blow is on its way before its figures change."""
    royal = places.royal
    match event:
        case events.Struck(cards):
            for card in cards:
                lunge(stage, card_key(card), royal.cx, royal.y + royal.h * 0.4)
            yield STRIKE_SECONDS
        case events.StruckBack():
            lunge(stage, royal_key(shown.view.royal), royal.cx, royal.cy + royal.h * 0.35)
            yield STRIKE_SECONDS


def _land(event: Event, shown: Shown, places: Layout, stage: Stage, feedback: Feedback) -> Beats:
    sound = feedback.sound
    royal = places.royal
    shield_tag = places.tags[2]

    def over_royal(text: str, depth: float, colour: str, size: float, seconds: float = 1) -> None:
        float_text(stage, text, royal.cx, royal.y + royal.h * depth, colour, size, seconds)

    match event:
        case events.RoyalArrived():
            sound("turn")
            yield 0.3
        case events.Drew(cards):
            shown.dealt = cards
            sound("deal")
            yield 0.2 + DEAL_GAP * len(cards)
        case events.Played(cards):
            shown.played = cards
            sound("play")
            yield 0.3
        case events.Cancelled(suit):
            over_royal(f"No {suit}", 0.2, MUTED, 22)
            sound("refuse")
            yield 0.24
        case events.Boosted(before, damage):
            text = "Double damage" if damage == 2 * before else f"{damage} damage"
            over_royal(text, 0.15, GOLD_LIGHT, 22, 0.7)
            sound("mult")
            yield 0.2
        case events.Shielded(gain):
            pop(stage, SHIELD)
            if gain > 0:
                float_text(stage, f"+{gain}", shield_tag.cx, shield_tag.y, CHIPS)
                sound("shield")
                yield 0.2
        case events.MeterChanged():
            pop(stage, COMBO)
            yield 0.2
        case events.Rewarded(points):
            pop(stage, SCORE)
            over_royal(f"+{points:,}", 0.75, GOLD_LIGHT, 28)
            yield 0.3
        case events.Healed(gain):
            pop(stage, HEALTH)
            over_royal(f"+{gain}", 0.3, LEAF, 32)
            sound("heal")
            yield 0.3
        case events.CardMade() | events.CardsChanged():
            sound("deal")
            yield 0.3
        case events.CardsDestroyed(cards):
            shown.played = tuple(card for card in shown.played if card not in cards)
            sound("discard")
            yield 0.3
        case events.Recovered(cards):
            pile = places.discards
            deck = places.deck
            throw(stage, card_back(deck.w, deck.h, VELVET), (pile.cx, pile.cy), (deck.cx, deck.cy), 0.35)
            float_text(stage, f"+{len(cards)}", deck.cx, deck.cy, LEAF)
            sound("heal")
            yield 0.3
        case events.Struck(_, damage):
            wiggle(stage, royal_key(shown.view.royal), 9)
            stage.shake(2 + damage / 4)
            burst(stage, royal.cx, royal.cy, DAMAGE, royal.w * 0.5)
            over_royal(f"−{damage}", 0.3, DAMAGE, 44)
            sound("hit")
            feedback.vibrate(15)
            yield 0.24
            shown.played = ()
        case events.Scored(combo, multiplier, points, _, meter):
            pop(stage, SCORE)
            over_royal(
                f"{combo} +{points:,}", 0.75, PINK if multiplier >= _BIG_COMBO else GOLD_LIGHT, 28, 1.4
            )
            sound("total", 0.9 + meter / 250)
            yield 0.45
        case events.RoyalFell(_, bounty):
            burst(stage, royal.cx, royal.cy, GOLD, royal.w, 28)
            over_royal(f"Defeated! +{bounty}", 0.5, GOLD, 32, 1.2)
            sound("fanfare")
            yield 0.7
        case events.StruckBack(owed=owed):
            target = places.status if owed else shield_tag
            throw(stage, spark(60, 60, DAMAGE), (royal.cx, royal.bottom), (target.cx, target.cy), 0.15)
            if owed:
                stage.shake(5)
                float_text(stage, f"Defend {owed}", places.hand.cx, places.hand.y + 20, DAMAGE, 30)
                feedback.vibrate(30)
            else:
                pop(stage, SHIELD)
                float_text(stage, "Blocked", target.cx, target.y, CHIPS, 24)
            sound("hit" if owed else "shield", 0.8)
            yield 0.3
        case events.Defended() | events.Discarded():
            sound("discard")
            yield 0.26
