"""The Collection: all that a game has, in silhouette until it is met. Its other page is the honours."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.art.palette import GOLD_LIGHT, LEAF, MUTED
from game.art.picture import Picture
from game.screens import routes
from game.screens.context import Context
from game.screens.court.tabs import game_tabs
from game.screens.progress.art import silhouette, stamp
from game.screens.progress.declarations import Honour, Section, Thing, Unlock
from game.screens.progress.rows import bar, counted_heading, prize_row
from game.screens.progress.standing import Standing
from game.screens.progress.study import catch_up, standing_in
from game.ui.controls import Control, Tip
from game.ui.flow import Button, Flow
from game.ui.geometry import CARD, Box
from game.ui.panel import Page, Panel
from game.ui.text import CENTRE, label

_GAP = 6
_WON = "It has been part of a win."


class _Cell(NamedTuple):
    thing: Thing
    is_met: bool
    is_stamped: bool
    clue: str  # how to meet it

    @property
    def name(self) -> str:
        return self.thing.name if self.is_met else "Not yet met"

    @property
    def text(self) -> str:
        return self.thing.text if self.is_met else self.clue

    def picture(self, width: float) -> Picture:
        height = width / CARD
        return self.thing.paint(width, height) if self.is_met else silhouette(width, height, self.thing)


class CollectionPanel(Panel):
    """Call `turn_to` before opening it."""

    width = 760

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._shows_honours = False
        self.title = "Collection"

    def turn_to(self, game: str) -> None:
        self._game = game
        self._reload()
        catch_up(self, self._context.session, game, self._reload)

    def content(self, flow: Flow) -> None:
        flow.keep(game_tabs, self._context, self._game, routes.Collection)
        if self._shows_honours:
            _honours(flow, self._standing)
            return
        flow.keep(_total, self._sections)
        least = 80 if flow.width > 500 and flow.scene.safe.h > 480 else 54
        across = int((flow.width + _GAP) / (least + _GAP))
        for title, cells in self._sections:
            flow.keep(_section, title, cells, across, self._inspect)

    def actions(self) -> Sequence[Button]:
        other, icon = ("Collection", "cards") if self._shows_honours else ("Honours", "star")
        return (
            Button(
                "Gallery", self._context.going(routes.Gallery(self._game)), icon="book-open", id="gallery"
            ),
            Button(other, self._turn_over, icon=icon, id="turn-over"),
        )

    def _reload(self) -> None:
        self._standing = standing_in(self._context.session, self._game)
        self._sections = _sections_of(self._standing)
        self.refresh()

    def _turn_over(self) -> None:
        self._shows_honours = not self._shows_honours
        self.title = "Honours" if self._shows_honours else "Collection"
        for scroller in self.stage.scene.scrollers.values():
            scroller.slide(-scroller.length)

    def _inspect(self, cell: _Cell) -> None:
        self._context.director.open(Page(cell.name, partial(_close_up, cell=cell)))


def _sections_of(standing: Standing) -> list[tuple[str, list[_Cell]]]:
    met, stamped = set(standing.progress.met), set(standing.progress.stamped)
    locked = dict(standing.locks().reasons)

    def cells_of(section: Section) -> list[_Cell]:
        return [
            _Cell(thing, thing.id in met, thing.id in stamped, locked.get(thing.id, section.clue))
            for thing in section.things
        ]

    return [(section.title, cells_of(section)) for section in standing.sections]


def _section(
    flow: Flow, title: str, cells: list[_Cell], across: int, on_tap: Callable[[_Cell], None]
) -> None:
    flow.keep(counted_heading, title, f"{sum(cell.is_met for cell in cells)} of {len(cells)}")
    rows = [cells[first : first + across] for first in range(0, len(cells), across)]
    flow.each(_row, rows, across, on_tap)


def _total(flow: Flow, sections: list[tuple[str, list[_Cell]]]) -> None:
    cells = [cell for _, cells in sections for cell in cells]
    met, stamped, total = (
        sum(cell.is_met for cell in cells),
        sum(cell.is_stamped for cell in cells),
        len(cells),
    )
    scene = flow.scene
    words, track = flow.take(22 * scene.text_scale + 14, 2).cut_top(22 * scene.text_scale, 4)
    label(scene, f"{met} of {total} met · {stamped} stamped by a win", words, 15, GOLD_LIGHT, "bold")
    bar(scene, track, met / total)


def _row(flow: Flow, cells: list[_Cell], across: int, on_tap: Callable[[_Cell], None]) -> None:
    scene = flow.scene
    width = (flow.width + _GAP) / across - _GAP
    for cell, box in zip(cells, flow.take(width / CARD, _GAP).columns(across, _GAP), strict=False):
        id = cell.thing.id
        scene.draw(cell.picture(width), box)
        if cell.is_stamped:
            side = width * 0.42
            scene.draw(stamp(side, side), Box(box.right - side * 0.4, box.bottom - side * 0.45, 0, 0), z=1)
        control = Control(id, cell.name, box, partial(on_tap, cell), tip=Tip(cell.name, cell.text))
        control.description = f"{cell.text} {_WON}" if cell.is_stamped else cell.text
        scene.add(control)


def _close_up(flow: Flow, cell: _Cell) -> None:
    picture = cell.picture(min(170, flow.scene.safe.h * 0.28))
    flow.scene.draw(picture, flow.take(picture.height, 14))
    flow.text(cell.text, align=CENTRE)
    if cell.is_met:
        note = (_WON, LEAF) if cell.is_stamped else ("A win with it earns a stamp.", MUTED)
        flow.text(*note, 14, CENTRE)


def _honours(flow: Flow, standing: Standing) -> None:
    lists: dict[str, Sequence[Honour | Unlock]] = {
        "Honours": standing.game.honours,
        "Unlocks": standing.unlocks,
    }
    for title, prizes in lists.items():
        flow.keep(_prizes_heading, title, prizes, standing)
        flow.each(_prize, prizes, standing)


def _prizes_heading(flow: Flow, title: str, prizes: Sequence[Honour | Unlock], standing: Standing) -> None:
    counted_heading(flow, title, f"{sum(map(standing.has, prizes))} of {len(prizes)}")


def _prize(flow: Flow, prize: Honour | Unlock, standing: Standing) -> None:
    prize_row(flow, prize, standing.towards(prize.goal), standing.has(prize))
