"""Acts a move's events out, one beat at a time. Each is followed once, at the beat that shows it."""

from dataclasses import replace

from game.art.palette import DAMAGE, GOLD, LEAF, MUTED, PAPER
from game.rules.jester import events
from game.rules.jester.cards import Enhancement
from game.rules.jester.events import Event
from game.rules.jester.model import Phase
from game.rules.jester.wares import Source
from game.screens.jester import ids, narration, wording
from game.screens.jester.art.common import CANDLE
from game.screens.jester.art.deck import TINTS
from game.screens.jester.show.flourishes import Flourishes, pitch
from game.screens.jester.show.scoring import ScoringShow
from game.screens.jester.shown import Reading, Receipt, Shown
from game.ui.cards import DEAL_GAP, card_key
from game.ui.effects import burst, float_text, pop, wiggle
from game.ui.timeline import Beats

_TRAVEL = 0.16  # seconds, for a card to set off to its new place


class Choreography:
    """One move."""

    def __init__(self, shown: Shown, flourishes: Flourishes) -> None:
        self._shown = shown
        self._fx = flourishes
        self._stage = flourishes.stage
        self._scoring = ScoringShow(shown, flourishes)

    def act_out(self, event: Event) -> Beats:
        """An event with no beats of its own is only followed, and shows along with the next."""
        match event:
            case events.PlayBegan():
                return self._scoring.begin(event)
            case events.StepScored():
                return self._scoring.step(event)
            case events.Played():
                return self._scoring.total(event)
            case events.ActBegan():
                return self._raise_curtain(event)
            case events.Drew():
                return self._deal(event)
            case events.CardMade():
                return self._make_card(event)
            case events.Edited():
                return self._edit_cards(event)
            case events.Shattered(card):
                return self._destroy_cards(event, (card,), "Shattered", TINTS[Enhancement.GLASS])
            case events.Banished(cards):
                return self._destroy_cards(event, cards, "Banished", DAMAGE)
            case events.Destroyed(jester):
                return self._vanish(event, ids.of_jester(jester))
            case events.ItemDestroyed(slot):
                return self._vanish(event, ids.of_items(self._shown.view.items)[slot])
            case events.LevelledUp():
                return self._level_up(event)
            case events.ActWon():
                return self._applaud(event)
            case events.Ended():
                return self._end(event)
        return self._in_one_beat(event)

    def _in_one_beat(self, event: Event) -> Beats:
        self._shown.follow(event)
        if pause := self._mark_effect(event) or self._mark_money(event) or self._mark_trade(event):
            yield pause

    def _mark_effect(self, event: Event) -> float:
        """Like the next two, it returns the seconds to pause, or 0 for an event that is not its own."""
        fx = self._fx
        match event:
            case events.Discarded():
                pop(self._stage, ids.DISCARDS)
                fx.sound("discard")
                return 0.2
            case events.Changed(before, after):
                word, _ = narration.change(before, after)
                fx.call(ids.of_jester(after), word, LEAF if after.counter >= before.counter else MUTED)
                fx.sound("tick")
                return 0.2
            case events.Hired(jester, source) if source:
                return self._conjure(source, self._shown.view.ruleset.name_of(jester.source))
            case events.ItemGained(ware, source) | events.ItemChanged(_, _, ware, source) if source:
                return self._conjure(source, self._shown.view.ruleset.goods[ware].name)
        return 0

    def _mark_money(self, event: Event) -> float:
        shown, fx = self._shown, self._fx
        match event:
            case events.Earned(source, amount):
                fx.call(ids.of_source(source) or ids.MONEY, f"+${amount}", GOLD)
                fx.chink()
                return 0.3
            case events.Taxed(amount, _, source):
                fx.call(ids.of_source(source) or ids.MONEY, f"−${amount}", DAMAGE)
                fx.chink()
                return 0.3
            case events.PaidOut(lines):
                shown.receipt = Receipt(shown.view, lines, 0)
                return 0.16
            case events.Paid() if shown.receipt:
                shown.receipt = shown.receipt._replace(counted=shown.receipt.counted + 1)
                fx.chink(pitch(shown.receipt.counted + 1))
                return 0.16
        return 0

    def _mark_trade(self, event: Event) -> float:
        """Whatever is bought, sold or moved just travels to its new place."""
        fx = self._fx
        match event:
            case events.Bought(_, price):
                fx.call(ids.MONEY, f"−${price}", GOLD)
                fx.chink()
                return 0  # the card is nowhere until the next event says what became of it
            case events.Sold(_, price):
                fx.call(ids.MONEY, f"+${price}", GOLD)
                fx.chink()
            case events.PropGained(prop):
                fx.proclaim(self._shown.view.ruleset.props[prop].text)
            case events.Stocked() if not self._shown.receipt:
                fx.sound("shuffle")
            case events.PackOpened():
                burst(self._stage, fx.places.counter.cx, fx.places.counter.cy, GOLD, 160, 26)
                fx.sound("spell")
            case events.PackClosed(pick) if pick:
                fx.sound("play")
                return 0  # as for a purchase
            case events.Moved() | events.PackClosed():
                fx.sound("play")
            case events.Hired() | events.ItemGained() | events.Stocked():
                pass
            case _:
                return 0
        return _TRAVEL

    def _raise_curtain(self, event: events.ActBegan) -> Beats:
        shown, fx, mat = self._shown, self._fx, self._fx.places.mat
        shown.follow(event)
        shown.last = None
        shown.hand_is_cleared = False
        ruleset, boss = shown.view.ruleset, shown.view.boss
        size = fx.text_size * 1.8
        if boss.id:
            float_text(self._stage, f"The {boss.name}", mat.cx, mat.cy + 16, DAMAGE, size, 1.1)
            fx.sound("turn", 0.7)
            pop(self._stage, ids.BOSS, 0.1, 0.5)
            self._stage.shake(4)
            yield 0.5
        else:
            audience = ruleset.audiences[ruleset.audience_of(event.act)]
            float_text(self._stage, audience, mat.cx, mat.cy + 16, GOLD, size, 1.1)
            fx.sound("shuffle")
            yield 0.3

    def _deal(self, event: events.Drew) -> Beats:
        yield from self._sweep()
        self._shown.follow(event)
        self._shown.dealt = event.cards
        self._fx.sound("deal")
        yield 0.22 + DEAL_GAP * len(event.cards)
        self._shown.dealt = ()

    def _make_card(self, event: events.CardMade) -> Beats:
        self._shown.follow(event)
        yield self._conjure(event.source, wording.full_name(self._shown.view, event.card))

    def _edit_cards(self, event: events.Edited) -> Beats:
        for note, card in enumerate(event.cards):
            self._shown.follow(replace(event, cards=(card,)))
            if self._stage.where(card_key(card.id)):  # an effect may also change cards in the pile
                self._fx.sparkle(card_key(card.id), TINTS[card.enhancement] if card.enhancement else GOLD)
                self._fx.sound("spell", pitch(2 + 2 * note))
                yield 0.24

    def _destroy_cards(self, event: Event, cards: tuple[int, ...], words: str, colour: str) -> Beats:
        shown, fx = self._shown, self._fx
        shown.breaking = cards
        for card in cards:
            wiggle(self._stage, card_key(card))
        yield 0.2
        for card in cards:
            fx.sparkle(card_key(card), colour)
        fx.call_card(cards[0], words, PAPER)
        shown.follow(event)
        shown.played = tuple(card for card in shown.played if card not in cards)
        fx.sound("shatter")
        yield 0.35

    def _vanish(self, event: Event, id: str) -> Beats:
        self._fx.call(id, "Gone", DAMAGE)
        self._fx.sparkle(id, CANDLE)
        self._fx.sound("shatter", 0.7)
        yield 0.4
        self._shown.follow(event)

    def _conjure(self, source: Source, name: str) -> float:
        """An effect has made something."""
        self._fx.call(ids.of_source(source) or ids.READOUT, name, LEAF)
        self._fx.sound("spell")
        return 0.4

    def _level_up(self, event: events.LevelledUp) -> Beats:
        shown = self._shown
        shown.follow(event)
        interrupted = shown.reading  # a hand may be on the counters
        shown.reading = Reading.base(shown.view, event.hand, event.level)
        pop(self._stage, ids.CHIPS, 0.25)
        pop(self._stage, ids.MULT, 0.25)
        self._fx.proclaim(f"{event.hand.title}: level {event.level}")
        yield 0.6
        shown.reading = interrupted
        yield _TRAVEL

    def _applaud(self, event: events.ActWon) -> Beats:
        king = self._fx.places.king
        burst(self._stage, king.cx, king.cy, GOLD, king.w * 1.2, 26)
        self._fx.sound("win" if event.phase is Phase.TRIUMPH else "fanfare")
        yield 0.3
        self._shown.hand_is_cleared = True
        yield from self._sweep()
        yield 0.15
        self._shown.follow(event)

    def _end(self, event: events.Ended) -> Beats:
        yield from self._sweep()
        self._shown.follow(event)
        yield 0.5

    def _sweep(self) -> Beats:
        shown = self._shown
        if shown.played:
            shown.played = ()
            shown.scoring = None
            shown.reading = None
            yield 0.12
