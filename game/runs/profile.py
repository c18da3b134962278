"""All that outlasts runs."""

from dataclasses import dataclass, replace

from game.rules.codec import added
from game.rules.registry import GAMES
from game.runs.decks import Deck, merged_decks
from game.runs.progress import Progress
from game.runs.records import Records


@dataclass(frozen=True)
class Profile:
    """It changes only by merging, which is commutative, associative and idempotent.

    A new part is a field declared with `added`, and a line in `merged` that keeps those three laws:
    the union of two sets, the larger of two numbers, or the later of two stamped values.
    """

    records: tuple[Records, ...] = ()
    decks: tuple[Deck, ...] = added(2, ())
    progress: tuple[Progress, ...] = added(2, ())

    def __post_init__(self) -> None:
        games = [records.game for records in self.records]
        if len(set(games)) < len(games):
            raise ValueError("it gives one game's records twice")
        if len({progress.game for progress in self.progress}) < len(self.progress):
            raise ValueError("it gives one game's progress twice")

    def progress_of(self, game: str) -> Progress:
        return next((progress for progress in self.progress if progress.game == game), Progress(game))

    def records_of(self, game: str) -> Records:
        return next((records for records in self.records if records.game == game), Records(game))

    def with_records(self, change: Records) -> "Profile":
        """Merge in one game's, which is quicker than merging a whole profile."""
        records = {game: self.records_of(game) for game in GAMES}
        records[change.game] = records[change.game].merged(change)
        return replace(self, records=tuple(records.values()))

    def merged(self, other: "Profile") -> "Profile":
        progress = (self.progress_of(game).merged(other.progress_of(game)) for game in GAMES)
        return Profile(
            records=tuple(self.records_of(game).merged(other.records_of(game)) for game in GAMES),
            decks=merged_decks(self.decks, other.decks),
            progress=tuple(each for each in progress if each != Progress(each.game)),
        )
