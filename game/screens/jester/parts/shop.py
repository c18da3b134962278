"""The shop's shelves and an open pack: rows of playbills, between the last payout and what is to come."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from game.art.ornament import gold_title
from game.art.palette import GOLD
from game.art.plates import halo, slab
from game.rules.jester.model import View
from game.rules.jester.wares import Shelf, Ware
from game.screens.jester import ids, wording
from game.screens.jester.art.common import SOOT
from game.screens.jester.marks import tag
from game.screens.jester.parts import bills
from game.screens.jester.parts.bills import Browsing, Copy, Style
from game.screens.jester.parts.payout import slip
from game.screens.jester.prose import prose
from game.screens.jester.shown import Payout
from game.ui.canvas import Canvas
from game.ui.geometry import CARD, Box, clamp
from game.ui.scene import Scene
from game.ui.scroll import Scroller
from game.ui.text import CENTRE, height_of

_SIGN = 20  # the height kept for the sign that says how many more wares there are
_ABRIDGED = 55  # the least height of a bill that gives only its name and its gist
_PACK_TITLES = {
    Shelf.JESTER: ("Choose One Jester", "Choose one jester"),
    Shelf.MASK: ("Choose One Mask", "Choose one mask"),
    Shelf.DECREE: ("Choose One Decree", "Choose one decree"),
    Shelf.PROP: ("Choose One Prop", "Choose one prop"),
    Shelf.SCANDAL: ("Choose One Scandal", "Choose one scandal"),
}


class _Row(NamedTuple):
    places: range
    style: Style
    height: float


def shelves(
    scene: Scene, area: Box, view: View, payout: Payout, browsing: Browsing, *, with_boss: bool
) -> None:
    """What is to come stays in view under the wares, since it is what they are bought for."""
    wares = view.offers
    if wares and wares[-1] is None:  # most shops have no prop
        wares = wares[:-1]
    words, in_full, in_short = scene.keep(_notes, view, payout, with_boss)
    slips = [(in_full, in_short)]
    height = _slip_height(scene, area, words)
    if height > area.h / 3:  # large text would leave the wares no room
        slips.append((words, words))
    elif words:
        foot, area = area.cut_bottom(height)
        scene.keep(_slip, foot, words, words)
    _list(scene, area, view, wares, view.ruleset.shelf_at(view.act).count(Shelf.JESTER), slips, browsing)


def _notes(_scene: Scene, view: View, payout: Payout, with_boss: bool) -> tuple[str, str, str]:
    """What is to come, and the last payout in full and in short."""
    coming = []
    if with_boss:
        coming.append(f"{wording.boss_to_come(view)}. {wording.in_this_run(view, view.venue_boss.text)}")
    if view.wager:
        coming.append(f"The King’s next whim: {wording.whim_rule(view, view.wager)}")
    return " ".join(coming), slip(view, payout, in_full=True), slip(view, payout, in_full=False)


def pack(scene: Scene, area: Box, view: View, browsing: Browsing) -> None:
    choices = view.shop.pack
    head, rest = area.cut_top(clamp(area.h * 0.12, 26, 52), 4)
    title, heading = _PACK_TITLES[choices[0].shelf]
    scene.draw(gold_title(head.w, head.h + 4, title, min(36, head.h * 0.76)), head)
    scene.say(heading, head, "heading")
    _list(scene, rest, view, choices, len(choices), [], browsing)


def _list(
    scene: Scene,
    area: Box,
    view: View,
    wares: Sequence[Ware | None],
    featured: int,
    slips: list[tuple[str, str]],
    browsing: Browsing,
) -> None:
    """It fills the area, and scrolls where its words need more. Each slip is given in full and in short."""
    gap = clamp(area.w / 80, 5, 12)
    rows = scene.keep(_measure, area, gap, view, wares, featured)
    is_roomy = _length(rows, gap) + sum(_slip_height(scene, area, full) for full, _ in slips) <= area.h
    texts = [full if is_roomy else short for full, short in slips]
    notes = [_slip_height(scene, area, text) for text in texts]
    rows, shown = _fitted(
        rows, gap, area.h - sum(notes), may_abridge=not scene.portrait and featured < len(wares)
    )
    below = [wares[place] for row in rows[shown:] for place in row.places]
    sign, window = area.cut_bottom(_SIGN if below else 0)
    browser = browsing._replace(laid_out=None)  # the same in each beat of a deal
    names = ids.of_offers(view, wares)
    with scene.scrolling(ids.PACK if view.shop.pack else ids.SHELVES) as scroller:
        y = max(0, window.h - sum(notes) - _length(rows, gap)) / 2
        for text, (full, _), height in zip(texts, slips, notes, strict=True):
            if text:
                scene.keep(_slip, Box(area.x, y, area.w, height), text, full)
            y += height
        y += gap
        for places, style, height in rows:
            cells = Box(area.x, y, area.w, height).columns(len(places), gap)
            for place, cell in zip(places, cells, strict=True):
                ware = wares[place]
                if browsing.laid_out is not None and place >= browsing.laid_out:
                    break
                if ware:
                    offer = scene.keep(bills.offer_of, view, place, names[place], ware, browser)
                    scene.keep(bills.playbill, cell, style, offer)
                else:
                    scene.keep(bills.sold, cell)
            y += height + gap
    scroller.fit(window.inset(-4, 0), y - 0.01)
    if scroller.slack:
        count = sum(ware is not None for ware in below)
        words = f"{count} more below" if count else ""
        scene.live(partial(_scroll_bar, scroller, sign, words), z=7, follows=[scroller])


def _measure(
    scene: Scene, area: Box, gap: float, view: View, wares: Sequence[Ware | None], featured: int
) -> list[_Row]:
    """As a part, since the wares are dealt one by one, and their words need be read only once."""
    return list(_rows(area, gap, scene.text_scale, [bills.copy_of(view, ware) for ware in wares], featured))


def _length(rows: Sequence[_Row], gap: float) -> float:
    return gap + sum(row.height + gap for row in rows)


def _fitted(rows: list[_Row], gap: float, room: float, *, may_abridge: bool) -> tuple[list[_Row], int]:
    """The rows at heights that leave none cut in two by the fold, and how many of them lie above it."""
    spare = room - _length(rows, gap)
    if spare >= 0:
        growth = [max(0, row.style.tallest - row.height) for row in rows]
        share = min(1, spare / max(1, sum(growth)))
        grown = zip(rows, growth, strict=True)
        return [row._replace(height=row.height + share * more) for row, more in grown], len(rows)
    *others, last = rows
    if may_abridge and others and last.height + spare >= _ABRIDGED:
        return [*others, _Row(last.places, last.style._replace(may_abridge=True), last.height + spare)], len(
            rows
        )
    room -= _SIGN
    shown = sum(_length(rows[: count + 1], gap) <= room for count in range(len(rows)))
    if not shown:
        return rows, 1
    more = (room - _length(rows[:shown], gap)) / shown
    return [row._replace(height=row.height + more) for row in rows[:shown]] + rows[shown:], shown


def _rows(area: Box, gap: float, scale: float, copies: list[Copy], featured: int) -> Iterator[_Row]:
    """Each at the height that its words need."""
    width = area.w / scale
    others = len(copies) - featured
    most_across = 1 if width < 270 else 2 if width < 560 else 3 if width < 1000 and others != 4 else 4
    across = ceil(others / ceil(others / most_across)) if others else 1
    if width >= 700:
        styles = Style(featured, 72, 15, 300), Style(across, 54, 14, 150)
    elif width >= 520:
        styles = Style(featured, 44, 12, 230), Style(across, 36, 12, 110)
    else:
        styles = Style(1, 40, 13, 104), Style(across, 34, 12, 96)
    for style, group in zip(styles, (range(featured), range(featured, len(copies))), strict=True):
        for first in range(0, len(group), style.across or 1):
            places = group[first : first + style.across]
            words = int((area.w + gap) / len(places) - gap - style.card_width - 18)
            size = round(style.size * scale)
            tallest = max(sum(bills.heights_of(copies[place], words, size)) for place in places)
            yield _Row(places, style, clamp(tallest + 7, style.card_width / CARD + 6, area.h - 8))


def _slip_size(area: Box) -> int:
    return 13 if area.w < 700 else 16


def _slip_height(scene: Scene, area: Box, text: str) -> float:
    return height_of(scene, text, area.w - 8, _slip_size(area)) + 7 if text else 0


def _slip(scene: Scene, box: Box, text: str, in_full: str) -> None:
    scene.draw(halo(box.w - 16, box.h - 6, SOOT, 8), box, alpha=0.9)
    prose(scene, text, box.inset(4, 0), _slip_size(box), align=CENTRE)
    scene.say(in_full, box)


def _scroll_bar(scroller: Scroller, sign: Box, words: str, canvas: Canvas) -> None:
    """The sign has a place of its own under the list, and goes once the list has been moved."""
    box = scroller.box
    thumb = slab(3, max(28, box.h * box.h / scroller.length), (GOLD,), 1.5)
    travel = (box.h - thumb.height) * scroller.offset / max(1, scroller.slack)
    canvas.draw(thumb, box.right - 1, box.y + thumb.height / 2 + travel)
    if words:
        canvas.draw(
            tag(words, GOLD),
            sign.cx,
            sign.cy,
            alpha=clamp(1 - scroller.offset / min(24, max(1, scroller.slack)), 0, 1),
        )
