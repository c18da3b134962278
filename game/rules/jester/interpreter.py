"""The one interpreter of effects: who acts at each trigger, whether an effect happens, and to what.

It never changes the run. A step of a score goes back to the caller, counters change in `context`,
and every other operation is left in `pending` for `changes` to carry out.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.rules.jester.cards import Card, SeenCard
from game.rules.jester.context import Context, Roll
from game.rules.jester.declarations import Active, Jester
from game.rules.jester.effects import CARD_PLAY, Effect, Trigger
from game.rules.jester.gains import Gain
from game.rules.jester.hands import MAX_PLAYED, Found, Hand
from game.rules.jester.luck import Luck
from game.rules.jester.model import View
from game.rules.jester.operations import (
    AddCounter,
    AddSellValue,
    OnCards,
    OnItems,
    OnJesters,
    Operation,
    ResetCounter,
)
from game.rules.jester.wares import Owned, Source, SourceKind, Ware

_TRIGGERS = tuple(Trigger)


class Part(NamedTuple):
    """An effect, as one source acts it."""

    effect: Effect
    source: Source
    roll: Roll
    slot: int | None = None  # of the jester that acts
    owner_slot: int = 0  # of the jester whose effect it is: another, when a copier acts


class Pending(NamedTuple):
    """An operation that is to be carried out, with what its selector chose."""

    operation: Operation
    source: Source
    amount: int  # from the effect's `per`
    poker_hand: Hand
    cards: tuple[int, ...] = ()
    jesters: tuple[Source, ...] = ()
    items: tuple[Ware, ...] = ()


def copied_slot(view: View, troupe: Sequence[Jester], slot: int) -> int | None:
    """The slot whose effects this one acts out: itself, unless it copies. None if it does nothing."""
    for _ in troupe:  # a chain longer than the troupe has revisited someone
        if slot not in range(len(troupe)) or view.is_silenced(slot):
            return None
        copies = troupe[slot].copies
        if copies is None:
            return slot
        slot = copies(slot)
    return None


class Interpreter:
    """The effects in force in one position, sorted once by trigger so that many plays can be tried."""

    def __init__(self, view: View, luck: Luck) -> None:
        self.view = view
        self.ruleset = view.ruleset
        self.boss = view.boss
        self._luck = luck
        self.parts: dict[Trigger, list[Part]] = {trigger: [] for trigger in _TRIGGERS}
        self._enhancement_parts: dict[tuple[str, Trigger], list[Part]] = {}
        self.pending: list[Pending] = []

        troupe = view.troupe
        for slot in range(len(troupe)):
            self._add_jester(troupe, slot)
        for prop in view.props:
            self.add(Source(SourceKind.PROP, prop), self.ruleset.props[prop])
        self.add(Source(SourceKind.BOSS, self.boss.id), self.boss)

        heard = [jester for slot, jester in enumerate(troupe) if not view.is_silenced(slot)]
        perks = view.perks_with(heard)
        self.length = MAX_PLAYED - 1 if perks.shorter_hands > 0 else MAX_PLAYED  # of a Straight or a Flush
        self.all_faces = perks.all_faces > 0
        self.context = Context(
            jesters=list(view.jesters),
            rarities=[jester.rarity for jester in troupe],
            sale_prices=[self.ruleset.sale_price(jester) for jester in troupe],
            jester_slots=(perks if len(heard) == len(troupe) else view.perks).jester_slots,
            items=view.items,
            deck=lambda: [self.see(card) for card in view.deck],
            money=view.money,
            hands=view.hands,
            discards=view.discards,
            pile=view.pile_size,
            interest=view.interest,
            royal=self.ruleset.is_royal(view.act),
            roll=lambda _: 0,
            card=self.see(self.ruleset.deck[0]),
        )

    def add(self, source: Source, declaration: Active) -> None:
        """Put in force the effects of something other than a jester."""
        if declaration.effects:
            roll = self._luck(source)
            for effect in declaration.effects:
                self.parts[effect.trigger].append(Part(effect, source, roll))

    def see(self, card: Card) -> SeenCard:
        return self.ruleset.see(card, self.boss.debuffs, self.all_faces)

    def look_at(self, cards: Sequence[int] = ()) -> None:
        """Give effects these cards to work with, and the rest of the hand as held."""
        view = self.view
        self.context.cards = [self.see(view.cards[card]) for card in cards]
        self.context.held = [self.see(view.cards[card]) for card in view.hand if card not in cards]

    def look_at_hand(self, found: Found, times_played: int) -> None:
        context = self.context
        context.poker_hand, context.scoring, context.contains = found
        context.times_played = times_played

    def enhancement_parts(self, card: SeenCard, trigger: Trigger) -> Sequence[Part]:
        enhancement = card.card.enhancement
        if enhancement is None or card.debuffed:
            return ()
        if (enhancement, trigger) not in self._enhancement_parts:
            source = Source(SourceKind.ENHANCEMENT, enhancement)
            roll = self._luck(source)
            effects = self.ruleset.enhancements[enhancement].effects
            for each in CARD_PLAY:
                parts = [Part(effect, source, roll) for effect in effects if effect.trigger is each]
                self._enhancement_parts[enhancement, each] = parts
        return self._enhancement_parts[enhancement, trigger]

    def fire(self, trigger: Trigger) -> None:
        """Act out a trigger outside a score: the cards' enhancements, then jesters, props and the boss."""
        if trigger in CARD_PLAY:
            for card in self.context.cards:
                self.context.card = card
                for part in self.enhancement_parts(card, trigger):
                    self.perform(part)
        for part in self.parts[trigger]:
            self.perform(part)

    def perform(self, part: Part) -> Sequence[Gain]:
        """Act out one effect, and return the steps that it adds to a score."""
        context = self.context
        effect = part.effect
        context.slot = part.owner_slot
        context.roll = part.roll
        if effect.when and not effect.when.read(context):
            return ()
        if effect.odds > 1 and part.roll(effect.odds) < effect.odds - 1:
            return ()
        amount = effect.per.read(context) if effect.per else 1
        if amount <= 0:
            return ()
        repeats = min(effect.each.read(context), self.ruleset.max_repeats) if effect.each else 1
        if effect.step:
            return (effect.step if amount == 1 else effect.step.scaled(amount),) * repeats
        for _ in range(repeats):
            self._operate(effect.operation, part.source, amount)
        return ()

    def _add_jester(self, troupe: Sequence[Jester], slot: int) -> None:
        source = self.view.jesters[slot].source
        roll = self._luck(source)
        is_silenced = self.view.is_silenced(slot)
        for effect in troupe[slot].effects:
            if not (is_silenced and effect.trigger in CARD_PLAY):
                self.parts[effect.trigger].append(Part(effect, source, roll, slot, slot))
        copied = copied_slot(self.view, troupe, slot) if troupe[slot].copies else None
        if copied is not None:
            for effect in troupe[copied].effects:
                if effect.is_copied:
                    self.parts[effect.trigger].append(Part(effect, source, roll, slot, copied))

    def _operate(self, operation: Operation, source: Source, amount: int) -> None:
        context = self.context
        if isinstance(operation, AddCounter | ResetCounter | AddSellValue):
            for slot in operation.jesters.read(context):
                context.jesters[slot] = self._changed(context.jesters[slot], operation, amount)
            return
        pending = Pending(operation, source, amount, context.poker_hand)
        if isinstance(operation, OnCards):
            pending = pending._replace(cards=tuple(each.card.id for each in operation.cards.read(context)))
        elif isinstance(operation, OnJesters):
            slots = operation.jesters.read(context)
            pending = pending._replace(jesters=tuple(context.jesters[slot].source for slot in slots))
        elif isinstance(operation, OnItems):
            pending = pending._replace(items=tuple(operation.items.read(context)))
        self.pending.append(pending)

    def _changed(self, owned: Owned, operation: AddCounter | ResetCounter | AddSellValue, by: int) -> Owned:
        most = self.ruleset.max_count
        match operation:
            case AddCounter(amount):
                return replace(owned, counter=max(0, min(owned.counter + amount * by, most)))
            case ResetCounter():
                return replace(owned, counter=0)
            case AddSellValue(money):
                return replace(owned, sell_bonus=min(owned.sell_bonus + money * by, most))
