"""The decks that a player has built, as the profile keeps them. Only their game knows if one is legal."""

from collections.abc import Iterable
from dataclasses import dataclass

DECK_GAME = "clash"
MAX_DECK_NAME = 24


def clean_deck_name(text: str) -> str:
    """On one line, with nothing invisible."""
    seen = "".join(letter for letter in text if letter.isprintable() or letter.isspace())
    return " ".join(seen.split())[:MAX_DECK_NAME].rstrip()


@dataclass(frozen=True, order=True)
class Deck:
    """It may be unfinished. A deleted one keeps only its id and stamp, so that no merge brings it back."""

    id: str = ""  # none until it is first kept
    stamp: int = 0  # of its last change
    name: str = ""
    house: str = ""
    cards: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if len(self.name) > MAX_DECK_NAME:
            raise ValueError(f"a deck’s name is longer than {MAX_DECK_NAME} characters")

    @property
    def is_deleted(self) -> bool:
        return not self.house

    def deleted(self) -> "Deck":
        return Deck(self.id, self.stamp)


def merged_decks(*groups: Iterable[Deck]) -> tuple[Deck, ...]:
    """The last change to each. Its other fields break a tie, so the order of merging never matters."""
    latest = {deck.id: deck for deck in sorted(deck for group in groups for deck in group)}
    return tuple(latest.values())
