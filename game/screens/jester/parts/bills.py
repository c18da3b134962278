"""The playbill on which the shop shows one ware: its card, its price and all that it does."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from game.art.palette import DAMAGE, GOLD, MUTED, PINK
from game.art.picture import Picture
from game.art.plates import outline
from game.art.type import wrap
from game.rules.jester.legal import check_price
from game.rules.jester.model import View
from game.rules.jester.ruleset import Goods
from game.rules.jester.wares import Ware
from game.screens.jester import wording
from game.screens.jester.art.common import CANDLE, CRIMSON
from game.screens.jester.art.deck import back
from game.screens.jester.art.wares import ware_card
from game.screens.jester.marks import tag
from game.screens.jester.prose import ON_PAPER, prose
from game.screens.jester.scenery import PARCHMENT, bill
from game.ui.cards import card
from game.ui.controls import Control, Tip
from game.ui.geometry import CARD, Box, clamp
from game.ui.pieces import Layer, Pose
from game.ui.placement import FORBIDDEN
from game.ui.scene import Scene
from game.ui.text import CENTRE, LEFT, SMALLEST, block_height, fit, label

_LARGEST = 140  # of a card on a bill
_PLATED = 70  # a card this wide may have its name at its foot, so the price goes at the top


class Browsing(NamedTuple):
    hinted: tuple[str, ...]  # the ids of the offers that glow
    laid_out: int | None  # how many offers are out so far, while they are being dealt
    four_colour: bool
    on_tap: Callable[[int], object]  # takes an offer's place


class Style(NamedTuple):
    """Of one row of bills."""

    across: int
    card_width: float  # at least
    size: int  # of the text, at least
    tallest: float
    may_abridge: bool = False


class Copy(NamedTuple):
    """The words on a bill."""

    name: str = ""
    rule: str = ""
    partners: str = ""  # in a double act, of those owned
    gist: str = ""  # in place of a rule that cannot fit


def copy_of(view: View, ware: Ware | None) -> Copy:
    if ware is None:
        return Copy()
    goods = view.ruleset.goods[ware]
    return Copy(goods.name, wording.rule(goods), wording.partners(view, ware), wording.gist(view, ware))


@lru_cache(maxsize=256)
def heights_of(copy: Copy, width: int, size: int) -> tuple[float, float, float]:
    """Of the name, the rule and the partners. A name shrinks a little before it takes a second line."""
    name_size, name, cut = fit(copy.name, "display", size + 2, width, size + 2)
    if cut or name_size < size - 1:
        name_size, name, _ = fit(copy.name, "display", size, width, 4 * size)
    texts = copy.rule, copy.partners
    rule, partners = (block_height(len(wrap(text, "body", size, width)), size) for text in texts)
    gap = size / 4
    return block_height(len(name), name_size) + gap, rule + gap, partners + gap if copy.partners else 0


class Offer(NamedTuple):
    id: str
    place: int
    goods: Goods
    copy: Copy
    about: str  # its text, and how it stands in this run
    price: int | None  # none in a pack
    is_too_dear: bool
    is_hinted: bool
    four_colour: bool
    on_tap: Callable[[int], object]


def offer_of(_scene: Scene, view: View, place: int, id: str, ware: Ware, browsing: Browsing) -> Offer:
    price = None if view.shop.pack else view.price(ware)
    return Offer(
        id=id,
        place=place,
        goods=view.ruleset.goods[ware],
        copy=copy_of(view, ware),
        about=wording.about(view, ware),
        price=price,
        is_too_dear=bool(price and check_price(view, price)),
        is_hinted=id in browsing.hinted,
        four_colour=browsing.four_colour,
        on_tap=browsing.on_tap,
    )


def sold(scene: Scene, box: Box) -> None:
    scene.draw(outline(box.w, box.h, GOLD, 6, 1.5, dashed=True), box, alpha=0.3)
    label(scene, "Sold", box, 15, MUTED, "display", role=None)


def playbill(scene: Scene, box: Box, style: Style, offer: Offer) -> None:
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
    if style.may_abridge:
        trials.append((copy._replace(rule=copy.gist), SMALLEST))
    copy, size = next(((each, size) for each, size in trials if _fits(each, words, size)), trials[-1])
    heights = heights_of(copy, int(words.w), size)
    block = words.at_most(words.w, sum(heights))
    if align == CENTRE:  # names line up along a row
        block = block._replace(y=words.y)
    head, body, foot = block.rows(heights)
    label(scene, copy.name, head, (size + 2) / scale, CRIMSON, "display", align, role=None)
    prose(scene, copy.rule, body, size / scale, ON_PAPER, align)
    label(scene, copy.partners, foot, size / scale, ON_PAPER.favour, "body", align, role=None)
    _card(scene, offer, face, box)


def _arrangements(box: Box, style: Style) -> Iterator[tuple[Box, Box, float]]:
    """The card, the words and how they are aligned, from the largest card to the smallest."""
    if box.h > max(180, box.w * 0.75):
        for share in (0.56, 0.4):
            top, words = box.inset(10).cut_top(min(box.h * share, _LARGEST / CARD), 6)
            yield top.fit(), words, CENTRE
    for width in (clamp(min((box.h - 12) * CARD, box.w * 0.3), style.card_width, _LARGEST), style.card_width):
        left, words = box.inset(6, 3).cut_left(width, 6)
        yield left.centred(width, width / CARD), words, LEFT


def _fits(copy: Copy, box: Box, size: int) -> bool:
    return sum(heights_of(copy, int(box.w), size)) <= box.h


def _card(scene: Scene, offer: Offer, face: Box, reach: Box) -> None:
    over, about = [], wording.joined(offer.about, offer.copy.partners)
    if offer.price is not None:
        colour = DAMAGE if offer.is_too_dear else GOLD
        sticker = tag(f"${offer.price}", colour, round(clamp(face.w / 4.5, 13, 20)))
        if face.w < _PLATED:
            over.append(Layer(sticker, 0, face.h / 2 - sticker.height * 0.35))
        else:
            # It overhangs the card by less than the gap before the words.
            over.append(Layer(sticker, (face.w - sticker.width) / 2 + 2, 8 - face.h / 2))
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
