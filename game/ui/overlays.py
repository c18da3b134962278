"""What lies over any screen: notices, and the tip of an inspected control."""

from functools import partial

from game.art.palette import GOLD, GOLD_LIGHT, INK, SHADOW
from game.art.plates import halo, pill
from game.art.type import text_width
from game.ui.controls import Control, Tip
from game.ui.feedback import Feedback, Notice
from game.ui.geometry import TOUCH, Box, clamp
from game.ui.scene import OVERLAY, Scene
from game.ui.text import CENTRE, LEFT, height_of, label
from game.ui.widgets import button, icon_button

_PAD = 12
_OFFER = 104  # the width of its button
_BUTTONS = _OFFER + TOUCH + 16  # with Dismiss


def bubble(scene: Scene, box: Box, z: float = OVERLAY) -> None:
    scene.draw(halo(box.w, box.h, SHADOW, 16).coarse(0.25), box.moved(0, 5), z=z, alpha=0.8)
    scene.draw(pill(box.w, box.h, INK, GOLD_LIGHT), box, z=z)


def notices(scene: Scene, feedback: Feedback, *, offers: bool) -> None:
    """Over a dialog there are no `offers`, whose buttons could cover its own."""
    sizes = {each: _size_of(scene, each) for each in feedback.notices if offers or not each.offer}
    tall = sum(height + 6 for _, height in sizes.values())
    y = max(scene.safe.y, min(scene.notice_y, scene.notice_floor - tall))
    for notice, (width, height) in sizes.items():
        buttons = _BUTTONS if notice.offer else 0
        box = Box(scene.safe.cx - width / 2, y, width, height)
        bubble(scene, box)
        offer, words = box.inset(_PAD).cut_right(buttons)
        label(scene, notice.text, words, 15, align=LEFT if buttons else CENTRE, z=OVERLAY)
        if buttons:
            _offer(scene, feedback, notice, offer.centred(buttons, TOUCH))
        y = box.bottom + 6


def _size_of(scene: Scene, notice: Notice) -> tuple[float, float]:
    beside = 2 * _PAD + (_BUTTONS if notice.offer else 0)
    wanted = text_width(notice.text, "body", 15 * scene.text_scale) + beside + 6
    width = min(wanted, 520, scene.safe.w - 16)
    words = height_of(scene, notice.text, width - beside, 15)
    return width, max(words, TOUCH if notice.offer else 0) + 2 * _PAD


def _offer(scene: Scene, feedback: Feedback, notice: Notice, box: Box) -> None:
    def accept() -> None:
        feedback.dismiss(notice)
        if notice.on_accept:
            notice.on_accept()

    close, rest = box.cut_right(TOUCH, 8)
    button(
        scene,
        notice.offer,
        rest.cut_right(_OFFER)[0],
        accept,
        id=f"notice:{notice.offer}",
        size=15,
        z=OVERLAY,
    )
    icon_button(
        scene,
        "x",
        "Dismiss",
        close,
        partial(feedback.dismiss, notice),
        id=f"dismiss:{notice.offer}",
        z=OVERLAY,
    )


def tip(scene: Scene, control: Control, content: Tip) -> None:
    """Above the control, where a finger does not hide it; failing that, below or beside."""
    room, anchor, z = scene.safe.inset(8), control.place, OVERLAY + 1
    art = content.picture.width + _PAD if content.picture else 0
    wanted = (
        max(text_width(content.title, "display", 18), text_width(content.text, "body", 15)) * scene.text_scale
    )
    width = min(wanted + 6, 260 * scene.text_scale, room.w - art - 2 * _PAD)
    title = height_of(scene, content.title, width, 18, "display")
    text = height_of(scene, content.text, width, 15) + 10 if content.text else 0
    height = min(room.h, max(title + text, content.picture.height if content.picture else 0) + 2 * _PAD)
    box = Box.around(anchor.cx, anchor.y - 10 - height / 2, width + art + 2 * _PAD, height)
    if box.y < room.y:
        box = box._replace(y=anchor.bottom + 10)
    if box.bottom > room.bottom:
        box = box._replace(x=anchor.right + 10 if anchor.cx < room.cx else anchor.x - 10 - box.w)
    box = box._replace(
        x=clamp(box.x, room.x, room.right - box.w), y=clamp(box.y, room.y, room.bottom - box.h)
    )
    bubble(scene, box, z)
    left, words = box.inset(_PAD).cut_left(art)
    if content.picture:
        scene.draw(content.picture, left._replace(w=content.picture.width), z=z)
    head, body = words.at_most(width, title + text).cut_top(title, 10)
    label(scene, content.title, head, 18, GOLD, "display", LEFT, role=None, z=z)
    label(scene, content.text, body, 15, align=LEFT, role=None, z=z)
