"""Where everything lies: stacked when the screen is upright, else with the players beside their boards."""

from dataclasses import dataclass
from functools import lru_cache

from game.screens.clash.art.tokens import TOKEN
from game.screens.table import TOOLS_WIDTH
from game.ui.cards import LIFT, Row
from game.ui.geometry import CARD, STRIP, TOUCH, Box, clamp

_LEGIBLE = 58  # of a card in the hand: cards shrink a little to keep this much showing
_LEAST_DRAFTED = 84  # the width of a card on offer beside the hand


@dataclass(frozen=True)
class Plate:
    """One player's portrait and figures."""

    box: Box
    portrait: Box
    name: Box
    counts: Box
    resources: Box
    sigils: Box
    pips: Box | None = None  # a line of their own, where there is one

    @property
    def deck(self) -> Box:
        """Where drawn cards come from, with no pile to show."""
        return self.counts.centred(20, 28)


@dataclass(frozen=True, kw_only=True, eq=False)
class Layout:
    """Pairs give the near side first. It compares by identity, since `layout` caches it."""

    plates: tuple[Plate, Plate]
    rows: tuple[Box, Box]
    token_width: float
    hand: Box
    card_width: float
    round: Box
    tools: Box
    rules: Box
    log: Box
    note: Box  # the selected card's text, in place of the log unless there is a `lectern`
    prompt: Box
    confirm: Box
    end: Box
    location: Box
    guide: Box
    beside: bool = False  # whether the log and the buttons are in a column beside the field
    backs: Box | None = None  # the other hand
    lectern: Box | None = None  # a large card
    title: Box | None = None
    restart: Box | None = None  # elsewhere it is in the menu
    piles: tuple[Box, Box] | None = None  # the near side's deck and discards

    @property
    def deck(self) -> Box:
        return self.piles[0] if self.piles else self.plates[0].deck

    @property
    def discards(self) -> Box:
        return self.piles[1] if self.piles else self.plates[0].deck

    @property
    def field(self) -> Box:
        near, far = self.rows
        return far._replace(h=near.bottom - far.y)

    @property
    def cast(self) -> Box:
        """Where a card is shown as it is played."""
        return self.field.at_most(clamp(self.card_width * 1.3, 136, 220)).fit()

    @property
    def notice_y(self) -> float:
        """Just under the enemy's figures. A tall notice reaches only over the heads of the near creatures."""
        return self.rows[1].bottom

    def slots(self, far: bool, count: int) -> list[Box]:
        row = self.rows[far]
        width = min(self.token_width, row.w / max(1, count) * 0.94)
        step = min(width * 1.16, row.w / max(1, count))
        middle = (count - 1) / 2
        return [Box.around(row.cx + (i - middle) * step, row.cy, width, width / TOKEN) for i in range(count)]

    def hand_row(self, count: int) -> Row:
        box = self.hand.inset(8, 0)
        width = clamp(box.w - _LEGIBLE * (count - 1), max(76, self.card_width * 0.78), self.card_width)
        lowered = (self.card_width - width) / CARD / 2
        return Row.of(box.moved(0, -lowered), count, round(width), 8)

    def draft_rows(self, offered: int, held: int) -> tuple[Row, Row | None]:
        """The offer, and the hand beside it if there is room for both."""
        box = self.hand.inset(8, 0).moved(0, -3)
        room, overlapped = box.w - 8 * offered - 24, max(0, held - 1)
        roomy = room // (offered + 1 + 0.6 * overlapped)  # with most of each card in the hand showing
        tight = (room - (STRIP + 4) * overlapped) // (offered + 1)
        width = min(self.card_width, tight, max(roomy, _LEAST_DRAFTED))
        if width >= _LEAST_DRAFTED:
            offer, rest = box.cut_left(offered * (width + 8), 20)
            return Row.of(offer, offered, width), Row.of(rest, held, width)
        width = min(self.card_width, (box.w - 8 * offered) // offered)
        return Row.of(box, offered, width), None


@lru_cache(maxsize=4)
def layout(safe: Box, text_scale: float, has_location: bool, has_guide: bool) -> Layout:
    """A guide gets room of its own, so that its bubble covers nothing."""
    arrange = _stacked if safe.h >= safe.w * 0.95 else _flanked
    return arrange(safe, text_scale, has_location, has_guide)


def _bar(box: Box) -> Plate:
    portrait = Box(box.x + 2, box.y - 3, (box.h + 8) * TOKEN, box.h + 8)
    upper, lower = box.cut_left(portrait.w * 1.36 + 4)[1].inset(4, 3).moved(-3, 0).rows(2)
    line = min(lower.h, 22 + box.w / 130)
    counts, name = upper.cut_right(clamp(upper.w * 0.62, 168, 330), 2)
    sigils, resources = lower.cut_right(line * 5.4, 4)
    sigils = sigils.centred(sigils.w, line)
    return Plate(box, portrait, name, counts, resources, sigils)


def _tablet(box: Box) -> Plate:
    pad, line = clamp(box.h * 0.05, 4, 14), clamp(box.h * 0.15, 20, 32)
    sigils, rest = box.inset(pad + 2, pad).cut_bottom(line)
    counts, rest = rest.cut_bottom(line - 2, pad / 2)
    pips, rest = rest.cut_bottom(line * 0.8, pad / 2) if box.h >= 190 else (None, rest)
    width = min(rest.h * TOKEN * 1.08, rest.w * 0.42)
    portrait = Box.around(rest.x + width / 2, rest.cy, width, width / TOKEN)
    name, resources = rest.cut_left(width * 1.3 + 2)[1].at_most(rest.w, 2.6 * line).rows(2)
    return Plate(box, portrait, name, counts, resources, sigils.at_most(line * 6.4), pips)


def _stacked(safe: Box, text_scale: float, has_location: bool, has_guide: bool) -> Layout:
    room = clamp((safe.h - 568) / 276, 0, 2.2)  # 0 on the smallest phone, 1 on a usual one
    gap = 4 + 4 * min(room, 1.5)
    more = 24 * (text_scale - 1) * min(1, room)  # height for larger text
    rest = safe.inset(8 if safe.w < 600 else 24, gap)
    header, rest = rest.cut_top(TOUCH, gap + 1)
    tools, round_box = header.cut_right(TOOLS_WIDTH, 8)
    card_width = min(88 + 36 * room, safe.w * 0.32)
    hand, rest = rest.cut_bottom(card_width / CARD * (1 + LIFT) - 2, 2)
    bar, rest = rest.cut_bottom(TOUCH + 7 * room + more / 2, gap + 2)
    near, rest = rest.cut_bottom(50 + 17 * room, gap / 2)
    far, rest = rest.cut_top(near.h, gap / 2)
    backs, rest = rest.cut_top(44) if room > 1.5 else (None, rest)
    least_strip = 78 if has_guide else 46
    strip = rest.centred(rest.w, least_strip + 19 * min(room, 1.4) + more)
    height = (rest.h - strip.h) / 2
    location, log = strip.cut_left(max(TOUCH, strip.h * TOKEN), 4) if has_location else strip.cut_left(0)
    rules, bar = bar.cut_left(max(TOUCH, bar.h), 6)
    end, prompt = bar.cut_right(clamp(safe.w * 0.31, 100, 190), 6)
    return Layout(
        plates=(_bar(near), _bar(far)),
        rows=(rest.cut_bottom(height)[0], rest.cut_top(height)[0]),
        token_width=min((height - gap) * TOKEN, rest.w / 4.2),
        hand=Box(safe.x, hand.y, safe.w, hand.h),
        card_width=card_width,
        round=round_box.cut_left(min(round_box.w, 300))[0],
        tools=tools,
        rules=rules,
        log=log,
        note=strip,
        prompt=prompt,
        confirm=prompt.at_most(260),
        end=end,
        location=location,
        guide=strip.at_most(560),
        backs=backs,
    )


def _flanked(safe: Box, text_scale: float, has_location: bool, has_guide: bool) -> Layout:
    room = clamp(min((safe.h - 375) / 525, (safe.w - 600) / 760), 0, 1.3)  # 0 on a phone, 1 on a desktop
    gap = 4 + 10 * room
    whole = safe.inset(6 + 14 * room, gap).at_most(1800, 1150)
    column_width = clamp(safe.w * 0.31, 220, 290) if has_guide else clamp(safe.w * 0.21, 156, 290)
    column, rest = whole.cut_right(column_width, gap + 2)
    card_width = 90 + 76 * room
    hand, rest = rest.cut_bottom(card_width / CARD * (1 + LIFT * 0.55), 2)
    side, field = rest.cut_left(clamp(safe.w * 0.22, 180, 290), gap)
    backs, field = field.cut_top(26 + 30 * room) if room > 0.3 else (None, field)
    prompt = field.centred(field.w, 26 + 16 * room)
    height = (field.h - prompt.h) / 2
    far, near = (
        _tablet(box.at_most(box.w, 270)) for box in side._replace(y=field.y, h=field.h).rows(2, gap + 2)
    )
    tall = safe.h >= 760 and room > 0.6
    title, column = column.cut_top(44, gap / 2) if tall else (None, column)
    line = TOUCH + 6 * room
    keys, column = column.cut_top(line, gap)
    round_box, column = column.cut_top(TOUCH + 22 * room, gap)
    restart = None
    if keys.w >= TOOLS_WIDTH + 2 * (TOUCH + 6):
        restart, keys = keys.cut_left((keys.w - 24) / 5, 6)
    if keys.w >= TOOLS_WIDTH + TOUCH + 6:
        rules, tools = keys.cut_left((keys.w - 18) / 4, 6)
    else:
        tools, (rules, round_box) = keys, round_box.cut_right(TOUCH, 4)
    end, column = column.cut_bottom(48 + 16 * room, gap)
    confirm, note = column.cut_bottom(line, gap)
    location, log = column.cut_top(TOUCH, gap) if has_location else column.cut_top(0)
    lectern = None
    if tall:
        log, rest = log.cut_top(112 + 40 * (text_scale - 1), gap)
        lectern = note = rest.cut_bottom(line, gap)[1]
    guide = note.cut_top(min(note.h, 230))[0]
    piles = None
    if field.w >= 740:
        corner, hand = hand.cut_left(side.w, gap)
        deck, discards = (half.fit() for half in corner.inset(16, 30).columns(2, 24))
        piles = deck, discards
    return Layout(
        plates=(near, far),
        rows=(field.cut_bottom(height)[0], field.cut_top(height)[0]),
        token_width=min((height - gap) * TOKEN, field.w / 4.4, 170),
        hand=hand,
        card_width=card_width,
        round=round_box,
        tools=tools,
        rules=rules,
        log=log,
        note=note,
        prompt=prompt,
        confirm=confirm,
        end=end,
        location=location,
        guide=guide,
        beside=True,
        backs=backs,
        lectern=lectern,
        title=title,
        restart=restart,
        piles=piles,
    )
