"""How every game finds its numbers: a mode and an edition choose one ruleset.

A ruleset is a frozen value of the game's own design. It holds all that decides what a seed and its
moves come to: odds, slots, prices, targets and the pools of content. An engine reads these from the
ruleset, and never asks which mode it is playing.

    RULESETS = Rulesets({"classic": {1: CLASSIC}, "gala": {1: GALA, 2: replace(GALA, hand_size=9)}})
"""

from collections.abc import Mapping
from typing import Generic, Protocol, TypeVar

from game.rules.protocol import ImpossibleError


class Declared(Protocol):
    @property
    def id(self) -> str: ...


Ruleset = TypeVar("Ruleset")
Content = TypeVar("Content", bound=Declared)


class Rulesets(Generic[Ruleset]):
    """Each mode lists its rulesets by the edition that brought them. A released one never changes."""

    def __init__(self, modes: Mapping[str, Mapping[int, Ruleset]]) -> None:
        self.modes = tuple(modes)
        self.latest_edition = max(max(editions) for editions in modes.values())
        self._rulesets: dict[tuple[str, int], Ruleset] = {}
        for mode, editions in modes.items():
            ruleset = editions[min(editions)]
            for edition in range(min(editions), self.latest_edition + 1):
                # An edition that leaves a mode alone plays it as the edition before did.
                ruleset = editions.get(edition, ruleset)
                self._rulesets[mode, edition] = ruleset

    def choose(self, mode: str, edition: int) -> Ruleset:
        if (mode, edition) in self._rulesets:
            return self._rulesets[mode, edition]
        if mode not in self.modes:
            raise ImpossibleError(f"there is no mode {mode!r}: choose from {', '.join(self.modes)}")
        if 1 <= edition <= self.latest_edition:
            raise ImpossibleError(f"rules edition {edition} has no mode {str(mode)!r}")
        raise ImpossibleError(f"there is no rules edition {edition}")


def by_id(*declarations: Content) -> dict[str, Content]:
    """A pool of content, in the order declared. Deals depend on that order."""
    pool = {each.id: each for each in declarations}
    if len(pool) < len(declarations):
        ids = [each.id for each in declarations]
        repeated = next(id for id in ids if ids.count(id) > 1)
        raise ValueError(f"{repeated!r} is declared twice")
    return pool


def revised(pool: Mapping[str, Content], *declarations: Content) -> dict[str, Content]:
    """A pool for a later ruleset. A known id is retuned in its place, and a new one comes last."""
    return {**pool, **by_id(*declarations)}
