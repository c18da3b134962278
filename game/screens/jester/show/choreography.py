"""Acts a move's events out, one beat at a time. Each is followed once, at the beat that shows it."""

from collections.abc import Sequence
from dataclasses import replace

from game.art.palette import DAMAGE, GOLD, LEAF, MUTED, PAPER
from game.rules.jester import events
from game.rules.jester.cards import Enhancement
from game.rules.jester.events import Event
from game.rules.jester.model import Ending, Phase
from game.rules.jester.wares import Source
from game.screens.jester import ids, narration, wording
from game.screens.jester.art.common import CANDLE
from game.screens.jester.art.deck import TINTS
from game.screens.jester.art.stagecraft import coin
from game.screens.jester.heckles import Heckle
from game.screens.jester.show import wagers
from game.screens.jester.show.flourishes import Flourishes, pitch
from game.screens.jester.show.scenes import Scenes
from game.screens.jester.show.scoring import ScoringShow
from game.screens.jester.shown import Payout, Reading, Receipt, Shown
from game.ui.cards import DEAL_GAP, card_key
from game.ui.effects import burst, float_text, pop, throw, wiggle
from game.ui.text import figure
from game.ui.timeline import Beats

_TRAVEL = 0.16  # seconds, for a card to set off to its new place
_MAX_SECONDS = 3.0  # for the small effects of one move, however many there are


class Choreography:
    """One move."""

    def __init__(self, shown: Shown, flourishes: Flourishes, heckle: Heckle, seed: str) -> None:
        self._heckle = heckle
        self._payout = Payout()
        self._scenes = Scenes(shown, flourishes, seed)
        self._seconds_left = _MAX_SECONDS
        self._shown = shown
        self._fx = flourishes
        self._stage = flourishes.stage
        self._scoring = ScoringShow(shown, flourishes)

    def act_out(self, told: Sequence[Event]) -> Beats:
        self._payout = Payout.of(told)
        for event in told:
            yield from self._beats(event)
        self._speak()

    def _speak(self) -> None:
        if self._shown.heckle != self._heckle:
            self._shown.heckle = self._heckle
            pop(self._stage, ids.KING, 0.08)

    def _beats(self, event: Event) -> Beats:
        """An event with no beats of its own is only followed, and shows along with the next."""
        match event:
            case events.PlayBegan():
                self._shown.heckle = Heckle()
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
            case events.Stocked():
                return self._lay_out(event)
            case events.DoubleActFormed(act):
                return self._scenes.double_act(self._shown.view.ruleset.double_acts[act])
        return self._in_one_beat(event)

    def _in_one_beat(self, event: Event) -> Beats:
        before = self._shown.view
        self._shown.follow(event)
        if (
            pause := wagers.mark(self._fx, before, event)
            or self._mark_money(event)
            or self._mark_trade(event)
        ):
            yield pause
        elif self._seconds_left > 0 and (pause := self._mark_effect(event)):
            self._seconds_left -= pause
            yield pause

    def _mark_effect(self, event: Event) -> float:
        """Like the next two, it returns the seconds to pause, or 0 for an event that is not its own."""
        fx = self._fx
        match event:
            case events.Earned(source, amount):
                fx.call(ids.of_source(source) or ids.MONEY, f"+${amount}", GOLD)
                fx.chink()
                return 0.3
            case events.Taxed(amount, _, source):
                fx.call(ids.of_source(source) or ids.MONEY, f"−${amount}", DAMAGE)
                fx.chink()
                return 0.3
            case events.Discarded():
                pop(self._stage, ids.DISCARDS)
                fx.sound("discard")
                return 0.2
            case events.Changed(before, after):
                word, _ = narration.change(before, after)
                fx.call(ids.of_jester(after), word, LEAF if after.counter >= before.counter else MUTED)
                fx.sound("tick")
                return 0.2
            case events.Returned(cards):
                shown = self._shown
                fx.call_card(cards[0], "Back to your hand", LEAF)
                shown.played = tuple(card for card in shown.played if card not in cards)
                return 0.4
            case events.Hired(jester, source) if source:
                return self._conjure(source, self._shown.view.ruleset.name_of(jester.source))
            case events.ItemGained(ware, source) | events.ItemChanged(_, _, ware, source) if source:
                return self._conjure(source, self._shown.view.ruleset.goods[ware].name)
        return 0

    def _mark_money(self, event: Event) -> float:
        shown, fx = self._shown, self._fx
        match event:
            case events.PaidOut():
                shown.receipt = Receipt(self._payout, 0)
                shown.payout = self._payout
                return 0.16
            case events.Paid() if shown.receipt:
                shown.receipt = shown.receipt._replace(counted=shown.receipt.counted + 1)
                fx.chink(pitch(shown.receipt.counted + 1))
                start, end = fx.places.counter, fx.places.purse
                throw(self._stage, coin(28, 28), (start.cx, start.cy), (end.x, end.cy))
                return 0.7 if shown.receipt.counted == len(self._payout.lines) else 0.16
            case events.ShopOpened():
                shown.receipt = None
                shown.laid_out = 0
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
            case events.PackOpened():
                burst(self._stage, fx.places.counter.cx, fx.places.counter.cy, GOLD, 160, 26)
                fx.sound("spell")
            case events.PackClosed(pick) if pick:
                fx.sound("play")
                return 0  # as for a purchase
            case events.Moved() | events.PackClosed():
                fx.sound("play")
            case events.Hired() | events.ItemGained():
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
        self._speak()
        if boss.id:
            yield from self._scenes.entrance(boss)
        else:
            audience = ruleset.audience_of(event.act)
            name = ruleset.audiences[audience] if audience else ruleset.venue_name(shown.view.venue)
            float_text(self._stage, name, mat.cx, mat.cy + 16, GOLD, fx.text_size * 2, 1)
            fx.sound("shuffle")
            yield 0.4

    def _lay_out(self, event: events.Stocked) -> Beats:
        """One offer in each beat, so that no frame has to compose them all."""
        self._shown.follow(event)
        self._fx.sound("shuffle")
        if shelves := self._stage.scene.scrollers.get(ids.SHELVES):
            shelves.slide(-shelves.offset)
        for count in range(len(event.offers)):
            self._shown.laid_out = count
            yield DEAL_GAP
        self._shown.laid_out = None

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
                yield min(0.24, 1 / len(event.cards))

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
        shown = self._shown
        self._speak()
        yield from self._scenes.applause(event.score - event.bonus, shown.view.target)
        if event.bonus:
            self._fx.proclaim(f"Spare hands: +{figure(event.bonus)}")
            yield 0.9
        shown.hand_is_cleared = True
        yield from self._sweep()
        if event.phase is Phase.TRIUMPH:
            yield from self._scenes.ovation()
        shown.follow(event)

    def _end(self, event: events.Ended) -> Beats:
        yield from self._sweep()
        self._speak()
        yield 0.5
        self._shown.follow(event)
        if self._shown.view.ending is Ending.LOST:
            yield from self._scenes.beheading()

    def _sweep(self) -> Beats:
        shown = self._shown
        if shown.played:
            shown.played = ()
            shown.scoring = None
            shown.reading = None
            yield 0.12
