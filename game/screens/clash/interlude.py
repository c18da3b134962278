"""What the two choices outside a duel share: the opening hand, and the spoils of a win."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from game.art.ornament import gold_title
from game.screens.clash.art.looks import Look
from game.screens.clash.scenery import draw_dusk
from game.screens.table import TOOLS_WIDTH
from game.ui.geometry import CARD, TOUCH, Box, clamp
from game.ui.scene import Scene

GAP = 8
_LEAST_STACK = 560  # a lower screen has the words beside the cards
_WIDEST_WORDS = 620
_SQUATTEST = 1.15  # a card's width over its height


class Places(NamedTuple):
    title: Box
    rules: Box
    tools: Box
    banner: Box  # the rival, or the road
    lead: Box  # over the cards: what to do with them
    cards: Box
    note: Box
    buttons: Box


@lru_cache(maxsize=4)
def places_in(safe: Box, text_scale: float) -> Places:
    header, rest = safe.inset(GAP, 6).at_most(1180, 860).cut_top(TOUCH, 6)
    tools, header = header.cut_right(TOOLS_WIDTH, 6)
    rules, title = header.cut_right(TOUCH, 4)
    room = clamp((safe.h - 568) / 300, 0, 1)
    if safe.h >= min(safe.w * 0.95, _LEAST_STACK):
        banner, rest = rest.cut_top(58 + 56 * room, 4)
        buttons, rest = rest.cut_bottom(48 + 8 * room, 6)
        note, rest = rest.cut_bottom(78 + 36 * room * text_scale, 6)
    else:
        column, rest = rest.cut_right(clamp(safe.w * 0.36, 266, 400), GAP + 16 * room)
        column = column.at_most(column.w, 460)
        banner, column = column.cut_top(58 + 70 * room, 6)
        buttons, note = column.cut_bottom(48 + 12 * room, 6)
    lead, cards = rest.cut_top(TOUCH + 4 * room, 6)
    banner, note = banner.at_most(_WIDEST_WORDS), note.at_most(_WIDEST_WORDS)
    return Places(title, rules, tools, banner, lead.at_most(_WIDEST_WORDS), cards, note, buttons.at_most(520))


def card_grid(box: Box, count: int, most_rows: int = 2) -> list[Box]:
    """Whole cards, as large as they can be."""

    def width(rows: int) -> float:
        across = ceil(count / rows)
        return min((box.w + GAP) / across - GAP, ((box.h + GAP) / rows - GAP) * CARD, 230)

    rows = max(range(1, most_rows + 1), key=width)
    wide, across = int(width(rows)), ceil(count / rows)
    tall = wide / CARD
    if rows > 1:  # the height is what is short, and wider cards leave more of it for their pictures
        wide = int(min((box.w + GAP) / across - GAP, tall * _SQUATTEST))
    slots = []
    for row in range(rows):
        cards = min(across, count - row * across)
        y = box.cy + (row - (rows - 1) / 2) * (tall + GAP)
        slots += [
            Box.around(box.cx + (n - (cards - 1) / 2) * (wide + GAP), y, wide, tall) for n in range(cards)
        ]
    return slots


def draw_setting(scene: Scene, places: Places, look: Look, title: str) -> None:
    box = places.title
    draw_dusk(scene, look, 0.4, -9)
    scene.draw(gold_title(min(box.w, 320), box.h, title, 28, 0), box.cut_left(min(box.w, 320))[0])
    scene.say(title, box, "heading")
