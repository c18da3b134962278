"""The guide's bubble. It fills the post that the table spares for it, and arranges itself to fit."""

from collections.abc import Callable
from typing import NamedTuple

from game.art.palette import GOLD
from game.art.plates import slab
from game.ui.controls import Control
from game.ui.geometry import TOUCH, Box
from game.ui.scene import OVERLAY, Scene
from game.ui.text import LEFT, fit, label
from game.ui.widgets import MAIN, QUIET, bubble, button

GUIDE_Z = OVERLAY - 1
_PAD = 8
_GAP = 6
_KEY = 56  # the width of a button beside the words
_BAR = 4  # the height of the progress bar
_TEXT = 16
_LEAST_WIDTH = 80  # of the words
_GROWTH = 8
_MAX_GROWTHS = 20


class Step(NamedTuple):
    text: str
    number: int  # from 1
    total: int
    awaits_move: bool


class _Plan(NamedTuple):
    words: Box  # with the progress bar under them
    keys: list[Box]  # the first is for Next, and the last for Skip


def draw_lesson(
    scene: Scene, post: Box, step: Step, on_next: Callable[[], object], on_skip: Callable[[], object]
) -> Box:
    """Returns where it stands."""
    is_last = step.number == step.total
    has_next = not step.awaits_move
    has_skip = not is_last or step.awaits_move
    box, plan = _stand(scene, post, step.text, [has_next, has_skip].count(True))
    bubble(scene, box, GUIDE_Z)
    scene.add(Control("guide:lesson", step.text, box, role="text"))
    bar, words = plan.words.cut_bottom(_BAR, _GAP)
    label(scene, step.text, words, _TEXT, align=LEFT, role=None, z=GUIDE_Z)
    _progress(scene, step, bar)
    if has_next:
        text = "Start Game" if is_last else "Next"
        button(
            scene, text, plan.keys[0], on_next, MAIN, id="guide:next", shortcut="Enter", size=15, z=GUIDE_Z
        )
    if has_skip:
        skip = plan.keys[-1]
        button(scene, "Skip", skip, on_skip, QUIET, name="Skip Guide", id="guide:skip", size=15, z=GUIDE_Z)
    return box


def _stand(scene: Scene, post: Box, text: str, keys: int) -> tuple[Box, _Plan]:
    """Words shrink to keep to the post. Only if they could not be read at all does the bubble outgrow it."""
    for growths in range(_MAX_GROWTHS):
        box = post.centred(post.w, post.h + growths * _GROWTH)
        box = box._replace(y=max(box.y, min(post.y, scene.safe.y + TOUCH + _PAD)))  # clear of the tools
        plan = max(_plans(box, keys), key=lambda plan: _text_size(scene, text, plan))
        if _text_size(scene, text, plan):
            break
    return box, plan


def _plans(box: Box, keys: int) -> list[_Plan]:
    """The buttons stacked beside the words, in a row beside them, and in a row under them."""
    inner = box.inset(_PAD)
    plans = []
    stack_height = keys * (TOUCH + _GAP) - _GAP
    if inner.h >= stack_height:
        stack, words = inner.cut_right(_KEY, _PAD)
        plans.append(_Plan(words, stack.centred(_KEY, stack_height).rows(keys, _GAP)))
    if box.h >= TOUCH:
        row, words = inner.cut_right(keys * (_KEY + _GAP) - _GAP, _PAD)
        plans.append(_Plan(words, row.centred(row.w, TOUCH).columns(keys, _GAP)[::-1]))
    row, words = inner.cut_bottom(TOUCH, _GAP)
    plans.append(_Plan(words, row.columns(keys, _GAP)[::-1]))
    return plans


def _text_size(scene: Scene, text: str, plan: _Plan) -> int:
    """How large the words would be, or 0 if they would not fit."""
    words = plan.words.cut_bottom(_BAR, _GAP)[1]
    if words.w < _LEAST_WIDTH or words.h <= 0:
        return 0
    size, _, is_cut = fit(text, "body", round(_TEXT * scene.text_scale), round(words.w), round(words.h))
    return 0 if is_cut else size


def _progress(scene: Scene, step: Step, box: Box) -> None:
    bar = box.cut_left(min(box.w, 18 * step.total))[0]
    for number, cell in enumerate(bar.columns(step.total, 4), 1):
        alpha = 1 if number <= step.number else 0.25
        scene.draw(slab(cell.w, box.h, (GOLD,), 2), cell, z=GUIDE_Z, alpha=alpha)
    scene.add(Control("guide:progress", f"{step.number} of {step.total}", box, role="text"))
