"""The counter between acts: the payout, the shop's shelves, an open pack, and the offer of an encore."""

from functools import partial
from typing import TYPE_CHECKING

from game.art.ornament import divider, gold_title
from game.art.palette import DAMAGE, GOLD, GOLD_LIGHT, MUTED, PAPER
from game.art.plates import pill
from game.rules.jester.classic import CLASSIC
from game.rules.jester.legal import check_price
from game.rules.jester.model import View
from game.rules.jester.mood import Mood
from game.rules.jester.wares import Shelf, Ware
from game.screens.jester import narration
from game.screens.jester.art.common import CANDLE, SOOT
from game.screens.jester.art.courtiers import king_portrait
from game.screens.jester.art.deck import back
from game.screens.jester.art.wares import ware_card
from game.screens.jester.home_tile import PANEL
from game.screens.jester.marks import tag
from game.screens.jester.shown import Receipt, ware_key
from game.ui.cards import DEAL_GAP, card, empty_slot
from game.ui.controls import Control, Tip
from game.ui.geometry import CARD, Box, clamp
from game.ui.pieces import Layer, Pose
from game.ui.scene import Scene
from game.ui.text import CENTRE, LEFT, RIGHT, block_height, figure, fit, label
from game.ui.widgets import frame

if TYPE_CHECKING:
    from game.screens.jester.screen import JesterTable

_JESTERS = CLASSIC.shelf.count(Shelf.JESTER)
_GLASSY = 0.9  # a little of the court shows through the shelves
_LARGEST = 132  # of a card on a shelf
_NAME_ROOM = 108  # beside a card: the longest one-word name, and a gap


def receipt(scene: Scene, area: Box, paid: Receipt) -> None:
    """In two columns, where one would crowd the lines."""
    lines, unit = paid.lines, clamp(area.h / 11, 26, 48) * scene.text_scale
    columns = 1 + (area.h < 18 * (len(lines) + 1) + 84)
    rows = -(-len(lines) // columns)
    box = area.at_most(max(420, unit * 13) * columns, unit * (rows + 3.6) + 32)
    frame(scene, box, PANEL)
    inner = box.inset(min(30, box.w * 0.07), 14 if box.h < 260 else 20)
    head, body, foot = inner.rows((2.2, rows, 1.4), 2)
    title, rule = head.rows((3, 1))
    scene.draw(gold_title(title.w, title.h + 6, "Act Won", min(40, title.h * 0.9)), title)
    scene.say("Act won", title, "heading")
    scene.draw(divider(min(220, rule.w), 10), rule)
    cells = [cell for column in body.columns(columns, 16) for cell in column.rows(rows)]
    for (name, amount), cell in zip(lines[: paid.counted], cells, strict=False):
        _line(scene, name, amount, cell, unit * 0.52 / scene.text_scale, PAPER)
    scene.draw(pill(foot.w + 12, foot.h, SOOT), foot)
    total = sum(amount for _, amount in lines[: paid.counted])
    _line(scene, "Payout", total, foot.inset(4, 0), unit * 0.66 / scene.text_scale, GOLD_LIGHT)


def _line(scene: Scene, name: str, amount: int, box: Box, size: float, colour: str) -> None:
    right, left = box.cut_right(box.w * 0.2)
    label(scene, name, left, max(15, size), colour, align=LEFT, role=None)
    label(scene, f"${amount}", right, max(16, size * 1.1), GOLD, "display", RIGHT, role=None)
    scene.say(f"{name} ${amount}", box)


def triumph(scene: Scene, area: Box, view: View) -> None:
    box = area.at_most(620, 440)
    frame(scene, box, PANEL)
    inner = box.inset(24, 18)
    face, words = inner.columns((1, 1.8), 12) if box.w > 1.7 * box.h else inner.rows((1, 1.15), 4)
    scene.draw(king_portrait(*face.fit(1)[2:], Mood.DELIGHTED), face)
    title, text = words.at_most(words.w, 150 * scene.text_scale).rows((1, 2), 2)
    scene.draw(gold_title(title.w, title.h, "Your Head Is Safe", min(44, title.h * 0.72)), title)
    scene.say("Your head is safe", title, "heading")
    story = (
        f"All {CLASSIC.acts} acts are won, for {figure(view.total)}. The win is yours whatever comes next."
    )
    label(scene, f"{story} Will you give an encore?", text, 18)


def pack(scene: Scene, table: "JesterTable", area: Box) -> None:
    view = table.shown.view
    head, rest = area.at_most(900, 400 + 60 * scene.text_scale).cut_top(clamp(area.h * 0.12, 26, 52), 4)
    words = f"Choose one {view.shop.pack[0].shelf}"
    scene.draw(gold_title(head.w, head.h + 4, words.title(), min(36, head.h * 0.76)), head)
    scene.say(words, head, "heading")
    cells = rest.columns(len(view.shop.pack), 8) if rest.w >= 440 else rest.rows(len(view.shop.pack), 6)
    for choice, (ware, cell) in enumerate(zip(view.shop.pack, cells, strict=True)):
        _tile(scene, table, ware, choice, cell)


def shelves(scene: Scene, table: "JesterTable", area: Box) -> None:
    offers, gap = table.shown.view.offers, clamp(area.h * 0.018, 4, 12)
    rest = len(offers) - _JESTERS
    if area.w >= 440:
        upper, lower = area.at_most(area.w, 620).rows((1.4 if 300 < area.h < 520 else 1.15, 1), gap)
        tiles, cells = upper.columns(_JESTERS, gap), lower.inset(4, gap / 2).columns(rest)
    elif area.h >= 380:
        upper, lower = area.rows(2, gap)
        first, second = lower.inset(4, 5).rows(2)
        half = -(-rest // 2)
        tiles, cells = upper.columns(_JESTERS, 6), first.columns(half) + second.columns(rest - half)
    else:
        lower, upper = area.cut_bottom(108 if area.h >= 296 else 70, gap)
        tiles, cells = upper.rows(_JESTERS, gap), lower.inset(0, 3).columns(rest)
    scene.draw(pill(lower.w, lower.h, PANEL), lower, alpha=_GLASSY)
    for place, (ware, box) in enumerate(zip(offers, tiles + cells, strict=True)):
        if ware is None:
            _gap(scene, box, is_tile=place < _JESTERS)
        else:
            (_tile if place < _JESTERS else _cell)(scene, table, ware, place, box)


def _gap(scene: Scene, box: Box, *, is_tile: bool) -> None:
    if is_tile:
        scene.draw(pill(box.w, box.h, SOOT), box, alpha=0.55)
    else:
        box = _split(box)[0]
        empty_slot(scene, box, 0.3)
    label(scene, "Sold", box, 15 if is_tile else 12, MUTED, "bold", role=None)


def _split(cell: Box) -> tuple[Box, Box]:
    """A small ware's card, and the room for its caption."""
    is_roomy, is_wide = cell.h >= 220 and cell.w >= 105, cell.w >= 86 and cell.h < 150
    caption = cell.h * 0.36 if is_roomy else 19 if is_wide else 32 * (cell.w >= 48 and cell.h >= 90)
    width = min(_LARGEST, cell.w - (6 if cell.w < 60 else 12), (cell.h - caption - 8) * CARD)
    face, words = cell.centred(cell.w, width / CARD + caption).moved(0, 4).cut_top(width / CARD)
    return face.centred(width, face.h), words.inset(7 if is_roomy else 2 * (cell.w >= 80), 1 + 4 * is_roomy)


def _cell(scene: Scene, table: "JesterTable", ware: Ware, place: int, cell: Box) -> None:
    """A card, over its text if there is room, or else its gist."""
    view, (face, words) = table.shown.view, _split(cell)
    _offer(scene, table, ware, place, face, cell)
    text, gist, scale = view.ruleset.goods[ware].text, narration.gist(view, ware), scene.text_scale
    size, lines, cut = fit(text, "body", round(14 * scale), round(words.w), round(words.h))
    if words.h > 60 and not cut:
        label(scene, text, words.cut_top(block_height(len(lines), size) + 1)[0], size / scale, role=None)
    elif words.h > 0 and not fit(gist, "bold", 13, round(words.w), round(words.h))[2]:
        label(scene, gist, words, min(12 + (cell.w > 100), cell.w / 6.6 / scale), PAPER, "bold", role=None)


def _tile(scene: Scene, table: "JesterTable", ware: Ware, place: int, box: Box) -> None:
    """A card with its name and text beside or under it, so that the choice can be made at a glance."""
    scene.draw(pill(box.w, box.h, PANEL), box, alpha=_GLASSY)
    pad = clamp(min(box.w, box.h) * 0.05, 4, 14)
    inner = box.inset(pad)
    if box.h > box.w * 0.85:
        top, words = inner.moved(0, 4).cut_top(
            min(inner.h * (0.47 + 0.13 * (box.w > 230)), 1.3 * _LARGEST / CARD)
        )
        face, words, align = top.fit(), words.inset(0, 3).moved(0, pad / 3), CENTRE
    else:
        left, words = inner.cut_left(
            min(inner.h * CARD, inner.w * 0.3, inner.w - _NAME_ROOM, _LARGEST), pad + 5
        )
        face, words, align = left.fit(), words._replace(w=words.w - 3 * (box.w > 300)).inset(0, 2 - pad), LEFT
    _offer(scene, table, ware, place, face, box)
    _describe(scene, table.shown.view, ware, words, align)


def _describe(scene: Scene, view: View, ware: Ware, box: Box, align: float) -> None:
    """The name, and the fullest account that fits under it."""
    goods, scale = view.ruleset.goods[ware], scene.text_scale
    size = round(clamp(min(box.w / 8, box.h / 4), 12, 17) * scale)
    name_size, name_lines, cut = fit(
        goods.name, "display", size + 3, round(box.w), min(size + 3, box.h / 3.4)
    )
    if cut:
        name_size, name_lines, _ = fit(goods.name, "display", 13, round(box.w), round(box.h / 2))
    head, gap = block_height(len(name_lines), name_size), min(8, size / 3)
    for text in (narration.about(view, ware), goods.text, "Tap to read."):
        fitted, lines, cut = fit(text, "body", size, round(box.w), int(box.h - head - gap - 1))
        if not cut:
            break
    body = block_height(len(lines), fitted) + 1
    block = box.centred(box.w, head + gap + body)
    if align == CENTRE:  # names line up along a row of tiles
        block = block._replace(y=min(block.y, box.y + gap))
    top, bottom = block.cut_top(head, gap)
    label(scene, goods.name, top, name_size / scale, GOLD, "display", align, role=None)
    label(scene, text, bottom, fitted / scale, align=align, role=None)


def _offer(scene: Scene, table: "JesterTable", ware: Ware, place: int, face: Box, reach: Box) -> None:
    view = table.shown.view
    key, name, price = ware_key(ware, view.items), view.ruleset.goods[ware].name, view.price(ware)
    picture, about, over = ware_card(face.w, face.h, ware), narration.about(view, ware), []
    if not view.shop.pack:
        colour = DAMAGE if check_price(view, price) else GOLD
        sticker = tag(f"${price}", colour, round(clamp(face.w / 5, 12, 19)))
        over, about = (
            [Layer(sticker, face.w / 2 - sticker.width * 0.36, -face.h / 2 + 5)],
            f"${price}. {about}",
        )
    hidden = Pose(face.cx, face.cy - 12, face.w * 0.9, 0, 0)
    card(
        scene,
        key,
        picture,
        face,
        glow=CANDLE if key in table.hinted else None,
        over=over,
        enter=hidden,
        leave=hidden,
        back=back(face.w, face.h),
        delay=DEAL_GAP * place,
        z=6,
    )
    scene.add(Control(key, name, reach, partial(table.consider, ware, place), tip=Tip(name, about)))
