"""Chips × mult. The engine, previews, bots and the command line all score through `Scorer`."""

from collections.abc import Sequence

from game.rules.jester.actions import Play
from game.rules.jester.cards import BONUS_CHIPS, GLASS_TIMES, MULT_BONUS, Enhancement, Standing
from game.rules.jester.effects import Gain, Timing
from game.rules.jester.hands import Found, Hand, classify
from game.rules.jester.model import View
from game.rules.jester.mult import ONCE, Mult
from game.rules.jester.tally import Step, Tally
from game.rules.jester.troupe import Luck, Troupe

_CHIPS = [Gain(chips=chips) for chips in range(12)]
_ENHANCED = {
    Enhancement.BONUS: Gain(chips=BONUS_CHIPS),
    Enhancement.MULT: Gain(mult=MULT_BONUS),
    Enhancement.GLASS: Gain(times=GLASS_TIMES * ONCE),
}
_BEFORE, _REPEAT, _CARD, _HELD, _MAIN = Timing.BEFORE, Timing.REPEAT, Timing.CARD, Timing.HELD, Timing.MAIN


class Scorer(Troupe):
    """Scores plays from one position. Afterwards `level` and `scene` hold what the last play changed."""

    def __init__(self, view: View, luck: Luck) -> None:
        super().__init__(view, luck)
        self.view = view
        self.scene.hands -= 1
        self.level = 0
        self._hand = Hand.HIGH_CARD
        self._chips, self._units, self._unit = 0, 0, 1  # mult is _units / _unit, a power of ten
        self._steps: list[Step] | None = None

    def is_void(self, hand: Hand) -> bool:
        return self.boss.bans_repeats and hand in self.view.made

    def score(self, cards: Sequence[Standing], held: Sequence[Standing], found: Found | None = None) -> int:
        found = found or classify(cards, self.length)
        if self.is_void(found.hand):
            return 0
        scene, view, parts = self.scene, self.view, self.parts
        self._hand, scene.scoring, scene.contains = found
        scene.cards, scene.held, scene.money = cards, held, view.money
        scene.jesters[:] = view.jesters
        scene.times_played = view.plays[found.hand] + 1
        self._start_at(view.levels[found.hand])
        if parts[_BEFORE]:
            self._jesters(_BEFORE)
        for scene.card in found.scoring:
            if not scene.card.debuffed:
                self._score_card(scene.card)
        if parts[_HELD]:
            for scene.card in held:
                if not scene.card.debuffed:
                    self._jesters(_HELD, scene.card)
        self._jesters(_MAIN)
        return self._chips * self._units // self._unit

    def tally(self, play: Play) -> Tally:
        """Score a play, keeping every step."""
        view = self.view
        order = play.held or [card for card in view.hand if card not in play.cards]
        cards, held = ([self.standing(view.cards[card]) for card in ids] for ids in (play.cards, order))
        found = classify(cards, self.length)
        hand, level, played = found.hand, view.levels[found.hand], tuple(each.card for each in cards)
        if self.is_void(hand):
            return Tally(hand, level, played, (), (), 0, Mult(0), void=True)
        self._steps = []
        self.score(cards, held, found)
        steps, self._steps = tuple(self._steps), None
        scoring = tuple(each.card.id for each in found.scoring)
        return Tally(hand, level, played, scoring, steps, self._chips, self._mult())

    def _start_at(self, level: int) -> None:
        self.level, self._unit = level, 1
        self._chips, self._units = self._hand.base(level)

    def _score_card(self, card: Standing) -> None:
        self._pass(card)
        if self.parts[_REPEAT]:
            for slot, gain in list(self.cue(_REPEAT)):
                for _ in range(gain.passes):
                    self._add(gain, card, slot)
                    self._pass(card)

    def _pass(self, card: Standing) -> None:
        chipless = card.face and self.boss.chipless_faces
        if not chipless:
            self._add(_CHIPS[card.card.chips], card, None)
        if card.card.enhancement in _ENHANCED:
            gain = _ENHANCED[card.card.enhancement]
            if not (chipless and gain.chips):
                self._add(gain, card, None)
        if self.parts[_CARD]:
            self._jesters(_CARD, card)

    def _jesters(self, timing: Timing, card: Standing | None = None) -> None:
        for part in self.parts[timing]:
            for gain in self.perform(part):
                self._add(gain, card, part.slot)

    def _add(self, gain: Gain, card: Standing | None, slot: int | None) -> None:
        chips, mult, times, money, _, levels = gain
        if levels:
            self._start_at(self.level + levels)
        self._chips += chips
        self._units += mult * self._unit
        if times != ONCE:
            self._units *= times
            self._unit *= ONCE
        self.scene.money += money
        if self._steps is not None:
            names = [] if slot is None else [self.scene.declared[slot].name]
            names += [card.card.name] if card else []
            card_id = card.card.id if card else None
            self._steps.append(Step(", for the ".join(names), gain, self._chips, self._mult(), card_id, slot))

    def _mult(self) -> Mult:
        return Mult.of(self._units, len(str(self._unit)) - 1)
