"""The parts of the builder, and of any page that shows a deck."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from game.art.palette import CHIPS, GOLD, GOLD_LIGHT, GOLD_SHADE, INK, MUTED, PAPER, SHADOW, mix
from game.art.plates import outline, pill, slab
from game.rules.clash import decks
from game.screens.clash.art.looks import PANEL
from game.screens.clash.decks.faces import HOUSES, described, house_picture, in_order, thumbnail
from game.screens.clash.wording import glossary
from game.ui.controls import Control, Tip
from game.ui.flow import Flow
from game.ui.geometry import TOUCH, Box
from game.ui.scene import Scene
from game.ui.text import LEFT, counted, height_of, label
from game.ui.widgets import QUIET, SECOND, button

_THUMBNAIL = (64, 76)
_TEXT_SIZE = 14
_COUNT_WIDTH = 24
_TALLEST_USUAL = 6  # cards in a column of the curve; it is drawn to this scale until one has more
_ABSENT, _PRESENT = mix(PANEL, SHADOW, 0.45), mix(PANEL, CHIPS, 0.12)


def card_tip(id: str) -> Tip:
    card = HOUSES.cards[id]
    return Tip(card.title, "\n".join([described(card), *glossary(card)]), house_picture(120, 168, card))


def curve(scene: Scene, box: Box, cards: Sequence[str]) -> None:
    """A column for each cost, with its count on top."""
    counts = decks.curve(cards)
    costs = ["0–1", *map(str, range(2, len(counts))), f"{len(counts)}+"]
    line = 14 * scene.text_scale
    for count, cost, cell in zip(counts, costs, box.columns(len(counts), 3), strict=True):
        foot, room = cell.cut_bottom(line + 2)
        height = max(2, (room.h - line) * count / max(_TALLEST_USUAL, *counts))
        bar = room.cut_bottom(height)[0]
        scene.draw(slab(bar.w, bar.h, (GOLD, GOLD_SHADE) if count else (GOLD_SHADE,), 3), bar)
        label(scene, cost, foot.inset(-3, 0), 12, MUTED, role=None)
        if count:
            label(scene, str(count), Box(bar.x, bar.y - line, bar.w, line), 12, GOLD_LIGHT, "bold", role=None)
    spoken = ", ".join(f"{count} at {cost}" for count, cost in zip(counts, costs, strict=True))
    scene.say(f"Cards by cost: {spoken}", box, "img")


def _text_of(id: str) -> str:
    card = HOUSES.cards[id]
    return f"{card.tribe or card.kind.title()}. {card.text}".strip()


def strip_height(scene: Scene, id: str, width: float) -> float:
    text = height_of(scene, _text_of(id), width - _THUMBNAIL[0] - 20, _TEXT_SIZE)
    return max(_THUMBNAIL[1] + 8, TOUCH + text + 14)


def card_strip(
    scene: Scene, box: Box, id: str, copies: int, refusal: str | None, on_change: Callable[[str, int], None]
) -> None:
    """A card with its whole text, and buttons to take one out and put one in."""
    card = HOUSES.cards[id]
    scene.draw(slab(box.w, box.h, (_PRESENT if copies else _ABSENT,), 10), box)
    if copies:
        scene.draw(outline(box.w, box.h, GOLD_SHADE, 10, 1.5), box)
    picture, rest = box.inset(4).cut_left(_THUMBNAIL[0], 8)
    top, text = rest.cut_top(TOUCH, 2)
    more, top = top.cut_right(TOUCH)
    count, top = top.cut_right(_COUNT_WIDTH)
    fewer, name = top.cut_right(TOUCH, 2)
    scene.draw(thumbnail(*_THUMBNAIL, card), picture)
    label(scene, card.title, name, 16, GOLD_LIGHT if copies else PAPER, "display", LEFT, role=None)
    words = text._replace(w=text.w - 4, h=height_of(scene, _text_of(id), text.w - 4, _TEXT_SIZE) + 2)
    label(scene, _text_of(id), words, _TEXT_SIZE, PAPER, align=LEFT, role=None)
    label(scene, str(copies), count, 20, GOLD_LIGHT if copies else MUTED, "bold", role=None)
    summary = f"{card.title}, {copies} in the deck. {described(card)}"
    scene.add(Control(f"about:{id}", summary, picture, role="img", tip=card_tip(id)))
    absent = None if copies else f"The deck has no {card.title}."
    remove, add = partial(on_change, id, -1), partial(on_change, id, 1)
    title = card.title
    button(
        scene, "−", fewer, remove, QUIET, refusal=absent, name=f"Remove {title}", id=f"remove:{id}", size=20
    )
    button(scene, "+", more, add, SECOND, refusal=refusal, name=f"Add {title}", id=f"add:{id}", size=20)


def deck_sheet(flow: Flow, cards: Sequence[str]) -> None:
    """A whole deck at a glance: its curve, and a tile for each card."""
    flow.keep(_curve_row, tuple(cards))
    copies = tuple(Counter(in_order(cards)).items())
    across = flow.cells_across(len(copies), 68)
    for first in range(0, len(copies), across):
        flow.keep(_tiles, copies[first : first + across], across)


def _curve_row(flow: Flow, cards: Sequence[str]) -> None:
    curve(flow.scene, flow.take(72).at_most(300, 72), cards)


def _tiles(flow: Flow, copies: Sequence[tuple[str, int]], across: int) -> None:
    scene = flow.scene
    for (id, count), cell in zip(copies, flow.take(96).columns(across, 6), strict=False):
        card, face = HOUSES.cards[id], cell.at_most(80, 96)
        scene.draw(house_picture(face.w, face.h, card), face)
        if count > 1:
            mark = Box(face.right - 26, face.y - 2, 28, 20)
            scene.draw(pill(mark.w, mark.h, INK, GOLD, 10), mark)
            label(scene, f"×{count}", mark, 12, GOLD_LIGHT, "bold", role=None)
        name = f"{card.title}, {counted(count, 'card')}. {described(card)}"
        scene.add(Control(f"about:{id}", name, face, role="img", tip=card_tip(id)))


def deck_list(scene: Scene, box: Box, cards: Sequence[str]) -> None:
    """A line for each card, where there is room for those of any deck."""
    if box.h < decks.DECK_SIZE * 16 * scene.text_scale:
        return
    lines = box.inset(8, 0).rows(decks.DECK_SIZE)
    for (id, count), line in zip(Counter(cards).items(), lines, strict=False):
        scene.keep(_deck_line, line, id, count)


def _deck_line(scene: Scene, line: Box, id: str, count: int) -> None:
    card = HOUSES.cards[id]
    cost, rest = line.cut_left(24, 6)
    copies, name = rest.cut_right(32)
    label(scene, str(card.cost), cost, 14, CHIPS, "bold", role=None)
    label(scene, card.title, name, 14, PAPER, align=LEFT, role=None)
    label(scene, f"×{count}", copies, 14, GOLD_LIGHT, "bold", role=None)
