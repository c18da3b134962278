"""Which jesters stand so that they perform a double act."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from game.rules.jester.declarations import DoubleAct
from game.rules.jester.ruleset import Ruleset


class Pairing(NamedTuple):
    """A double act, and the slots of its first and second partner."""

    act: DoubleAct
    first: int
    second: int


@lru_cache(maxsize=256)
def pairings(ruleset: Ruleset, troupe: tuple[str | None, ...]) -> tuple[Pairing, ...]:
    """`troupe` has None for a silenced jester. A double act performs once, however many could play it."""
    perks = [ruleset.jesters[id].perks for id in troupe if id]
    may_rove = any(each and each.roving_partners for each in perks)
    acts = _by_partners(ruleset)
    found: dict[str, Pairing] = {}
    for left, right in combinations(range(len(troupe)), 2):
        if may_rove or right == left + 1:
            for first, second in ((left, right), (right, left)):
                if act := acts.get((troupe[first], troupe[second])):
                    found.setdefault(act.id, Pairing(act, first, second))
    return tuple(found.values())


@lru_cache(maxsize=4)
def _by_partners(ruleset: Ruleset) -> dict[tuple[str | None, str | None], DoubleAct]:
    return {act.partners: act for act in ruleset.double_acts.values()}
