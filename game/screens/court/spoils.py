"""What a run discovered and earned, and what is nearest now."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.art.palette import LEAF, MUTED
from game.art.picture import Picture
from game.screens import routes
from game.screens.context import Context
from game.screens.progress.art import prize_picture, silhouette
from game.screens.progress.declarations import Honour, Thing, Unlock, kind_of
from game.screens.progress.rows import counted_heading, prize_row
from game.screens.progress.standing import Standing
from game.ui.controls import Control, Tip
from game.ui.flow import Flow
from game.ui.geometry import CARD, Box
from game.ui.pieces import Pose
from game.ui.text import counted
from game.ui.widgets import QUIET, button

_CARD_WIDTH = 52
_GAP, _ROW_GAP = 5, 8
_TALL_ROWS = 2  # of discoveries, on a screen with the height
_FIRST_TURN, _NEXT_TURN = 0.35, 0.09  # seconds until a card is turned face up
_NEAREST = 2
_MOST_SPELLED_OUT = 2  # more prizes than this are shown as badges, so that what is nearest stays close


class _Card(NamedTuple):
    id: str
    tip: Tip
    face: Picture
    back: Picture | None = None


def spoils(flow: Flow, context: Context, standing: Standing, run_id: str) -> None:
    played = standing.progress.entry(run_id)
    news = played.news if played else ()
    things = standing.things
    to_collection = context.going(routes.Collection(standing.records.game))
    if found := [things[id] for id in news if id in things]:
        count = f"{len(things.keys() & standing.progress.met)} of {len(things)} met"
        flow.keep(counted_heading, f"Discovered {len(found)}", count)
        _discoveries(flow, found, to_collection)
    if prizes := [standing.prizes[id] for id in news if id in standing.prizes]:
        _prizes(flow, prizes)
    nearest = standing.nearest(_NEAREST)
    if nearest:
        flow.heading("Within reach")
    else:
        flow.text("Every honour of this game is yours.", MUTED)
    for prize in nearest:
        heading = f"Next honour: {prize.name}" if isinstance(prize, Honour) else f"Next unlock: {prize.name}"
        flow.keep(prize_row, prize, standing.towards(prize.goal), False, heading)


def _earned(prize: Honour | Unlock) -> str:
    return f"Honour: {prize.name}" if isinstance(prize, Honour) else f"Unlocked: {prize.name}"


def _discoveries(flow: Flow, found: Sequence[Thing], on_more: Callable[[], object]) -> None:
    """Those that there is no room for are counted in the last place, which opens the Collection."""
    width, across = _card_width(flow), _across(flow)
    places = across * (_TALL_ROWS if flow.scene.safe.h > 760 else 1)
    ordered = _one_of_each_kind_first(found)
    shown = ordered if len(ordered) <= places else ordered[: places - 1]
    cards = []
    for thing in shown:
        face = thing.paint(width, width / CARD)
        back = silhouette(face.width, face.height, thing)
        cards.append(_Card(thing.id, Tip(thing.name, thing.text), face, back))
    _deal(flow, cards)
    if rest := ordered[len(shown) :]:
        cell = Box(flow.x + flow.width - width, flow.y - _ROW_GAP - width / CARD, width, width / CARD)
        name = f"And {len(rest)} more, in the Collection"
        button(flow.scene, f"+{len(rest)}", cell, on_more, QUIET, name=name, id="more-found")


def _prizes(flow: Flow, prizes: Sequence[Honour | Unlock]) -> None:
    kinds: dict[str, list[Honour | Unlock]] = {
        "honour": [prize for prize in prizes if isinstance(prize, Honour)],
        "unlock": [prize for prize in prizes if isinstance(prize, Unlock)],
    }
    counts = ", ".join(counted(len(some), kind) for kind, some in kinds.items() if some)
    flow.keep(counted_heading, "Earned", counts)
    if len(prizes) <= _MOST_SPELLED_OUT:
        for prize in prizes:
            flow.keep(prize_row, prize, prize.goal.need, True, _earned(prize))
        return
    width = _card_width(flow)
    cards = []
    for prize in sorted(prizes, key=lambda prize: isinstance(prize, Unlock)):
        height = width / CARD if isinstance(prize, Unlock) and prize.paint else width + _GAP
        tip = Tip(_earned(prize), prize.goal.text)
        cards.append(_Card(prize.key, tip, prize_picture(height, prize, True)))
    _deal(flow, cards)
    for heading, some in zip(("Honours", "Unlocked"), kinds.values(), strict=True):
        if some:
            flow.text(f"{heading}: {' · '.join(prize.name for prize in some)}", LEAF, 14)


def _across(flow: Flow) -> int:
    return int((flow.width + _GAP) / (_CARD_WIDTH + _GAP))


def _card_width(flow: Flow) -> float:
    return (flow.width + _GAP) / _across(flow) - _GAP


def _deal(flow: Flow, cards: Sequence[_Card]) -> None:
    across = _across(flow)
    for first in range(0, len(cards), across):
        flow.keep(_row, cards[first : first + across], first)


def _row(flow: Flow, cards: Sequence[_Card], first: int) -> None:
    """Its cards are turned over in turn."""
    cells = flow.take(_card_width(flow) / CARD, _ROW_GAP).columns(_across(flow), _GAP)
    for place, (card, cell) in enumerate(zip(cards, cells, strict=False), first):
        pose = Pose(cell.cx, cell.cy, card.face.width)
        start = pose._replace(y=pose.y + 10, alpha=1 if card.back else 0)
        delay = _FIRST_TURN + _NEXT_TURN * place
        flow.scene.piece(card.id, card.face, pose, enter=start, back=card.back, delay=delay)
        flow.scene.add(Control(card.id, card.tip.title, cell, role="img", tip=card.tip))


def _one_of_each_kind_first(found: Sequence[Thing]) -> list[Thing]:
    seen: Counter[str] = Counter()

    def place_in_kind(thing: Thing) -> int:
        seen[kind_of(thing.id)] += 1
        return seen[kind_of(thing.id)]

    return sorted(found, key=place_in_kind)
