"""What a run discovered and earned, and what is nearest now."""

from collections import Counter

from game.art.palette import MUTED, PAPER
from game.screens.progress.art import silhouette
from game.screens.progress.declarations import Honour, Thing, kind_of
from game.screens.progress.rows import counted_heading, prize_row
from game.screens.progress.standing import Standing
from game.ui.controls import Control, Tip
from game.ui.flow import Flow
from game.ui.geometry import CARD
from game.ui.pieces import Pose
from game.ui.text import label

_CARD_WIDTH = 52
_GAP = 5
_FIRST_TURN, _NEXT_TURN = 0.35, 0.12  # seconds until a card is turned face up
_NEAREST = 2


def spoils(flow: Flow, standing: Standing, run_id: str) -> None:
    played = standing.progress.entry(run_id)
    news = played.news if played else ()
    things = standing.things
    count = f"{len(things.keys() & standing.progress.met)} of {len(things)} met"
    if found := tuple(things[id] for id in news if id in things):
        flow.keep(counted_heading, f"Discovered {len(found)}", count)
        flow.keep(_discoveries, found)
    elif played:
        flow.keep(counted_heading, "Nothing new", count)
    for prize in (standing.prizes[id] for id in news if id in standing.prizes):
        heading = f"Honour: {prize.name}" if isinstance(prize, Honour) else f"Unlocked: {prize.name}"
        flow.keep(prize_row, prize, prize.goal.need, True, heading)
    nearest = standing.nearest(_NEAREST)
    for prize in nearest:
        heading = f"Next honour: {prize.name}" if isinstance(prize, Honour) else f"Next unlock: {prize.name}"
        flow.keep(prize_row, prize, standing.towards(prize.goal), False, heading)
    if not nearest:
        flow.text("Every honour of this game is yours.", MUTED)


def _discoveries(flow: Flow, found: tuple[Thing, ...]) -> None:
    """Each turns over from its silhouette. Those that there is no room for are counted."""
    scene = flow.scene
    across = int((flow.width + _GAP) / (_CARD_WIDTH + _GAP))
    width = (flow.width + _GAP) / across - _GAP
    cells = flow.take(width / CARD, 12).columns(across, _GAP)
    shown = found if len(found) <= across else _one_of_each_first(found)[: across - 1]
    for place, (thing, cell) in enumerate(zip(shown, cells, strict=False)):
        picture = thing.paint(width, cell.h)
        pose = Pose(cell.cx, cell.cy, picture.width)
        back = silhouette(picture.width, picture.height, thing)
        delay = _FIRST_TURN + _NEXT_TURN * place
        scene.piece(thing.id, picture, pose, enter=pose._replace(y=pose.y + 10), back=back, delay=delay)
        scene.add(Control(thing.id, thing.name, cell, role="img", tip=Tip(thing.name, thing.text)))
    if rest := [thing.name for thing in found if thing not in shown]:
        label(scene, f"+{len(rest)}", cells[-1], 22, PAPER, "display", role=None)
        names = ", ".join(rest)
        scene.add(
            Control("more-found", f"And {len(rest)} more", cells[-1], role="img", tip=Tip("Also new", names))
        )


def _one_of_each_first(found: tuple[Thing, ...]) -> list[Thing]:
    seen: Counter[str] = Counter()

    def place_in_kind(thing: Thing) -> int:
        seen[kind_of(thing.id)] += 1
        return seen[kind_of(thing.id)]

    return sorted(found, key=place_in_kind)
