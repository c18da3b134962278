"""The ids of the table's controls and pieces, and the typed keys of those that can be dragged."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.jester.model import View
from game.rules.jester.wares import Owned, Shelf, Source, SourceKind, Ware

PLAY = "play-hand"
DISCARD = "discard"
PARK = "park"
ACCEPT = "accept-whim"
DECLINE = "decline-whim"
SKIP_SCENE = "skip-scene"
REROLL = "reroll"
NEXT_ACT = "next-act"
SKIP_PACK = "skip-pack"
NEW_RUN = "new-run"
ENCORE = "encore"
RETIRE = "retire"
RESULTS = "results"
DECK = "deck"
RANKINGS = "rankings"
RULES = "rules"
PILE = "pile"
PROPS = "props"
BOSS = "boss"
READOUT = "readout"

SHELVES = "shelves"  # and the next: what scrolls
PACK = "pack"

KING = "king"
SPEECH = "speech"
FOOL = "fool"
FAVOUR = "favour"
WHIM = "whim"
SCORE = "score"
HANDS = "hands"
DISCARDS = "discards"
MONEY = "money"
CHIPS = "chips"
MULT = "mult"
TOTAL = "total"


class CardKey(NamedTuple):
    card: int


class JesterKey(NamedTuple):
    slot: int


def of_jester(jester: Owned | Source) -> str:
    """A second jester of one kind is numbered, and keeps its number wherever it moves."""
    return f"jester:{jester.id}:{jester.copy}" if jester.copy else f"jester:{jester.id}"


def of_items(items: Sequence[Ware]) -> list[str]:
    return [_numbered_item(item, items[:slot].count(item)) for slot, item in enumerate(items)]


def of_offers(view: View, offers: Sequence[Ware | None]) -> list[str]:
    """Each offer has the id that it will have once bought, so that its card travels to its slot."""
    found = []
    for place, ware in enumerate(offers):
        twins = offers[:place].count(ware)
        if ware is None:
            found.append("")
        elif ware.shelf is not Shelf.JESTER:
            found.append(_numbered_item(ware, view.items.count(ware) + twins))
        elif twins:
            found.append(f"offer:{place}")
        else:
            found.append(of_jester(view.hired(ware.id)))
    return found


def of_source(source: Source | None) -> str | None:
    """The piece that stands for whatever caused an event, if there is one."""
    if source is None:
        return None
    if source.kind is SourceKind.JESTER:
        return of_jester(source)
    if source.kind is SourceKind.DOUBLE_ACT:
        return of_double_act(source.id)
    return BOSS if source.kind is SourceKind.BOSS else None


def of_double_act(id: str) -> str:
    return f"double-act:{id}"


def _numbered_item(ware: Ware, copy: int) -> str:
    return f"{ware.shelf}:{ware.id}:{copy}"
