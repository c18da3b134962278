"""The scoring show: the cards land, each step sounds a higher note, and the total flies to the score."""

from math import ceil

from game.art.palette import DAMAGE, GOLD, GOLD_LIGHT, MUTED, PINK
from game.rules.jester.events import PlayBegan, Played, StepScored
from game.rules.jester.gains import Kind
from game.rules.jester.mult import ONCE
from game.rules.jester.tally import Step
from game.rules.jester.wares import SourceKind
from game.screens.jester import ids
from game.screens.jester.marks import COLOURS, callout, tag
from game.screens.jester.show.flourishes import Flourishes, pitch
from game.screens.jester.shown import Reading, Shown
from game.ui.cards import card_key
from game.ui.effects import burst, pop, throw, wiggle
from game.ui.text import figure
from game.ui.timeline import Beats

_FIRST_STEP = 0.26  # seconds
_FASTEST_STEP = 0.09
_QUICKENING = 0.93
_MAX_BEATS = 32  # a hand with more steps shows several in each
_MAX_PAUSES = 6  # of the longer ones, on what multiplies
_NAMED = (SourceKind.PROP, SourceKind.SCANDAL, SourceKind.TWIST, SourceKind.WHIM)  # they are not on the table


class ScoringShow:
    def __init__(self, shown: Shown, flourishes: Flourishes) -> None:
        self._shown = shown
        self._fx = flourishes
        self._stage = flourishes.stage
        self._note = 0
        self._pauses = 0
        self._steps_left = 0
        self._stride = 1

    def begin(self, event: PlayBegan) -> Beats:
        shown, fx, tally = self._shown, self._fx, event.tally
        self._steps_left = len(tally.steps)
        self._stride = max(1, ceil(len(tally.steps) / _MAX_BEATS))
        shown.before_play = shown.view
        shown.follow(event)
        shown.played = tuple(card.id for card in tally.cards)
        shown.reading = Reading.base(shown.view, tally.hand, tally.level)
        pop(self._stage, ids.HANDS)
        fx.sound("play")
        yield 0.3
        shown.scoring = tally.scoring
        if tally.void:
            wiggle(self._stage, ids.BOSS)
            fx.sound("refuse")
        elif not self._stage.pace.calm:
            yield 0.18
            for card in tally.cards:
                if card.id in tally.scoring and shown.view.is_debuffed(card):
                    fx.call_card(card.id, "Debuffed", MUTED)
                    fx.sound("refuse", 1.3)
                    yield 0.2

    def step(self, event: StepScored) -> Beats:
        shown, step = self._shown, event.step
        shown.follow(event)
        shown.reading = Reading(event.hand, event.level, step.chips, step.mult)
        self._steps_left -= 1
        if self._stage.pace.calm or self._steps_left % self._stride:
            return
        shown.acting_card = step.card
        shown.acting = self._actors(step)
        need = max(1, shown.view.target - shown.view.score)
        self._fx.emphasis = 1 + round(min(need, step.mult.of_chips(step.chips)) * 2 / need) / 5
        self._announce(step)
        pause = max(_FASTEST_STEP, _FIRST_STEP * _QUICKENING**self._note)
        self._note += 1
        if (step.gain.times != ONCE or len(shown.acting) > 1) and self._pauses < _MAX_PAUSES:
            self._pauses += 1
            pause += 0.16
        yield pause

    def total(self, event: Played) -> Beats:
        shown, fx, stage, tally = self._shown, self._fx, self._stage, event.tally
        mat, target = fx.places.mat, shown.view.target
        wins = event.score >= target
        shown.acting_card = None
        shown.acting = ()
        fx.emphasis = 1
        shown.last = tally
        shown.reading = Reading(tally.hand, shown.view.levels[tally.hand], tally.chips, tally.mult)
        if not stage.pace.calm:
            yield 0.12
            shown.reading = shown.reading._replace(total=tally.score)
        text, colour = ("Void", DAMAGE) if tally.void else (figure(tally.score), GOLD)
        callout(stage, ids.TOTAL, text, colour, mat.cx, mat.cy + 6, fx.text_size * (2.2 if wins else 1.7), 1)
        fx.sound("total", 1.12 if wins else 1)
        stage.shake(6 * min(tally.score, target) / target)
        if tally.score >= target:
            burst(stage, mat.cx, mat.cy, GOLD_LIGHT, fx.places.card_width * 2.4, 28)
            fx.vibrate(25)
        yield 0.34
        if tally.score:
            start, end = fx.places.readout, fx.places.score
            gained = tag(f"+{text}", GOLD, round(fx.text_size))
            throw(stage, gained, (start.cx, start.cy), (end.cx, end.cy), 0.24)
            yield 0.2
            fx.sound("chips")
            pop(stage, ids.SCORE, 0.06)
        shown.follow(event)
        shown.before_play = None
        yield 0.4

    def _actors(self, step: Step) -> tuple[str, ...]:
        """The pieces that a step is credited to. Its words go on the first."""
        view = self._shown.troupe_view
        if step.by is None:
            return ()
        if step.by.kind is SourceKind.FINISH and step.slot is not None:
            return (ids.of_jester(view.jesters[step.slot]),)
        actor = ids.of_source(step.by)
        for act, first, second in view.double_acts:
            if actor == ids.of_double_act(act.id):
                return actor, ids.of_jester(view.jesters[first]), ids.of_jester(view.jesters[second])
        return (actor,) if actor else ()

    def _announce(self, step: Step) -> None:
        """The words go on the jester or boss that acts, or else on the card."""
        fx, stage, gain, card = self._fx, self._stage, step.gain, step.card
        kind = gain.parts()[-1][0] if gain.parts() else Kind.CHIPS
        words = "Again" if gain.passes else str(gain)
        actor, *partners = self._shown.acting or ("",)
        if step.by and (partners or step.by.kind in _NAMED):
            words = f"{self._shown.view.ruleset.name_of(step.by)}: {words}"
        for partner in partners:
            stage.flourish(partner, lambda t: (0, -56 * t * (1 - t), 0, 360 * t), 0.36)
        if not actor and card is not None:
            is_plain = kind is Kind.CHIPS and not gain.passes
            fx.call_card(card, f"+{gain.chips}" if is_plain else words, COLOURS[kind])
            actor = card_key(card)
        else:
            actor = actor or ids.READOUT
            fx.call(actor, words, PINK if partners else COLOURS[kind])
            if card is not None:
                pop(stage, card_key(card), 0.08)
        if gain.chips or gain.levels:
            pop(stage, ids.CHIPS)
        if kind is Kind.TIMES:
            pop(stage, ids.MULT, 0.3)
            fx.sparkle(actor, COLOURS[kind])
            stage.shake(2.5)
        elif gain.mult or gain.levels:
            pop(stage, ids.MULT, 0.15)
        if gain.money:
            fx.chink()
        fx.sound("mult" if kind in (Kind.MULT, Kind.TIMES) else "tick", pitch(self._note))
