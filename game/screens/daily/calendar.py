"""Each month's medals, and the way to a past day's deals."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.art.icons import icon
from game.art.medals import METALS, medal
from game.art.palette import GOLD, GOLD_LIGHT, GOLD_SHADE, MUTED, PAPER, SHADOW, mix
from game.art.plates import outline, pill
from game.runs import Records
from game.runs.diary import Mark
from game.runs.schedule import FIRST_DAY, day_name, twist_of
from game.screens import routes
from game.screens.context import Context
from game.screens.daily.dates import WEEKDAYS, Month, date_in_words, weekday
from game.screens.daily.ticking import TickingPanel
from game.screens.game import GAME_ORDER, tile_of
from game.ui.controls import Control
from game.ui.flow import GAP, Button, Flow
from game.ui.geometry import TOUCH, Box
from game.ui.panel import PURPLE
from game.ui.scene import Scene
from game.ui.text import CENTRE, LEFT, counted, label
from game.ui.widgets import MAIN, QUIET, button

_KEPT = "#4B2A6B"  # the ground of a day that counts towards a streak
_MEDALS = Mark.GOLD, Mark.SILVER, Mark.BRONZE


class _Day(NamedTuple):
    day: int
    marks: tuple[Mark, ...]  # one for each game
    is_kept: bool


class CalendarPanel(TickingPanel):
    title = "Calendar"
    width = 540.0

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._records = [context.session.records(game) for game in GAME_ORDER]
        self._kept = [set(records.days) for records in self._records]
        self._month = Month.of(self.today.day)
        self._day: int | None = None  # the one that is open

    def content(self, flow: Flow) -> None:
        if self._day is None:
            self._month_page(flow)
            return
        flow.text(date_in_words(self._day), align=CENTRE)
        for game, mark in zip(GAME_ORDER, self._look_up(self._day).marks, strict=True):
            flow.keep(_deal, self._context, game, self._day, mark)
        if self._day < self.today.day:
            flow.text("A past day can win a medal, but cannot mend a streak.", MUTED, 14, CENTRE)

    def actions(self) -> list[Button]:
        return (
            [] if self._day is None else [Button("Back to the Month", self.back, icon="calendar", id="month")]
        )

    def back(self) -> None:
        if self._day is None:
            super().back()
        else:
            self.focus = f"day:{self._day}"
            self._open(None)

    def _month_page(self, flow: Flow) -> None:
        today = self.today
        # A short, wide screen has room for a fortnight in each row.
        across = 14 if flow.scene.safe.h < 480 and flow.width >= 14 * TOUCH else 7
        earliest = Month.of(min(FIRST_DAY, today.day))
        flow.keep(_turner, self._month, earliest, Month.of(today.day), self._turn_to)
        flow.keep(_weekdays, across)
        days = [*[None] * weekday(self._month.first), *self._month.days]
        for start in range(0, len(days), across):
            flow.keep(self._week, days[start : start + across], across, today.day)
        flow.y += GAP
        flow.keep(_totals, today.streak, tuple(_count(self._records, mark) for mark in _MEDALS))
        longest = f"Longest streak: {counted(today.longest_streak, 'day')}"
        flow.text(
            f"{longest} · {self.countdown}" if today.longest_streak else self.countdown, MUTED, 13, CENTRE
        )

    def _week(self, flow: Flow, days: Sequence[int | None], across: int, today: int) -> None:
        _row(
            flow,
            tuple(None if day is None else self._look_up(day) for day in days),
            across,
            today,
            self._open,
        )

    def _look_up(self, day: int) -> _Day:
        """One of version 1's dailies was played, but has no mark."""
        marks = (
            records.diary.mark(day) or (Mark.PLAYED if day in kept else Mark.NONE)
            for records, kept in zip(self._records, self._kept, strict=True)
        )
        return _Day(day, tuple(marks), any(day in kept for kept in self._kept))

    def _turn_to(self, month: Month) -> None:
        self._month = month
        self._context.feedback.speak(month.name)
        self.refresh()

    def _open(self, day: int | None) -> None:
        self._day = day
        self.title = CalendarPanel.title if day is None else f"Daily {day_name(day)}"
        self.refresh()


def _count(games: Sequence[Records], mark: Mark) -> int:
    return sum(records.diary.count(mark) for records in games)


def _turner(
    flow: Flow, month: Month, earliest: Month, latest: Month, turn_to: Callable[[Month], None]
) -> None:
    """The month's name between its arrows. Those for whole years come once there is a year to turn."""
    middle = flow.take(TOUCH, 4)
    steps = [(12, "year", "«", "»")] if latest >= earliest.later(12) else []
    for months, unit, back, on in (*steps, (1, "month", "\u2039", "\u203a")):
        left, middle = middle.cut_left(TOUCH, 2)
        right, middle = middle.cut_right(TOUCH, 2)
        for sign, way, box, goal, end in (
            (back, "Previous", left, max(earliest, month.later(-months)), "The calendar begins here."),
            (on, "Next", right, min(latest, month.later(months)), "Later days have yet to come."),
        ):
            name, id = f"{way} {unit}", f"{way.lower()}-{unit}"
            refusal = end if goal == month else None
            button(
                flow.scene,
                sign,
                box,
                partial(turn_to, goal),
                QUIET,
                refusal=refusal,
                name=name,
                id=id,
                size=20,
            )
    label(flow.scene, month.name, middle, 20, PAPER, "display", role="heading")


def _weekdays(flow: Flow, across: int) -> None:
    for place, cell in enumerate(flow.take(16 * flow.scene.text_scale, 2).columns(across)):
        label(flow.scene, WEEKDAYS[place % 7][:2], cell, 12, MUTED, "bold", role=None)


def _row(
    flow: Flow, days: tuple[_Day | None, ...], across: int, today: int, open: Callable[[int], None]
) -> None:
    height = max(TOUCH, min(56, flow.width / across + 4)) + 12 * (flow.scene.text_scale - 1)
    for each, cell in zip(days, flow.take(height, 0).columns(across), strict=False):
        if each is None:
            continue
        _cell(flow.scene, cell.inset(1.5), each, today)
        if each.day <= today:
            # Seven days across the narrowest phone leave each a little under the usual width.
            tap = partial(open, each.day)
            flow.scene.add(Control(f"day:{each.day}", _spoken(each, today), cell, tap, narrow=True))


def _cell(scene: Scene, box: Box, each: _Day, today: int) -> None:
    date = str(each.day - Month.of(each.day).first + 1)
    top, bottom = box.inset(1, 2).rows(2)
    if each.day > today:
        label(scene, date, top, 14, MUTED, role=None, alpha=0.6)
        return
    ground = (_KEPT, GOLD) if each.is_kept else (mix(PURPLE, SHADOW, 0.45), mix(PURPLE, GOLD_SHADE, 0.6))
    scene.draw(pill(box.w, box.h, *ground, 8), box)
    if each.day == today:
        scene.draw(outline(box.w, box.h, GOLD_LIGHT, 8, 2), box)
    label(scene, date, top, 14, GOLD_LIGHT if each.is_kept else PAPER, "bold", role=None)
    marks = [mark for mark in each.marks if mark]
    size = min(20, bottom.h, (bottom.w + 2) / max(1, len(marks)))
    for place, mark in enumerate(marks):
        scene.draw(medal(size, mark), bottom.moved((place - (len(marks) - 1) / 2) * (size - 1), 0))


def _spoken(each: _Day, today: int) -> str:
    words = [date_in_words(each.day) + (", today" if each.day == today else "")]
    words += [
        f"{tile_of(game).title}: {mark.label}"
        for game, mark in zip(GAME_ORDER, each.marks, strict=True)
        if mark
    ]
    return ". ".join([*words, "Streak kept"] if each.is_kept else words)


def _totals(flow: Flow, streak: int, medals: tuple[int, ...]) -> None:
    scene = flow.scene
    totals = [(icon(26, 26, "fire", GOLD), streak, GOLD, f"Daily streak: {counted(streak, 'day')}")]
    for mark, count in zip(_MEDALS, medals, strict=True):
        totals.append((medal(34, mark), count, METALS[mark].light, f"{mark.label} medals: {count}"))
    for (picture, count, colour, name), cell in zip(
        totals, flow.take(38).at_most(400).columns(4), strict=True
    ):
        left, right = cell.at_most(80).cut_left(32, 2)
        scene.draw(picture, left)
        label(scene, str(count), right, 20, colour, "display", LEFT, role=None)
        scene.say(name, cell)


def _deal(flow: Flow, context: Context, game: str, day: int, mark: Mark) -> None:
    """One game's deal of the day that is open."""
    tile = tile_of(game)
    inside = Flow(flow.scene, flow.x + 60, flow.width - 68, flow.y + 10)
    route = routes.Daily(game, day)
    text, tone = ("Open", QUIET) if mark else ("Play", MAIN)
    action = Button(text, context.going(route), tone, name=f"{text} {tile.title}", id=f"deal:{game}")
    inside.item(twist_of(game, day).name, f"{tile.title} · {mark.label}" if mark else tile.title, action)
    box = flow.take(inside.y - flow.y - 2)
    flow.scene.draw(pill(box.w, box.h, tile.fill), box, z=-0.5)
    flow.scene.draw(medal(48, mark), box.cut_left(60)[0])
