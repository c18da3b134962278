"""Chips × mult. The engine, previews, bots and the command line all score through `Scorer`."""

from collections.abc import Sequence

from game.rules.jester.actions import Play
from game.rules.jester.cards import SeenCard
from game.rules.jester.effects import Trigger
from game.rules.jester.gains import Gain
from game.rules.jester.hands import Found, Hand
from game.rules.jester.interpreter import Interpreter
from game.rules.jester.luck import Luck
from game.rules.jester.model import View
from game.rules.jester.mult import ONCE, Mult
from game.rules.jester.parts import Part
from game.rules.jester.tally import Step, Tally
from game.rules.jester.wares import SourceKind


class Scorer(Interpreter):
    """Scores plays from one position. Afterwards `context` and `pending` hold what the last play did."""

    def __init__(self, view: View, luck: Luck) -> None:
        super().__init__(view, luck)
        self.context.hands -= 1
        self._before = self.parts[Trigger.BEFORE_SCORING]
        self._per_card = self.parts[Trigger.CARD_SCORED]
        self._repeat = self.parts[Trigger.REPEAT]
        self._per_held = self.parts[Trigger.CARD_HELD]
        self._last = self.parts[Trigger.HAND_SCORED]
        from_hand = self.ruleset.held_enhancements
        self.reads_held = bool(self._per_held) or any(card.enhancement in from_hand for card in view.cards)
        self.levels = (max(view.levels),) * len(Hand) if self.perks.shared_levels else view.levels
        self._step_count = 0
        self._chips = 0
        self._units = 0  # the mult is _units / _unit
        self._unit = 1  # a power of ten
        self._steps: list[Step] | None = None  # kept only for a tally

    def is_void(self, hand: Hand) -> bool:
        return self.boss.bans_repeats and hand in self.view.made

    def score(self, cards: Sequence[SeenCard], held: Sequence[SeenCard], found: Found | None = None) -> int:
        found = found or self.find(cards)
        if self.is_void(found.hand):
            return 0
        context = self.context
        view = self.view
        self.look_at_hand(found, view.plays[found.hand] + 1)
        context.cards = cards
        context.held = held
        context.money = view.money
        context.jesters[:] = view.jesters
        self.pending.clear()
        self._chips, self._units = self.ruleset.hand_values[found.hand].at(self.levels[found.hand])
        self._step_count = 0
        self._unit = 1

        if self._before:
            self._perform_all(self._before)
        for card in found.scoring:
            if not card.debuffed:
                self._score_card(card)
        if self.reads_held:
            for card in held:
                if not card.debuffed:
                    context.card = card
                    if card.card.enhancement:
                        self._perform_all(self.card_parts(card, Trigger.CARD_HELD), card)
                    if self._per_held:
                        self._perform_all(self._per_held, card)
        self._perform_all(self._last)
        return self._chips * self._units // self._unit

    def tally(self, play: Play) -> Tally:
        """Score a play, keeping every step."""
        view = self.view
        held_ids = play.held or [card for card in view.hand if card not in play.cards]
        cards = [self.see(view.cards[card]) for card in play.cards]
        held = [self.see(view.cards[card]) for card in held_ids]
        found = self.find(cards)
        level = self.levels[found.hand]
        played = tuple(each.card for each in cards)
        if self.is_void(found.hand):
            return Tally(found.hand, level, played, (), (), 0, Mult(0), void=True)
        self._steps = []
        self.score(cards, held, found)
        steps = tuple(self._steps)
        self._steps = None
        scoring = tuple(each.card.id for each in found.scoring)
        base = self.ruleset.hand_base(found.hand, level)
        return Tally(found.hand, level, played, scoring, steps, self._chips, self._mult(), base=base)

    def _score_card(self, card: SeenCard) -> None:
        self.context.card = card
        self._pass(card)
        if not (self._repeat or card.card.enhancement or card.card.seal):
            return
        passes_left = self.ruleset.max_repeats
        for part in (*self.card_parts(card, Trigger.REPEAT), *self._repeat):
            for gain in self.perform(part):
                if not gain.passes:
                    self._add(gain, card, part)
                for _ in range(min(gain.passes, passes_left)):
                    if self._step_count >= self.ruleset.max_steps:
                        return
                    passes_left -= 1
                    self._add(gain, card, part)
                    self._pass(card)

    def _pass(self, card: SeenCard) -> None:
        is_chipless = card.face and self.boss.chipless_faces
        if not is_chipless:
            self._chips += card.chips
            self._step_count += 1
            if self._steps is not None:
                self._steps.append(self._step(Gain(chips=card.chips), card, None))
        if card.card.enhancement or card.card.seal:
            for part in self.card_parts(card, Trigger.CARD_SCORED):
                for gain in self.perform(part):
                    if not (is_chipless and gain.chips):
                        self._add(gain, card, part)
        if self._per_card:
            self._perform_all(self._per_card, card)

    def _perform_all(self, parts: Sequence[Part], card: SeenCard | None = None) -> None:
        for part in parts:
            for gain in self.perform(part):
                self._add(gain, card, part)

    def _add(self, gain: Gain, card: SeenCard | None, part: Part) -> None:
        chips, mult, times, money, _, levels = gain
        if levels:
            value = self.ruleset.hand_values[self.context.poker_hand]
            chips += levels * value.more_chips
            mult += levels * value.more_mult
        self._chips += chips
        self._units += mult * self._unit
        if times != ONCE:
            self._units *= times
            self._unit *= ONCE
        self.context.money += money
        self._step_count += 1
        if self._steps is not None:
            self._steps.append(self._step(gain, card, part))

    def _step(self, gain: Gain, card: SeenCard | None, part: Part | None) -> Step:
        return Step(
            self._caption(card, part),
            gain,
            self._chips,
            self._mult(),
            card=card.card.id if card else None,
            slot=part.slot if part else None,
            by=part.source if part else None,
        )

    def _caption(self, card: SeenCard | None, part: Part | None) -> str:
        if part is None or part.source.kind in (SourceKind.ENHANCEMENT, SourceKind.SEAL):
            return card.card.name if card else ""
        name = self.ruleset.name_of(part.source)
        return f"{name}, for the {card.card.name}" if card else name

    def _mult(self) -> Mult:
        return Mult.of(self._units, len(str(self._unit)) - 1)
