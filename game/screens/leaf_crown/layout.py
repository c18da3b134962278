"""Where everything lies: stacked when there is height for it, else with the figures beside the royal."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from game.rules.leaf_crown.ruleset import Ruleset
from game.screens.table import TOOLS_WIDTH
from game.ui.cards import LIFT
from game.ui.geometry import CARD, STRIP, TOUCH, Box, clamp

_ROYAL_WIDTH = 250
_LEAST_CARD = 60
_LEAST_SIDE = 86  # beside the royal, for a pile's count and the seal's name
_COUNT_HEIGHT = 22
_SEAL_NAME = 26
_THREE_LINES = 48
_LEAST_FOR_HEIRLOOMS = 118  # the royal's height, for there to be room under its seal
_LEAST_SPEECH = 36
_GUIDE_ARROW = 22
_PILL_SHARES = (1.4, 1, 1, 1.2)
_BUTTON_SHARES = (1.6, 1.35, 0.85, 0.85)


class Use(Enum):
    """A guided deal needs room for its words, and a replay needs none for buttons."""

    PLAY = auto()
    GUIDE = auto()
    REPLAY = auto()


class Pills(NamedTuple):
    score: Box
    deck: Box
    discards: Box
    royals: Box


class Buttons(NamedTuple):
    play: Box
    discard: Box
    rules: Box
    new_run: Box


class Layout(NamedTuple):
    title: Box
    tools: Box
    pills: Pills
    royal: Box
    health: Box
    seal: Box  # the royal's next blow, with its name underneath
    speech: Box
    rule: Box | None
    gift: Box  # of a selected recruit, over whatever lies there
    goal: Box | None
    deck: Box
    discards: Box
    has_piles: bool  # if not, cards still fly to and from `deck` and `discards`
    are_pills_on_piles: bool
    heirlooms: Box
    shield: Box
    combo: Box
    status: Box
    selection: Box | None
    buttons: Buttons
    hand: Box
    card_width: float
    guide: Box
    offer: Box  # it takes the place of all that lies between the pills and the status line
    walls: tuple[Box, Box] | None = None  # for the court's portraits, where there is room
    felt: tuple[Box, Box] | None = None  # likewise for the rules that are printed on the table
    is_speech_in_the_way: bool = False  # with no room above the seal, it lies over the royal's rule


@lru_cache(maxsize=2)
def has_long_rules(ruleset: Ruleset) -> bool:
    """Whether some royal has a second rule, for which the layout `is_wordy`."""
    return any(len(enemy.effects) > 1 for enemy in ruleset.royals)


@lru_cache(maxsize=6)
def layout(
    safe: Box,
    text_scale: float,
    hand_size: int,
    use: Use = Use.PLAY,
    has_cast: bool = False,
    is_offering: bool = False,
    is_wordy: bool = False,
) -> Layout:
    """A mode with a cast needs a place for the royal's rule, and a meter large enough to press."""
    if safe.h >= min(safe.w, 760):
        return _stacked(safe, text_scale, hand_size, use, has_cast, is_wordy)
    places = _flanked(safe, hand_size, use, has_cast)
    if is_offering:
        foot, offer = places.offer.cut_bottom(34, 4)
        status, selection = foot.columns(2, 8)
        return places._replace(offer=offer, status=status, selection=selection)
    return places


def _health_under(royal: Box, height: float, least: float) -> Box:
    return Box.around(royal.cx, royal.bottom + height * 0.3, max(least, royal.w + 16), height)


def _stacked(
    safe: Box, text_scale: float, hand_size: int, use: Use, has_cast: bool, is_wordy: bool
) -> Layout:
    is_short = safe.h < 700
    is_tiny = safe.h < 640
    is_wide = safe.w >= 760
    is_huge = safe.h > 1000
    gap = 4 if is_short else 8
    more = 0 if is_short else 20 * (text_scale - 1)  # height for larger text
    rest = safe.inset(20, 14) if is_wide else safe.inset(8, gap)
    header, rest = rest.cut_top(TOUCH, gap)
    tools, title = header.cut_right(TOOLS_WIDTH, 16 if is_wide else 8)
    if is_wide:
        strip, title = title.cut_right(min(420, title.w - 230))
    else:
        strip, rest = rest.cut_top(26 if is_short else 30, gap)

    widest_unscrolled = safe.w - (hand_size - 1) * STRIP - 6
    card_width = clamp(min(safe.w * 0.23, safe.h * 0.122, widest_unscrolled), _LEAST_CARD, 132)
    hand, rest = rest.cut_bottom(card_width / CARD * (1 + LIFT) + 8, gap / 2)
    column = rest.at_most(760 if is_huge else 620)
    buttons, above_buttons = column.cut_bottom(46 if is_short else 54 + more / 2, gap)
    if use is not Use.REPLAY:
        column = above_buttons
    selection = None
    is_cramped = is_tiny or (is_short and has_cast)
    if not (is_cramped and use is Use.GUIDE):
        selection, column = column.cut_bottom(34 if is_short else 36 + more / 2, gap / 2)
    elif not is_tiny:
        column = column.cut_bottom(_GUIDE_ARROW)[1]
    status, column = column.cut_bottom(32 if is_short else 40 + more, gap / 2)
    if is_tiny and use is Use.GUIDE:
        status = status.cut_left(status.w * 0.22)[1]  # beside the arrow that points at Play Hand
    offer = column if is_wide else column._replace(y=column.y + 2, h=column.h - 2)
    rail, stage = column.cut_bottom(TOUCH if has_cast or not is_short else 38, gap + 2)
    shield, combo = rail.at_most(500).columns((1.2, 1), 6)
    rule = goal = None
    if has_cast:
        usual = 34 if is_short else 40 + more
        rule, stage = stage.cut_bottom(max(usual, _THREE_LINES) if is_wordy else usual, gap)
        rule = rule.at_most(500)

    gift = stage.cut_top(34)[0].at_most(500)

    margin = (rest.w - column.w) / 2 - 24
    has_margins = margin >= 230
    guide = Box(column.right + 24, status.y, min(margin, 380), 130)
    if use is Use.GUIDE and not has_margins:
        guide, stage = stage.cut_top(92 if is_short else 116, gap + 2)
        guide = guide.at_most(460)
    elif not (has_cast and is_tiny):
        goal, stage = stage.cut_top(16 + more / 2, gap)

    bar_height = 22 if is_short else 28
    stage = stage.cut_bottom(bar_height * 0.8)[1]
    widest = min(_ROYAL_WIDTH * 1.3 if is_huge else _ROYAL_WIDTH, stage.w - 2 * (_LEAST_SIDE + 6))
    royal = stage.at_most(widest).fit()
    side = (stage.w - royal.w) / 2 - (20 if is_wide else 6)
    left = Box(stage.x, royal.y, side, royal.h)
    right = left._replace(x=stage.right - side)
    has_piles = royal.h >= 132
    if is_wide:
        deck, discards, counts = _piles_in_a_row(left.cut_bottom(left.h * 0.55)[0])
    else:
        deck, discards, counts = _piles_in_a_column(left)
    score, royals = strip.columns((1, 1.1 if safe.w < 360 else 1.5), 6)
    pills = Pills(score, *counts, royals)
    speech, seal, heirlooms = _beside_royal(right, has_cast and royal.h >= _LEAST_FOR_HEIRLOOMS)
    health = _health_under(royal, bar_height, 124)
    is_speech_in_the_way = speech.h < _LEAST_SPEECH
    if is_speech_in_the_way:
        speech = Box(royal.cx - 20, health.bottom + 2, stage.right - royal.cx + 20, _LEAST_SPEECH + 6)
    return Layout(
        title=title,
        tools=tools,
        pills=pills,
        royal=royal,
        health=health,
        seal=seal,
        speech=speech,
        rule=rule,
        gift=gift,
        goal=goal,
        deck=deck,
        discards=discards,
        has_piles=has_piles,
        are_pills_on_piles=True,
        heirlooms=heirlooms,
        shield=shield,
        combo=combo,
        status=status,
        selection=selection,
        buttons=Buttons(*buttons.columns(_BUTTON_SHARES, 8 if is_wide else 5)),
        hand=Box(safe.x, hand.y, safe.w, hand.h - 8),
        card_width=card_width,
        guide=guide,
        offer=offer._replace(x=rest.x, w=rest.w).at_most(780),
        walls=_margins(Box(rest.x, royal.y - 20, rest.w, royal.h * 0.66), margin) if has_margins else None,
        felt=_margins(Box(rest.x, buttons.bottom - 226, rest.w, 220), margin) if has_margins else None,
        is_speech_in_the_way=is_speech_in_the_way,
    )


def _margins(row: Box, margin: float) -> tuple[Box, Box]:
    width = min(margin, 290)
    row = row.at_most(row.w - 2 * (margin - width) + 24)
    return row.cut_left(width)[0], row.cut_right(width)[0]


def _piles_in_a_row(room: Box) -> tuple[Box, Box, tuple[Box, Box]]:
    """The deck, the discards, and the count that lies under each."""
    left, right = (cell.cut_bottom(_COUNT_HEIGHT, 3) for cell in room.at_most(190, 140).columns(2, 6))
    return left[1].at_most(80).fit(), right[1].at_most(80).fit(), (left[0], right[0])


def _piles_in_a_column(room: Box) -> tuple[Box, Box, tuple[Box, Box]]:
    upper, lower = (cell.at_most(96, 124).cut_bottom(_COUNT_HEIGHT, 2) for cell in room.rows(2, 6))
    return upper[1].inset(0, 2).fit(), lower[1].inset(0, 2).fit(), (upper[0], lower[0])


def _beside_royal(room: Box, has_heirlooms: bool) -> tuple[Box, Box, Box]:
    """The royal's speech, its seal, and under those the player's heirlooms."""
    heirlooms, above = room.cut_bottom(clamp(room.h * 0.22, 44, 76) if has_heirlooms else 0)
    size = clamp(room.h * 0.33, 52, 104)
    seal, speech = above.cut_bottom(min(above.h, size + _SEAL_NAME), 2)
    if not has_heirlooms and room.h > 200:
        seal = seal.moved(0, -room.h * 0.14)
        speech = speech._replace(h=speech.h - room.h * 0.14)
    seal = seal._replace(w=min(seal.w, max(_LEAST_SIDE + 10, size + 20)))
    return Box(speech.x - 18, speech.y, speech.w + 22, speech.h), seal, heirlooms


def _flanked(safe: Box, hand_size: int, use: Use, has_cast: bool) -> Layout:
    is_roomy = safe.h >= 570
    gap = 10 if is_roomy else 5
    header, rest = safe.inset(16 if is_roomy else 8, gap).at_most(1200).cut_top(TOUCH, gap)
    tools, header = header.cut_right(TOOLS_WIDTH, 10)
    strip, title = header.cut_right(min(400, header.w * 0.66), 8)

    bottom, stage = rest.cut_bottom(clamp(safe.h * 0.31, 2 * TOUCH + 12, 190), 6)
    keys, hand = bottom.cut_right(clamp(safe.w * 0.29, 196, 270), 10)
    if use is Use.REPLAY:
        hand = bottom
    upper, lower = keys.cut_bottom(min(keys.h - 4, 124))[0].rows(2, 6)
    rules, new_run = upper.columns(2, 6)
    discard, play = lower.columns((1, 1.2), 6)
    tallest = (hand.h - 4) / (1 + LIFT) * CARD
    side_by_side = (hand.w - 12) // hand_size

    bar_height = 28 if is_roomy else 22
    royal = stage.cut_bottom(bar_height * 0.8)[1].at_most(_ROYAL_WIDTH).fit()
    seal_width = 112 if is_roomy else _LEAST_SIDE
    royal = royal.moved(-seal_width / 2 + 4, 0)
    beside = Box(royal.right + 6, royal.y, seal_width, royal.h)
    speech, seal, _ = _beside_royal(beside, has_heirlooms=False)
    side = min(340, royal.x - stage.x - 16)
    left = Box(royal.x - 16 - side, stage.y, side, stage.h).at_most(side, 290)
    right = left._replace(x=beside.right + 2)

    rule = goal = None
    if has_cast:
        rule, left = left.cut_top(64 if is_roomy or side < 240 else 48, gap)
    if is_roomy or not has_cast:
        goal, left = left.cut_top(20, gap)
    if is_roomy or side < 290:
        shield, left = left.cut_top(TOUCH, gap) if is_roomy else left.cut_top(32, 1)
        combo, status = left.cut_top(TOUCH, gap if is_roomy else 0)
    else:
        rail, status = left.cut_top(TOUCH, gap)
        shield, combo = rail.columns((1.6, 1), 6)
    status = status.cut_bottom(min(status.h, 76))[0]
    selection, free = right.cut_bottom(76 if is_roomy else 46, gap)
    heirlooms, free = free.cut_bottom((40 if is_roomy else 30) if has_cast else 0, 2)
    deck, discards, counts = _piles_in_a_row(free.cut_right(min(free.w, 190))[0])
    is_guided = use is Use.GUIDE
    score, royals = strip.columns((1, 1.5), 6)
    # A guide's words take the place of the piles, so their counts join the score.
    pills = Pills(*strip.columns(_PILL_SHARES, 6)) if is_guided else Pills(score, *counts, royals)
    return Layout(
        title=title,
        tools=tools,
        pills=pills,
        royal=royal,
        health=_health_under(royal, bar_height, 124),
        seal=seal,
        speech=speech._replace(w=max(speech.w, deck.x - speech.x - 8)),
        rule=rule,
        gift=right.cut_top(50)[0],
        goal=goal,
        deck=deck,
        discards=discards,
        has_piles=not is_guided,
        are_pills_on_piles=not is_guided,
        heirlooms=heirlooms,
        shield=shield,
        combo=combo,
        status=status,
        selection=None if is_guided else selection,
        buttons=Buttons(play, discard, rules, new_run),
        hand=Box(hand.x - 4, hand.y, hand.w + 4, hand.h - 4),
        card_width=min(tallest, side_by_side) if side_by_side >= _LEAST_CARD else tallest,
        guide=right,
        offer=stage,
    )
