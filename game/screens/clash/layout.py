"""Where everything lies: stacked when the screen is upright, else with the players beside their boards."""

from dataclasses import dataclass
from functools import lru_cache

from game.screens.table import TOOLS_WIDTH
from game.ui.cards import LIFT, Row
from game.ui.geometry import CARD, STRIP, TOUCH, Box, clamp

STANDEE = 0.86  # a creature's width over its height, with its footing
_LEAST_DRAFTED = 84  # the width of a card on offer beside the hand
_LEAST_ROW = 94  # the height that a row of creatures keeps, before the hand takes more
_TWO_ROW_HAND = 236
_NAME_ROOM = 120  # the width of the longest courtier's ribbon
_TALLIES = 24


@dataclass(frozen=True)
class Plate:
    """One player and their figures."""

    box: Box  # the sitter and the ribbon with their name
    portrait: Box
    resources: Box
    deck: Box
    tallies: Box | None  # sigils and damage dealt, where they matter
    power: Box | None = None  # the far side wears its power on its portrait

    @property
    def name(self) -> Box:
        return self.box.cut_bottom(clamp(self.box.h * 0.16, 18, 32))[0].at_most(self.portrait.w + 44)

    @property
    def health(self) -> Box:
        side = round(clamp(self.portrait.w * 0.4, 35, 76))
        return Box(self.name.x - 2, self.name.y - side + 3, side, side)

    @property
    def backs(self) -> Box:
        """The cards that the sitter holds up."""
        height = clamp(self.portrait.w * 0.36, 28, 72)
        return Box(self.name.right - height * 1.7, self.name.y - height, height * 1.7, height)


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
    speech: Box | None  # without one, the courtier speaks from the end of the far row while that is free
    goal: Box | None  # the way to win, or the turns that are left
    beside: bool = False  # whether the log and the buttons are in a column beside the field
    lectern: Box | None = None  # a large card
    restart: Box | None = None  # elsewhere it is in the menu
    pile: Box | None = None  # the near side's discards

    @property
    def deck(self) -> Box:
        return self.plates[0].deck.fit()

    @property
    def discards(self) -> Box:
        return self.pile or self.deck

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
        width = min(self.token_width, row.w / max(1, count) * 0.98)
        step = min(width * 1.14, row.w / max(1, count))
        middle = (count - 1) / 2
        return [
            Box.around(row.cx + (place - middle) * step, row.cy, width, width / STANDEE)
            for place in range(count)
        ]

    def speech_box(self, far_creatures: int) -> Box | None:
        """None where a bubble would hide a creature."""
        if self.speech:
            return self.speech
        row = self.rows[1]
        free = self.slots(True, far_creatures)[0].x - row.x if far_creatures else row.w
        return Box(row.x, row.y, min(free, 220), min(row.h, 76)) if free >= 110 else None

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
def layout(
    safe: Box, text_scale: float, *, has_location: bool, has_guide: bool, has_tallies: bool, has_power: bool
) -> Layout:
    """A guide gets room of its own, so that its bubble covers nothing."""
    arrange = _stacked if safe.h >= safe.w * 0.95 else _flanked
    return arrange(safe, text_scale, has_location, has_guide, _TALLIES if has_tallies else 0, has_power)


def _portrait(box: Box) -> Box:
    """The ribbon hides its lower edge."""
    ribbon = clamp(box.h * 0.1, 10, 20)
    side = min(box.w, box.h - ribbon)
    # In a narrow box it leans right, so that the heart does not hide the face.
    return Box(max(box.cx - side / 2, box.x + 9), box.bottom - ribbon - side, side, side)


def _stacked(
    safe: Box, text_scale: float, has_location: bool, has_guide: bool, tallies: float, has_power: bool
) -> Layout:
    room = clamp((safe.h - 568) / 276, 0, 2.2)  # 0 on the smallest phone, 1 on a usual one
    wide = clamp((safe.w - 320) / 500, 0, 1)
    gap = 4 + 3 * min(room, 1.5)
    more = 24 * (text_scale - 1) * min(1, room)  # height for larger text
    rest = safe.inset(6 + 18 * wide, gap)
    top, rest = rest.cut_top(2 * TOUCH + 6 + 34 * room * min(1, room), 2)
    far_tallies, rest = rest.cut_top(tallies)
    bar_height = 2 * TOUCH + 4 + 12 * room + more / 2
    strip_height = (78 if has_guide else 48) + 24 * min(room, 1.4) + more
    spare = rest.h - bar_height - strip_height - tallies - 2 * _LEAST_ROW - 4
    one_row = min(138 + 96 * room, 214 + 60 * wide, safe.w * 0.56)
    hand, rest = rest.cut_bottom(max(one_row, min(spare, _TWO_ROW_HAND)), 2)
    bar, rest = rest.cut_bottom(bar_height, 2)
    near_tallies, rest = rest.cut_bottom(tallies)
    strip = rest.centred(rest.w, strip_height)
    height = (rest.h - strip.h) / 2
    location, log = strip.cut_left(TOUCH + 8 * room, 2) if has_location else strip.cut_left(0)

    sitter, beside = top.cut_left(max(_NAME_ROOM, min(top.h * 1.12, top.w * 0.34)), 2)
    header, under = beside.cut_top(TOUCH, 4)
    tools, counters = header.cut_right(TOOLS_WIDTH, 2)
    rules, speech = under.cut_right(TOUCH, 4)
    counters = Box(counters.right - clamp(counters.w, 70, 150), counters.y, clamp(counters.w, 70, 150), TOUCH)
    portrait = _portrait(sitter)
    portrait = portrait._replace(x=min(portrait.x, counters.x + 6 - portrait.w))
    far_deck, far_resources = counters.cut_right(min(TOUCH, counters.w * 0.44))
    far_resources = far_resources.inset(0, 4)
    far = Plate(sitter, portrait, far_resources, far_deck, far_tallies if tallies else None)

    sitter, beside = bar.cut_left(min(bar.h * 0.92, bar.w * 0.23), 4)
    upper, lower = beside.rows(2, 4)
    end, prompt = lower.cut_right(clamp(safe.w * 0.28, 92, 190), 6)
    round_box, upper = upper.cut_right(end.w - 14 * (1 - min(1, wide * 8)))
    deck, upper = upper.cut_right(TOUCH)
    power, resources = upper.cut_left(upper.h, 2) if has_power else (None, upper)
    goal, near_tallies = near_tallies.cut_right(end.w)
    near = Plate(sitter, _portrait(sitter), resources, deck, near_tallies if tallies else None, power)
    return Layout(
        plates=(near, far),
        rows=(rest.cut_bottom(height)[0], rest.cut_top(height)[0]),
        token_width=min((height - 2) * STANDEE, rest.w / 4),
        hand=Box(safe.x, hand.y, safe.w, hand.h),
        card_width=min(hand.h * CARD / (1 + LIFT * 0.55), safe.w * 0.34),
        round=round_box,
        tools=tools,
        rules=rules.cut_top(TOUCH)[0],
        log=log,
        note=strip,
        prompt=prompt,
        confirm=prompt.at_most(260),
        end=end,
        location=location,
        guide=strip.at_most(560),
        speech=speech.cut_left(min(speech.w, 380))[0],
        goal=goal if tallies else None,
    )


def _side_plate(box: Box, tallies: float, *, is_far: bool, has_power: bool) -> Plate:
    """The figures lie under the sitter if the box is tall, and else beside."""
    line, box = box.cut_bottom(tallies * clamp(box.w / 220, 0.9, 1.3))
    power = None
    if box.h >= 170:
        figures, sitter = box.cut_bottom(clamp(box.h * 0.2, TOUCH, 68), 4)
        if has_power:
            power, figures = figures.cut_left(figures.h, 4)
        deck, resources = figures.cut_right(figures.h)
        sitter = sitter.at_most(sitter.w, sitter.w)
    else:
        sitter, figures = box.cut_left(max(_NAME_ROOM if is_far else 0, box.w - 2 * TOUCH - 8), 2)
        deck, resources = figures.at_most(figures.w, 110).cut_bottom(TOUCH)
        if has_power:
            power, deck = deck.columns(2)
    return Plate(sitter, _portrait(sitter), resources, deck, line if tallies else None, power)


def _flanked(
    safe: Box, text_scale: float, has_location: bool, has_guide: bool, tallies: float, has_power: bool
) -> Layout:
    room = clamp(min((safe.h - 375) / 525, (safe.w - 600) / 760), 0, 1.3)  # 0 on a phone, 1 on a desktop
    gap = 4 + 10 * room
    whole = safe.inset(6 + 14 * room, gap).at_most(1800, 1150)
    column_width = clamp(safe.w * 0.31, 220, 290) if has_guide else clamp(safe.w * 0.21, 156, 290)
    column, rest = whole.cut_right(column_width, gap + 2)
    card_width = 88 + 78 * room
    hand, rest = rest.cut_bottom(card_width / CARD * (1 + LIFT * 0.55), 2)
    side, field = rest.cut_left(clamp(safe.w * 0.22, 186, 290), gap)
    sky, field = field.cut_top(34 + 56 * room) if room > 0.3 else (None, field)
    prompt = field.centred(field.w, 24 + 16 * room)
    height = (field.h - prompt.h) / 2
    far, near = side.rows((1.15, 1) if room > 0.3 else 2, gap)
    tall = safe.h >= 760 and room > 0.6
    line = TOUCH + 6 * room
    keys, column = column.cut_top(line, gap)
    round_box, column = column.cut_top(TOUCH + 14 * room, gap / 2)
    goal, column = column.cut_top(18 + 6 * room, 2) if tallies else (None, column)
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
        log, rest = log.cut_top(170 + 40 * (text_scale - 1), gap)
        lectern = note = rest.cut_bottom(line, gap)[1]
    pile = None
    if field.w >= 740:
        corner, hand = hand.cut_left(side.w / 2, gap)
        pile = corner.inset(16, 30).fit()
    return Layout(
        plates=(
            _side_plate(near, tallies, is_far=False, has_power=has_power),
            _side_plate(far, tallies, is_far=True, has_power=False),
        ),
        rows=(field.cut_bottom(height)[0], field.cut_top(height)[0]),
        token_width=min((height - 2) * STANDEE, field.w / 4.4, 190),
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
        guide=note.cut_top(min(note.h, 230))[0],
        speech=sky.cut_left(min(sky.w, 400))[0] if sky else None,
        goal=goal,
        beside=True,
        lectern=lectern,
        restart=restart,
        pile=pile,
    )
