"""Who acts at each trigger, and in what order. It is worked out once for each troupe and setting."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.rules.jester.declarations import Active, Jester, Perks
from game.rules.jester.effects import CARD_PLAY, Effect, Trigger
from game.rules.jester.lasting import total_perks
from game.rules.jester.model import View
from game.rules.jester.pairings import pairings
from game.rules.jester.ruleset import Ruleset
from game.rules.jester.wares import Finish, Rarity, Source, SourceKind

_NO_PARTS: dict[Trigger, tuple["Part", ...]] = dict.fromkeys(Trigger, ())


class Part(NamedTuple):
    """An effect, as one source acts it."""

    effect: Effect
    source: Source
    slot: int | None = None  # of the jester that acts
    owner_slot: int = 0  # of the jester whose effect it is: another, when a copier acts


class Company(NamedTuple):
    """All that stays the same while cards are played and counters grow."""

    parts: Mapping[Trigger, tuple[Part, ...]]
    perks: Perks  # without those of the silenced
    jester_slots: int
    rarities: tuple[Rarity, ...]
    sale_prices: tuple[int, ...]
    double_acts: int


def company_of(view: View) -> Company:
    members = tuple([(owned.id, owned.copy, owned.finish) for owned in view.jesters])
    whim = view.whim
    setting = view.props, view.scandals, whim.id if whim else "", view.boss.id
    return _company(view.ruleset, members, view.silenced, *setting)


def parts_of(source: Source, declaration: Active) -> list[Part]:
    """Of something other than a jester."""
    return [Part(effect, source) for effect in declaration.effects]


def copied_slot(troupe: Sequence[Jester], silenced: Sequence[int], slot: int) -> int | None:
    """The slot whose effects this one acts out: itself, unless it copies. None if it does nothing."""
    for _ in troupe:  # a chain longer than the troupe has revisited someone
        if slot not in range(len(troupe)) or slot in silenced:
            return None
        copies = troupe[slot].copies
        if copies is None:
            return slot
        slot = copies(slot)
    return None


@lru_cache(maxsize=128)
def _company(
    ruleset: Ruleset,
    members: tuple[tuple[str, int, Finish | None], ...],
    silenced: tuple[int, ...],
    props: tuple[str, ...],
    scandals: tuple[str, ...],
    whim: str,
    boss: str,
) -> Company:
    troupe = [ruleset.jesters[id] for id, _, _ in members]
    heard = tuple([None if slot in silenced else jester.id for slot, jester in enumerate(troupe)])
    pairs = pairings(ruleset, heard) if ruleset.double_acts else ()
    in_order: list[Part] = []
    for slot, (id, copy, finish) in enumerate(members):
        copied = copied_slot(troupe, silenced, slot) if troupe[slot].copies else None
        model = None if copied is None else (troupe[copied].id, copied)
        in_order += _jester_parts(ruleset, id, copy, finish, slot, model, slot in silenced)
        for act, first, second in pairs:
            if max(first, second) == slot:
                source = Source(SourceKind.DOUBLE_ACT, act.id)
                in_order += [Part(effect, source, None, first) for effect in act.effects]
    in_order += _standing_parts(ruleset, props, scandals, whim, boss)
    parts = _NO_PARTS.copy()
    for part in in_order:
        parts[part.effect.trigger] += (part,)

    granted = {slot: jester.perks for slot, jester in enumerate(troupe) if jester.perks}
    felt = tuple([perks for slot, perks in granted.items() if slot not in silenced])
    return Company(
        parts,
        total_perks(ruleset, props, scandals, felt),
        total_perks(ruleset, props, scandals, tuple(granted.values())).jester_slots,
        tuple([jester.rarity for jester in troupe]),
        tuple([ruleset.sale_price(jester) for jester in troupe]),
        len(pairs),
    )


@lru_cache(maxsize=256)
def _jester_parts(
    ruleset: Ruleset,
    id: str,
    copy: int,
    finish: Finish | None,
    slot: int,
    model: tuple[str, int] | None,
    is_silenced: bool,
) -> list[Part]:
    """Its own, then those of its `model` (the id and slot of whom it copies), then those of its finish."""
    source = Source(SourceKind.JESTER, id, copy)
    parts = [Part(effect, source, slot, slot) for effect in ruleset.jesters[id].effects]
    if model:
        model_id, model_slot = model
        effects = ruleset.jesters[model_id].effects
        parts += [Part(effect, source, slot, model_slot) for effect in effects if effect.is_copied]
    if finish:
        source = Source(SourceKind.FINISH, finish)
        parts += [Part(effect, source, slot, slot) for effect in ruleset.finishes[finish].effects]
    return [part for part in parts if not (is_silenced and part.effect.trigger in CARD_PLAY)]


@lru_cache(maxsize=32)
def _standing_parts(
    ruleset: Ruleset, props: tuple[str, ...], scandals: tuple[str, ...], whim: str, boss: str
) -> list[Part]:
    def sources() -> Iterator[Source]:
        yield from (Source(SourceKind.PROP, id) for id in props)
        yield from (Source(SourceKind.SCANDAL, id) for id in scandals)
        yield from (Source(SourceKind.TWIST, twist.id) for twist in ruleset.twists)
        if whim:
            yield Source(SourceKind.WHIM, whim)
        if boss:
            yield Source(SourceKind.BOSS, boss)

    parts = (part for source in sources() for part in parts_of(source, ruleset.declaration_of(source)))
    return [part for part in parts if part.effect.trigger is not Trigger.USE]  # a scandal has had its use
