"""What a run discovered and earned, and what is nearest now."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.art.palette import MUTED, PAPER
from game.art.picture import Picture
from game.screens.progress.art import prize_picture, silhouette
from game.screens.progress.declarations import Honour, Thing, Unlock, kind_of
from game.screens.progress.rows import counted_heading, prize_row
from game.screens.progress.standing import Standing
from game.ui.controls import Control, Tip
from game.ui.flow import Flow
from game.ui.geometry import CARD
from game.ui.pieces import Pose
from game.ui.text import counted, label

_CARD_WIDTH = 52
_GAP = 5
_FIRST_TURN, _NEXT_TURN = 0.35, 0.12  # seconds until a card is turned face up
_NEAREST = 2
_MOST_SPELLED_OUT = 2  # more prizes than this share one row, so that what is nearest stays close


class _Card(NamedTuple):
    id: str
    tip: Tip
    face: Picture
    back: Picture | None = None


def spoils(flow: Flow, standing: Standing, run_id: str) -> None:
    played = standing.progress.entry(run_id)
    news = played.news if played else ()
    things = standing.things
    count = f"{len(things.keys() & standing.progress.met)} of {len(things)} met"
    if found := [things[id] for id in news if id in things]:
        flow.keep(counted_heading, f"Discovered {len(found)}", count)
        flow.keep(_discoveries, found)
    elif played:
        flow.keep(counted_heading, "Nothing new", count)
    prizes = [standing.prizes[id] for id in news if id in standing.prizes]
    if len(prizes) > _MOST_SPELLED_OUT:
        flow.keep(_many_prizes, prizes)
    else:
        for prize in prizes:
            flow.keep(prize_row, prize, prize.goal.need, True, _earned(prize))
    nearest = standing.nearest(_NEAREST)
    for prize in nearest:
        heading = f"Next honour: {prize.name}" if isinstance(prize, Honour) else f"Next unlock: {prize.name}"
        flow.keep(prize_row, prize, standing.towards(prize.goal), False, heading)
    if not nearest:
        flow.text("Every honour of this game is yours.", MUTED)


def _earned(prize: Honour | Unlock) -> str:
    return f"Honour: {prize.name}" if isinstance(prize, Honour) else f"Unlocked: {prize.name}"


def _discoveries(flow: Flow, found: Sequence[Thing]) -> None:
    width = _card_width(flow)
    cards = []
    for thing in _one_of_each_kind_first(found):
        face = thing.paint(width, width / CARD)
        cards.append(
            _Card(thing.id, Tip(thing.name, thing.text), face, silhouette(face.width, face.height, thing))
        )
    _deal(flow, "found", cards)


def _many_prizes(flow: Flow, prizes: Sequence[Honour | Unlock]) -> None:
    honours = sum(isinstance(prize, Honour) for prize in prizes)
    counts = counted(honours, "honour"), counted(len(prizes) - honours, "unlock")
    counted_heading(flow, "Earned", ", ".join(counts))
    width = _card_width(flow)
    cards = []
    for prize in sorted(prizes, key=lambda prize: isinstance(prize, Unlock)):
        height = width / CARD if isinstance(prize, Unlock) and prize.paint else width + _GAP
        cards.append(
            _Card(prize.key, Tip(_earned(prize), prize.goal.text), prize_picture(height, prize, True))
        )
    _deal(flow, "earned", cards)


def _across(flow: Flow) -> int:
    return int((flow.width + _GAP) / (_CARD_WIDTH + _GAP))


def _card_width(flow: Flow) -> float:
    return (flow.width + _GAP) / _across(flow) - _GAP


def _deal(flow: Flow, id: str, cards: Sequence[_Card]) -> None:
    """One row, turned over in turn. Those that it has no room for are counted in its last place."""
    scene, across = flow.scene, _across(flow)
    cells = flow.take(_card_width(flow) / CARD, 10).columns(across, _GAP)
    shown = cards if len(cards) <= across else cards[: across - 1]
    for place, (card, cell) in enumerate(zip(shown, cells, strict=False)):
        pose = Pose(cell.cx, cell.cy, card.face.width)
        start = pose._replace(y=pose.y + 10, alpha=1 if card.back else 0)
        delay = _FIRST_TURN + _NEXT_TURN * place
        scene.piece(card.id, card.face, pose, enter=start, back=card.back, delay=delay)
        scene.add(Control(card.id, card.tip.title, cell, role="img", tip=card.tip))
    if rest := [card.tip.title for card in cards[len(shown) :]]:
        more = Tip(f"And {len(rest)} more", ", ".join(rest))
        label(scene, f"+{len(rest)}", cells[-1], 22, PAPER, "display", role=None)
        scene.add(Control(f"more:{id}", more.title, cells[-1], role="img", tip=more))


def _one_of_each_kind_first(found: Sequence[Thing]) -> list[Thing]:
    seen: Counter[str] = Counter()

    def place_in_kind(thing: Thing) -> int:
        seen[kind_of(thing.id)] += 1
        return seen[kind_of(thing.id)]

    return sorted(found, key=place_in_kind)
