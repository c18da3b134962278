"""Where a player stands in one game. All of it is worked out from the profile."""

from collections import Counter
from functools import cached_property

from game.runs import Records
from game.runs.progress import Progress
from game.screens.game import tile_of
from game.screens.locks import Locks
from game.screens.progress.declarations import (
    DIFFICULTY,
    WINS,
    Goal,
    Honour,
    Section,
    Thing,
    Unlock,
    kind_of,
    progress_of,
)

DIFFICULTIES = range(1, 9)


def _harder(mode: str) -> list[Unlock]:
    return [
        Unlock(
            f"difficulty:{level + 1}",
            f"Difficulty {level + 1}",
            Goal(f"Win {mode} at difficulty {level}.", DIFFICULTY, level),
        )
        for level in DIFFICULTIES[:-1]
    ]


class Standing:
    def __init__(self, records: Records, progress: Progress) -> None:
        self.game = progress_of(records.game)
        self.records = records
        self.progress = progress

    @cached_property
    def wins_by_difficulty(self) -> dict[int, int]:
        wins: Counter[int] = Counter()
        for best in self.records.bests:
            wins[self.game.difficulty_of(best.category)] += best.wins
        return {level: wins[level] for level in DIFFICULTIES}

    @cached_property
    def figures(self) -> Counter[str]:
        """Those from the records are here too, so runs from before there were honours earn them."""
        progress = self.progress
        figures = Counter(dict(progress.figures))
        figures.update(f"met:{kind_of(id)}" for id in progress.met)
        figures.update(f"stamped:{kind_of(id)}" for id in progress.stamped)
        figures[WINS] = self.records.wins
        figures[DIFFICULTY] = max(
            (level for level, wins in self.wins_by_difficulty.items() if wins), default=0
        )
        return figures | Counter(self.game.from_records(self.records))

    @cached_property
    def sections(self) -> tuple[Section, ...]:
        return tuple(self.game.sections())

    @cached_property
    def things(self) -> dict[str, Thing]:
        return {thing.id: thing for section in self.sections for thing in section.things}

    @cached_property
    def unlocks(self) -> tuple[Unlock, ...]:
        tile = tile_of(self.records.game)
        return *self.game.unlocks(), *_harder(tile.mode_name(tile.lead).replace("The ", "the "))

    @cached_property
    def prizes(self) -> dict[str, Honour | Unlock]:
        prizes: tuple[Honour | Unlock, ...] = (*self.unlocks, *self.game.honours)
        return {prize.key: prize for prize in prizes}

    def has(self, prize: Honour | Unlock) -> bool:
        return prize.key in self.progress.earned or self.towards(prize.goal) == prize.goal.need

    def towards(self, goal: Goal) -> int:
        return min(self.figures[goal.figure], goal.need)

    def locks(self) -> Locks:
        closed = [unlock for unlock in self.unlocks if not self.has(unlock)]
        return Locks(tuple((unlock.id, f"Locked. {unlock.goal.text}") for unlock in closed))

    def nearest(self, count: int) -> list[Honour | Unlock]:
        """The prizes that are the furthest along. Unlocks lead where that is level, and go before honours."""
        ahead = [prize for prize in self.prizes.values() if not self.has(prize) and self._is_next(prize.goal)]
        ahead.sort(key=lambda prize: -self.towards(prize.goal) / prize.goal.need)
        unlock = next((prize for prize in ahead if isinstance(prize, Unlock)), None)
        ahead.sort(key=lambda prize: prize is not unlock)
        first_of_goal: dict[Goal, Honour | Unlock] = {}
        for prize in ahead:
            first_of_goal.setdefault(prize.goal, prize)
        return list(first_of_goal.values())[:count]

    def favourites(self) -> list[tuple[Thing, int]]:
        """What the latest runs most often ended with, and in how many."""
        counts = Counter(id for played in self.progress.history for id in played.company if id in self.things)
        return [(self.things[id], count) for id, count in counts.most_common()]

    def _is_next(self, goal: Goal) -> bool:
        return goal.figure != DIFFICULTY or goal.need == self.figures[DIFFICULTY] + 1
