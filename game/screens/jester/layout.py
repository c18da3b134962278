"""Where everything lies: stacked in portrait, and otherwise beside a royal box that is compact or grand."""

from dataclasses import dataclass
from functools import lru_cache

from game.rules.jester.hands import MAX_PLAYED
from game.screens.table import TOOLS_WIDTH
from game.ui.cards import LIFT, Row
from game.ui.geometry import CARD, STRIP, TOUCH, Box, clamp

_NARROWEST = 50  # of a card in a hand that does not scroll


@dataclass(frozen=True, kw_only=True, eq=False)
class Layout:
    """`layout` gives the same object for the same window, so parts compare layouts by identity."""

    title: Box
    rules: Box
    tools: Box
    king: Box
    speech: Box
    rail: Box  # the front of the royal box, which holds the next two
    favour: Box
    meter: Box
    score: Box
    purse: Box
    boss: Box | None  # an upright shop would rather have the room
    readout: Box
    jesters: Box
    items: Box
    mat: Box  # where cards park and are played
    stage: Box  # the mat and the readout together
    hand: Box
    card_width: float
    counter: Box  # the shop, in place of the mat and the hand
    bar: Box  # the buttons under the thumb
    upper_bar: Box | None = None  # in an act, the lesser buttons, where one row cannot hold them all
    royal_box: Box | None = None  # the curtained column at the side
    is_grand: bool = False
    fool: Box | None = None
    deck: Box | None = None
    props: Box | None = None
    rankings: Box | None = None  # unfolded under the buttons


@lru_cache(maxsize=8)
def layout(
    safe: Box,
    text_scale: float,
    jester_slots: int,
    mask_slots: int,
    *,
    unfolded: bool,
    few_buttons: bool,
    shopping: bool,
) -> Layout:
    if safe.h > safe.w:
        return _stacked(safe, text_scale, jester_slots, mask_slots, few_buttons, shopping)
    return _beside(safe, text_scale, jester_slots, mask_slots, unfolded, shopping)


@lru_cache(maxsize=16)
def fan_row(places: Layout, count: int) -> Row:
    """The hand. Cards narrow to keep a strip of each in reach; past that the row scrolls."""
    box = places.hand.inset(0, places.card_width * 0.03)
    beside_strips = box.w - STRIP * (count - 1)
    width = min(beside_strips, places.card_width)
    if width < min(_NARROWEST, places.card_width):  # it scrolls whatever their size
        width = places.card_width
    margin = clamp((beside_strips - width) / 2, 0, width * 0.08)
    return Row.of(box.inset(margin, 0), count, width, -width * 0.1)


@lru_cache(maxsize=16)
def mat_row(places: Layout, count: int) -> Row:
    mat = places.mat
    width = min(places.card_width, (mat.h - 4) * CARD, (mat.w - 16) / MAX_PLAYED - 6)
    return Row.of(mat.centred(mat.w, width / CARD), count, width, width * 0.1, least=0)


def _stacked(
    safe: Box, text_scale: float, jester_slots: int, mask_slots: int, few_buttons: bool, shopping: bool
) -> Layout:
    tallness = clamp((safe.h - 568) / (844 - 568), 0, 1)
    zoom = max(1, min(safe.w / 390, safe.h / 844))
    lack = clamp(568 - safe.h, 0, 24)  # a browser's bars may leave a small phone even less
    more = 20 * (text_scale - 1) * tallness

    def size(least: float, full: float) -> float:
        return (least + (full - least) * tallness) * zoom

    gap = size(4, 8)
    header, rest = safe.inset(size(6, 8), gap).cut_top(TOUCH + 20 * (zoom - 1), gap)
    tools, header = header.cut_right(TOOLS_WIDTH, 6)
    rules, title = header.cut_right(TOUCH, 6)
    balcony, rest = rest.cut_top(size(88, 136) + more, gap)
    rail, above = balcony.cut_bottom(size(20, 24))
    king, figures = above.cut_left(min(above.h + 6, above.w * 0.3), 2)
    score, speech = figures.cut_bottom(size(30, 48))
    purse, score = score.cut_right(size(68, 84), 4)
    favour, meter = rail.cut_left(max(84, king.w))
    slots = jester_slots + mask_slots
    boss = None
    if shopping and rest.w >= slots * (STRIP + 4) + 8:
        shelf, rest = rest.cut_top(min(size(64, 108), (rest.w / slots - 6) / CARD + 14), gap)
        jesters, items = shelf.columns((jester_slots, mask_slots + 0.1), gap)
    else:
        strip, rest = rest.cut_top(size(52, 68) + more, gap)
        items, boss = strip.cut_right(mask_slots * max(38, size(52, 68) * CARD) + 8, gap)
        tallest = (rest.w / jester_slots - 6) / CARD + 10
        jesters, rest = rest.cut_top(min(size(64, 108) - lack / 2, tallest), gap)
    bar, counter = rest.cut_bottom(size(48, 56), gap)
    upper_bar, rest = (None, counter) if few_buttons else counter.cut_bottom(TOUCH * zoom)
    card_width = min(size(54, 88) - lack / 3, safe.w * (0.23 if zoom == 1 else 0.15))
    hand, stage = rest.cut_bottom(card_width / CARD * (1 + LIFT) + size(2, 12))
    readout, mat = stage.cut_top(size(44, 58) + more / 2, gap / 2)
    return Layout(
        title=title,
        rules=rules.centred(TOUCH, TOUCH),
        tools=tools.centred(TOOLS_WIDTH, TOUCH),
        king=king.cut_bottom(king.w)[0],
        speech=speech,
        rail=rail,
        favour=favour,
        meter=meter,
        score=score,
        purse=purse,
        boss=boss,
        readout=readout,
        jesters=jesters,
        items=items,
        mat=mat,
        stage=stage,
        hand=hand,
        card_width=card_width,
        counter=counter,
        bar=bar,
        upper_bar=upper_bar,
    )


def _beside(
    safe: Box, text_scale: float, jester_slots: int, mask_slots: int, unfolded: bool, shopping: bool
) -> Layout:
    grand = safe.h >= 520
    gap = clamp(safe.h * 0.016, 8, 14) if grand else 4
    whole = safe.inset(gap + 2, gap).at_most(1680, 1040)
    if grand:
        width = clamp(whole.w * 0.235, 250, 340) * (1 + (text_scale - 1) / 4)
    else:
        width = clamp(whole.w * 0.27, TOOLS_WIDTH + TOUCH + 6, 224)
    side, main = whole.cut_left(width, gap + (4 if grand else 14))
    tools, column = (side.inset(8, 4) if grand else side).cut_bottom(TOUCH, gap)
    rules, tools = tools.cut_left((tools.w - 18) / 4, 6)
    if grand:
        title, speech, king, rail, score, meter, purse, boss = column.rows((8, 10, 32, 3.8, 10, 3.4, 8, 17))
        king = king.cut_bottom(min(king.w, king.h))[0].fit(1)
        speech = speech.inset(0, 2)
        favour = rail.at_most(200)
        purse = purse.at_most(150, purse.h * 0.8)
    else:
        title, seat, rail, score, meter, boss = column.rows((36, 88, 22, 38, 20, 72))
        king, speech = seat.cut_left(min(seat.h, seat.w * 0.4))
        king = king.cut_bottom(king.w)[0]
        speech = speech.inset(0, 3)
        favour = rail.at_most(150)
        purse, score = score.cut_right(68, 4)
        boss = boss.cut_top(4)[1]
    rankings = None
    if grand and unfolded:
        rankings, main = main.cut_bottom(clamp(main.h * 0.1, 72, 92), gap)
    share = 0.16 if shopping and not grand else 0.205  # a short window's shop needs every line
    shelf, rest = main.cut_top(min(main.h * share, main.w / (jester_slots + mask_slots) / CARD), gap)
    jesters, items = shelf.columns((jester_slots, mask_slots + 0.1), gap * 1.5)
    bar, counter = rest.cut_bottom(clamp(safe.h * 0.07, TOUCH + 2, 62), gap)
    card_width = min(main.h * (0.142 if grand else 0.187), main.w * 0.14)
    hand, stage = counter.cut_bottom(card_width / CARD * (1 + LIFT) + gap)
    deck = props = fool = None
    if grand and main.w > 800:
        left, stage, right = stage.columns((1.3, 5.2, 1.3))
        pile = min(card_width * 0.66, (right.h / 2 - 24) * CARD)
        props, deck = (half.centred(pile, pile / CARD) for half in right.rows(2))
        fool = left.cut_bottom(left.w)[0]
    if grand:
        readout, mat = stage.cut_top(clamp(stage.h * 0.26, 50, 84), gap)
        readout = readout.at_most(560)
    else:
        readout, mat = stage.cut_left(clamp(stage.w * 0.3, 140, 180), gap)
        readout = readout.at_most(readout.w, 96)
    return Layout(
        title=title,
        rules=rules,
        tools=tools,
        king=king,
        speech=speech,
        rail=rail,
        favour=favour,
        meter=meter,
        score=score,
        purse=purse,
        boss=boss,
        readout=readout,
        jesters=jesters,
        items=items,
        mat=mat,
        stage=stage,
        hand=hand,
        card_width=card_width,
        counter=counter,
        bar=bar.at_most(980),
        royal_box=side,
        is_grand=grand,
        fool=fool,
        deck=deck,
        props=props,
        rankings=rankings,
    )
