"""Where everything lies: stacked when there is height for it, else with the figures beside the royal."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from game.screens.table import TOOLS_WIDTH
from game.ui.cards import LIFT
from game.ui.geometry import CARD, STRIP, TOUCH, Box, clamp

_ROYAL_WIDTH = 250
_LEAST_CARD = 60
_GUIDE_HEIGHT = 120
_PILL_SHARES = (1.5, 1, 1, 1)


class Use(Enum):
    """A guided deal needs room for its words, and a replay needs none for buttons."""

    PLAY = auto()
    GUIDE = auto()
    REPLAY = auto()


class Buttons(NamedTuple):
    play: Box
    discard: Box
    rules: Box
    new_run: Box


@dataclass(frozen=True, kw_only=True, eq=False)
class Layout:
    title: Box
    tools: Box
    pills: list[Box]  # Score, Deck, Discard, Royal
    royal: Box
    deck: Box
    discards: Box
    has_piles: bool  # if not, cards still fly to and from `deck` and `discards`
    to_beat: Box
    tags: list[Box]  # Health, Attack, Shield, Combo
    meter: Box
    status: Box
    selection: Box
    buttons: Buttons
    hand: Box
    card_width: float
    guide: Box
    boards: tuple[Box, Box] | None = None  # the suit powers and the court, where there is room


@lru_cache(maxsize=4)
def layout(safe: Box, text_scale: float, hand_size: int, use: Use = Use.PLAY) -> Layout:
    if safe.h >= min(safe.w, 760):
        return _stacked(safe, text_scale, hand_size, use)
    return _flanked(safe, hand_size, use)


def _stacked(safe: Box, text_scale: float, hand_size: int, use: Use) -> Layout:
    short = safe.h < 700
    wide = safe.w >= 760
    huge = safe.h > 1000
    gap = 4 if short else 8
    more = 0 if short else 28 * (text_scale - 1)  # height for larger text
    rest = safe.inset(20, 14) if wide else safe.inset(8, gap)
    header, rest = rest.cut_top(TOUCH + 4 if wide else TOUCH, gap)
    tools, title = header.cut_right(TOOLS_WIDTH, 16 if wide else 8)
    if wide:
        pills, title = title.cut_right(min(440, title.w - 230))
    else:
        pills, rest = rest.cut_top(40 if short else 46 + more / 2, gap)

    widest_unscrolled = safe.w - (hand_size - 1) * STRIP - 6
    card_width = clamp(min(safe.w * 0.23, safe.h * 0.135, widest_unscrolled), _LEAST_CARD, 132)
    hand, rest = rest.cut_bottom(card_width / CARD * (1 + LIFT) + 8, gap)
    column = rest.at_most(760 if huge else 620)
    buttons, above_buttons = column.cut_bottom(48 if short else 56 + more / 2, gap)
    if use is not Use.REPLAY:
        column = above_buttons
    selection, column = column.cut_bottom(38 if short else 42 + more / 2, gap / 2)
    status, column = column.cut_bottom(34 if short else 44 + more, gap / 2)
    meter, column = column.cut_bottom(10 if short else 14, gap)
    tags, column = column.cut_bottom(38 if short else 44 + more / 2, gap + 4)
    to_beat, stage = column.cut_top(18 + more / 2, gap / 2)

    margin = (rest.w - column.w) / 2 - 24
    boards = _boards(Box(rest.x, stage.y, rest.w, tags.bottom - stage.y), margin)
    guide = Box(column.right + 24, status.y, min(margin, 380), _GUIDE_HEIGHT)
    is_guide_beside = False
    if use is Use.GUIDE and not boards:
        is_guide_beside = column.h < 290
        if is_guide_beside:
            stage, guide = column.cut_left(min(column.w * 0.3, column.h * CARD), 10)
            guide = guide.at_most(guide.w, 170)
        else:
            guide, stage = column.cut_top(_GUIDE_HEIGHT + more, gap + 4)
            guide = guide.at_most(460)

    royal = stage.at_most(min(_ROYAL_WIDTH * 1.3 if huge else _ROYAL_WIDTH, safe.w * 0.58)).fit()
    if is_guide_beside:
        _, deck, discards, _ = (pill.centred(20, 28) for pill in pills.columns(_PILL_SHARES, 6))
    else:
        deck, discards = _piles_beside(royal, stage)
    return Layout(
        title=title,
        tools=tools,
        pills=pills.columns(_PILL_SHARES, 6),
        royal=royal,
        deck=deck,
        discards=discards,
        has_piles=not is_guide_beside,
        to_beat=to_beat._replace(y=royal.y - to_beat.h - gap / 2),
        tags=tags.at_most(460).columns(4, 6),
        meter=meter.at_most(460),
        status=status,
        selection=selection,
        buttons=Buttons(*buttons.columns((1.35, 1.35, 0.9, 1), 8 if wide else 6)),
        hand=Box(safe.x, hand.y, safe.w, hand.h - 8),
        card_width=card_width,
        guide=guide,
        boards=boards,
    )


def _boards(row: Box, margin: float) -> tuple[Box, Box] | None:
    if margin < 230:
        return None
    row = row.at_most(1280, 400)
    width = min(margin, 280)
    return row.cut_left(width)[0], row.cut_right(width)[0]


def _piles_beside(royal: Box, stage: Box) -> tuple[Box, Box]:
    side = (stage.w - royal.w) / 2
    width = min(side - 18, royal.w * 0.42)
    reach = royal.w / 2 + min(side / 2, width / 2 + 48)
    pile = royal.centred(width, width / CARD)
    return pile.moved(-reach, 0), pile.moved(reach, 0)


def _flanked(safe: Box, hand_size: int, use: Use) -> Layout:
    roomy = safe.h >= 570
    gap = 10 if roomy else 5
    header, rest = safe.inset(16 if roomy else 8, gap).at_most(1200).cut_top(TOUCH, gap)
    tools, header = header.cut_right(TOOLS_WIDTH, 10)
    pills, title = header.cut_right(min(400, header.w * 0.66), 8)

    bottom, stage = rest.cut_bottom(clamp(safe.h * 0.31, 2 * TOUCH + 12, 190), 8)
    keys, hand = bottom.cut_right(clamp(safe.w * 0.29, 196, 270), 10)
    if use is Use.REPLAY:
        hand = bottom
    upper, lower = keys.cut_bottom(min(keys.h - 4, 124))[0].rows(2, 6)
    rules, new_run = upper.columns(2, 6)
    discard, play = lower.columns(2, 6)
    tallest = (hand.h - 4) / (1 + LIFT) * CARD
    side_by_side = (hand.w - 12) // hand_size

    royal = stage.cut_bottom(6)[1].at_most(_ROYAL_WIDTH).fit()  # its health bar hangs below it
    side = min(340, (stage.w - royal.w) / 2 - 16)
    left = Box(royal.x - 16 - side, stage.y, side, stage.h).at_most(side, 270)
    right = left._replace(x=royal.right + 16)
    to_beat, left = left.cut_top(24 if roomy else 20, gap)
    tags, left = left.cut_top(110 if roomy else 46, gap + 2)
    meter, status = left.cut_top(14, gap)
    tag_rows = tags.rows(2 if roomy else 1, 6)
    selection, free = right.cut_bottom(76 if roomy else 46, gap)
    pile_height = min(112, free.h - 32)
    piles = free.at_most(pile_height * 2.4).moved(0, -11).columns(2)
    deck, discards = (cell.centred(pile_height * CARD, pile_height) for cell in piles)
    return Layout(
        title=title,
        tools=tools,
        pills=pills.columns(_PILL_SHARES, 6),
        royal=royal,
        deck=deck,
        discards=discards,
        has_piles=use is not Use.GUIDE,
        to_beat=to_beat,
        tags=[tag for row in tag_rows for tag in row.columns(4 // len(tag_rows), 6)],
        meter=meter,
        status=status,
        selection=selection,
        buttons=Buttons(play, discard, rules, new_run),
        hand=Box(hand.x - 4, hand.y, hand.w + 4, hand.h - 4),
        card_width=min(tallest, side_by_side) if side_by_side >= _LEAST_CARD else tallest,
        guide=free,
    )
