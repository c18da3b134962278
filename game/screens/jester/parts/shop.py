"""The shop's playbills, each of which says all that its ware does, and an open pack."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from math import ceil
from typing import NamedTuple

from game.art.ornament import gold_title
from game.art.palette import DAMAGE, GOLD, MUTED, PINK
from game.art.picture import Picture
from game.art.plates import halo, outline, slab
from game.art.type import wrap
from game.rules.jester.events import PayLine
from game.rules.jester.legal import check_price
from game.rules.jester.model import View
from game.rules.jester.ruleset import Goods
from game.rules.jester.wares import Shelf, Ware
from game.rules.jester.words import dollars
from game.screens.jester import ids, wording
from game.screens.jester.art.common import CANDLE, CRIMSON, SOOT
from game.screens.jester.art.deck import back
from game.screens.jester.art.wares import ware_card
from game.screens.jester.marks import tag
from game.screens.jester.prose import ON_PAPER, prose
from game.screens.jester.scenery import PARCHMENT, bill
from game.ui.canvas import Canvas
from game.ui.cards import card
from game.ui.controls import Control, Tip
from game.ui.geometry import CARD, Box, clamp
from game.ui.pieces import Layer, Pose
from game.ui.placement import FORBIDDEN
from game.ui.scene import Scene
from game.ui.scroll import Scroller
from game.ui.text import CENTRE, LEFT, SMALLEST, block_height, fit, height_of, label

_LARGEST = 140  # of a card on a bill
_PLATED = 70  # a card this wide may have its name at its foot, so the price goes at the top
_PACK_TITLES = {
    Shelf.JESTER: ("Choose One Jester", "Choose one jester"),
    Shelf.MASK: ("Choose One Mask", "Choose one mask"),
    Shelf.DECREE: ("Choose One Decree", "Choose one decree"),
    Shelf.PROP: ("Choose One Prop", "Choose one prop"),
    Shelf.SCANDAL: ("Choose One Scandal", "Choose one scandal"),
}


class Browsing(NamedTuple):
    hinted: tuple[str, ...]  # the ids of the offers that glow
    laid_out: int | None  # how many offers are out so far, while they are being dealt
    four_colour: bool
    on_tap: Callable[[int], object]  # takes an offer's place


class _Style(NamedTuple):
    """Of one row of bills."""

    across: int
    card_width: float  # at least
    size: int  # of the text, at least
    tallest: float


class _Copy(NamedTuple):
    """The words on a bill."""

    name: str = ""
    rule: str = ""
    partners: str = ""  # in a double act, of those owned


def shelves(
    scene: Scene, area: Box, view: View, payout: tuple[PayLine, ...], browsing: Browsing, *, with_boss: bool
) -> None:
    jesters = view.ruleset.shelf_at(view.act).count(Shelf.JESTER)
    wares = view.offers
    if wares and wares[-1] is None:  # most shops have no prop
        wares = wares[:-1]
    slips = [""]
    if payout:
        total = dollars(sum(line.amount for line in payout))
        items = [f"{wording.pay_line(view, line)} {dollars(line.amount)}" for line in payout]
        slips[0] = f"Payout {total}: {', '.join(items)}"
    if view.wager:
        slips.append(f"The King’s next whim: {view.ruleset.whims[view.wager.whim].text}")
    if with_boss:
        slips.append(f"{wording.boss_to_come(view)}. {view.venue_boss.text}")
    _list(scene, area, view, wares, jesters, tuple(slips), browsing)


def pack(scene: Scene, area: Box, view: View, browsing: Browsing) -> None:
    choices = view.shop.pack
    head, rest = area.cut_top(clamp(area.h * 0.12, 26, 52), 4)
    title, heading = _PACK_TITLES[choices[0].shelf]
    scene.draw(gold_title(head.w, head.h + 4, title, min(36, head.h * 0.76)), head)
    scene.say(heading, head, "heading")
    _list(scene, rest, view, choices, len(choices), ("",), browsing)


def _list(
    scene: Scene,
    area: Box,
    view: View,
    wares: Sequence[Ware | None],
    featured: int,
    slips: tuple[str, ...],
    browsing: Browsing,
) -> None:
    """It fills the area, and scrolls where its words need more. The first slip leads, and others follow."""
    gap = clamp(area.w / 80, 5, 12)
    size = 13 if area.w < 700 else 16
    copies = [_copy(view, ware) for ware in wares]
    rows = list(_rows(area, gap, scene.text_scale, copies, featured))
    notes = [height_of(scene, slip, area.w - 8, size) + 8 if slip else 0 for slip in slips]
    spare = area.h - sum(notes) - sum(height + gap for _, _, height in rows) - 6
    room = sum(max(0, style.tallest - height) for _, style, height in rows)
    stretch = clamp(spare / max(1, room), 0, 1)
    browser = browsing._replace(laid_out=None)  # the same in each beat of a deal
    names = ids.of_offers(view, wares)
    with scene.scrolling(ids.PACK if view.shop.pack else ids.SHELVES) as scroller:
        y = max(0, spare - room) / 2
        if slips[0]:
            scene.keep(_slip, Box(area.x, y, area.w, notes[0]), slips[0], size)
            y += notes[0]
        y += 6
        for places, style, least in rows:
            row = Box(area.x, y, area.w, least + stretch * max(0, style.tallest - least))
            cells = row.columns(len(places), gap)
            for place, cell in zip(places, cells, strict=True):
                ware = wares[place]
                if browsing.laid_out is not None and place >= browsing.laid_out:
                    break
                if ware:
                    offer = scene.keep(_offer, view, place, names[place], ware, browser)
                    scene.keep(_bill, cell, style, offer)
                else:
                    scene.keep(_sold, cell)
            y += row.h + gap
        for slip, height in zip(slips[1:], notes[1:], strict=True):
            scene.keep(_slip, Box(area.x, y, area.w, height), slip, size)
            y += height
    scroller.fit(area.inset(-4, 0), y - 0.01)
    if scroller.slack:
        scene.live(partial(_scroll_bar, scroller), z=7)


def _copy(view: View, ware: Ware | None) -> _Copy:
    if ware is None:
        return _Copy()
    goods = view.ruleset.goods[ware]
    return _Copy(goods.name, wording.rule(goods), wording.partners(view, ware))


def _rows(
    area: Box, gap: float, scale: float, copies: list[_Copy], featured: int
) -> Iterator[tuple[range, _Style, float]]:
    """The places in each row, its style, and the height that its words need."""
    width = area.w / scale
    others = len(copies) - featured
    most_across = 1 if width < 270 else 2 if width < 560 else 3 if width < 1000 and others != 4 else 4
    across = ceil(others / ceil(others / most_across)) if others else 1
    if width >= 700:
        styles = _Style(featured, 72, 15, 300), _Style(across, 54, 14, 150)
    elif width >= 520:
        styles = _Style(featured, 44, 12, 230), _Style(across, 36, 12, 110)
    else:
        styles = _Style(1, 40, 13, 104), _Style(across, 34, 12, 96)
    for style, group in zip(styles, (range(featured), range(featured, len(copies))), strict=True):
        for first in range(0, len(group), style.across or 1):
            places = group[first : first + style.across]
            words = int((area.w + gap) / len(places) - gap - style.card_width - 18)
            tallest = max(sum(_heights(copies[place], words, round(style.size * scale))) for place in places)
            yield places, style, clamp(tallest + 7, style.card_width / CARD + 6, area.h - 8)


@lru_cache(maxsize=256)
def _heights(copy: _Copy, width: int, size: int) -> tuple[float, float, float]:
    """Of the name, the rule and the partners. A name shrinks a little before it takes a second line."""
    name_size, name, cut = fit(copy.name, "display", size + 2, width, size + 2)
    if cut or name_size < size - 1:
        name_size, name, _ = fit(copy.name, "display", size, width, 4 * size)
    rule, partners = (block_height(len(wrap(text, "body", size, width)), size) for text in copy[1:])
    gap = size / 4
    return block_height(len(name), name_size) + gap, rule + gap, partners + gap if copy.partners else 0


class _Offer(NamedTuple):
    id: str
    place: int
    goods: Goods
    copy: _Copy
    about: str  # its text, and how it stands in this run
    price: int | None  # none in a pack
    is_too_dear: bool
    is_hinted: bool
    four_colour: bool
    on_tap: Callable[[int], object]


def _offer(_scene: Scene, view: View, place: int, id: str, ware: Ware, browsing: Browsing) -> _Offer:
    price = None if view.shop.pack else view.price(ware)
    return _Offer(
        id=id,
        place=place,
        goods=view.ruleset.goods[ware],
        copy=_copy(view, ware),
        about=wording.about(view, ware),
        price=price,
        is_too_dear=bool(price and check_price(view, price)),
        is_hinted=id in browsing.hinted,
        four_colour=browsing.four_colour,
        on_tap=browsing.on_tap,
    )


def _slip(scene: Scene, box: Box, text: str, size: int) -> None:
    scene.draw(halo(box.w - 16, box.h - 6, SOOT, 8), box, alpha=0.9)
    prose(scene, text, box.inset(4, 0), size, align=CENTRE)
    scene.say(text, box)


def _scroll_bar(scroller: Scroller, canvas: Canvas) -> None:
    box = scroller.box
    thumb = slab(3, max(28, box.h * box.h / scroller.length), (GOLD,), 1.5)
    travel = (box.h - thumb.height) * scroller.offset / max(1, scroller.slack)
    canvas.draw(thumb, box.right - 1, box.y + thumb.height / 2 + travel)
    unseen = scroller.slack - scroller.offset
    canvas.draw(tag("More below", PARCHMENT), box.cx, box.bottom - 7, alpha=clamp(unseen / 20 - 0.5, 0, 1))


def _sold(scene: Scene, box: Box) -> None:
    scene.draw(outline(box.w, box.h, GOLD, 6, 1.5, dashed=True), box, alpha=0.3)
    label(scene, "Sold", box, 15, MUTED, "display", role=None)


def _bill(scene: Scene, box: Box, style: _Style, offer: _Offer) -> None:
    """The largest card and the fullest words that fit."""
    copy, scale = offer.copy, scene.text_scale
    scene.draw(bill(box.w, box.h, PARCHMENT, PINK if copy.partners else GOLD), box)
    least = round(style.size * scale)
    ways = list(_arrangements(box, style))
    face, words, align = next((way for way in ways if _fits(copy, way[1], least)), ways[-1])
    largest = round(clamp(words.w / 14, least, least + 3))
    fuller = copy._replace(rule=offer.about)
    trials = [(fuller, size) for size in (largest, least)]
    trials += [(copy, size) for size in range(largest, SMALLEST - 1, -1)]
    copy, size = next(((each, size) for each, size in trials if _fits(each, words, size)), trials[-1])
    heights = _heights(copy, int(words.w), size)
    block = words.at_most(words.w, sum(heights))
    if align == CENTRE:  # names line up along a row
        block = block._replace(y=words.y)
    head, body, foot = block.rows(heights)
    label(scene, copy.name, head, (size + 2) / scale, CRIMSON, "display", align, role=None)
    prose(scene, copy.rule, body, size / scale, ON_PAPER, align)
    label(scene, copy.partners, foot, size / scale, ON_PAPER.favour, "body", align, role=None)
    _card(scene, offer, face, box)


def _arrangements(box: Box, style: _Style) -> Iterator[tuple[Box, Box, float]]:
    """The card, the words and how they are aligned, from the largest card to the smallest."""
    if box.h > max(180, box.w * 0.75):
        for share in (0.56, 0.4):
            top, words = box.inset(10).cut_top(min(box.h * share, _LARGEST / CARD), 6)
            yield top.fit(), words, CENTRE
    for width in (clamp(min((box.h - 12) * CARD, box.w * 0.3), style.card_width, _LARGEST), style.card_width):
        left, words = box.inset(6, 3).cut_left(width, 6)
        yield left.centred(width, width / CARD), words, LEFT


def _fits(copy: _Copy, box: Box, size: int) -> bool:
    return sum(_heights(copy, int(box.w), size)) <= box.h


def _card(scene: Scene, offer: _Offer, face: Box, reach: Box) -> None:
    over, about = [], wording.joined(offer.about, offer.copy.partners)
    if offer.price is not None:
        colour = DAMAGE if offer.is_too_dear else GOLD
        sticker = tag(f"${offer.price}", colour, round(clamp(face.w / 4.5, 13, 20)))
        if face.w < _PLATED:
            over.append(Layer(sticker, 0, face.h / 2 - sticker.height * 0.35))
        else:
            over.append(Layer(sticker, face.w / 2 - sticker.width * 0.3, 8 - face.h / 2))
        about = f"${offer.price}. {about}"
    hidden = Pose(face.cx, face.cy - 12, face.w * 0.9, 0, 0)
    picture: Picture = ware_card(face.w, face.h, offer.goods, offer.four_colour)
    glow = CANDLE if offer.is_hinted else PINK if offer.copy.partners else None
    card(scene, offer.id, picture, face, glow=glow, over=over, enter=hidden, back=back(face.w, face.h), z=6)
    if offer.is_hinted:
        scene.draw(outline(reach.w + 4, reach.h + 4, DAMAGE, 8), reach)
    on_tap = partial(offer.on_tap, offer.place)
    name = offer.goods.name
    cost = FORBIDDEN if offer.is_hinted else None  # a hint's words must not cover what they point at
    scene.add(Control(offer.id, name, reach, on_tap, tip=Tip(name, about), hiding_cost=cost))
