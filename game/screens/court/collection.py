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
from game.screens.progress.declarations import Section, Thing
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
        cells = [cell for _, cells in self._sections for cell in cells]
        flow.keep(
            _total, sum(cell.is_met for cell in cells), sum(cell.is_stamped for cell in cells), len(cells)
        )
        least = 80 if flow.width > 500 and flow.scene.safe.h > 480 else 54
        across = int((flow.width + _GAP) / (least + _GAP))
        for title, cells in self._sections:
            flow.keep(counted_heading, title, f"{sum(cell.is_met for cell in cells)} of {len(cells)}")
            rows = [cells[first : first + across] for first in range(0, len(cells), across)]
            flow.each(_row, rows, across, self._inspect)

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
        self._sections = [(each.title, _cells(each, self._standing)) for each in self._standing.sections]
        self.refresh()

    def _turn_over(self) -> None:
        self._shows_honours = not self._shows_honours
        self.title = "Honours" if self._shows_honours else "Collection"
        for scroller in self.stage.scene.scrollers.values():
            scroller.slide(-scroller.length)

    def _inspect(self, cell: _Cell) -> None:
        self._context.director.open(Page(cell.name, partial(_close_up, cell=cell)))


def _cells(section: Section, standing: Standing) -> list[_Cell]:
    met, stamped = set(standing.progress.met), set(standing.progress.stamped)
    locks = standing.locks()
    return [
        _Cell(thing, thing.id in met, thing.id in stamped, locks.why(thing.id) or section.clue)
        for thing in section.things
    ]


def _total(flow: Flow, met: int, stamped: int, total: int) -> None:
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
    for title, prizes in (("Honours", standing.game.honours), ("Unlocks", standing.unlocks)):
        flow.keep(counted_heading, title, f"{sum(map(standing.has, prizes))} of {len(prizes)}")
        for prize in prizes:
            flow.keep(prize_row, prize, standing.towards(prize.goal), standing.has(prize))
