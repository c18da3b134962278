"""Acts events out, bringing what is shown up to date one beat at a time."""

from game.art.palette import DAMAGE, GOLD, GOLD_LIGHT, LEAF, MUTED, PAPER
from game.rules.jester import events
from game.rules.jester.cards import Enhancement
from game.rules.jester.classic import CLASSIC
from game.rules.jester.events import Event
from game.rules.jester.gains import Kind
from game.rules.jester.model import View
from game.rules.jester.mult import ONCE
from game.rules.jester.tally import Step, Tally
from game.rules.jester.wares import Shelf
from game.screens.jester import narration
from game.screens.jester.art.common import CANDLE
from game.screens.jester.art.deck import TINTS
from game.screens.jester.layout import Layout
from game.screens.jester.marks import COLOURS, callout, tag
from game.screens.jester.shown import Reading, Receipt, Shown, jester_key
from game.ui.cards import DEAL_GAP, card_key
from game.ui.effects import burst, float_text, pop, throw, wiggle
from game.ui.feedback import Feedback
from game.ui.geometry import CARD, clamp
from game.ui.stage import Stage
from game.ui.text import figure
from game.ui.timeline import Beats

_FIRST_STEP, _FASTEST_STEP, _QUICKENING = 0.26, 0.09, 0.93
_MAJOR_SCALE = (0, 2, 4, 5, 7, 9, 11)
_HIGHEST_NOTE = 14


def _pitch(note: int) -> float:
    octave, degree = divmod(min(note, _HIGHEST_NOTE), len(_MAJOR_SCALE))
    return 0.75 * 2 ** (octave + _MAJOR_SCALE[degree] / 12)


class Performance:
    """One move. `after` is the run as it stands once the move is made."""

    def __init__(self, shown: Shown, after: View, places: Layout, stage: Stage, feedback: Feedback) -> None:
        self.shown, self.after, self.places, self.stage, self.feedback = shown, after, places, stage, feedback
        self.sound = feedback.sound
        self._size = clamp(places.card_width / 4.4, 16, 26)

    def act_out(self, event: Event) -> Beats:
        shown, after = self.shown, self.after
        match event:
            case events.ActBegan():
                yield from self._raise_curtain()
            case events.Drew(cards):
                yield from self._sweep()
                shown.dealt = cards
                shown.show(hand=shown.view.hand + cards)
                self.sound("deal")
                yield 0.22 + DEAL_GAP * len(cards)
                shown.dealt = ()
            case events.Played(tally, score):
                yield from self._play(tally, score)
            case events.Discarded(cards):
                self._give_up(cards)
                shown.show(discards=shown.view.discards - 1, discarded=shown.view.discarded + cards)
                pop(self.stage, "discards")
                self.sound("discard")
                yield 0.2
            case events.Shattered(card):
                yield from self._destroy((card,), "Shattered", TINTS[Enhancement.GLASS])
            case events.Banished(cards):
                shown.show(items=after.items)
                yield from self._destroy(cards, "Banished", DAMAGE)
            case events.Edited(edited):
                shown.show(items=after.items)
                for note, face in enumerate(edited):
                    shown.show(cards=tuple(face if old.id == face.id else old for old in shown.view.cards))
                    self._sparkle(card_key(face.id), TINTS[face.enhancement] if face.enhancement else GOLD)
                    self.sound("spell", _pitch(2 + 2 * note))
                    yield 0.24
            case events.Earned(source, amount, money):
                self._call(jester_key(source.id), f"+${amount}", GOLD)
                self._pay(money)
                yield 0.3
            case events.Taxed(amount, money):
                self._call("boss", f"−${amount}", DAMAGE)
                self._pay(money)
                yield 0.3
            case events.Changed(before, now):
                shown.show(jesters=tuple(now if old.id == now.id else old for old in shown.view.jesters))
                words = narration.change(before.counter, now.counter)
                self._call(jester_key(now.id), words, LEAF if now.counter >= before.counter else MUTED)
                self.sound("tick")
                yield 0.2
            case events.Destroyed(destroyed):
                jester = destroyed.id
                self._call(jester_key(jester), "Gone", DAMAGE)
                self._sparkle(jester_key(jester), CANDLE)
                self.sound("shatter", 0.7)
                yield 0.4
                shown.show(jesters=tuple(owned for owned in shown.view.jesters if owned.id != jester))
            case events.ActWon():
                yield from self._applaud()
            case events.PaidOut(lines, money):
                yield from self._pay_out(tuple((self._pay_name(line), line.amount) for line in lines), money)
            case events.Ended():
                yield from self._sweep()
                shown.view = after
                yield 0.5
            case events.PlayBegan() | events.StepScored() | events.Paid() | events.ItemUsed():
                pass
            case events.BossAnnounced() | events.ShopOpened() | events.Rerolled():
                pass
            case events.Hired() | events.ItemGained() | events.PropGained():
                pass
            case _:
                yield from self._trade(event)

    def _pay_name(self, line: events.PayLine) -> str:
        if line.source:
            return self.after.ruleset.name_of(line.source)
        names = {"interest": "Interest", "fee": "Fee", "hands": "Unused hands", "discards": "Unused discards"}
        return names[line.reason]

    def _trade(self, event: Event) -> Beats:
        """Whatever is bought, sold or moved just travels to its new place."""
        shown = self.shown
        shown.view = self.after
        match event:
            case events.Bought(ware, price, money) | events.Sold(ware, price, money):
                if ware.shelf is Shelf.PROP:
                    self._proclaim(shown.view.ruleset.props[ware.id].text)
                sold = isinstance(event, events.Sold)
                self._call("money", f"{'+' if sold else '−'}${price}", GOLD)
                self._pay(money)
            case events.Stocked() if not shown.receipt:
                self.sound("shuffle")
            case events.PackOpened():
                burst(self.stage, self.places.counter.cx, self.places.counter.cy, GOLD, 160, 26)
                self.sound("spell")
            case events.LevelledUp(hand, level):
                shown.reading = Reading.base(hand, level)
                pop(self.stage, "chips", 0.25)
                pop(self.stage, "mult", 0.25)
                self._proclaim(f"{hand.title}: level {level}")
                yield 0.6
                shown.reading = None
            case events.Moved() | events.PackClosed():
                self.sound("play")
        yield 0.16

    def _proclaim(self, words: str) -> None:
        """A gain that lasts the whole run."""
        where = self.places.mat
        burst(self.stage, where.cx, where.cy, GOLD_LIGHT, 120, 22)
        callout(self.stage, "proclamation", words, GOLD, where.cx, where.cy, self._size + 2, 1.5)
        self.sound("heal")

    def _raise_curtain(self) -> Beats:
        shown, mat = self.shown, self.places.mat
        shown.view = self.after
        shown.show(hand=())
        shown.last, boss = None, self.after.boss
        title = f"The {boss.name}" if boss.id else CLASSIC.audiences[CLASSIC.audience_of(self.after.act)]
        float_text(self.stage, title, mat.cx, mat.cy + 16, DAMAGE if boss.id else GOLD, self._size * 1.8, 1.1)
        self.sound("turn" if boss.id else "shuffle", 0.7 if boss.id else 1)
        if boss.id:
            pop(self.stage, "boss", 0.1, 0.5)
            self.stage.shake(4)
        yield 0.5 if boss.id else 0.3

    def _play(self, tally: Tally, score: int) -> Beats:
        shown, ids = self.shown, tuple(card.id for card in tally.cards)
        self._give_up(ids)
        shown.show(hands=shown.view.hands - 1, played=shown.view.played + ids)
        shown.played, shown.reading = ids, Reading.base(tally.hand, tally.level)
        pop(self.stage, "hands")
        self.sound("play")
        yield 0.3
        shown.scoring = tally.scoring
        if tally.void:
            wiggle(self.stage, "boss")
            self.sound("refuse")
        elif not self.stage.pace.calm:
            yield 0.18
            for card in tally.cards:
                if card.id in tally.scoring and shown.view.is_debuffed(card):
                    self._call(card_key(card.id), "Debuffed", MUTED)
                    self.sound("refuse", 1.3)
                    yield 0.2
            for note, step in enumerate(tally.steps):
                self._step(step, note)
                yield max(_FASTEST_STEP, _FIRST_STEP * _QUICKENING**note) + 0.1 * (step.gain.times != ONCE)
        shown.acting, shown.last = (), tally
        yield from self._total(tally, score)

    def _step(self, step: Step, note: int) -> None:
        shown, gain = self.shown, step.gain
        card = [] if step.card is None else [card_key(step.card)]
        jester = [] if step.slot is None else [jester_key(shown.view.jesters[step.slot].id)]
        shown.acting = (*jester, *card)
        if shown.reading:
            level = shown.reading.level + gain.levels
            shown.reading = shown.reading._replace(level=level, chips=step.chips, mult=step.mult)
        kind = gain.parts()[-1][0]
        words = f"+{gain.chips}" if kind is Kind.CHIPS and not jester else str(gain).capitalize()
        self._call(shown.acting[0], words, COLOURS[kind])
        for key in shown.acting[1:]:
            pop(self.stage, key, 0.08)
        if gain.chips or gain.levels:
            pop(self.stage, "chips")
        if gain.mult or gain.levels or kind is Kind.TIMES:
            pop(self.stage, "mult", 0.3 if kind is Kind.TIMES else 0.15)
        if kind is Kind.TIMES:
            self._sparkle(shown.acting[0], COLOURS[kind])
            self.stage.shake(2.5)
        if gain.money:
            self._pay(shown.view.money + gain.money)
        self.sound("mult" if kind in (Kind.MULT, Kind.TIMES) else "tick", _pitch(note))

    def _total(self, tally: Tally, score: int) -> Beats:
        shown, places, mood = self.shown, self.places, self.shown.view.mood
        wins, text = score >= shown.view.target, "Void" if tally.void else figure(tally.score)
        shown.reading = Reading(
            tally.hand, shown.reading.level if shown.reading else 1, tally.chips, tally.mult
        )
        if not self.stage.pace.calm:
            yield 0.12
            shown.reading = shown.reading._replace(total=tally.score)
        colour, size = DAMAGE if tally.void else GOLD, self._size * (2.2 if wins else 1.7)
        callout(self.stage, "total", text, colour, places.mat.cx, places.mat.cy + 6, size, 1)
        self.sound("total", 1.12 if wins else 1)
        self.stage.shake(6 * min(tally.score, shown.view.target) / shown.view.target)
        if wins:
            burst(self.stage, places.mat.cx, places.mat.cy, GOLD_LIGHT, places.card_width * 2.4, 28)
            self.feedback.vibrate(25)
        yield 0.34
        if tally.score:
            start, end = places.readout, places.score
            throw(
                self.stage,
                tag(f"+{text}", GOLD, round(self._size)),
                (start.cx, start.cy),
                (end.cx, end.cy),
                0.24,
            )
            yield 0.2
            self.sound("chips")
            pop(self.stage, "score", 0.06)
        shown.show(score=score)
        if shown.view.mood is not mood:
            pop(self.stage, "king", 0.22, 0.45)
        yield 0.4

    def _applaud(self) -> Beats:
        shown, king = self.shown, self.places.king
        shown.show(score=max(shown.view.score, shown.view.target))
        burst(self.stage, king.cx, king.cy, GOLD, king.w * 1.2, 26)
        self.sound("win" if len(self.after.scores) == CLASSIC.acts else "fanfare")
        yield 0.3
        shown.show(hand=())
        yield from self._sweep()
        yield 0.15

    def _pay_out(self, lines: tuple[tuple[str, int], ...], money: int) -> Beats:
        shown, won = self.shown, self.shown.view
        for counted in range(len(lines) + 1):
            shown.receipt = Receipt(won, lines, counted)
            if counted:
                self._pay(money - sum(amount for _, amount in lines[counted:]), _pitch(counted + 1))
            yield 0.16

    def _sweep(self) -> Beats:
        shown = self.shown
        if shown.played:
            shown.played, shown.scoring, shown.reading = (), None, None
            yield 0.12

    def _destroy(self, cards: tuple[int, ...], words: str, colour: str) -> Beats:
        shown = self.shown
        shown.breaking = cards
        for card in cards:
            wiggle(self.stage, card_key(card))
        yield 0.2
        for card in cards:
            self._sparkle(card_key(card), colour)
        self._call(card_key(cards[0]), words, PAPER)
        self._give_up(cards)
        shown.played = tuple(card for card in shown.played if card not in cards)
        shown.show(gone=shown.view.gone + cards, played=tuple(c for c in shown.view.played if c not in cards))
        self.sound("shatter")
        yield 0.35

    def _give_up(self, cards: tuple[int, ...]) -> None:
        self.shown.show(hand=tuple(card for card in self.shown.view.hand if card not in cards))

    def _pay(self, money: int, pitch: float = 1) -> None:
        self.shown.show(money=money)
        pop(self.stage, "money")
        self.sound("coin", pitch)

    def _sparkle(self, key: str, colour: str) -> None:
        if pose := self.stage.where(key):
            pop(self.stage, key, 0.22)
            burst(self.stage, pose.x, pose.y, colour, pose.width, 18)

    def _call(self, key: str, words: str, colour: str) -> None:
        """Pop a piece, with words at whichever edge of it leaves the counters in view."""
        if pose := self.stage.where(key):
            edge = pose.width / CARD / 2
            if not key.startswith("card:"):
                drop = edge if key.startswith("jester:") else self._size * 2.4
            elif self.stage.scene.portrait and pose.y < self.places.hand.y:
                drop = edge + self._size * 1.4
            else:
                drop = -edge - self._size * 0.5
            pop(self.stage, key)
            callout(self.stage, key, words, colour, pose.x, pose.y + drop, self._size, 0.6)
