"""What a set-up screen may not offer yet, and how it shows that.

A lock is only a disabled control. The rules know nothing of it, so links, dailies and the API play anything.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.art.palette import GOLD, INK, MUTED, SHADOW
from game.art.picture import Sheet, picture
from game.art.plates import slab
from game.ui.flow import Flow
from game.ui.geometry import TOUCH, Box
from game.ui.scene import Scene
from game.ui.text import LEFT, height_of, label
from game.ui.widgets import MAIN, QUIET, button


class Locks(NamedTuple):
    """Each is the id of a choice, such as "costume:rags" or "difficulty:3", and what would open it."""

    reasons: tuple[tuple[str, str], ...] = ()

    def why(self, id: str) -> str | None:
        """A sentence for the control's `refusal`, or None if the choice is open."""
        return dict(self.reasons).get(id)


@picture
def padlock(sheet: Sheet) -> None:
    sheet.svg(
        f'<g transform="scale({sheet.width / 24:.4f})">'
        f'<circle cx="12" cy="12" r="11.4" fill="{INK}" stroke="{GOLD}" stroke-width="1.2"/>'
        f'<path d="M9 11.5V9a3 3 0 0 1 6 0v2.5" fill="none" stroke="{GOLD}" stroke-width="1.7"/>'
        f'<rect x="7" y="11" width="10" height="7.5" rx="1.6" fill="{GOLD}"/>'
        f'<circle cx="12" cy="14.6" r="1.3" fill="{INK}"/></g>'
    )


def locked(scene: Scene, face: Box, z: float = 1) -> None:
    """Dim a choice's picture, and hang a padlock on it."""
    side = min(36, face.w * 0.5)
    scene.draw(slab(face.w, face.h, (SHADOW,), face.w * 0.07), face, z=z, alpha=0.62)
    scene.draw(padlock(side, side), face, z=z)


def difficulty_row(
    flow: Flow, name: str, levels: int, chosen: int, locks: Locks, on_change: Callable[[int], object]
) -> None:
    """A button for each level from 1. One that is locked says what opens it."""
    scene = flow.scene
    label(scene, name, flow.take(height_of(scene, name, flow.width)), colour=MUTED, align=LEFT)
    for level, box in enumerate(flow.grid(levels, TOUCH, flow.row_height), 1):
        id = f"difficulty:{level}"
        refusal = locks.why(id)
        tone = MAIN if level == chosen else QUIET
        choose = partial(on_change, level)
        button(scene, str(level), box, choose, tone, refusal=refusal, id=id, pressed=level == chosen, size=15)
        if refusal:
            scene.draw(padlock(18, 18), Box(box.right - 8, box.y + 8, 0, 0), z=1)
