"""A run's prospects, move by move, as a graph that a finger scrubs."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from game.art.palette import CHIPS, DAMAGE, GOLD, GOLD_LIGHT, LEAF, MUTED, PAPER, SHADOW
from game.art.picture import Sheet, picture
from game.art.plates import pill, slab
from game.art.shapes import gradient, line, lozenge, oval, path
from game.rules.review.wording import amount
from game.screens.review.study import Study
from game.ui.controls import Control
from game.ui.geometry import Box, clamp
from game.ui.scene import Scene

_MARGIN = 9  # room for a mark at the edge
_SCALE = 1000
_NOTABLE_LUCK = 0.04  # of the graph's height
_PLAIN, _LUCK, _FAULT = "plain", "luck", "fault"
_COLOURS = {_PLAIN: GOLD, _LUCK: CHIPS, _FAULT: DAMAGE}


class Knot(NamedTuple):
    """In thousandths of the graph. `leaving` is what explains the line from here to the next."""

    x: int
    y: int
    leaving: str


class Plot(NamedTuple):
    knots: tuple[Knot, ...]
    faults: tuple[int, ...]  # places in `knots`
    best: int | None
    stages: tuple[int, ...]  # where each new one begins, in thousandths


def plot_of(study: Study) -> Plot:
    review = study.review
    points, moves = review.points, max(1, len(study.run.actions))
    values = [point.value for point in points]
    low, high = 0.0, 1.0
    if values and not review.measure.is_chance:
        room = review.measure.points_per_step
        low, high = min(values) - room, max(values) + room
    at_fault = {fault.move for fault in review.faults}
    swings = review.swings

    def cause(move: int) -> str:
        if move in at_fault:
            return _FAULT
        return _LUCK if abs(swings.get(move, 0)) >= _NOTABLE_LUCK * (high - low) else _PLAIN

    knots = tuple(
        Knot(_SCALE * each.move // moves, round(_SCALE * (each.value - low) / (high - low)), cause(each.move))
        for each in points
    )
    places = {point.move: place for place, point in enumerate(points)}
    best = review.best_move
    stages = tuple(_SCALE * b.move // moves for a, b in pairwise(points) if a.stage != b.stage)
    return Plot(knots, tuple(places[each.move] for each in study.faults), best and places[best.move], stages)


@picture
def _drawing(sheet: Sheet, plot: Plot) -> None:
    width, height = sheet.width - 2 * _MARGIN, sheet.height - 2 * _MARGIN
    floor = _MARGIN + height
    spots = [(_MARGIN + width * x / _SCALE, floor - height * y / _SCALE) for x, y, _ in plot.knots]
    rules = "".join(f"M{_MARGIN} {floor - height * share:.1f}h{width}" for share in (0, 0.5, 1))
    rules += "".join(f"M{_MARGIN + width * x / _SCALE:.1f} {_MARGIN}v{height}" for x in plot.stages)
    shapes = gradient("under", f"{GOLD}60", f"{GOLD}08") + line(rules, MUTED, 1, 0.18)
    if len(spots) > 1:
        ridge = "".join(f"L{x:.1f} {y:.1f}" for x, y in spots)
        shapes += path(f"M{spots[0][0]:.1f} {floor}{ridge}V{floor}z", "url(#under)")
    for cause, colour in _COLOURS.items():
        steps = [
            f"M{a[0]:.1f} {a[1]:.1f}L{b[0]:.1f} {b[1]:.1f}"
            for knot, (a, b) in zip(plot.knots, pairwise(spots), strict=False)
            if knot.leaving == cause
        ]
        shapes += line("".join(steps), colour, 2) if steps else ""
    for place in plot.faults:
        shapes += path(oval(*spots[place], 5), DAMAGE, 1, PAPER, 1.5)
    if plot.best is not None:
        shapes += path(lozenge(*spots[plot.best], 6, 7.5), LEAF, 1, PAPER, 1.5)
    sheet.svg(shapes)


def _curve(scene: Scene, box: Box, study: Study, _step: object) -> None:
    """The study changes only with its step."""
    scene.draw(pill(box.w, box.h, SHADOW), box)
    scene.draw(_drawing(box.w, box.h, plot_of(study)), box)


def standing_at(study: Study, move: int) -> str:
    """Such as "Act 3: 64%", at the last decision up to that move."""
    points = study.review.points
    earlier = [point for point in points if point.move <= move] or points[:1]
    return f"{earlier[-1].place}: {amount(study.review.measure, earlier[-1].value)}" if earlier else ""


def decision_beside(study: Study, move: int, way: int) -> int | None:
    """The decision after that move if `way` is 1, and the one before it if `way` is -1."""
    onward = [point.move for point in study.review.points if (point.move - move) * way > 0]
    return onward[0 if way > 0 else -1] if onward else None


def graph(scene: Scene, study: Study, box: Box, move: int, seek: Callable[[int], object]) -> None:
    """A slider over the run's moves. Its arrows go from one decision to the next."""
    moves = len(study.run.actions)
    decisions = [point.move for point in study.review.points]
    span = box.w - 2 * _MARGIN

    def slide(share: float) -> None:
        wanted = clamp((share * box.w - _MARGIN) / span, 0, 1) * moves
        nearest = min(decisions, key=lambda each: abs(each - wanted), default=round(wanted))
        if nearest != move:
            seek(nearest)

    def nudge(way: int) -> None:
        if (beside := decision_beside(study, move, way)) is not None:
            seek(beside)

    scene.keep(_curve, box, study, study.step)
    cursor = Box(box.x + _MARGIN + span * move / max(1, moves), box.cy, 0, 0)
    scene.draw(slab(2, box.h - 6, (GOLD_LIGHT,), 1), cursor, alpha=0.8)
    name = f"Your {study.review.measure.name}, by move"
    control = Control("review:graph", name, box, role="slider", value=str(move), most=moves)
    control.description = standing_at(study, move)
    control.on_slide = slide
    control.on_nudge = nudge
    scene.add(control)
