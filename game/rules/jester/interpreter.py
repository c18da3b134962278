"""The one interpreter of effects: whether an effect happens, and to what.

It never changes the run. A step of a score goes back to the caller, counters change in `context`,
and every other operation is left in `pending` for `changes` to carry out.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.rules.jester.cards import Card, SeenCard
from game.rules.jester.context import Context, Roll
from game.rules.jester.declarations import Active
from game.rules.jester.effects import CARD_PLAY, Trigger
from game.rules.jester.gains import Gain
from game.rules.jester.hands import MAX_PLAYED, Found, Hand, classify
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
from game.rules.jester.parts import Part, company_of, parts_of
from game.rules.jester.wares import Owned, Source, SourceKind, Ware

_NO_SOURCE = Source(SourceKind.BOSS, "")


class Pending(NamedTuple):
    """An operation that is to be carried out, with what its selector chose."""

    operation: Operation
    source: Source
    amount: int  # from the effect's `per`
    poker_hand: Hand
    cards: tuple[int, ...] = ()
    jesters: tuple[Source, ...] = ()
    items: tuple[Ware, ...] = ()


class Interpreter:
    """Acts out the effects in force in one position, as often as it is asked to."""

    def __init__(self, view: View, luck: Luck) -> None:
        self.view = view
        self.ruleset = view.ruleset
        self.boss = view.boss
        self._luck = luck
        self._rolls: dict[Source, Roll] = {}
        self._source = _NO_SOURCE  # of the effect that is being acted
        self._card_parts: dict[tuple[str | None, str | None, Trigger], list[Part]] = {}
        self.pending: list[Pending] = []

        company = company_of(view)
        self.parts = company.parts
        perks = company.perks
        self.perks = perks
        self.length = MAX_PLAYED - 1 if perks.shorter_hands > 0 else MAX_PLAYED  # of a Straight or a Flush
        self.all_faces = perks.all_faces > 0
        self.context = Context(
            jesters=list(view.jesters),
            rarities=company.rarities,
            sale_prices=company.sale_prices,
            jester_slots=company.jester_slots,
            items=view.items,
            deck=lambda: [self.see(card) for card in view.deck],
            money=view.money,
            hands=view.hands,
            discards=view.discards,
            pile=view.pile_size,
            interest=view.interest,
            royal=self.ruleset.is_royal(view.act),
            deck_size=len(view.cards) - len(view.gone),
            made=view.made,
            plays=view.plays,
            favour=view.favour,
            scandals=len(view.scandals),
            double_acts=company.double_acts,
            is_wagering=view.is_wagering,
            roll=self._roll,
            card=self.see(self.ruleset.deck[0]),
        )

    def add(self, source: Source, declaration: Active) -> None:
        """Put in force the effects of something other than a jester."""
        parts = dict(self.parts)  # others share these
        for part in parts_of(source, declaration):
            parts[part.effect.trigger] = (*parts[part.effect.trigger], part)
        self.parts = parts

    def see(self, card: Card) -> SeenCard:
        return self.ruleset.see(card, self.boss.debuffs, self.all_faces, self.perks.two_colours > 0)

    def find(self, cards: Sequence[SeenCard]) -> Found:
        """The poker hand that these cards make here, and which of them score."""
        found = classify(cards, self.length, self.perks.skipping_straights > 0)
        if len(found.scoring) == len(cards):
            return found
        if self.perks.all_score:
            return found._replace(scoring=list(cards))
        always = self.ruleset.always_scoring
        if always and any(card.card.enhancement in always for card in cards):
            scoring = [card for card in cards if card.card.enhancement in always or card in found.scoring]
            return found._replace(scoring=scoring)
        return found

    def look_at(self, cards: Sequence[int] = ()) -> None:
        """Give effects these cards to work with, and the rest of the hand as held."""
        view = self.view
        self.context.cards = [self.see(view.cards[card]) for card in cards]
        self.context.held = [self.see(view.cards[card]) for card in view.hand if card not in cards]

    def look_at_hand(self, found: Found, times_played: int) -> None:
        context = self.context
        context.poker_hand, context.scoring, context.contains = found
        context.times_played = times_played

    def card_parts(self, card: SeenCard, trigger: Trigger) -> Sequence[Part]:
        """What a card's enhancement does, and then its seal."""
        enhancement = card.card.enhancement
        seal = card.card.seal
        if card.debuffed or not (enhancement or seal):
            return ()
        key = (enhancement, seal, trigger)
        if key not in self._card_parts:
            parts = self._parts_of(SourceKind.ENHANCEMENT, enhancement) + self._parts_of(
                SourceKind.SEAL, seal
            )
            self._card_parts[key] = [part for part in parts if part.effect.trigger is trigger]
        return self._card_parts[key]

    def fire(self, trigger: Trigger) -> None:
        """Act out a trigger outside a score: the cards themselves, then jesters and the standing rules."""
        if trigger in CARD_PLAY:
            for card in self.context.cards:
                self.context.card = card
                for part in self.card_parts(card, trigger):
                    self.perform(part)
        for part in self.parts[trigger]:
            self.perform(part)

    def perform(self, part: Part) -> Sequence[Gain]:
        """Act out one effect, and return the steps that it adds to a score."""
        context = self.context
        effect = part.effect
        context.slot = part.owner_slot
        self._source = part.source
        if effect.when and not effect.when.read(context):
            return ()
        if effect.odds > 1 and self._roll(effect.odds) < effect.odds - 1:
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

    def _roll(self, sides: int) -> int:
        """Each source has its own dice. Every card with one enhancement, or one seal, shares them."""
        source = self._source
        if source not in self._rolls:
            self._rolls[source] = self._luck(source)
        return self._rolls[source](sides)

    def _parts_of(self, kind: SourceKind, mark: str | None) -> list[Part]:
        if mark is None:
            return []
        source = Source(kind, mark)
        return parts_of(source, self.ruleset.declaration_of(source))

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
