"""Totals from version 1 of the format, which counted runs without naming them.

Adding two such totals would count a run twice if they came from one device, and taking the larger
would lose runs if they came from two. So each is kept as it was found, with the recent runs that were
listed beside it. They are added only as far as that evidence shows them to be different runs.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias

from game.runs.ids import check_id

Counts: TypeAlias = Counter[tuple[str, bool]]  # runs, by their category and whether they were won


@dataclass(frozen=True, order=True)
class OldTally:
    category: str
    best: int
    played: int
    wins: int

    def __post_init__(self) -> None:
        if not 0 <= self.wins <= self.played:
            raise ValueError("the wins should be from 0 to the number of runs played")


@dataclass(frozen=True, order=True)
class OldRun:
    when: int
    deal: str  # with `when`, this tells the run from any other
    id: str  # what an unfinished copy of it would be called
    category: str
    won: bool

    def __post_init__(self) -> None:
        check_id(self.id)


@dataclass(frozen=True, order=True)
class OldTotals:
    """One game's totals on one device at one time."""

    tallies: tuple[OldTally, ...]
    listed: tuple[OldRun, ...]  # the latest of the runs that they count, the oldest first

    def counts(self) -> Counts:
        counts: Counts = Counter()
        for tally in self.tallies:
            counts[tally.category, True] = tally.wins
            counts[tally.category, False] = tally.played - tally.wins
        return counts

    def may_have_grown_into(self, later: "OldTotals") -> bool:
        """Whether the later totals, which list none of these runs, could still include them all."""
        bests = {tally.category: tally.best for tally in later.tallies}
        if any(tally.best > bests.get(tally.category, -1) for tally in self.tallies):
            return False
        if not self.listed or not later.listed:
            return self.counts() <= later.counts()
        unlisted = later.counts() - _count(later.listed)
        return self.listed[-1].when < later.listed[0].when and self.counts() <= unlisted


def count_old_runs(all_totals: Iterable[OldTotals]) -> Counts:
    """How many different runs these totals are sure to hold between them."""
    counts: Counts = Counter()
    counted: list[OldTotals] = []
    seen: set[tuple[int, str]] = set()
    for totals in sorted(all_totals, key=_fullness, reverse=True):
        shared = [run for run in totals.listed if (run.when, run.deal) in seen]
        if shared:  # one history, which may have gone two ways since
            since = [run for run in totals.listed if run.when > shared[0].when and run not in shared]
            counts += _count(since)
        elif not any(map(totals.may_have_grown_into, counted)):
            counts += totals.counts()
        counted.append(totals)
        seen.update((run.when, run.deal) for run in totals.listed)
    return counts


def _count(runs: Iterable[OldRun]) -> Counts:
    return Counter((run.category, run.won) for run in runs)


def _fullness(totals: OldTotals) -> tuple[int, int, OldTotals]:
    latest = totals.listed[-1].when if totals.listed else 0
    return totals.counts().total(), latest, totals
