"""Heirlooms: the cards that they are offered on, and the shelf of those that are owned."""

from collections.abc import Callable
from functools import partial
from math import ceil

from game.art.ornament import gold_title
from game.art.palette import CHIPS, GOLD_LIGHT, SHADOW
from game.art.plates import halo, outline, pill
from game.art.type import text_width
from game.rules.leaf_crown.model import View
from game.rules.leaf_crown.ruleset import Amendment
from game.screens.leaf_crown.art.badges import heirloom_medal, heirloom_mount
from game.screens.leaf_crown.home_tile import PANEL
from game.ui.cards import SELECTED
from game.ui.controls import Control, Tip
from game.ui.geometry import Box
from game.ui.motion import Motion, overshoot
from game.ui.pieces import Layer, Pose
from game.ui.scene import Scene
from game.ui.text import CENTRE, LEFT, SMALLEST, label

OFFER_KEYS = "qwe"
_HEADING = "Choose an Heirloom"
_TRAY_TITLE = "Your heirlooms"
_LARGEST_TOKEN = 46
_TO_THE_SHELF = Motion(0.45, squash=0.15)


def heirloom_key(id: str) -> str:
    return f"heirloom:{id}"


def offer_key(id: str) -> str:
    return f"offer:{id}"


def shelf(scene: Scene, box: Box, owned: tuple[Amendment, ...], acting: tuple[str, ...]) -> None:
    """Those named in `acting` glow, since the selected cards would set them off."""
    count = len(owned)
    rows = max((1, 2), key=lambda rows: min(box.h / rows, box.w / ceil(count / rows)))
    across = ceil(count / rows)
    size = min(box.h / rows, box.w / across, _LARGEST_TOKEN)
    grid = box.centred(size * across, size * rows)
    cells = [cell for row in grid.rows(rows) for cell in row.columns(across)]
    for heirloom, cell in zip(owned, cells, strict=False):
        key = heirloom_key(heirloom.id)
        glow = [Layer(halo(size - 4, size - 4, SELECTED, 8))] if heirloom.name in acting else []
        medal = heirloom_medal(size - 2, size - 2, heirloom.id)
        scene.piece(key, medal, Pose.of(cell.inset(1)), under=glow, motion=_TO_THE_SHELF, z=1)
        tip = Tip(heirloom.name, heirloom.text, heirloom_medal(72, 72, heirloom.id))
        scene.add(Control(key, heirloom.name, cell, role="img", tip=tip))


def tray(scene: Scene, box: Box, owned: tuple[Amendment, ...], acting: tuple[str, ...]) -> None:
    """The shelf, named and in the player's colours, since it lies near the royal."""
    scene.draw(pill(box.w, box.h, PANEL, CHIPS), box)
    inner = box.inset(4, 2)
    width = text_width(_TRAY_TITLE, "bold", SMALLEST) + 8
    if box.w > 2 * width + 20:
        title, medals = inner.cut_left(width)
    elif box.h > 40:
        title, medals = inner.cut_top(SMALLEST + 2)
    else:
        title, medals = inner.cut_left(width / 2)
    words = _TRAY_TITLE if title.w >= width else "Yours"
    label(scene, words, title, SMALLEST / scene.text_scale, CHIPS, "bold", role=None)
    shelf(scene, medals, owned, acting)


def owned_in(view: View) -> tuple[Amendment, ...]:
    return tuple(view.ruleset.heirlooms[id] for id in view.heirlooms)


def offer(scene: Scene, box: Box, view: View, chosen: str | None, on_tap: Callable[[str], object]) -> None:
    scene.live(lambda canvas: canvas.fill(SHADOW, scene.box, 0.45), z=-5)
    is_in_rows = box.w < 520
    box = box.at_most(box.w, 440 if is_in_rows else 400)
    head, rest = box.cut_top(26 if box.h < 340 else 44, 2 if box.h < 340 else 10)
    if view.heirlooms:
        owned, head = head.cut_right(min(head.h, 30) * len(view.heirlooms), 4)
        shelf(scene, owned, owned_in(view), ())
    size = min(head.h * 0.72, (head.w - 4) / text_width(_HEADING, "display", 1))
    scene.draw(gold_title(head.w, head.h, _HEADING, int(size)), head)
    scene.say(_HEADING, head, "heading")
    count = len(view.offer)
    cells = rest.rows(count, 5) if is_in_rows else rest.columns(count, 8 if rest.h < 200 else 20)
    for index, (id, cell) in enumerate(zip(view.offer, cells, strict=True)):
        scene.keep(_offered, cell, view.ruleset.heirlooms[id], index, id == chosen, on_tap)


def _offered(
    scene: Scene, box: Box, heirloom: Amendment, index: int, is_chosen: bool, on_tap: Callable[[str], object]
) -> None:
    is_upright = box.h > box.w * 0.9
    if is_upright:
        art, words = box.inset(14).cut_top(min(box.h * 0.46, box.w - 28), 8)
    else:
        art, words = box.inset(7, 4).cut_left(min(box.h - 16, box.w * 0.27), 8)
        words = words.cut_right(6)[1].inset(0, 3 if box.h > 76 else 0)  # clear of the frame
        words = words.at_most(words.w, 72 if words.w > 220 else 100)
    medal = art.fit(1)
    name, text = words.cut_top(30 if is_upright else min(24, words.h * 0.25), 0)
    text = text.cut_top(min(text.h, 96))[0]
    align = CENTRE if is_upright else LEFT
    key = offer_key(heirloom.id)
    mount = heirloom_mount(box.w, box.h, heirloom.id, round(medal.cx - box.x), round(medal.cy - box.y))
    under = [Layer(halo(box.w, box.h, SELECTED if is_chosen else SHADOW, 12), alpha=0.8)]
    over = [Layer(outline(box.w + 2, box.h + 2, SELECTED, 11))] if is_chosen else []
    scene.piece(key, mount, Pose.of(box), under=under, over=over, enter=Pose.of(box, alpha=0))
    scene.piece(
        heirloom_key(heirloom.id),
        heirloom_medal(medal.w, medal.h, heirloom.id),
        Pose.of(medal),
        enter=Pose(medal.cx, medal.cy, 1, -40),
        motion=Motion(0.35, overshoot),
        delay=0.1 * index,
        z=1,
    )
    label(scene, heirloom.name, name, 22 if is_upright else 17, GOLD_LIGHT, "display", align, role=None)
    label(scene, heirloom.text, text, 16 if is_upright else 14, align=align, role=None)
    scene.add(
        Control(
            key,
            heirloom.name,
            box,
            partial(on_tap, heirloom.id),
            pressed=is_chosen,
            shortcut=OFFER_KEYS[index : index + 1],
            card=True,
            tip=Tip(heirloom.name, heirloom.text),
        )
    )
