"""What a game declares: the things that can be met, and the goals that earn an honour or open a choice."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any, NamedTuple, TypeAlias

from game.art.picture import Picture
from game.rules.registry import GAMES
from game.runs import Records

Paint: TypeAlias = Callable[[float, float], Picture]

# Figures that every game has. For each kind of thing there are also "met:KIND" and "stamped:KIND".
WINS, DIFFICULTY = "wins", "difficulty"  # the highest that has been won


class Thing(NamedTuple):
    id: str  # its kind and its own id, as in "jester:bull"
    name: str
    text: str
    paint: Paint  # given a card's size
    figure: Paint | None = None  # on a clear, square ground, to cut its silhouette from


class Section(NamedTuple):
    title: str
    clue: str  # how to meet one of its things
    things: tuple[Thing, ...]


class Goal(NamedTuple):
    """It is reached once the named figure is at least `need`."""

    text: str
    figure: str
    need: int = 1


class Honour(NamedTuple):
    id: str
    name: str
    emblem: str
    goal: Goal

    @property
    def key(self) -> str:
        return f"honour:{self.id}"


class Unlock(NamedTuple):
    id: str  # of the choice that it opens, as in "costume:rags"
    name: str
    goal: Goal
    paint: Paint | None = None  # a difficulty has its number instead

    @property
    def key(self) -> str:
        return f"open:{self.id}"


@dataclass
class Notes:
    """What is written down while a finished run is played through again."""

    met: list[str]  # in the order that they were met
    figures: dict[str, int]
    company: tuple[str, ...] = ()  # what it ended with: the favourites are counted from these
    stamps: tuple[str, ...] = ()  # what else a win stamps
    choice: str = ""  # its costume, challenge or house

    def meet(self, kind: str, id: str) -> None:
        if (key := f"{kind}:{id}") not in self.met:
            self.met.append(key)

    def count(self, figure: str, more: int = 1) -> None:
        self.figures[figure] = self.figures.get(figure, 0) + more

    def reach(self, figure: str, value: int) -> None:
        self.figures[figure] = max(self.figures.get(figure, 0), int(value))

    def count_on(self, figure: str, more: int = 1) -> None:
        """Count towards a figure that is the most in any one stretch, such as a turn."""
        stretch = f"_{figure}"
        self.count(stretch, more)
        self.reach(figure, self.figures[stretch])

    def start_again(self, *figures: str) -> None:
        """End the stretch that `count_on` has been counting."""
        for figure in figures:
            self.figures.pop(f"_{figure}", None)

    def close(self) -> None:
        self.figures = {name: value for name, value in self.figures.items() if value > 0 and name[0] != "_"}


class GameProgress(NamedTuple):
    sections: Callable[[], Sequence[Section]]  # a call, since it loads all of the deep mode's content
    honours: Sequence[Honour]
    unlocks: Callable[[], Sequence[Unlock]]  # but for the difficulties
    note_event: Callable[[Notes, Any, Any, Any], None]  # an event, and the states before and after its move
    note_end: Callable[[Notes, Any, bool], None]  # the last state, and whether the run was won
    from_records: Callable[[Records], Mapping[str, int]]  # the figures that need no replay
    difficulty_of: Callable[[str], int]  # from a category's id; 0 if it has none
    choices: str  # the kind of thing that wins are counted by
    choices_title: str
    favourites_title: str


def progress_of(game: str) -> GameProgress:
    found: GameProgress = import_module(f"game.screens.{GAMES[game]}.progress").PROGRESS
    return found


def kind_of(id: str) -> str:
    return id.partition(":")[0]


def categories_won(records: Records) -> set[str]:
    return {best.category for best in records.bests if best.wins}


def card_sized(painter: Callable[..., Picture], *arguments: object) -> Paint:
    return lambda width, height: painter(width, height, *arguments)


def round_sized(painter: Callable[..., Picture], *arguments: object) -> Paint:
    """For a medal, which is only as high as a card is wide."""
    return lambda width, _: painter(width, width, *arguments)
