"""What the player has chosen, for all the games."""

from dataclasses import dataclass, replace
from typing import Literal

from game.rules.codec import added
from game.runs.rivals import check_name

INSTANT = 0
VOLUMES = range(101)
TEXT_SIZES = range(100, 151)
_MAX_OPTIONS = 10_000


@dataclass(frozen=True)
class Settings:
    volume: int = 70  # per cent
    muted: bool = False
    vibration: bool = True
    speed: Literal[1, 2, 4, 0] = 1  # 0 is INSTANT
    reduced_motion: bool | None = None  # None follows the system
    vhs: bool = True
    four_colour: bool = False
    text_size: int = 100  # per cent
    score_preview: bool = True
    flags: tuple[str, ...] = ()  # tips dismissed, guides seen
    options: tuple[tuple[str, str], ...] = ()  # a game's id, and the options last chosen for it, as JSON
    revels_preview: bool = added(2, False)  # the score preview, in the mode where it is off at first
    name: str = added(2, "")  # that the player's links carry
    open_all: bool = added(2, False)  # every costume, house, challenge and difficulty
    music: int | None = added(2, None)  # per cent; None is as `volume`, so whoever chose silence keeps it

    @property
    def music_volume(self) -> int:
        return self.volume if self.music is None else self.music

    def __post_init__(self) -> None:
        check_name(self.name)
        for name, value, span in (
            ("volume", self.volume, VOLUMES),
            ("music volume", self.music_volume, VOLUMES),
            ("text size", self.text_size, TEXT_SIZES),
        ):
            if value not in span:
                raise ValueError(f"the {name} should be from {span[0]} to {span[-1]}")
        if sum(len(game) + len(options) for game, options in self.options) > _MAX_OPTIONS:
            raise ValueError(f"the options last chosen have more than {_MAX_OPTIONS:,} characters")

    def flagged(self, *flags: str) -> "Settings":
        return replace(self, flags=tuple(sorted({*self.flags, *flags})))
