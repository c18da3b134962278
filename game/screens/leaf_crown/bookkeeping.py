"""Acts out the small events: a figure changes, cards move between piles, a rule flashes."""

from game.art.cards import card_back
from game.art.palette import CHIPS, DAMAGE, GOLD_LIGHT, LAVENDER, LEAF, MUTED, PINK
from game.rules.leaf_crown import events
from game.rules.leaf_crown.events import Event
from game.rules.leaf_crown.operations import Pile
from game.screens.leaf_crown import spectacle
from game.screens.leaf_crown.art.royals import Temper
from game.screens.leaf_crown.cards import CardStyle
from game.screens.leaf_crown.figures import COMBO, DECK, SCORE, SHIELD
from game.screens.leaf_crown.heirlooms import heirloom_key
from game.screens.leaf_crown.home_tile import VELVET
from game.screens.leaf_crown.layout import Layout
from game.screens.leaf_crown.royal import ATTACK, HEALTH, RULE, royal_key
from game.screens.leaf_crown.shown import Shown
from game.ui.cards import DEAL_GAP, card_key
from game.ui.effects import burst, float_text, pop, throw
from game.ui.feedback import Feedback
from game.ui.geometry import Box
from game.ui.stage import Stage
from game.ui.timeline import Beats


class Bookkeeping:
    def __init__(
        self, shown: Shown, places: Layout, stage: Stage, feedback: Feedback, four_colour: bool
    ) -> None:
        self._shown = shown
        self._places = places
        self._stage = stage
        self._feedback = feedback
        self._sound = feedback.sound
        self._four_colour = four_colour
        self._boosts = 0
        self._thrown = 0  # cards that have been sent to a pile

    def _float(self, text: str, at: Box, colour: str, size: float = 24, seconds: float = 1) -> None:
        float_text(self._stage, text, at.cx, at.cy, colour, size, seconds)

    def _over_royal(self, text: str, depth: float, colour: str, size: float, seconds: float = 1) -> None:
        royal = self._places.royal
        size = round(size * (1.3 if royal.w > 200 else 1))
        float_text(self._stage, text, royal.cx, royal.y + royal.h * depth, colour, size, seconds)

    def _banner(self, words: str, seconds: float) -> None:
        royal = self._places.royal
        spectacle.banner(self._stage, words, royal.y + royal.h * 0.88, seconds)

    def _change_figures(self, event: Event) -> Beats:
        places = self._places
        match event:
            case events.Cancelled(suit):
                self._over_royal(f"No {suit}", 0.2, MUTED, 22)
                self._sound("refuse")
                yield 0.24
            case events.Boosted(before, damage):
                self._boosts += 1
                text = (
                    "Double damage"
                    if damage == 2 * before and not self._shown.view.intent
                    else f"{damage} damage"
                )
                self._over_royal(text, 0.62, GOLD_LIGHT if damage > before else MUTED, 22 + self._boosts, 0.5)
                for card in self._shown.played:
                    pop(self._stage, card_key(card), 0.1)
                self._sound("mult", 0.9 + 0.1 * self._boosts)
                yield 0.22
            case events.Shielded(gain):
                pop(self._stage, SHIELD, 0.3)
                if gain > 0:
                    self._float(f"+{gain}", places.shield.cut_left(places.shield.h)[0], CHIPS)
                    self._sound("shield")
                    yield 0.2
            case events.MeterChanged(gain):
                pop(self._stage, COMBO, 0.08)
                self._float(
                    f"+{gain}" if gain > 0 else f"−{-gain}", places.combo, LEAF if gain > 0 else DAMAGE
                )
                yield 0.16
            case events.Rewarded(points):
                pop(self._stage, SCORE)
                self._float(f"+{points:,}", places.pills.score, GOLD_LIGHT)
            case events.Healed(gain):
                pop(self._stage, HEALTH)
                self._over_royal(f"+{gain}", 0.4, LEAF, 32)
                self._sound("heal")
                yield 0.3
            case events.Wounded(damage):
                spectacle.flinch(self._stage, royal_key(self._shown.view.royal), 0)
                self._over_royal(f"−{damage}", 0.3, DAMAGE, 32)
                self._sound("hit", 1.2)
                yield 0.3
            case events.Intended():
                pop(self._stage, ATTACK, 0.25)

    def _move_cards(self, event: Event) -> Beats:
        shown = self._shown
        places = self._places
        match event:
            case events.Drew(cards):
                shown.dealt = cards
                self._sound("deal")
                yield 0.2 + DEAL_GAP * len(cards)
            case events.CardMade(edit, pile) if pile is not Pile.HAND:
                target = places.deck if pile is Pile.DECK else places.discards
                face = CardStyle.of(places, shown.view, self._four_colour).picture(edit.card)
                self._thrown += 1
                start = places.royal.cx + self._thrown * 6, places.royal.cy
                throw(self._stage, face, start, (target.cx, target.cy), 0.6)
                pop(self._stage, DECK)
                self._sound("deal")
                yield 0.2
            case events.CardMade():
                self._sound("deal")
                yield 0.3
            case events.CardsChanged(edits):
                for edit in edits:
                    pop(self._stage, card_key(edit.card), 0.25, 0.4)
                self._sound("spell")
                yield 0.4
            case events.CardsDestroyed(cards):
                shown.played = tuple(card for card in shown.played if card not in cards)
                burst(self._stage, places.discards.cx, places.discards.cy, DAMAGE)
                self._float("Lost for good", places.discards, DAMAGE, 18)
                self._sound("shatter")
                yield 0.3
            case events.Recovered(cards):
                yield from self._win_back(len(cards))
            case events.Rested(cards) if cards:
                self._banner("A rest refills your deck", 1.1)
                yield from self._win_back(len(cards))
                yield 0.6
            case events.Recruited(royal):
                self._banner(f"{shown.view.ruleset.royals[royal].name} joins you!", 1.3)
                spectacle.leaves(self._stage, places.royal.cx, places.royal.cy, places.royal.h * 0.8)
                self._sound("spell")
                yield 0.9
            case events.Offered():
                self._sound("discovery")
                yield 0.4
            case events.Took():
                self._sound("coin")
                yield 0.45
            case events.Defended() | events.Discarded() | events.Forfeited():
                shown.temper = Temper.CALM
                self._sound("discard")
                yield 0.26

    def _win_back(self, count: int) -> Beats:
        pile = self._places.discards
        deck = self._places.deck
        back = card_back(deck.w, deck.h, VELVET)
        self._float(f"+{count}", deck, LEAF)
        self._sound("heal")
        for index in range(min(count, 4)):
            throw(self._stage, back, (pile.cx + index, pile.cy), (deck.cx, deck.cy), 0.3)
            yield 0.06
        yield 0.15

    def _invoke(self, event: events.Invoked) -> Beats:
        """Whatever owns the rule flashes, and is named."""
        keys = {"heirloom": heirloom_key(event.id), "royal": RULE, "intent": ATTACK}
        key = keys.get(event.kind, "")
        if source := self._stage.where(key):
            pop(self._stage, key, 0.06 if key == RULE else 0.6, 0.35)
            spectacle.shockwave(self._stage, source.x, source.y, GOLD_LIGHT, 44)
        is_ours = event.kind in ("heirloom", "recruit", "twist")
        self._over_royal(event.name, 0.28, LAVENDER if is_ours else PINK, 18, 0.7)
        self._sound("tick", 1.2 if is_ours else 0.7)
        yield 0.24
