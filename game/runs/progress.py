"""What a player has found and earned in one game, and how the latest runs went."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from game.runs.ids import check_id, check_ids, count_ids, join_ids, split_ids
from game.runs.limits import MAX_TIME

MAX_HISTORY = 100  # runs of each game


@dataclass(frozen=True, order=True)
class Played:
    """A run that counted. Of two entries for one run the later stands, and then the higher: an encore's."""

    when: int
    id: str
    score: int
    result: Literal["won", "lost", "drawn"]
    company: tuple[str, ...] = ()  # what it ended with, such as its jesters
    news: tuple[str, ...] = ()  # all that it was the first to find, earn or open

    def __post_init__(self) -> None:
        check_id(self.id)
        if not 0 <= self.when < MAX_TIME or self.score < 0:
            raise ValueError("the time or the score of a past run is out of range")


@dataclass(frozen=True)
class Wins:
    choice: str  # a costume, a challenge or a house
    won: str  # the ids of the runs

    def __post_init__(self) -> None:
        check_ids(self.won)


@dataclass(frozen=True)
class Progress:
    """Things are named by kind and id, as in "jester:bull". One that this release does not know is kept."""

    game: str
    met: tuple[str, ...] = ()
    stamped: tuple[str, ...] = ()  # what has been part of a win
    earned: tuple[str, ...] = ()  # honours and unlocks
    figures: tuple[tuple[str, int], ...] = ()  # the most that any one run has reached, by name
    wins: tuple[Wins, ...] = ()
    history: tuple[Played, ...] = ()  # the oldest first

    def wins_with(self, choice: str) -> int:
        return sum(count_ids(each.won) for each in self.wins if each.choice == choice)

    def entry(self, id: str) -> Played | None:
        return next((played for played in self.history if played.id == id), None)

    def lacks(self, id: str, when: int, score: int) -> bool:
        """Whether this result has yet to be entered. One from before the history began has been."""
        if entry := self.entry(id):
            return entry.when <= when and entry.score < score
        return len(self.history) < MAX_HISTORY or (when, id) > (self.history[0].when, self.history[0].id)

    def merged(self, other: "Progress") -> "Progress":
        latest = {played.id: played for played in sorted((*self.history, *other.history))}
        return Progress(
            game=self.game,
            met=_union(self.met, other.met),
            stamped=_union(self.stamped, other.stamped),
            earned=_union(self.earned, other.earned),
            figures=tuple(dict(sorted((*self.figures, *other.figures))).items()),  # the highest comes last
            wins=_all_wins((*self.wins, *other.wins)),
            history=tuple(sorted(latest.values())[-MAX_HISTORY:]),
        )


def _union(ours: Iterable[str], theirs: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted({*ours, *theirs}))


def _all_wins(wins: Iterable[Wins]) -> tuple[Wins, ...]:
    ids: dict[str, set[str]] = {}
    for each in wins:
        ids.setdefault(each.choice, set()).update(split_ids(each.won))
    return tuple(Wins(choice, join_ids(won)) for choice, won in sorted(ids.items()))
