"""The rows that Results, the Collection and Records share."""

from game.art.palette import GOLD, GOLD_LIGHT, GOLD_SHADE, LEAF, MUTED, PAPER, SHADOW
from game.art.picture import Picture
from game.art.plates import pill, slab
from game.art.type import text_width
from game.screens.progress.art import prize_picture
from game.screens.progress.declarations import DIFFICULTY, Honour, Unlock
from game.ui.flow import Flow
from game.ui.geometry import Box
from game.ui.scene import Scene
from game.ui.text import LEFT, RIGHT, figure, height_of, label

_BADGE = 52


def bar(scene: Scene, box: Box, share: float, colours: tuple[str, ...] = (GOLD_SHADE, GOLD)) -> None:
    scene.draw(pill(box.w, box.h, SHADOW, radius=box.h), box)
    if share > 0:
        filled = box.inset(1)._replace(w=max(box.h, (box.w - 2) * min(1, share)))
        scene.draw(slab(filled.w, filled.h, colours, box.h), filled)


def prize_row(flow: Flow, prize: Honour | Unlock, reached: int, is_earned: bool, heading: str = "") -> None:
    """Its badge, its name and its goal. One that is still to be earned shows how far along it is."""
    scene, goal = flow.scene, prize.goal
    title = heading or prize.name
    has_bar = not is_earned and goal.need > 1 and goal.figure != DIFFICULTY
    width = flow.width - _BADGE - 10
    heights = [height_of(scene, title, width, 17, "display") + 6, height_of(scene, goal.text, width, 14) + 4]
    if has_bar:
        heights.append(16 * scene.text_scale)
    box = flow.take(max(_BADGE, sum(heights)), 10)
    badge, words = box.cut_left(_BADGE, 10)
    scene.draw(prize_picture(_BADGE, prize, is_earned), badge)
    name, text, *rest = words.centred(width, sum(heights)).rows(heights)
    label(scene, title, name, 17, GOLD_LIGHT if is_earned else PAPER, "display", LEFT, role=None)
    label(scene, goal.text, text, 14, LEAF if is_earned else MUTED, align=LEFT, role=None)
    state = "Earned." if is_earned else "Not yet earned."
    if has_bar:
        count = f"{figure(reached)} of {figure(goal.need)}"
        digits, track = rest[0].cut_right(text_width(count, "bold", 12 * scene.text_scale) + 4, 6)
        bar(scene, track.centred(track.w, 8), reached / goal.need)
        label(scene, count, digits, 12, GOLD, "bold", RIGHT, role=None)
        state = f"So far {count}."
    scene.say(f"{title}. {goal.text} {state}", box)


def counted_heading(flow: Flow, title: str, count: str) -> None:
    scene = flow.scene
    flow.y += 8
    room = text_width(count, "bold", 14 * scene.text_scale) + 4
    box = flow.take(height_of(scene, title, flow.width - room - 8, 20, "display") + 6, 6)
    right, left = box.cut_right(room, 8)
    label(scene, title, left, 20, GOLD, "display", LEFT, role=None)
    label(scene, count, right, 14, MUTED, "bold", RIGHT, role=None)
    scene.say(f"{title}: {count}", box, "heading")


def captioned_cards(flow: Flow, cards: tuple[tuple[Picture, str, str, float], ...], across: int) -> None:
    """One row. Each has a picture, a word under it, what is said of it, and its opacity."""
    scene = flow.scene
    height = max(picture.height for picture, *_ in cards)
    cells = flow.take(height + 22 * scene.text_scale).columns(across, 4)
    for (picture, caption, said, alpha), cell in zip(cards, cells, strict=False):
        face, words = cell.cut_top(height, 2)
        scene.draw(picture, face, alpha=alpha)
        label(scene, caption, words, 14, GOLD_LIGHT if alpha == 1 else MUTED, "bold", role=None)
        scene.say(said, cell, "img")
