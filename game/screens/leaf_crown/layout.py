"""Where everything lies: stacked when there is height for it, else with the figures beside the royal."""

from dataclasses import dataclass
from functools import lru_cache

from game.rules.leaf_crown.content import HAND_SIZE
from game.screens.table import TOOLS_WIDTH
from game.ui.cards import LIFT
from game.ui.geometry import CARD, STRIP, TOUCH, Box, clamp

_ROYAL_WIDTH = 250
_LEAST_CARD = 60


@dataclass(frozen=True, kw_only=True)
class Layout:
    title: Box
    tools: Box
    pills: list[Box]
    royal: Box
    deck: Box
    discards: Box
    to_beat: Box
    tags: list[Box]
    meter: Box
    status: Box
    selection: Box
    buttons: list[Box]  # Play Hand, Discard Selected, Rules, New Run
    hand: Box
    card_width: float
    guide: Box
    boards: tuple[Box, Box] | None = None  # the suit powers and the court, where there is room
    has_piles: bool = True


@lru_cache(maxsize=4)
def layout(safe: Box, text_scale: float) -> Layout:
    return _stacked(safe, text_scale) if safe.h >= min(safe.w, 760) else _flanked(safe)


def _stacked(safe: Box, text_scale: float) -> Layout:
    short, wide = safe.h < 700, safe.w >= 760
    gap = 4 if short else 8
    more = 0 if short else 28 * (text_scale - 1)
    rest = safe.inset(20 if wide else 8, 14 if wide else gap)
    header, rest = rest.cut_top(TOUCH + 4 * wide, gap)
    tools, title = header.cut_right(TOOLS_WIDTH, 16 if wide else 8)
    if wide:
        pills, title = title.cut_right(min(440, title.w - 230))
    else:
        pills, rest = rest.cut_top(40 if short else 46 + more / 2, gap)
    whole_hand = safe.w - (HAND_SIZE - 1) * STRIP - 6  # the widest card that needs no scrolling
    card_width = clamp(min(safe.w * 0.23, safe.h * 0.135, whole_hand), _LEAST_CARD, 132)
    hand, rest = rest.cut_bottom(card_width / CARD * (1 + LIFT) + 8, gap)
    column = rest.at_most(760 if safe.h > 1000 else 620)
    buttons, column = column.cut_bottom(48 if short else 56 + more / 2, gap)
    selection, column = column.cut_bottom(34 if short else 40 + more / 2, gap / 2)
    status, column = column.cut_bottom((34 if short else 44) + more, gap / 2)
    meter, column = column.cut_bottom(10 if short else 14, gap)
    tags, column = column.cut_bottom(38 if short else 44 + more / 2, gap + 2)
    to_beat, stage = column.cut_top(18 + more / 2, gap / 2)
    royal = stage.at_most(min(_ROYAL_WIDTH * (1.3 if safe.h > 1000 else 1), safe.w * 0.58)).fit()
    side = (stage.w - royal.w) / 2
    pile = min(side - 18, royal.w * 0.42)
    reach = royal.w / 2 + min(side / 2, pile / 2 + 48)
    outer = (rest.w - column.w) / 2 - 24
    around = Box(rest.x, stage.y, rest.w, tags.bottom - stage.y).at_most(1280, 380)
    board = min(outer, 280)
    boards = (around.cut_left(board)[0], around.cut_right(board)[0]) if board >= 230 else None
    guide = Box(to_beat.cx - 230, to_beat.y, 460, 90) if wide else pills._replace(h=to_beat.bottom - pills.y)
    guide = Box(column.right + 24, status.y, min(outer, 380), 120) if boards else guide
    return Layout(
        title=title,
        tools=tools,
        pills=pills.columns((1.5, 1, 1, 1), 6),
        royal=royal,
        deck=Box.around(royal.cx - reach, royal.cy, pile, pile / CARD),
        discards=Box.around(royal.cx + reach, royal.cy, pile, pile / CARD),
        to_beat=to_beat._replace(y=royal.y - to_beat.h - gap / 2),
        tags=tags.at_most(460).columns(4, 6),
        meter=meter.at_most(460),
        status=status,
        selection=selection,
        buttons=buttons.columns((1.35, 1.35, 0.9, 1), 8 if wide else 6),
        hand=Box(safe.x, hand.y, safe.w, hand.h - 8),
        card_width=card_width,
        guide=guide,
        boards=boards,
    )


def _flanked(safe: Box) -> Layout:
    roomy = safe.h >= 570
    gap = 10 if roomy else 5
    header, rest = safe.inset(16 if roomy else 8, gap).at_most(1200).cut_top(TOUCH, gap)
    tools, header = header.cut_right(TOOLS_WIDTH, 10)
    pills, title = header.cut_right(min(400, header.w * 0.66), 8)
    bottom, stage = rest.cut_bottom(clamp(safe.h * 0.31, 2 * TOUCH + 12, 190), gap / 2)
    keys, hand = bottom.cut_right(clamp(safe.w * 0.29, 196, 270), 10)
    upper, lower = keys.cut_bottom(min(keys.h - 4, 124))[0].rows(2, 6)
    royal = stage.at_most(_ROYAL_WIDTH).fit()
    side = min(340, (stage.w - royal.w) / 2 - 20)
    left = Box(royal.x - 20 - side, stage.y, side, stage.h)
    right = left._replace(x=royal.right + 20)
    deck, discards = (Box.around(column.cx, stage.y + 62, 70, 98) for column in (left, right))
    if roomy:
        left, right = (column.cut_top(124)[1] for column in (left, right))
    else:
        _, deck, discards, _ = (pill.centred(20, 28) for pill in pills.columns((1.5, 1, 1, 1), 6))
    to_beat, left = left.at_most(side, 170).cut_top(24, 6)
    meter, tags = left.cut_bottom(14, 10)
    selection, status = right.at_most(side, 190).cut_bottom(76, 6)
    guide_top = max(stage.y, selection.y - 134)
    tallest, side_by_side = (hand.h - 4) / (1 + LIFT * 0.6) * CARD, (hand.w - 12) // HAND_SIZE
    return Layout(
        title=title,
        tools=tools,
        pills=pills.columns((1.5, 1, 1, 1), 6),
        royal=royal,
        deck=deck,
        discards=discards,
        to_beat=to_beat,
        tags=[tag for row in tags.rows(2, 6) for tag in row.columns(2, 6)],
        meter=meter,
        status=status,
        selection=selection,
        buttons=[*reversed(lower.columns(2, 6)), *upper.columns(2, 6)],
        hand=Box(hand.x - 4, hand.y, hand.w + 4, hand.h - 6),
        card_width=min(tallest, side_by_side) if side_by_side >= _LEAST_CARD else tallest,
        guide=Box(right.x, guide_top, right.w, selection.y - 4 - guide_top),
        has_piles=roomy,
    )
