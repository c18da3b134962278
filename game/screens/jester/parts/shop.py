"""The shop's shelves, and an open pack."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from game.art.ornament import gold_title
from game.art.palette import DAMAGE, GOLD, MUTED, PAPER
from game.art.picture import Picture
from game.art.plates import pill
from game.art.type import Face
from game.rules.jester.legal import check_price
from game.rules.jester.model import View
from game.rules.jester.ruleset import Goods
from game.rules.jester.wares import Shelf, Ware
from game.screens.jester import ids, wording
from game.screens.jester.art.common import CANDLE, SOOT
from game.screens.jester.art.deck import back
from game.screens.jester.art.wares import ware_card
from game.screens.jester.home_tile import PANEL
from game.screens.jester.marks import tag
from game.ui.cards import DEAL_GAP, card, empty_slot
from game.ui.controls import Control, Tip
from game.ui.geometry import CARD, Box, clamp
from game.ui.pieces import Layer, Pose
from game.ui.placement import FORBIDDEN
from game.ui.scene import Scene
from game.ui.text import CENTRE, LEFT, SMALLEST, block_height, fit, label

_GLASSY = 0.9  # a little of the court shows through the shelves
_LARGEST = 132  # of a card on a shelf
_NAME_ROOM = 108  # beside a card: the longest one-word name, and a gap
_PACK_TITLES = {
    Shelf.JESTER: ("Choose One Jester", "Choose one jester"),
    Shelf.MASK: ("Choose One Mask", "Choose one mask"),
    Shelf.DECREE: ("Choose One Decree", "Choose one decree"),
}


class Browsing(NamedTuple):
    hinted: tuple[str, ...]  # the ids of the offers that glow
    four_colour: bool
    on_tap: Callable[[int], object]  # takes an offer's place


class _Offer(NamedTuple):
    id: str
    place: int
    goods: Goods
    about: str  # its text, and how it stands in this run
    captions: tuple[str, ...]
    price: int | None  # none in a pack
    is_too_dear: bool
    is_hinted: bool
    four_colour: bool
    on_tap: Callable[[int], object]


class _Shelving(NamedTuple):
    tiles: list[Box]  # for the jesters
    cells: list[Box]  # for everything else
    ground: Box  # under the cells


def shelves(scene: Scene, area: Box, view: View, browsing: Browsing) -> None:
    tiles, cells, ground = _shelving(area, view.ruleset.shelf.count(Shelf.JESTER), len(view.offers))
    scene.draw(pill(ground.w, ground.h, PANEL), ground, alpha=_GLASSY)
    offers = _offers(view, view.offers, browsing)
    for box, offer in zip(tiles, offers, strict=False):
        scene.keep(_tile, box, offer)
    for box, offer in zip(cells, offers[len(tiles) :], strict=True):
        scene.keep(_cell, box, offer)


def pack(scene: Scene, area: Box, view: View, browsing: Browsing) -> None:
    choices = view.shop.pack
    head, rest = area.at_most(900, 400 + 60 * scene.text_scale).cut_top(clamp(area.h * 0.12, 26, 52), 4)
    title, heading = _PACK_TITLES[choices[0].shelf]
    scene.draw(gold_title(head.w, head.h + 4, title, min(36, head.h * 0.76)), head)
    scene.say(heading, head, "heading")
    boxes = rest.columns(len(choices), 8) if rest.w >= 440 else rest.rows(len(choices), 6)
    for box, offer in zip(boxes, _offers(view, choices, browsing), strict=True):
        scene.keep(_tile, box, offer)


def fittings(area: Box, view: View) -> Iterator[Picture]:
    """The pictures that a shop has whatever it sells."""
    ruleset = view.ruleset
    offers = len(ruleset.shelf) + len(ruleset.packs) + 1  # the last is the prop
    tiles, cells, ground = _shelving(area, ruleset.shelf.count(Shelf.JESTER), offers)
    tile_face, cell_face = _split_tile(tiles[0])[0], _split_cell(cells[0])[0]
    yield pill(ground.w, ground.h, PANEL)
    yield pill(tiles[0].w, tiles[0].h, PANEL)
    yield back(tile_face.w, tile_face.h)
    yield back(cell_face.w, cell_face.h)
    for each in ruleset.packs.values():
        yield ware_card(cell_face.w, cell_face.h, each)


def _offers(view: View, wares: Sequence[Ware | None], browsing: Browsing) -> list[_Offer | None]:
    def offer(place: int, id: str, ware: Ware) -> _Offer:
        price = None if view.shop.pack else view.price(ware)
        return _Offer(
            id=id,
            place=place,
            goods=view.ruleset.goods[ware],
            about=wording.about(view, ware),
            captions=wording.captions(view, ware),
            price=price,
            is_too_dear=bool(price and check_price(view, price)),
            is_hinted=id in browsing.hinted,
            four_colour=browsing.four_colour,
            on_tap=browsing.on_tap,
        )

    named = zip(ids.of_offers(view, wares), wares, strict=True)
    return [offer(place, id, ware) if ware else None for place, (id, ware) in enumerate(named)]


def _shelving(area: Box, jesters: int, offers: int) -> _Shelving:
    gap = clamp(area.h * 0.018, 4, 12)
    others = offers - jesters
    if area.w >= 440:
        upper, lower = area.at_most(area.w, 620).rows((1.4 if 300 < area.h < 520 else 1.15, 1), gap)
        return _Shelving(upper.columns(jesters, gap), lower.inset(4, gap / 2).columns(others), lower)
    if area.h >= 380:
        upper, lower = area.rows(2, gap)
        first, second = lower.inset(4, 5).rows(2)
        half = ceil(others / 2)
        return _Shelving(
            upper.columns(jesters, 6), first.columns(half) + second.columns(others - half), lower
        )
    lower, upper = area.cut_bottom(clamp(area.h - 204, 76, 108), gap)
    return _Shelving(
        upper.rows(jesters, gap), lower.inset(0, 3 if lower.h > 90 else 0).columns(others), lower
    )


def _split_cell(cell: Box) -> tuple[Box, Box]:
    """A small ware's card, and the room for its caption."""
    if cell.h >= 220 and cell.w >= 105:  # room for its whole text
        caption, margins = cell.h * 0.36, (7, 5)
    elif cell.w >= 86 and cell.h < 150:  # one line
        caption, margins = 19, (2, 1)
    elif cell.h >= 90:  # two lines
        caption, margins = 32, (2 if cell.w >= 80 else 0, 1)
    else:
        caption, margins = 28, (0, 0)
    sides = 6 if cell.w < 60 else 12
    width = min(_LARGEST, cell.w - sides, (cell.h - caption - 8) * CARD)
    face, words = cell.centred(cell.w, width / CARD + caption).moved(0, 4).cut_top(width / CARD)
    return face.centred(width, face.h), words.inset(*margins)


def _cell(scene: Scene, cell: Box, offer: _Offer | None) -> None:
    """A card, over its text if there is room, or else over the fullest caption that fits."""
    face, words = _split_cell(cell)
    if offer is None:
        empty_slot(scene, face, 0.3)
        label(scene, "Sold", face, 12, MUTED, "bold", role=None)
        return
    _card(scene, offer, face, cell)
    scale = scene.text_scale
    width, height = round(words.w), round(words.h)
    size, lines, cut = fit(offer.goods.text, "body", round(14 * scale), width, height)
    if words.h > 60 and not cut:
        box = words.cut_top(block_height(len(lines), size) + 1)[0]
        label(scene, offer.goods.text, box, size / scale, role=None)
        return
    type_face: Face = "bold" if cell.w >= 48 else "body"
    # A caption keeps clear of its neighbours' if it can, and its kind is the last resort.
    *fuller, kind = offer.captions
    trials = [(each, room) for room in (width - 4, width) for each in fuller]
    fitting = (each for each, room in trials if not fit(each, type_face, SMALLEST, room, height)[2])
    largest = min(13 if cell.w > 100 else 12, cell.w / 6.6 / scale)
    label(scene, next(fitting, kind), words, largest, PAPER, type_face, role=None)


def _split_tile(box: Box) -> tuple[Box, Box, float]:
    """A large ware's card, the room for its words, and how they are aligned."""
    pad = clamp(min(box.w, box.h) * 0.05, 4, 14)
    inner = box.inset(pad)
    if box.h > box.w * 0.85:
        share = 0.6 if box.w > 230 else 0.47
        top, words = inner.moved(0, 4).cut_top(min(inner.h * share, 1.3 * _LARGEST / CARD))
        return top.fit(), words.inset(0, 3).moved(0, pad / 3), CENTRE
    left, words = inner.cut_left(min(inner.h * CARD, inner.w * 0.3, inner.w - _NAME_ROOM, _LARGEST), pad + 5)
    if box.w > 300:
        words = words._replace(w=words.w - 3)
    return left.fit(), words.inset(0, 2 - pad), LEFT


def _tile(scene: Scene, box: Box, offer: _Offer | None) -> None:
    """A card with its name and text beside or under it, so that the choice can be made at a glance."""
    if offer is None:
        scene.draw(pill(box.w, box.h, SOOT), box, alpha=0.55)
        label(scene, "Sold", box, 15, MUTED, "bold", role=None)
        return
    scene.draw(pill(box.w, box.h, PANEL), box, alpha=_GLASSY)
    face, words, align = _split_tile(box)
    _card(scene, offer, face, box)
    scene.keep(_description, words, offer.goods.name, (offer.about, offer.goods.text, "Tap to read."), align)


def _description(scene: Scene, box: Box, name: str, accounts: tuple[str, ...], align: float) -> None:
    """The name, and the first of the accounts that fits under it."""
    scale = scene.text_scale
    width = round(box.w)
    size = round(clamp(min(box.w / 8, box.h / 4), 12, 17) * scale)
    name_size, name_lines, cut = fit(name, "display", size + 3, width, min(size + 3, box.h / 3.4))
    if cut:
        name_size, name_lines, _ = fit(name, "display", 13, width, round(box.h / 2))
    head = block_height(len(name_lines), name_size)
    gap = min(8, size / 3)
    for text in accounts:
        fitted, lines, cut = fit(text, "body", size, width, int(box.h - head - gap - 1))
        if not cut:
            break
    body = block_height(len(lines), fitted) + 1
    block = box.centred(box.w, head + gap + body)
    if align == CENTRE:  # names line up along a row of tiles
        block = block._replace(y=min(block.y, box.y + gap))
    top, bottom = block.cut_top(head, gap)
    label(scene, name, top, name_size / scale, GOLD, "display", align, role=None)
    label(scene, text, bottom, fitted / scale, align=align, role=None)


def _card(scene: Scene, offer: _Offer, face: Box, reach: Box) -> None:
    over, about = [], offer.about
    if offer.price is not None:
        colour = DAMAGE if offer.is_too_dear else GOLD
        sticker = tag(f"${offer.price}", colour, round(clamp(face.w / 5, 12, 19)))
        drop = 5 if face.w >= 36 else 2  # the smallest cards would be half hidden
        over.append(Layer(sticker, face.w / 2 - sticker.width * 0.36, -face.h / 2 + drop))
        about = f"${offer.price}. {about}"
    hidden = Pose(face.cx, face.cy - 12, face.w * 0.9, 0, 0)
    card(
        scene,
        offer.id,
        ware_card(face.w, face.h, offer.goods, offer.four_colour),
        face,
        glow=CANDLE if offer.is_hinted else None,
        over=over,
        enter=hidden,
        leave=hidden,
        back=back(face.w, face.h),
        delay=DEAL_GAP * offer.place,
        z=6,
    )
    on_tap = partial(offer.on_tap, offer.place)
    name = offer.goods.name
    cost = FORBIDDEN if offer.is_hinted else None  # a hint's words must not cover what they point at
    scene.add(Control(offer.id, name, reach, on_tap, tip=Tip(name, about), hiding_cost=cost))
