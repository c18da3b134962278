"""The order in which a troupe should stand."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TypeAlias

from game.rules.jester import conditions
from game.rules.jester.bots.revels.appraisal import Appraiser
from game.rules.jester.effects import Trigger
from game.rules.jester.gains import Kind
from game.rules.jester.mult import ONCE
from game.rules.jester.ruleset import Ruleset
from game.rules.jester.wares import Owned

Troupe: TypeAlias = tuple[Owned, ...]


def lined_up(ruleset: Ruleset, appraise: Appraiser, jesters: Troupe) -> Troupe:
    """Partners side by side, those who multiply last, and each copier where it does most."""
    turns, copiers = _turns_and_copiers(ruleset, jesters)
    if not (copiers and turns):
        return (*_flat(turns), *copiers)
    tries = (_around(ruleset, star, turns, copiers) for star in _stars(ruleset, appraise, _flat(turns)))
    return max(tries, key=lambda troupe: appraise(troupe).worth)


@lru_cache(maxsize=128)
def _turns_and_copiers(ruleset: Ruleset, jesters: Troupe) -> tuple[list[Troupe], list[Owned]]:
    # Sorted first, so that the answer does not depend on how they stand now.
    ordered = sorted(jesters, key=lambda owned: (owned.id, owned.copy))
    copiers = [owned for owned in ordered if ruleset.jesters[owned.id].copies]
    return _turns(ruleset, [owned for owned in ordered if owned not in copiers]), copiers


def _turns(ruleset: Ruleset, jesters: list[Owned]) -> list[Troupe]:
    """Each jester alone, or with its partner."""
    turns: list[Troupe] = []
    while jesters:
        turn = [jesters.pop(0)]
        partners = [
            id for act in ruleset.double_acts_of(turn[0].id) for id in act.partners if id != turn[0].id
        ]
        if partner := next((owned for owned in jesters if owned.id in partners), None):
            jesters.remove(partner)
            turn.append(partner)
        turns.append(tuple(sorted(turn, key=lambda owned: _lateness(ruleset, owned.id))))
    return sorted(
        turns, key=lambda turn: sum(_lateness(ruleset, owned.id) for owned in turn) / len(turn) + len(turn)
    )


@lru_cache(maxsize=256)
def _lateness(ruleset: Ruleset, jester: str) -> int:
    effects = [effect for effect in ruleset.jesters[jester].effects if effect.trigger is Trigger.HAND_SCORED]
    if any(effect.per is conditions.jesters_to_the_left for effect in effects):
        return 6
    if any(effect.operation.gain.times > ONCE for effect in effects):
        return 4
    return 0 if any(effect.operation.gain.mult for effect in effects) else 1


def _stars(ruleset: Ruleset, appraise: Appraiser, jesters: Troupe) -> Iterator[Owned]:
    """Who is most worth copying: the best of those who multiply, and the best of the rest."""
    multipliers = [owned for owned in jesters if ruleset.jesters[owned.id].kind is Kind.TIMES]
    for group in (multipliers, [owned for owned in jesters if owned not in multipliers]):
        if group:
            yield max(group, key=lambda owned: appraise((owned,)).score)


def _around(ruleset: Ruleset, star: Owned, turns: list[Troupe], copiers: list[Owned]) -> Troupe:
    """With every copier pointing at the star."""
    place = next(place for place, turn in enumerate(turns) if star in turn)
    turn = (star, *(owned for owned in turns[place] if owned != star))
    from_afar = [owned for owned in copiers if _copies_first(ruleset, owned)]
    beside = [owned for owned in copiers if owned not in from_afar]
    before = _flat(turns[:place])
    after = _flat(turns[place + 1 :])
    if from_afar:
        return (*turn, *before, *after, *beside, *from_afar)
    return (*before, *beside, *turn, *after)


def _copies_first(ruleset: Ruleset, owned: Owned) -> bool:
    copies = ruleset.jesters[owned.id].copies
    return copies is not None and copies(1) == 0


def _flat(turns: list[Troupe]) -> Troupe:
    return tuple(owned for turn in turns for owned in turn)
