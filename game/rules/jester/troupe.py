"""The owned jesters at work: who copies whom, who is silenced, and what each effect gives or changes."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from game.rules.jester import court
from game.rules.jester.cards import DECK, Card, Standing, standing
from game.rules.jester.effects import (
    OFFSTAGE,
    Changes,
    Effect,
    Gain,
    Gives,
    Jester,
    Owned,
    Perks,
    Scene,
    Timing,
)
from game.rules.jester.hands import MAX_PLAYED
from game.rules.jester.model import View

Roll: TypeAlias = Callable[[int], int]
# By the acting jester's id. Each has dice of its own, so one jester's rolls never depend on another's.
Luck: TypeAlias = Callable[[str], Roll]

_NO_CARD = standing(DECK[0])
_NOTHING = Gain()


def worst_luck(_jester: str) -> Roll:
    return lambda _: 0


def best_luck(_jester: str) -> Roll:
    return lambda sides: sides - 1


def middling_luck(_jester: str) -> Roll:
    return lambda sides: (sides - 1) // 2


def source_of(troupe: Sequence[Jester], slot: int, silenced: bool) -> int | None:
    """The slot whose effects this one acts out: itself, unless it copies. None if it does nothing."""
    for _ in troupe:  # a chain longer than the troupe has revisited someone
        if slot >= len(troupe) or (silenced and slot == 0):
            return None
        copies = troupe[slot].copies
        if copies is None:
            return slot
        slot = copies(slot)
    return None


class Part(NamedTuple):
    """One effect of the jester in `source`, as the jester in `slot` acts it."""

    slot: int
    source: int
    effect: Effect
    roll: Roll


class Troupe:
    """The jesters of one position, sorted once by timing so that many plays can be tried cheaply."""

    def __init__(self, view: View, luck: Luck) -> None:
        declared, self.boss = view.troupe, view.boss
        self.parts: dict[Timing, list[Part]] = {timing: [] for timing in Timing}
        for slot, jester in enumerate(declared):
            roll, source = luck(jester.id), source_of(declared, slot, self.boss.silences)
            for effect in jester.effects:
                if source == slot or effect.timing in OFFSTAGE:
                    self.parts[effect.timing].append(Part(slot, slot, effect, roll))
            if source is not None and source != slot:
                for effect in declared[source].effects:
                    if isinstance(effect, Gives) and effect.timing not in OFFSTAGE:
                        self.parts[effect.timing].append(Part(slot, source, effect, roll))
        heard = declared[1:] if self.boss.silences else declared
        rules = Perks().plus(jester.perks for jester in heard if jester.perks)
        self.length = MAX_PLAYED - 1 if rules.shorter_hands else MAX_PLAYED
        self.all_faces = bool(rules.all_faces)
        self.destroyed: set[int] = set()
        self.scene = Scene(
            jesters=list(view.jesters),
            declared=declared,
            slots=view.perks.jester_slots,
            money=view.money,
            hands=view.hands,
            discards=view.discards,
            pile=view.pile_size,
            interest=view.interest,
            royal=court.is_royal(view.act),
            roll=worst_luck(""),
            card=_NO_CARD,
        )

    def standing(self, card: Card) -> Standing:
        return standing(card, self.boss.debuffs, self.all_faces)

    def acts(self, slot: int) -> bool:
        return any(part.slot == slot for parts in self.parts.values() for part in parts)

    def perform(self, part: Part) -> Sequence[Gain]:
        """Act one effect out, and return what it gives."""
        scene = self.scene
        _, scene.slot, effect, scene.roll = part
        if effect.when and not effect.when(scene):
            return ()
        if effect.odds > 1 and scene.roll(effect.odds) < effect.odds - 1:
            return ()
        if isinstance(effect, Changes):
            self._change(part.slot, effect)
            return ()
        gain = effect.gain.scaled(effect.per(scene)) if effect.per else effect.gain
        if gain == _NOTHING:
            return ()
        return (gain,) * effect.each(scene) if effect.each else (gain,)

    def cue(self, timing: Timing) -> Iterator[tuple[int, Gain]]:
        """Act out every effect of one timing, left to right: each gain, with the slot it came from."""
        for part in self.parts[timing]:
            for gain in self.perform(part):
                yield part.slot, gain

    def _change(self, slot: int, effect: Changes) -> None:
        jesters = self.scene.jesters
        if effect.destroys:
            self.destroyed.add(slot)
        for place in range(len(jesters)) if effect.everyone else (slot,):
            owned = jesters[place]
            counter = 0 if effect.resets else max(0, owned.counter + effect.counter)
            jesters[place] = Owned(owned.id, counter, owned.sell_bonus + effect.sell_bonus)
